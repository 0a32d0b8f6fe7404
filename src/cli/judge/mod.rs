//! `judge`: tests a solution, and hands back the smallest maze that it fails.

mod build;
mod java;
mod output;
mod process;
mod report;
mod solution;

use std::{
    env,
    ffi::OsString,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use super::outcome::{self, Failure, Outcome};
use crate::{
    files,
    judge::{self, Finding, LONGEST_SIDE, Trial},
    level::{Problem, printable},
    solver,
    stage::words,
};
use build::Unready;
use report::{Report, Verdict};
use solution::{NamedFiles, Solution};

const LONGEST_LIMIT: f64 = 3600.0;

#[derive(clap::Args)]
#[command(after_help = "The program runs with your own rights. Judge only code that you would run yourself.")]
pub(super) struct Args {
    /// A .cpp, .c, .java, .py or .rs file, which is built with the compiler on PATH
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// Any command, which is run with no shell
    #[arg(last = true)]
    command: Vec<OsString>,
    /// The program reads and writes these files, and not the standard streams
    #[arg(long, value_name = "IN,OUT")]
    files: Option<NamedFiles>,
    /// Seconds for one maze
    #[arg(long, value_name = "S", default_value = "4", value_parser = seconds)]
    time_limit: Duration,
    /// Also try the X.in files of this folder
    #[arg(long, value_name = "FOLDER")]
    tests: Option<PathBuf>,
    /// The same seed tries the same mazes
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Where the failing maze goes [default: failing-maze.txt, or the next free name]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Replace that file if it is there already
    #[arg(long, requires = "save")]
    force: bool,
    /// Open the window on the failing maze
    #[arg(long)]
    show: bool,
    /// Print the verdict as JSON
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=LONGEST_LIMIT).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(format!("a time limit is from 0.001 to {LONGEST_LIMIT} seconds"))
}

pub(super) fn run(args: &Args) -> Outcome {
    if let Some(path) = &args.save {
        outcome::refuse_to_replace(path, args.force)?;
        files::destination(path).map_err(|error| files::failure(path, "write it", &error))?;
    }
    let own = args.tests.as_deref().map(own_trials).transpose()?.unwrap_or_default();
    process::take_charge().map_err(Failure::because)?;
    let report = examine(args, &judge::trials(args.seed, own))?;
    let printed = report.print(args.json);
    if report.verdict == Verdict::Accepted {
        return printed;
    }
    if let Some(arguments) = report.window.filter(|_| args.show) {
        // What it prints with no display is not part of the verdict.
        let shown = env::current_exe()
            .and_then(|program| Command::new(program).args(arguments).stdout(std::io::stderr()).status());
        shown.map_err(|error| Failure::because(format!("cannot open the window: {error}")))?;
    }
    Err(printed.err().filter(|failure| !matches!(failure, Failure::ClosedPipe)).unwrap_or(Failure::Told))
}

/// All that it builds is gone when this returns.
fn examine(args: &Args, trials: &[Trial]) -> Outcome<Report> {
    let folder = process::fresh_folder().map_err(|error| files::failure(&env::temp_dir(), "make a folder", &error))?;
    let interrupted = |what: &str| Failure::because(format!("interrupted {what}"));
    let command = match args.source.as_deref().map(|source| build::build(source, folder.path())) {
        None => args.command.clone(),
        Some(Ok(command)) => command,
        Some(Err(Unready::Refused(failure))) => return Err(failure),
        Some(Err(Unready::Interrupted)) => return Err(interrupted("while it was being built")),
        Some(Err(Unready::Uncompiled(why, errors))) => {
            return Ok(Report::before_any_maze(Verdict::CompileError, why, errors));
        }
    };
    let mut solution = Solution::new(&command, args.files.clone());
    let judgement = judge::judge(&mut solution, trials, args.time_limit);
    let tried = judgement.tried;
    match (solution.finish()?, judgement.finding) {
        (Some(why), Finding::Interrupted) => Ok(Report::before_any_maze(Verdict::Crashed, why, String::new())),
        (None, Finding::Interrupted) => {
            Err(interrupted(&format!("after {}, with none wrong", words::counted(tried, "maze"))))
        }
        (_, Finding::Accepted(slowest)) => Ok(Report::accepted(tried, slowest)),
        (_, Finding::Failed(failure)) => Ok(Report::failed(tried, &failure, args.time_limit, args.save.as_deref())),
    }
}

fn own_trials(folder: &Path) -> Outcome<Vec<Trial>> {
    let refusal = |path: &Path, why: String| Failure::from(Problem::new(why).in_file(&path.display().to_string()));
    let is_test =
        |path: &PathBuf| path.is_file() && path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("in"));
    let trial = |path: PathBuf| {
        let maze = judge::fit_for_contest(&outcome::load(&path)?.level.maze).ok_or_else(|| {
            refusal(&path, format!("with its walls, this is larger than the contest's {LONGEST_SIDE}×{LONGEST_SIDE}"))
        })?;
        let (name, count) = (words::file_name(&path), solver::count(&maze).count());
        let beside = Some(path.with_extension("out"))
            .filter(|path| path.is_file())
            .and_then(|path| files::read_bytes(&path).ok());
        if beside.is_some_and(|bytes| output::answer_in(&bytes) != Some(count as i128)) {
            outcome::remark(format!(
                "warning: the .out file of {} does not say {count}, which is its count",
                printable(&name)
            ));
        }
        Ok(Trial { what: name, maze })
    };
    let trials = files::folder_entries(folder)?.into_iter().filter(is_test).map(trial).collect::<Outcome<Vec<_>>>()?;
    Some(trials)
        .filter(|trials| !trials.is_empty())
        .ok_or_else(|| refusal(folder, "this folder has no .in files".to_owned()))
}
