//! Prints a subcommand's results and errors, and turns its outcome into an exit status.

use std::{
    fmt::Display,
    io::{self, Write},
    path::Path,
    process::ExitCode,
    sync::Arc,
};

#[cfg(feature = "app")]
use crate::{
    app::desktop::pdf,
    job::{Job, Slice},
};
use crate::{
    file_system::{self, Levels},
    level::{Diagnostic, Level, Loaded, Problem, printable},
    set::LoadedSet,
};

/// The reason that a subcommand stopped early, which decides its exit status.
pub(super) enum Failure {
    /// The input was bad or the work failed. The string is the whole message to print, and the exit status is 1.
    Work(String),
    /// The arguments were wrong. The string says how, and the exit status is 2.
    Usage(String),
    /// The results already printed explain the failure, so nothing more is printed. The exit status is 1.
    Told,
    /// Standard output was closed by its reader. The program ends quietly, with status 0.
    ClosedPipe,
}

pub(super) type Outcome<T = ()> = Result<T, Failure>;

impl Failure {
    /// Returns a failure that prints `error:` and then `cause`, and exits with status 1.
    pub(super) fn because(cause: impl Display) -> Self {
        Self::Work(format!("error: {cause}"))
    }
}

impl From<Diagnostic> for Failure {
    fn from(error: Diagnostic) -> Self {
        Self::Work(error.to_string())
    }
}

pub(super) fn exit_code(outcome: Outcome) -> ExitCode {
    let (message, status) = match outcome {
        Ok(()) | Err(Failure::ClosedPipe) => return ExitCode::SUCCESS,
        Err(Failure::Told) => return ExitCode::FAILURE,
        Err(Failure::Work(message)) => (message, 1),
        Err(Failure::Usage(cause)) => (format!("error: {}", printable(&cause)), 2),
    };
    print_to_stderr(message);
    ExitCode::from(status)
}

/// Writes results to standard output.
pub(super) fn print(text: impl Display) -> Outcome {
    write_results(io::stdout().lock(), text)
}

/// Writes results that have a terminal's colour codes. Windows' console shows those as text unless it is prepared first.
pub(super) fn print_in_colour(text: impl Display) -> Outcome {
    write_results(anstream::AutoStream::always(io::stdout().lock()), text)
}

fn write_results(mut out: impl Write, text: impl Display) -> Outcome {
    out.write_all(text.to_string().as_bytes()).and_then(|()| out.flush()).map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => file_system::failure("standard output".as_ref(), "write to it", &error).into(),
    })
}

/// Writes a line to standard error. A failure to write is ignored, since there is nowhere to report it.
pub(super) fn print_to_stderr(text: impl Display) {
    // The text may quote a file or an argument, whose control characters must not reach the terminal.
    let lines: Vec<_> = text.to_string().split('\n').map(printable).collect();
    let _ = writeln!(io::stderr(), "{}", lines.join("\n"));
}

/// Prints the warnings of `levels`, and returns them.
pub(super) fn warned(levels: Levels) -> Levels {
    let (Levels::One(Loaded { warnings, .. }, _) | Levels::Set(LoadedSet { warnings, .. })) = &levels;
    warnings.iter().for_each(print_to_stderr);
    levels
}

/// Loads a level, or each level of a set, and prints the warnings.
pub(super) fn load(name: &Path) -> Outcome<Vec<Arc<Level>>> {
    Ok(match warned(file_system::levels_named(name)?) {
        Levels::One(loaded, _) => vec![Arc::new(loaded.level)],
        Levels::Set(loaded) => loaded.set.levels().to_vec(),
    })
}

/// Writes `bytes` to `path`, whole or not at all.
pub(super) fn write_file(path: &Path, bytes: &[u8]) -> Outcome {
    Ok(file_system::write_atomically(path, bytes).map_err(|error| file_system::failure(path, "write it", &error))?)
}

pub(super) fn refuse_to_replace(path: &Path, force: bool) -> Outcome {
    if path.symlink_metadata().is_ok() && !force {
        return Err(Problem::new("it already exists")
            .help("add `--force` to replace it")
            .in_file(&path.display().to_string())
            .into());
    }
    Ok(())
}

/// Returns a progress bar that counts to `length`, with `what` as the unit. It is drawn on standard error, and only if
/// that is a terminal.
pub(super) fn progress_bar(length: usize, what: &str) -> indicatif::ProgressBar {
    let style =
        indicatif::ProgressStyle::with_template(&format!("{{bar:30}} {{human_pos}} of {{human_len}} {what} {{msg}}"));
    let bar = indicatif::ProgressBar::new(length as u64).with_finish(indicatif::ProgressFinish::AndClear);
    style.map_or(bar.clone(), |style| bar.with_style(style))
}

/// Runs a job that makes a PDF, and saves the result to `path`. `what` is the unit that the progress bar counts.
#[cfg(feature = "app")]
pub(super) fn save_pdf(mut job: Job<pdf::Finished>, path: &Path, what: &str) -> Outcome {
    file_system::destination(path).map_err(|error| file_system::failure(path, "write it", &error))?;
    let bar = progress_bar(0, what);
    loop {
        match job.work() {
            Slice::Finished(made) => {
                let (bytes, warning) = pdf::named(made, path)?;
                bar.finish_and_clear();
                warning.into_iter().for_each(|warning| print_to_stderr(format!("warning: {warning}")));
                return write_file(path, &bytes);
            }
            Slice::Unfinished(progress) => bar.update(|bar| {
                bar.set_len(progress.total as u64);
                bar.set_pos(progress.done as u64);
            }),
        }
    }
}
