//! Replays the second release's command lines, and compares their output with what that release printed.
//!
//! In a transcript, each line that begins with `$` is a shell command. Its standard output follows, and then its exit
//! status in brackets. These tests run only on Linux, where a program with no display cannot open a window.

use std::{collections::BTreeMap, mem::discriminant, path::Path, process::Command};

use serde_json::Value;

use super::super::fixture;
use crate::support::{maze, project, run};

/// Runs a shell command in `folder`, with no display and none of the user's settings. Returns its standard output,
/// its standard error and its exit status.
fn run_shell(line: &str, folder: &Path) -> (String, String, i32) {
    let programs = Path::new(env!("CARGO_BIN_EXE_maze-tac-toe")).parent().unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-c", line]).current_dir(folder);
    shell.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("MAZE_TAC_TOE_PAGE");
    shell.env("PATH", format!("{}:{}", programs.display(), std::env::var("PATH").unwrap()));
    let output = shell.env("FIXTURES", project("tests/fixtures")).env("XDG_STATE_HOME", folder).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (out, err, output.status.code().unwrap())
}

/// Runs a transcript's commands in order, in one new folder. Each must end with the status that it had in the release,
/// and `agree` must return true when given the release's output and today's.
fn replay(name: &str, agree: impl Fn(&str, &str) -> bool) {
    let (folder, transcript) = (tempfile::tempdir().unwrap(), fixture(&format!("second/{name}")));
    let commands: Vec<_> = transcript.split("\n$ ").skip(1).map(|part| part.split_once('\n').unwrap()).collect();
    assert!(!commands.is_empty(), "{name} has no commands");
    for (line, recorded) in commands {
        let (released_out, released_status) = recorded.trim_end().strip_suffix(']').unwrap().rsplit_once('[').unwrap();
        let (out, err, status) = run_shell(line, folder.path());
        assert!(
            status.to_string() == released_status && agree(released_out, &out),
            "$ {line}\nThe release gave:\n{recorded}\nToday it gives:\n{out}[{status}]\n{err}"
        );
    }
}

fn are_equal(released: &str, today: &str) -> bool {
    released == today
}

/// Returns `link` with its packed maze, if it has one, replaced by the version number and the maze's text. Another
/// compressor may pack the same cells into other bytes, which every release can still read.
fn unpacked(link: &str) -> String {
    let Some((before, rest)) = link.trim_end().split_once("#maze=") else {
        return link.to_owned();
    };
    let (packed, after) = rest.split_once('&').unwrap_or((rest, ""));
    let version = packed.split_once('.').unwrap().0;
    let cells = maze(&run(&["convert", &format!("#maze={packed}"), "-"]).out);
    format!("{before}#maze={version}.{cells}&{after}")
}

/// Returns whether today's `judge --json` report has each key of the release's, with a value of the same JSON type,
/// and names the same verdict and cause. It may have more keys, try more mazes, and shrink to another maze.
fn reports_agree(released: &str, today: &str) -> bool {
    if !released.starts_with('{') {
        return released == today;
    }
    let released: BTreeMap<String, Value> = serde_json::from_str(released).unwrap();
    let Ok(today) = serde_json::from_str::<Value>(today) else {
        return false;
    };
    released.iter().all(|(key, old)| match today.get(key) {
        Some(new) if key == "verdict" || key == "cause" => new == old,
        Some(new) => discriminant(new) == discriminant(old),
        None => false,
    })
}

#[test]
fn the_released_command_lines_print_the_same() {
    replay("commands.txt", are_equal);
}

#[test]
fn the_released_flags_write_the_same_links() {
    replay("links.txt", |released, today| unpacked(released) == unpacked(today));
}

#[test]
fn every_link_that_the_release_wrote_is_read_back_whole() {
    let (folder, transcript) = (tempfile::tempdir().unwrap(), fixture("second/links.txt"));
    let links: Vec<_> = transcript.lines().filter(|line| line.starts_with('#')).collect();
    assert!(links.len() > 30);
    for link in links {
        let (again, err, _) = run_shell(&format!("maze-tac-toe link '{link}'"), folder.path());
        assert_eq!(unpacked(again.trim_end()), unpacked(link), "{err}");
        assert!(!err.contains("warning"), "{link}\n{err}");
    }
}

#[test]
fn judge_gives_the_released_verdicts_keys_and_exit_statuses() {
    replay("judge.txt", reports_agree);
}

#[test]
#[ignore = "needs C, C++, Java and Python; tests/run has them"]
fn judge_builds_the_released_languages_and_names_the_released_causes() {
    replay("judge-sources.txt", reports_agree);
}

#[cfg(feature = "app")]
#[test]
#[ignore = "needs a GPU driver, ffmpeg and pdfinfo; tests/run has them"]
fn the_released_command_lines_export_the_same() {
    replay("exports.txt", are_equal);
}
