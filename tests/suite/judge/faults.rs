//! Tests that the judge catches realistic bugs, shrinks the failing maze, and names a cause only when it is sure.

use std::fs;

use maze_tac_toe::{judge, puzzle::Maze};
use serde_json::{Value, json};

use super::{Folders, json_report};
use crate::support::{
    file_names, maze,
    oracle::{Oracle, first_routes},
    run_in,
};

/// Judges the test solution with the bugs in `faults`, and checks that the report has `verdict` and the right answer.
/// Returns the failing maze and the report's `cause`.
fn judge_failing(flags: &[&str], faults: &str, verdict: &str) -> (Maze, Value) {
    let folders = Folders::new();
    let run = folders.judge_with(&[flags, &["--json"]].concat(), faults);
    let report = json_report(&run);
    assert_eq!((run.status, &report["verdict"]), (1, &json!(verdict)), "{faults}");
    assert_eq!(report["maze"], fs::read_to_string(folders.path("failing-maze.txt")).unwrap());
    let maze = maze(report["maze"].as_str().unwrap());
    let oracle = Oracle::new(&maze.to_string());
    assert_eq!(report["expected"], first_routes(&oracle.breadth_first(oracle.start())).len(), "{faults}");
    assert!(report["got"] != report["expected"] && report["got"].is_null() == (verdict != "wrong-answer"));
    (maze, report["cause"].clone())
}

#[track_caller]
fn assert_is_small(maze: &Maze, faults: &str) {
    assert!(maze.rows() <= 7 && maze.moves().count() <= 8, "{faults} ends on\n{maze}");
}

#[test]
fn each_cause_is_named_on_a_small_maze() {
    let lines: Vec<_> = (0..8).map(|line| format!("without-line-{line}")).collect();
    let causes = ["cells-only", "no-stop", "overwrite", "counts-states"].map(|cause| (cause, cause));
    let directions = ["only-moo", "only-oom"].map(|faults| (faults, "one-direction"));
    for (faults, cause) in
        causes.into_iter().chain(directions).chain(lines.iter().map(|line| (&**line, "missing-line")))
    {
        let (maze, named) = judge_failing(&[], faults, "wrong-answer");
        assert_eq!(named, cause, "{faults}");
        assert_is_small(&maze, faults);
    }
}

#[test]
fn other_faults_end_on_a_small_maze_with_no_cause() {
    let single = ["shared-board", "arrivals", "revisits-1", "revisits-3", "revisits-4", "steps-20", "steps-50"];
    let mixed = ["no-stop overwrite", "only-moo counts-states", "without-line-7 no-stop", "cells-only only-oom"];
    for faults in single.into_iter().chain(mixed) {
        let (maze, named) = judge_failing(&[], faults, "wrong-answer");
        assert_eq!(named, Value::Null, "{faults}");
        assert_is_small(&maze, faults);
    }
}

#[test]
fn a_key_that_joins_row_and_column_as_text_fails_on_a_side_of_13() {
    let (maze, named) = judge_failing(&[], "joined-key", "wrong-answer");
    assert_eq!((maze.rows(), named), (13, Value::Null));
}

#[test]
fn deep_recursion_crashes_on_a_large_maze() {
    let (maze, named) = judge_failing(&[], "recursion-1000", "crashed");
    assert!(maze.rows() > 7 && named.is_null(), "{maze}");
}

#[test]
fn exponential_time_is_stopped() {
    let (maze, named) = judge_failing(&["--time-limit", "1"], "every-walk", "time-limit");
    assert_is_small(&maze, "every-walk");
    assert!(named.is_null());
}

#[test]
fn a_right_program_is_accepted_with_one_warning_for_its_other_output() {
    let (folders, trials) = (Folders::new(), judge::trials(1, Vec::new()).len());
    let run = folders.judge_with(&["--json"], "chatty");
    let report = json_report(&run);
    assert_eq!((run.status, &report["verdict"], &report["tried"]), (0, &json!("accepted"), &json!(trials)));
    assert!(["maze", "expected", "got", "cause"].iter().all(|key| report[key].is_null()), "{report}");
    assert!(report["slowest_seconds"].as_f64() > Some(0.0) && report["peak_megabytes"].as_u64() > Some(0), "{report}");
    assert!(report["warnings"].to_string().contains("the contest would reject"), "{report}");
    assert!(run.err.matches("the contest would reject").count() == 1, "{}", run.err);
    assert!(file_names(folders.folder.path()).is_empty());
}

#[test]
fn a_seed_gives_the_same_mazes_and_the_contest_could_set_each() {
    let mazes = |seed| judge::trials(seed, Vec::new()).into_iter().map(|trial| trial.maze).collect::<Vec<_>>();
    assert!(mazes(1) == mazes(1) && mazes(1) != mazes(2));
    assert!((1..5).flat_map(mazes).all(|maze| judge::fit_for_contest(&maze) == Some(maze)));
}

#[test]
fn the_report_gives_a_command_to_watch_the_maze_and_replaces_no_file() {
    let folders = Folders::new();
    fs::write(folders.path("failing-maze.txt"), "mine").unwrap();
    let report = folders.judge_with(&[], "no-stop").out;
    let saved = fs::read_to_string(folders.path("failing-maze-2.txt")).unwrap();
    for part in [&saved, "It printed 2. The answer is 1:", "The cause: It walks on after a win."] {
        assert!(report.contains(part), "{report}");
    }
    assert!(report.ends_with("  maze-tac-toe failing-maze-2.txt --compare dfs,dfs:no-stop\n"), "{report}");
    assert_eq!(run_in(folders.folder.path(), &["solve", "failing-maze-2.txt", "--mistake", "no-stop"]).out, "2\n");

    let refused = folders.judge_with(&["--save", "failing-maze.txt"], "no-stop");
    assert!(refused.status == 1 && refused.out.is_empty() && refused.err.contains("--force"));
    assert_eq!(fs::read_to_string(folders.path("failing-maze.txt")).unwrap(), "mine");
    assert!(
        folders
            .judge_with(&["--save", "it's $(x).txt"], "overwrite")
            .out
            .contains(r#"maze-tac-toe "it's "'$(x).txt' --"#)
    );
}

#[test]
fn named_files_are_used_or_hinted_at() {
    let folders = Folders::new();
    let unnamed = folders.judge_with(&[], "files");
    assert!(
        unnamed.out.starts_with("Crashed") && unnamed.out.contains("`--files maze.in,maze.out`"),
        "{}",
        unnamed.out
    );
    let named = folders.judge_with(&["--files", "maze.in,maze.out", "--json"], "files overwrite");
    assert_eq!(json_report(&named)["cause"], "overwrite");
    assert_eq!(file_names(folders.folder.path()), ["failing-maze-2.txt", "failing-maze.txt"]);
}

#[test]
fn bad_usage_and_bad_tests_are_refused_before_any_run() {
    let folders = Folders::new();
    fs::write(folders.path("notes.txt"), "").unwrap();
    for args in
        [&[][..], &["notes.txt"], &["a.c", "--files", "../in,out"], &["a.c", "--time-limit", "0"], &["a.c", "--", "b"]]
    {
        assert_eq!(folders.judge(args).status, 2, "{args:?}");
    }
    assert!(folders.judge(&["missing.cpp"]).err.contains("missing.cpp: cannot read it"));
    assert!(folders.judge_with(&["--tests", "."], "").err.contains("no .in files"));
    fs::write(folders.path("1.in"), include_str!("../../../levels/prairie.txt")).unwrap();
    assert!(folders.judge_with(&["--tests", "."], "").err.contains("larger than the contest's 25×25"));
}
