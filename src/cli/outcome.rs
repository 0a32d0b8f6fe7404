//! What a subcommand prints, and how it ends.

use std::{
    fmt::Display,
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

#[cfg(feature = "app")]
use crate::{
    app::desktop::paper,
    job::{Job, Slice},
};
use crate::{
    files,
    level::{Diagnostic, Loaded, Problem, printable},
};

pub(super) enum Failure {
    /// Bad input or failed work, with all that is to be said about it.
    Work(String),
    Usage(String),
    /// The results have said it all.
    Told,
    /// Nobody is reading the results any more.
    ClosedPipe,
}

pub(super) type Outcome<T = ()> = Result<T, Failure>;

impl Failure {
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
    remark(message);
    ExitCode::from(status)
}

/// Writes results to standard output.
pub(super) fn print(text: impl Display) -> Outcome {
    let mut out = io::stdout().lock();
    out.write_all(text.to_string().as_bytes()).and_then(|()| out.flush()).map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => files::failure("standard output".as_ref(), "write to it", &error).into(),
    })
}

/// Writes a line to standard error. If that is closed, there is nowhere to complain.
pub(super) fn remark(text: impl Display) {
    // Whatever outside text it holds, and wherever that came in, none of it steers the terminal.
    let lines: Vec<_> = text.to_string().split('\n').map(printable).collect();
    let _ = writeln!(io::stderr(), "{}", lines.join("\n"));
}

/// Loads a level, and prints its warnings.
pub(super) fn load(name: &Path) -> Outcome<Loaded> {
    let (loaded, _) = files::level_named(name)?;
    loaded.warnings.iter().for_each(remark);
    Ok(loaded)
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

/// A progress bar on standard error, drawn only on a terminal.
pub(super) fn progress_bar(length: usize, what: &str) -> indicatif::ProgressBar {
    let style =
        indicatif::ProgressStyle::with_template(&format!("{{bar:30}} {{human_pos}} of {{human_len}} {what} {{msg}}"));
    let bar = indicatif::ProgressBar::new(length as u64).with_finish(indicatif::ProgressFinish::AndClear);
    style.map_or(bar.clone(), |style| bar.with_style(style))
}

/// Runs a job that makes a PDF, and saves that.
#[cfg(feature = "app")]
pub(super) fn save_pdf(mut job: Job<Result<Vec<u8>, String>>, path: &Path, what: &str) -> Outcome {
    files::destination(path).map_err(|error| files::failure(path, "write it", &error))?;
    let bar = progress_bar(0, what);
    loop {
        match job.work() {
            Slice::Finished(made) => return Ok(paper::save(made, path)?),
            Slice::Unfinished(progress) => bar.update(|bar| {
                bar.set_len(progress.total as u64);
                bar.set_pos(progress.done as u64);
            }),
        }
    }
}
