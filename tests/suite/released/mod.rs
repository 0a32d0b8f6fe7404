//! What has been released keeps working. `tests/fixtures/released` has what that release printed.

mod program;
mod second;

use crate::support::project;

fn fixture(name: &str) -> String {
    std::fs::read_to_string(project("tests/fixtures/released").join(name)).unwrap()
}

/// Runs each line that begins with `$` in one folder. What follows it is its standard output, and then its status.
#[cfg(target_os = "linux")]
fn replay(name: &str) {
    use std::{path::Path, process::Command};

    let (folder, transcript) = (tempfile::tempdir().unwrap(), fixture(name));
    let programs = Path::new(env!("CARGO_BIN_EXE_maze-tac-toe")).parent().unwrap();
    let commands: Vec<_> = transcript.split("\n$ ").skip(1).map(|part| part.split_once('\n').unwrap()).collect();
    assert!(commands.len() > 5);
    for (line, expected) in commands {
        let mut shell = Command::new("sh");
        shell.args(["-c", line]).current_dir(&folder).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        shell.env("PATH", format!("{}:{}", programs.display(), std::env::var("PATH").unwrap()));
        let output =
            shell.env("FIXTURES", project("tests/fixtures")).env("XDG_STATE_HOME", folder.path()).output().unwrap();
        let [out, err] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
        assert_eq!(format!("{out}[{}]", output.status.code().unwrap()), expected.trim_end(), "{line}\n{err}");
    }
}

#[test]
fn a_program_for_the_released_library_builds_and_prints_the_same() {
    assert_eq!(program::output().unwrap(), fixture("program.txt"));
}

#[cfg(target_os = "linux")]
#[test]
fn the_released_command_lines_print_the_same() {
    replay("commands.txt");
}

#[cfg(all(target_os = "linux", feature = "app"))]
#[test]
#[ignore = "needs a GPU driver and ffmpeg; tests/run has them"]
fn the_released_command_lines_export_the_same() {
    replay("exports.txt");
}
