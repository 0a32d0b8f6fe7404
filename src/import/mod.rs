//! Works out whether some bytes or pasted text hold a level, a set, a list of boards, a plan or a link, and reads them.

pub mod boards;
pub mod folder;

use std::sync::Arc;

use crate::{
    level::{self, Diagnostic, Loaded, Plan, Problem},
    link::{self, Linked},
    set::{self, LoadedSet, SetFiles},
    solver,
    stage::{Imported, Opened, Origin, Scene, Subject},
    talk,
};

/// Reads a level, and adds a warning if its `expected` field differs from its true number of winning boards.
pub fn read_level(bytes: &[u8], name: &str) -> Result<Loaded, Diagnostic> {
    if talk::is_talk(bytes) {
        return Err(Problem::new("this is a talk, not a level")
            .help("give it with `maze-tac-toe present`")
            .in_file(name));
    }
    if set::is_set(bytes) {
        return Err(Problem::new("this is a set, not one level").in_file(name));
    }
    let mut loaded = level::read(bytes, name)?;
    if let Some(expected) = loaded.level.expected
        && let count = solver::count(&loaded.level.maze).count()
        && count != expected
    {
        loaded.warnings.push(
            Problem::new(format!("`expected` is {expected}, but the count is {count}"))
                .in_file(name)
                .into_warning()
                .with_answerless_message("`expected` is not the count"),
        );
    }
    Ok(loaded)
}

pub fn built_in(name: &str) -> Option<(Loaded, Origin)> {
    Some((Loaded::of(level::built_in(name)?), Origin::BuiltIn(name.to_owned())))
}

/// Returns a description of what to show on screen: the loaded level, with every option at its default. The level's
/// warnings are returned with it.
pub fn scene_of(loaded: Loaded, origin: Origin) -> Linked {
    Linked { scene: Scene::of(Subject::Level(Arc::new(loaded.level), origin)), warnings: loaded.warnings }
}

/// Returns the scene that shows a set from its first level that is not finished, with the set's warnings.
pub fn scene_of_set(LoadedSet { set, warnings }: LoadedSet) -> Linked {
    Linked { scene: Scene::of(Subject::Set(set, None)), warnings }
}

/// Parses a file that the user has opened, unless it is a talk. Tries it as a set, as a level, as a list of boards, and
/// then as a floor plan, which is a drawing of walls. `files` reads the files that a set names.
pub fn opened(bytes: &[u8], name: &str, origin: Origin, files: SetFiles) -> Result<Imported, Diagnostic> {
    if set::is_set(bytes) {
        let Linked { scene, warnings } = scene_of_set(set::read(bytes, name, files)?);
        return Ok(Imported::Link(Box::new(scene), warnings));
    }
    let result = read_level(bytes, name).map(|loaded| Imported::Level(Opened::new(loaded, origin)));
    let as_plan = || Some(Plan::read_if_meant(bytes, name)?.map(|plan| Imported::Plan(Arc::new(plan))));
    let as_boards = || Some(boards::read_if_meant(bytes, name)?.map(|boards| Imported::MyBoards(Arc::new(boards))));
    result.or_else(|error| as_boards().or_else(as_plan).unwrap_or(Err(error)))
}

/// Parses pasted text as a shared link, a level, a list of boards or a drawn floor plan. An error is a message for the
/// user.
pub fn pasted(text: &str) -> Result<Imported, String> {
    let as_file = || opened(text.as_bytes(), "clipboard", Origin::Untitled("Pasted maze".to_owned()), &|_| None);
    if !link::is_link(text) || set::is_set(text.as_bytes()) {
        return as_file().map_err(|error| error.to_string());
    }
    // A level may quote a link in a comment, and mail may break a link into lines.
    if text.trim().contains('\n')
        && let Ok(level @ Imported::Level(_)) = as_file()
    {
        return Ok(level);
    }
    let Linked { scene, warnings } = link::read(text).map_err(|error| link::explain(&error))?;
    Ok(Imported::Link(Box::new(scene), warnings))
}
