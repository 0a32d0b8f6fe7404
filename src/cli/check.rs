//! The `check` subcommand, which checks that levels, sets and talks can be read, and that their counts are as expected.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use super::outcome::{self, Failure, Outcome};
use crate::{
    file_system::{self, Content, Levels},
    level::{Diagnostic, Level, Problem, printable, source::Source},
    set::LoadedSet,
    solver,
    stage::{Slide, Talk, words::counted},
    talk,
};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Levels, sets, talks or folders. A count is compared with `expected`, or with X.out beside X.in
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
}

pub(super) fn run(args: &Args) -> Outcome {
    let (mut passed, mut failed) = (0, 0);
    let mut pending: Vec<_> = args.paths.iter().rev().cloned().collect();
    while let Some(path) = pending.pop() {
        let result = match path.is_dir().then(|| file_system::folder_entries(&path)) {
            Some(Ok(entries)) => {
                // A link to a folder could lead round in a circle.
                pending.extend(entries.into_iter().rev().filter(|entry| !(entry.is_dir() && entry.is_symlink())));
                continue;
            }
            Some(Err(error)) => Err(error),
            None => check(&path),
        };
        let name = printable(&path.to_string_lossy());
        match result {
            Ok(summary) => {
                passed += 1;
                outcome::print(format!("ok      {name}: {summary}\n"))?;
            }
            Err(error) => {
                failed += 1;
                outcome::print(format!("FAILED  {name}\n"))?;
                outcome::print_to_stderr(error);
            }
        }
    }
    outcome::print(format!("{passed} passed, {failed} failed\n"))?;
    match (passed, failed) {
        (0, 0) => Err(Failure::because("there was no level or talk to check")),
        (_, 0) => Ok(()),
        _ => Err(Failure::because(format!("{} did not pass", counted(failed, "file")))),
    }
}

/// Checks one level, set or talk, and returns a short summary of it if it passes.
fn check(path: &Path) -> Result<String, Diagnostic> {
    match if path.exists() { file_system::open(path)? } else { Content::Levels(file_system::levels_named(path)?) } {
        Content::Talk(talk) => check_talk(path, &talk),
        Content::Levels(Levels::Set(loaded)) => check_set(path, &loaded),
        Content::Levels(Levels::One(loaded, _)) => {
            let summary = check_level(path, &loaded.level, read_answer_file(path)?)?;
            loaded.warnings.iter().for_each(outcome::print_to_stderr);
            Ok(summary)
        }
    }
}

/// Checks each level of a set in turn. The summary has a line for each.
fn check_set(path: &Path, LoadedSet { set, warnings }: &LoadedSet) -> Result<String, Diagnostic> {
    let mut summary = format!("a set of {}", counted(set.levels().len(), "level"));
    for (index, level) in set.levels().iter().enumerate() {
        let (number, title) = (index + 1, printable(&set.level_title(index)));
        let checked =
            check_level(path, level, None).map_err(|error| error.about(&format!("level {number} of the set")))?;
        summary += &format!("\n        {number}. {title}: {checked}");
    }
    warnings.iter().for_each(outcome::print_to_stderr);
    Ok(summary)
}

fn check_talk(path: &Path, talk: &Talk) -> Result<String, Diagnostic> {
    let print_to_stderr = |beat, field, message| {
        // A pipe cannot be read again.
        let bytes = path.is_file().then(|| file_system::read_bytes(path).ok()).flatten().unwrap_or_default();
        talk::error_at_beat(&bytes, &path.display().to_string(), beat, field, message)
    };
    // Compiling a talk reads only its pictures' headers, so that it opens at once. Here they are decoded whole.
    let mut decoded = HashSet::new();
    for (index, beat) in talk.beats.iter().enumerate() {
        if let Some(Slide::Picture(file)) = beat.slide.as_deref()
            && decoded.insert(file.id)
        {
            file.picture()
                .map_err(|why| print_to_stderr(index, "slide", format!("cannot use `{}`: {why}", file.name)))?;
        }
    }
    talk.warnings.iter().for_each(outcome::print_to_stderr);
    #[cfg(feature = "ui")]
    {
        let mut canvas = crate::ui::canvas::Canvas::default();
        let misfits = (0..)
            .zip(&talk.beats)
            .filter_map(|(index, beat)| Some((index, crate::ui::fit_problem(&mut canvas, beat)?)));
        for (beat, (field, why)) in misfits.take(talk::MOST_WARNINGS) {
            outcome::print_to_stderr(print_to_stderr(beat, field, why).into_warning());
        }
    }
    Ok(format!("a talk of {}", counted(talk.beats.len(), "beat")))
}

/// Compares the count of `level` with its own `expected`, and with `answer`, which is a count and the name of its file.
fn check_level(path: &Path, level: &Level, answer: Option<(usize, String)>) -> Result<String, Diagnostic> {
    let count = solver::count(&level.maze).count();
    let expectations: Vec<_> =
        level.expected.map(|expected| (expected, "`expected`".to_owned())).into_iter().chain(answer).collect();
    if let Some((expected, source)) = expectations.iter().find(|(expected, _)| *expected != count) {
        return Err(Problem::new(format!("the count is {count}, but {source} says {expected}"))
            .in_file(&path.display().to_string()));
    }
    let verdict = if expectations.is_empty() { "with nothing to compare" } else { "as expected" };
    Ok(format!("{}, {verdict}", counted(count, "winning board")))
}

/// Returns the expected number of winning boards from `X.out`, and that file's name, if `path` is `X.in` and has such a
/// file beside it.
fn read_answer_file(path: &Path) -> Result<Option<(usize, String)>, Diagnostic> {
    let out = path.with_extension("out");
    if !(path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("in")) && out.exists()) {
        return Ok(None);
    }
    let name = out.display().to_string();
    let source = Source::decode(&file_system::read_bytes(&out)?, &name)?;
    let answer = source
        .text
        .trim()
        .parse()
        .map_err(|_| Problem::new("this should hold one number, the count").in_file(&name))?;
    Ok(Some((answer, name)))
}
