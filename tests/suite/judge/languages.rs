//! Tests that the judge builds source files in each language, with the compilers that `tests/run` installs.

use std::fs;

use super::{Folders, LONG_TIME_LIMIT, json_report};
use crate::support::{file_names, project};

#[test]
#[ignore = "needs g++; run tests/run"]
fn a_right_cpp_solution_is_accepted() {
    let source = project("tests/solutions/right.cpp");
    let run = Folders::new().judge(&[&LONG_TIME_LIMIT[..], &[source.to_str().unwrap()]].concat());
    assert!(
        run.status == 0 && run.out.starts_with("Accepted: it is right on all") && run.err.is_empty(),
        "{}{}",
        run.out,
        run.err
    );
}

#[test]
#[ignore = "needs g++; run tests/run"]
fn the_docs_example_gives_the_docs_report() {
    let source = project("tests/solutions/walks-on.cpp");
    let report = Folders::new().judge(&[&LONG_TIME_LIMIT[..], &[source.to_str().unwrap()]].concat()).out;
    assert!(!report.is_empty() && fs::read_to_string(project("docs/judge.md")).unwrap().contains(&report), "{report}");
}

#[test]
#[ignore = "needs gcc, python3 and javac; run tests/run"]
fn each_language_is_built_and_run_or_gets_its_compilers_error() {
    let java = "package farm; // public class Not {\nclass Helper {}\n\
        public class Maze { public static void main(String[] words) { System.out.println(77); } }";
    for (name, source) in [
        ("a.c", "#include <stdio.h>\nint main(void) { puts(\"77\"); }"),
        ("my solution.py", "print(77)"),
        ("1st-try.rs", "fn main() { println!(\"77\"); }"),
        ("other name.java", java),
    ] {
        let folders = Folders::new();
        let args = [&LONG_TIME_LIMIT[..], &["--json", name]].concat();
        fs::write(folders.path(name), source).unwrap();
        assert_eq!(json_report(&folders.judge(&args))["got"], 77, "{name}");
        fs::write(folders.path(name), source.replace("77", "77)(((") + ")").unwrap();
        let broken = folders.judge(&args);
        assert!(json_report(&broken)["verdict"] == "compile-error" && broken.err.contains("77)((("), "{}", broken.err);
        assert_eq!(file_names(folders.folder.path()).len(), 2, "the source and the failing maze");
    }
}

#[test]
fn a_missing_compiler_is_named() {
    let folders = Folders::new();
    fs::write(folders.path("a.cpp"), "").unwrap();
    let run = crate::support::finish(folders.command(&["a.cpp"]).env("PATH", folders.path("nothing")), b"");
    assert!(run.status == 1 && run.out.starts_with("Compile error: PATH has no `g++`"), "{}", run.out);
}

#[test]
#[ignore = "needs g++, python3 and javac; run tests/run"]
fn each_model_solution_is_accepted() {
    for name in file_names(&project("assets/solutions")) {
        let source = project("assets/solutions").join(&name);
        let run = Folders::new().judge(&[&LONG_TIME_LIMIT[..], &[source.to_str().unwrap()]].concat());
        assert!(run.status == 0 && run.out.starts_with("Accepted"), "{name}: {}{}", run.out, run.err);
    }
}
