//! Tests of the `judge` subcommand, run on real programs.

#[cfg(target_os = "linux")]
mod contest;
mod faults;
mod languages;
#[cfg(target_os = "linux")]
mod processes;
#[expect(dead_code, reason = "`rustc` builds it on its own, and it is here to be formatted and linted")]
mod solution;

use std::{
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{Run, finish, program, project};

/// The flags for a time limit so long that a busy machine cannot make a test fail.
const LONG_TIME_LIMIT: [&str; 2] = ["--time-limit", "120"];

/// The path of the test solution in `solution.rs`, which is compiled on first use.
static SOLUTION: LazyLock<PathBuf> = LazyLock::new(|| {
    let built = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("solution{}", std::env::consts::EXE_SUFFIX));
    let source = project("tests/suite/judge/solution.rs");
    assert!(
        Command::new("rustc").args(["-O", "--edition=2021", "-o"]).args([&built, &source]).status().unwrap().success()
    );
    built
});

/// The two folders in which a test runs the judge: its working directory, and one for temporary files. Both start
/// empty.
struct Folders {
    folder: TempDir,
    temporary: TempDir,
}

impl Folders {
    fn new() -> Self {
        Self { folder: tempfile::tempdir().unwrap(), temporary: tempfile::tempdir().unwrap() }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = program(&[&["judge"], args].concat());
        command.current_dir(&self.folder).env("TMPDIR", self.temporary.path());
        command
    }

    /// Runs the judge with `args`, and checks that it leaves no temporary file behind.
    fn judge(&self, args: &[&str]) -> Run {
        let run = finish(&mut self.command(args), b"");
        assert_eq!(self.temporary.path().read_dir().unwrap().count(), 0, "it has left a temporary file");
        run
    }

    /// Runs the judge with `flags` on the test solution. `faults` names the bugs to turn on in it, separated by spaces.
    fn judge_with(&self, flags: &[&str], faults: &str) -> Run {
        let limit = if flags.contains(&"--time-limit") { &[][..] } else { &LONG_TIME_LIMIT };
        let faults: Vec<_> = faults.split_whitespace().collect();
        self.judge(&[flags, limit, &["--", SOLUTION.to_str().unwrap()], &faults].concat())
    }
}

fn json_report(run: &Run) -> Value {
    serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{}{}", run.out, run.err))
}
