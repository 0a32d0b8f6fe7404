//! The `judge` subcommand, which tests a user's solution and reports the smallest maze that it fails.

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
    file_system,
    judge::{self, Finding, LONGEST_SIDE, Trial},
    level::{Problem, printable},
    solver,
    stage::words,
};
use build::BuildError;
use report::{Report, Verdict};
use solution::{NamedFiles, Solution};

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
    let command = match args.source.as_deref().map(|source| build::build(source, folder.path())) {
        None => args.command.clone(),
        Some(Ok(command)) => command,
        Some(Err(BuildError::Refused(failure))) => return Err(failure),
        Some(Err(BuildError::Interrupted)) => return Err(interrupted("while it was being built")),
        Some(Err(BuildError::CompileFailed(why, errors))) => {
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
