//! Tests that a program which misbehaves still gets a verdict, and leaves no process or file behind.

use std::{fs, path::Path, process::Command};

use super::{Folders, LONG_TIME_LIMIT, SOLUTION, json_report};
use crate::support::{Run, eventually, file_names, maze};

fn shell(folders: &Folders, flags: &[&str], script: &str) -> Run {
    folders.judge(&[flags, &["--", "sh", "-c", script]].concat())
}

#[test]
fn a_program_that_hangs_or_forks_leaves_no_process() {
    for (ending, verdict) in [("wait", "time-limit"), ("echo 99", "wrong-answer")] {
        let (folders, noted) = (Folders::new(), tempfile::NamedTempFile::new().unwrap());
        let script = format!(
            "for way in env setsid; do $way sleep 600 & echo $! >> {}; done; touch litter $TMPDIR/more; {ending}",
            noted.path().display()
        );
        assert_eq!(json_report(&shell(&folders, &["--json", "--time-limit", "1"], &script))["verdict"], verdict);
        let ids = fs::read_to_string(&noted).unwrap();
        assert!(!ids.is_empty() && ids.lines().all(|id| !Path::new("/proc").join(id).exists()), "{ids}");
        assert_eq!(file_names(folders.folder.path()), ["failing-maze.txt"]);
    }
}

#[test]
fn endless_output_is_stopped() {
    let run = shell(&Folders::new(), &LONG_TIME_LIMIT, "exec cat /dev/zero");
    assert!(run.out.starts_with("No answer") && run.out.contains("stopped after 256 MiB of output"), "{}", run.out);
    assert!(run.out.len() < 2000);
}

#[test]
fn silence_and_unread_input_get_the_hint_about_files() {
    for (script, first, sign) in
        [("cat >/dev/null", "No answer", "It printed nothing"), ("echo 8", "Wrong answer", "never read")]
    {
        let report = shell(&Folders::new(), &LONG_TIME_LIMIT, script).out;
        assert!(report.starts_with(first) && report.contains(sign) && report.contains("--files"), "{report}");
    }
}

#[test]
fn control_characters_in_a_programs_output_are_escaped() {
    let run = shell(
        &Folders::new(),
        &LONG_TIME_LIMIT,
        r"cat >/dev/null; printf '\033[2Jhello\a\n'; printf '\033]0;x\a\377' >&2",
    );
    assert!(run.out.contains(r"  | \u{1b}[2Jhello\u{7}") && run.out.contains("Its standard error:"), "{}", run.out);
    assert!(!(run.out + &run.err).contains(|letter: char| letter.is_control() && letter != '\n'));
}

#[test]
fn a_program_that_cannot_start_or_is_killed_has_crashed() {
    let folders = Folders::new();
    let missing = folders.judge(&["--json", "--", "./missing"]);
    assert!(missing.status == 1 && missing.err.contains("`./missing` cannot be started: no such file"));
    assert!(json_report(&missing)["verdict"] == "crashed" && json_report(&missing)["maze"].is_null());
    assert!(shell(&folders, &LONG_TIME_LIMIT, "kill -SEGV $$").out.contains("It was ended by signal 11 (SIGSEGV)."));
}

#[test]
fn a_relative_path_in_the_command_works_from_the_fresh_folder() {
    let folders = Folders::new();
    fs::write(folders.path("run.sh"), format!("exec {} files no-stop", SOLUTION.display())).unwrap();
    for command in [&["sh", "run.sh"][..], &["sh", "-c", "sh ./run.sh"]] {
        let run =
            folders.judge(&[&LONG_TIME_LIMIT, &["--json", "--files", "maze.in,maze.out", "--"][..], command].concat());
        assert_eq!(json_report(&run)["cause"], "no-stop");
    }
}

#[test]
fn the_users_own_tests_are_walled_and_tried() {
    let folders = Folders::new();
    fs::write(folders.path("7.in"), "BBBM11M11M11M11O12O13").unwrap();
    let script = format!("tee maze | grep -q BBBM11M11M11M11 && echo 5 || exec {} < maze", SOLUTION.display());
    let report = shell(&folders, &[&LONG_TIME_LIMIT[..], &["--tests", "."]].concat(), &script).out;
    assert!(report.contains(": 7.in, 9×9.") && report.contains("###BBBM11M11M11M11###"), "{report}");
}

#[test]
fn ctrl_c_keeps_the_smallest_failing_maze_so_far() {
    let folders = Folders::new();
    let (failed, hangs) = (folders.path("failed"), folders.path("hangs"));
    let script =
        format!("test -e {0} && touch {1} && sleep 600; touch {0}; echo 99", failed.display(), hangs.display());
    let judge = folders.command(&[&LONG_TIME_LIMIT[..], &["--", "sh", "-c", &script]].concat()).spawn().unwrap();
    assert!(eventually(|| hangs.exists()));
    assert!(Command::new("sh").args(["-c", &format!("kill -INT {}", judge.id())]).status().unwrap().success());
    let output = judge.wait_with_output().unwrap();
    assert!(
        output.status.code() == Some(1)
            && String::from_utf8(output.stdout).unwrap().contains("Shrinking was cut short")
    );
    assert_eq!(maze(&fs::read_to_string(folders.path("failing-maze.txt")).unwrap()), maze(crate::support::SAMPLE));
    assert!(file_names(folders.temporary.path()).is_empty());
}
