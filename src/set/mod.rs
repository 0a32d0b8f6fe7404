//! Reads and writes the file of a set of levels, version 1. `docs/sets.md` has the format.

mod entry;

use std::{path::PathBuf, sync::Arc};

use serde::Deserialize;

pub use entry::SetFiles;

use crate::{
    level::{Diagnostic, Format, Level, Loaded, Problem, ron_source::RonSource, source::Source},
    stage::{LevelSet, words},
};

const VERSION: u32 = 1;
/// The largest file of a set, in bytes.
pub const MAX_BYTES: usize = 8 << 20;
/// The number of bytes at the start of a file that are enough to tell whether it is a set.
const BYTES_TO_TELL: usize = 64 << 10;

/// A set that has just been read, with the warnings about it and its levels.
#[derive(Clone, Debug, PartialEq)]
pub struct LoadedSet {
    pub set: Arc<LevelSet>,
    pub warnings: Vec<Diagnostic>,
}

/// A set's file with its list of levels emptied. The entries are read one by one, so that an error can say which.
#[derive(Deserialize)]
#[serde(rename = "Set", deny_unknown_fields)]
struct SetFile {
    #[serde(rename = "version")]
    _version: Option<u32>,
    title: Option<String>,
    #[serde(rename = "levels")]
    _levels: Vec<()>,
}

/// Returns whether a file's content is a set, and not a level or a talk.
pub fn is_set(bytes: &[u8]) -> bool {
    Source::decode(&bytes[..bytes.len().min(BYTES_TO_TELL)], "").is_ok_and(|source| {
        let ron = RonSource::new(&source.text);
        let has = |field| ron.root().field(field).is_some();
        ron.opens_with(&["version", "title", "name", "levels"]) && has("levels") && !has("beats")
    })
}

fn too_many(count: usize) -> Problem {
    let most = LevelSet::MOST_LEVELS;
    Problem::new(format!("this has {} levels, over a set's limit of {most}", words::grouped(count)))
        .help("split it into several sets")
}

/// Reads a set, and the files that it names from `files`. `name` is the file's name in messages.
pub fn read(bytes: &[u8], name: &str, files: SetFiles) -> Result<LoadedSet, Diagnostic> {
    let source = Source::decode_within(MAX_BYTES, bytes, name)?;
    let ron = RonSource::new(&source.text);
    ron.check_version("set", VERSION).map_err(|problem| source.error(problem))?;
    let list = ron.root().field("levels").filter(|list| list.is_list());
    let entries: Vec<_> = list.iter().flat_map(|list| list.items()).filter_map(|item| item.span()).collect();
    if let Some(extra) = entries.get(LevelSet::MOST_LEVELS) {
        return Err(source.error(too_many(entries.len()).at(extra.clone())));
    }
    let levels = entries.iter().map(|span| entry::read(&source, span.clone(), files));
    let (levels, mut warnings) = numbered(levels)?;

    let list = list.and_then(|list| list.span());
    let inside =
        list.clone().map_or(0..0, |list| list.start + 1..entries.last().map_or(list.start + 1, |last| last.end));
    let after = &source.text[inside.end..];
    let comma = after.trim_start().strip_prefix(',').map_or(0, |rest| after.len() - rest.len());
    let emptied = [&source.text[..inside.start], &" ".repeat(inside.len() + comma), &after[comma..]].concat();
    let file: SetFile = RonSource::new(&emptied).parse("set", VERSION).map_err(|problem| source.error(problem))?;
    if levels.is_empty() {
        return Err(source.error(Problem::new("a set needs at least one level").at(list)));
    }
    let title = file.title.unwrap_or_default();
    warnings.extend(source.warning_if_misread("title", &title));
    Ok(LoadedSet { set: Arc::new(LevelSet::new(title, levels)), warnings })
}

/// Makes a set called `title` of a folder's level files, which `read` reads. `name` is the folder's name in messages.
pub fn of_files(
    title: String,
    name: &str,
    paths: &[PathBuf],
    read: impl Fn(&PathBuf) -> Result<Vec<u8>, Diagnostic>,
) -> Result<LoadedSet, Diagnostic> {
    match paths.len() {
        0 => return Err(Problem::new("this folder has no level files").in_file(name)),
        count if count > LevelSet::MOST_LEVELS => return Err(too_many(count).in_file(name)),
        _ => {}
    }
    let levels = paths.iter().map(|path| entry::of_file(&read(path)?, &path.display().to_string()));
    let (levels, warnings) = numbered(levels)?;
    Ok(LoadedSet { set: Arc::new(LevelSet::new(title, levels)), warnings })
}

/// Returns the levels that have been read and their warnings, or the first error. Each message gets its level's number.
fn numbered(
    read: impl Iterator<Item = Result<Loaded, Diagnostic>>,
) -> Result<(Vec<Arc<Level>>, Vec<Diagnostic>), Diagnostic> {
    let (mut levels, mut warnings) = (Vec::new(), Vec::new());
    for loaded in read {
        let subject = format!("level {} of the set", levels.len() + 1);
        let loaded = loaded.map_err(|error| error.about(&subject))?;
        warnings.extend(loaded.warnings.into_iter().map(|warning| warning.about(&subject)));
        levels.push(Arc::new(loaded.level));
    }
    Ok((levels, warnings))
}

/// Returns the text of a file that has every level of `set` inside it. With `hides_answer`, no level has its count.
///
/// # Errors
/// Fails with a message if the file would be too large to open again.
pub fn write(set: &LevelSet, hides_answer: bool) -> Result<String, String> {
    // The title is escaped as a level's name is, for the reason that is given there.
    let mut text = format!("(\n    version: {VERSION},\n    title: {:?},\n    levels: [\n", set.name());
    for level in set.levels() {
        let expected = if hides_answer { None } else { level.expected };
        let written = Level { expected, ..Level::clone(level) }.write(Format::Ron);
        let lines = written.lines().filter(|line| !line.starts_with("    version:"));
        text += &(lines.map(|line| format!("        {line}")).collect::<Vec<_>>().join("\n") + ",\n");
    }
    text += "    ],\n)\n";
    if text.len() > MAX_BYTES {
        return Err(format!("the set would be larger than the limit of {} MiB", MAX_BYTES >> 20));
    }
    Ok(text)
}
