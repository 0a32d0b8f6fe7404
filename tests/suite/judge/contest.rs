//! Tests that the judge runs a program as the contest would, and says where judges differ.

use std::fs;

use serde_json::Value;

use super::{Folders, LONG_TIME_LIMIT, SOLUTION, json_report};
use crate::support::{project, run_after};

/// Judges the file `name` that holds `source`, with `flags` too, and returns the report.
fn judge_source(name: &str, source: &str, flags: &[&str]) -> Value {
    let folders = Folders::new();
    fs::write(folders.path(name), source).unwrap();
    json_report(&folders.judge(&[&LONG_TIME_LIMIT[..], flags, &["--json", name]].concat()))
}

/// Returns a right solution in C++ that first has `declarations`, and runs `setup` before its own work.
fn right_cpp(declarations: &str, setup: &str) -> String {
    let right = fs::read_to_string(project("tests/solutions/right.cpp")).unwrap();
    format!("#include <bits/stdc++.h>\n{declarations}\nint prepared = [] {{ {setup}; return 0; }}();\n{right}")
}

/// Asserts that `report` has `verdict`, and has a warning with each of `phrases` and no other but for time.
#[track_caller]
fn assert_report(report: &Value, verdict: &str, phrases: &[&str]) {
    let warnings = report["warnings"].as_array().unwrap().iter().map(|warning| warning.as_str().unwrap());
    let warnings: Vec<_> = warnings.filter(|warning| !warning.starts_with("It took")).collect();
    let is_each_said = phrases.iter().all(|phrase| warnings.iter().any(|warning| warning.contains(phrase)));
    assert!(report["verdict"] == verdict && warnings.len() == phrases.len() && is_each_said, "{report}");
}

const DIVE: &str =
    "int dive(long depth) { volatile char room[4000]; room[0] = 1; return depth ? dive(depth - 1) + room[0] : 0; }";

#[test]
#[ignore = "needs g++; run tests/run"]
fn a_deep_recursion_has_the_contests_stack_and_an_endless_one_crashes() {
    assert_report(&judge_source("deep.cpp", &right_cpp(DIVE, "dive(4000)"), &[]), "accepted", &[]);
    let endless = judge_source("endless.cpp", &right_cpp(DIVE, "dive(-1)"), &["--memory-limit", "300"]);
    assert_report(&endless, "crashed", &[]);
}

#[test]
#[ignore = "needs g++; run tests/run"]
fn another_judges_way_is_tried_and_named() {
    let only_cpp11 = "#if __cplusplus > 201103L\n#error too new\n#endif";
    let own_file = "\n#ifndef ONLINE_JUDGE\nif (!freopen(\"my.in\", \"r\", stdin)) exit(1);\n#endif\n";
    assert_report(&judge_source("a.cpp", &right_cpp(only_cpp11, ""), &[]), "accepted", &["C++11"]);
    assert_report(&judge_source("b.cpp", &right_cpp("", own_file), &[]), "accepted", &["ONLINE_JUDGE"]);
    let wrong = right_cpp(only_cpp11, &format!("{own_file} puts(\"77\"); exit(0)"));
    assert_report(&judge_source("c.cpp", &wrong, &[]), "wrong-answer", &["C++11", "ONLINE_JUDGE"]);
}

#[test]
#[ignore = "needs javac; run tests/run"]
fn java_gets_a_larger_stack_if_it_needs_one_and_a_package_gets_a_warning() {
    let source = "package farm; public class Maze {\n\
        static int dive(int depth) { return depth == 0 ? 77 : dive(depth - 1); }\n\
        public static void main(String[] words) { System.out.println(dive(1000000)); } }";
    let report = judge_source("Maze.java", source, &[]);
    assert_report(&report, "wrong-answer", &["larger stack", "`package`"]);
    assert_eq!(report["got"], 77);
}

#[test]
#[ignore = "needs g++; run tests/run"]
fn too_much_memory_is_a_warning_and_with_a_limit_a_verdict() {
    // Only the sample takes the memory, which keeps the test quick.
    let hungry = "char start[99] = {}; if (pread(0, start, 98, 0) && strstr(start, \"###O11###...###M13###\")) \
                  { volatile char *room = new char[300 << 20]; for (int at = 0; at < 300 << 20; at += 512) room[at] = 1; }";
    let source = right_cpp("#include <unistd.h>", hungry);
    let report = judge_source("a.cpp", &source, &[]);
    assert_report(&report, "accepted", &["the contest allows 256 MB"]);
    assert!((300..350).contains(&report["peak_megabytes"].as_u64().unwrap()), "{report}");
    assert_report(&judge_source("a.cpp", &source, &["--contest"]), "memory-limit", &[]);
}

#[test]
#[ignore = "needs g++; run tests/run"]
fn the_contest_gives_cpp_two_seconds_and_the_supplied_header_compiles() {
    let folders = Folders::new();
    let header = project("assets/judge/stdc++.h");
    fs::write(folders.path("a.cpp"), format!("#include {header:?}\nint main() {{ for (volatile int on = 1; on;); }}"))
        .unwrap();
    let report = folders.judge(&["--contest", "a.cpp"]).out;
    assert!(report.starts_with("Time limit") && report.contains("stopped after 2 s"), "{report}");
}

#[test]
fn either_file_may_be_a_standard_stream() {
    for (files, redirection) in [("-,maze.out", "> maze.out"), ("maze.in,-", "< maze.in"), ("-,-", "")] {
        let script = format!("{} no-stop {redirection}", SOLUTION.display());
        let run = Folders::new()
            .judge(&[&LONG_TIME_LIMIT[..], &["--json", "--files", files, "--", "sh", "-c", &script]].concat());
        assert_eq!(json_report(&run)["cause"], "no-stop", "{files}");
    }
}

#[test]
fn the_printed_command_opens_the_saved_file_whatever_its_name() {
    for name in ["solve", "my maze.txt", "étable.txt", "-x.txt"] {
        let folders = Folders::new();
        let report = folders.judge_with(&[&format!("--save={name}")], "no-stop").out;
        let arguments = report.trim_end().rsplit_once("  maze-tac-toe ").unwrap().1;
        // With no display, the window's command prints the boards and the count of the maze that it has read.
        let run = run_after("unset DISPLAY WAYLAND_DISPLAY", folders.folder.path(), arguments);
        assert!(run.out.ends_with("\n1\n"), "{arguments}: {}{}", run.out, run.err);
    }
}
