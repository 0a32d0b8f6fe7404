//! The `judge` subcommand, which tests a user's solution and reports the smallest maze that it fails.

mod build;
mod java;
mod language;
mod limits;
mod memory;
mod named_files;
mod output;
mod process;
mod report;
mod solution;
mod ways;

use std::{
    env,
    ffi::OsString,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use super::outcome::{self, Failure, Outcome};
use crate::{
    file_system,
    judge::{self, Finding, LONGEST_SIDE, Trial},
    level::{Problem, printable},
    solver,
    stage::words,
};
use build::{BuildError, Source};
use limits::Limits;
use named_files::NamedFiles;
use report::{Report, Verdict};
use solution::Solution;
use ways::{Build, Ways};

/// The longest time limit that `--time-limit` accepts, in seconds.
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
    /// The program reads and writes these files; `-` is the standard stream
    #[arg(long, value_name = "IN,OUT", allow_hyphen_values = true)]
    files: Option<NamedFiles>,
    /// Seconds for one maze [default: 4]
    #[arg(long, value_name = "S", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Fail a run that takes more memory [default: only warn above the contest's 256]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit: Option<u32>,
    /// Use the contest's limits: 2 s for C and C++, 4 s for Java and Python, and 256 MB
    #[arg(long)]
    contest: bool,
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
        file_system::destination(path).map_err(|error| file_system::failure(path, "write it", &error))?;
    }
    let own = args.tests.as_deref().map(own_trials).transpose()?.unwrap_or_default();
    process::install_handlers().map_err(Failure::because)?;
    let report = examine(args, &judge::trials(args.seed, own))?;
    let printed = report.print(args.json);
    if report.verdict == Verdict::Accepted {
        return printed;
    }
    if args.show
        && let Some(arguments) = report.window
    {
        // With no display the app prints a summary, which goes to standard error so that it is not taken for the
        // verdict.
        let shown = env::current_exe()
            .and_then(|program| Command::new(program).args(arguments).stdout(std::io::stderr()).status());
        shown.map_err(|error| Failure::because(format!("cannot open the window: {error}")))?;
    }
    Err(printed.err().filter(|failure| !matches!(failure, Failure::ClosedPipe)).unwrap_or(Failure::Told))
}

/// Builds the solution if it is a source file, judges it on `trials`, and returns the report. Everything that was built
/// is deleted before this returns.
fn examine(args: &Args, trials: &[Trial]) -> Outcome<Report> {
    let folder =
        process::fresh_folder().map_err(|error| file_system::failure(&env::temp_dir(), "make a folder", &error))?;
    let interrupted = |when: &str| Failure::because(format!("interrupted {when}"));
    let source = args.source.as_deref().map(Source::read).transpose()?;
    let limits =
        Limits::new(source.as_ref().map(|source| source.language), args.time_limit, args.memory_limit, args.contest);
    let source_warning = source.as_ref().and_then(Source::warning);
    let (build, ways) = match source.map(|source| Ways::first(source, folder.path().to_owned())) {
        None => (Build { command: args.command.clone(), differences: Vec::new() }, None),
        Some(Ok((build, ways))) => (build, Some(ways)),
        Some(Err(BuildError::Interrupted)) => return Err(interrupted("while it was being built")),
        Some(Err(BuildError::CompileFailed(why, errors))) => {
            return Ok(Report::before_any_maze(Verdict::CompileError, why, errors));
        }
    };
    let mut solution = Solution::new(build, ways, args.files.clone().unwrap_or_default(), limits.memory);
    let judgement = judge::judge(&mut solution, trials, limits.time);
    let (tried, peak, warnings) = (judgement.tried, solution.peak, solution.warnings());
    let mut report = match (solution.finish()?, judgement.finding) {
        (Some(why), Finding::Interrupted) => Report::before_any_maze(Verdict::Crashed, why, String::new()),
        (None, Finding::Interrupted) => {
            return Err(interrupted(&format!("after {}, with none wrong", words::counted(tried, "maze"))));
        }
        (_, Finding::Accepted(slowest)) => Report::accepted(tried, slowest, peak, &limits),
        (_, Finding::Failed(failure)) => Report::failed(tried, &failure, &limits, args.save.as_deref()),
    };
    report.warnings.extend(warnings.into_iter().chain(source_warning.map(str::to_owned)));
    Ok(report)
}

/// Loads the `.in` files in `folder` as test mazes, and warns of any `.out` file that does not hold the right answer.
fn own_trials(folder: &Path) -> Outcome<Vec<Trial>> {
    let refusal = |path: &Path, why: String| Failure::from(Problem::new(why).in_file(&path.display().to_string()));
    let is_test = |path: &PathBuf| {
        path.is_file() && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in"))
    };
    let trial = |path: PathBuf| {
        let [level] = &outcome::load(&path)?[..] else {
            return Err(refusal(&path, "this is a set, and a test is one maze".to_owned()));
        };
        let maze = judge::fit_for_contest(&level.maze).ok_or_else(|| {
            refusal(&path, format!("with its walls, this is larger than the contest's {LONGEST_SIDE}×{LONGEST_SIDE}"))
        })?;
        let (name, count) = (words::file_name(&path), solver::count(&maze).count());
        let out_file = path.with_extension("out");
        if out_file.is_file()
            && let Ok(bytes) = file_system::read_bytes(&out_file)
            && output::answer_in(&bytes) != Some(count as i128)
        {
            outcome::print_to_stderr(format!(
                "warning: the .out file of {} does not say {count}, which is its count",
                printable(&name)
            ));
        }
        Ok(Trial { description: name, maze })
    };
    let trials =
        file_system::folder_entries(folder)?.into_iter().filter(is_test).map(trial).collect::<Outcome<Vec<_>>>()?;
    if trials.is_empty() {
        return Err(refusal(folder, "this folder has no .in files".to_owned()));
    }
    Ok(trials)
}
