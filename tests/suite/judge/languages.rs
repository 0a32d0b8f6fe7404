//! Source files, built with the compilers that `tests/run` installs.

use std::fs;

use super::{AMPLE_TIME, Desk, parsed};
use crate::support::{file_names, project};

#[test]
#[ignore = "needs g++; run tests/run"]
fn a_right_cpp_solution_is_accepted() {
    let source = project("tests/solutions/right.cpp");
    let run = Desk::new().judge(&[&AMPLE_TIME[..], &[source.to_str().unwrap()]].concat());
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
    let report = Desk::new().judge(&[&AMPLE_TIME[..], &[source.to_str().unwrap()]].concat()).out;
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
        let desk = Desk::new();
        let args = [&AMPLE_TIME[..], &["--json", name]].concat();
        fs::write(desk.path(name), source).unwrap();
        assert_eq!(parsed(&desk.judge(&args))["got"], 77, "{name}");
        fs::write(desk.path(name), source.replace("77", "77)(((") + ")").unwrap();
        let broken = desk.judge(&args);
        assert!(parsed(&broken)["verdict"] == "compile-error" && broken.err.contains("77)((("), "{}", broken.err);
        assert_eq!(file_names(desk.folder.path()).len(), 2, "the source and the failing maze");
    }
}

#[test]
fn a_missing_compiler_is_named() {
    let desk = Desk::new();
    fs::write(desk.path("a.cpp"), "").unwrap();
    let run = crate::support::finish(desk.command(&["a.cpp"]).env("PATH", desk.path("nothing")), b"");
    assert!(run.status == 1 && run.out.starts_with("Compile error: PATH has no `g++`"), "{}", run.out);
}
