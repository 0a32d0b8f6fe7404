//! Reads one entry of a set: a built-in level's name, a path, a link, or a whole level.

use std::path::{Component, Path};

use crate::{
    level::{self, Diagnostic, Level, Loaded, Problem, Span, ron_source::RonSource, source::Source},
    link,
    stage::{Subject, words},
    talk,
};

/// A function that reads a file by its path from a set's folder. It returns `None` if there is no such file.
pub type SetFiles<'a> = &'a dyn Fn(&str) -> Option<Result<Vec<u8>, Diagnostic>>;

/// Reads the entry that is the part `span` of the set's file `source`.
pub(super) fn read(source: &Source, span: Span, files: SetFiles) -> Result<Loaded, Diagnostic> {
    let text = &source.text[span.clone()];
    if text.starts_with('(') || text.starts_with("Level") {
        return level::read_within(source, span);
    }
    let name: String =
        RonSource::new(text).parse("set", 1).map_err(|problem| source.error(problem.shifted(span.start)))?;
    let refuse = |problem: Problem| source.error(problem.at(span.clone()));
    if link::is_link(&name) {
        let linked = link::read(&name).map_err(|error| refuse(Problem::new(error.message())))?;
        let Subject::Level(level, _) = linked.scene.subject else {
            return Err(refuse(Problem::new("this link is not to one level")));
        };
        return Ok(Loaded::of(Level::clone(&level)));
    }
    // A set that was written on Windows must open on other systems too.
    let path = name.replace('\\', "/");
    if !Path::new(&path).components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir)) {
        let problem = Problem::new(format!("`{name}` is outside the set's folder"));
        return Err(refuse(problem.help("put the file in that folder or below it, and write its path with no `..`")));
    }
    match files(&path) {
        Some(bytes) => of_file(&bytes?, &path),
        None => level::built_in(&name).map(Loaded::of).ok_or_else(|| {
            let problem =
                Problem::new(format!("`{name}` is neither a file that came with the set nor a built-in level"));
            refuse(problem.help(format!("the built-in levels are {}", words::listed(level::built_in_names()))))
        }),
    }
}

/// Reads the level in the file at `path`. A level with no name gets the file's, since the set does not keep its path.
pub(super) fn of_file(bytes: &[u8], path: &str) -> Result<Loaded, Diagnostic> {
    if super::is_set(bytes) || talk::is_talk(bytes) {
        return Err(Problem::new("this is a set or a talk, and a set holds only levels").in_file(path));
    }
    let mut loaded = level::read(bytes, path)?;
    if loaded.level.name.trim().is_empty() {
        loaded.level.name = words::file_name(path.as_ref());
    }
    Ok(loaded)
}
