//! Programs that misbehave get a verdict, and leave nothing behind.

use std::{fs, path::Path, process::Command};

use super::{AMPLE_TIME, Desk, SOLUTION, parsed};
use crate::support::{Run, eventually, file_names, maze};

fn shell(desk: &Desk, flags: &[&str], script: &str) -> Run {
    desk.judge(&[flags, &["--", "sh", "-c", script]].concat())
}

#[test]
fn one_that_hangs_or_forks_leaves_no_process() {
    for (ending, verdict) in [("wait", "time-limit"), ("echo 99", "wrong-answer")] {
        let (desk, noted) = (Desk::new(), tempfile::NamedTempFile::new().unwrap());
        let script = format!(
            "for way in env setsid; do $way sleep 600 & echo $! >> {}; done; touch litter $TMPDIR/more; {ending}",
            noted.path().display()
        );
        assert_eq!(parsed(&shell(&desk, &["--json", "--time-limit", "1"], &script))["verdict"], verdict);
        let ids = fs::read_to_string(&noted).unwrap();
        assert!(!ids.is_empty() && ids.lines().all(|id| !Path::new("/proc").join(id).exists()), "{ids}");
        assert_eq!(file_names(desk.folder.path()), ["failing-maze.txt"]);
    }
}

#[test]
fn a_flood_is_stopped() {
    let run = shell(&Desk::new(), &AMPLE_TIME, "exec cat /dev/zero");
    assert!(run.out.starts_with("No answer") && run.out.contains("stopped after 256 MiB of output"), "{}", run.out);
    assert!(run.out.len() < 2000);
}

#[test]
fn silence_and_unread_input_get_the_hint_about_files() {
    for (script, first, sign) in
        [("cat >/dev/null", "No answer", "It printed nothing"), ("echo 8", "Wrong answer", "never read")]
    {
        let report = shell(&Desk::new(), &AMPLE_TIME, script).out;
        assert!(report.starts_with(first) && report.contains(sign) && report.contains("--files"), "{report}");
    }
}

#[test]
fn what_it_prints_stays_text() {
    let run =
        shell(&Desk::new(), &AMPLE_TIME, r"cat >/dev/null; printf '\033[2Jhello\a\n'; printf '\033]0;x\a\377' >&2");
    assert!(run.out.contains(r"  | \u{1b}[2Jhello\u{7}") && run.out.contains("Its standard error:"), "{}", run.out);
    assert!(!(run.out + &run.err).contains(|letter: char| letter.is_control() && letter != '\n'));
}

#[test]
fn one_that_cannot_start_or_is_killed_has_crashed() {
    let desk = Desk::new();
    let missing = desk.judge(&["--json", "--", "./missing"]);
    assert!(missing.status == 1 && missing.err.contains("`./missing` cannot be started: no such file"));
    assert!(parsed(&missing)["verdict"] == "crashed" && parsed(&missing)["maze"].is_null());
    assert!(shell(&desk, &AMPLE_TIME, "kill -SEGV $$").out.contains("It was ended by signal 11 (SIGSEGV)."));
}

#[test]
fn a_relative_path_in_the_command_works_from_the_fresh_folder() {
    let desk = Desk::new();
    fs::write(desk.path("run.sh"), format!("exec {} files no-stop", SOLUTION.display())).unwrap();
    for command in [&["sh", "run.sh"][..], &["sh", "-c", "sh ./run.sh"]] {
        let run = desk.judge(&[&AMPLE_TIME, &["--json", "--files", "maze.in,maze.out", "--"][..], command].concat());
        assert_eq!(parsed(&run)["cause"], "no-stop");
    }
}

#[test]
fn tests_of_ones_own_are_tried_with_walls_round_them() {
    let desk = Desk::new();
    fs::write(desk.path("7.in"), "BBBM11M11M11M11O12O13").unwrap();
    let script = format!("tee maze | grep -q BBBM11M11M11M11 && echo 5 || exec {} < maze", SOLUTION.display());
    let report = shell(&desk, &[&AMPLE_TIME[..], &["--tests", "."]].concat(), &script).out;
    assert!(report.contains(": 7.in, 9×9.") && report.contains("###BBBM11M11M11M11###"), "{report}");
}

#[test]
fn ctrl_c_keeps_the_best_so_far() {
    let desk = Desk::new();
    let (failed, hangs) = (desk.path("failed"), desk.path("hangs"));
    let script =
        format!("test -e {0} && touch {1} && sleep 600; touch {0}; echo 99", failed.display(), hangs.display());
    let judge = desk.command(&[&AMPLE_TIME[..], &["--", "sh", "-c", &script]].concat()).spawn().unwrap();
    assert!(eventually(|| hangs.exists()));
    assert!(Command::new("sh").args(["-c", &format!("kill -INT {}", judge.id())]).status().unwrap().success());
    let output = judge.wait_with_output().unwrap();
    assert!(
        output.status.code() == Some(1)
            && String::from_utf8(output.stdout).unwrap().contains("Shrinking was cut short")
    );
    assert_eq!(maze(&fs::read_to_string(desk.path("failing-maze.txt")).unwrap()), maze(crate::support::SAMPLE));
    assert!(file_names(desk.temporary.path()).is_empty());
}
