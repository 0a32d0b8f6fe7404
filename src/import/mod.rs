//! Works out whether some bytes or pasted text hold a level, a list of boards, a plan or a link, and reads them.

pub mod boards;
pub mod folder;

use std::sync::Arc;

use crate::{
    level::{self, Diagnostic, Format, Loaded, Plan, Problem},
    link::{self, Linked},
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
    let loaded =
        Loaded { level: level::built_in(name)?, format: Format::Ron, warnings: Vec::new(), extras: Vec::new() };
    Some((loaded, Origin::BuiltIn(name.to_owned())))
}

/// Returns a description of what to show on screen: the loaded level, with every option at its default. The level's
/// warnings are returned with it.
pub fn scene_of(loaded: Loaded, origin: Origin) -> Linked {
    Linked { scene: Scene::of(Subject::Level(Arc::new(loaded.level), origin)), warnings: loaded.warnings }
}

/// Parses a file that the user has opened, unless it is a talk (slide show). Tries it as a level, then as a list of
/// boards, and then as a floor plan, which is a drawing of walls.
pub fn opened(bytes: &[u8], name: &str, origin: Origin) -> Result<Imported, Diagnostic> {
    let result = read_level(bytes, name).map(|loaded| Imported::Level(Opened::new(loaded, origin)));
    let as_plan = || Some(Plan::read_if_meant(bytes, name)?.map(|plan| Imported::Plan(Arc::new(plan))));
    let as_boards = || Some(boards::read_if_meant(bytes, name)?.map(|boards| Imported::MyBoards(Arc::new(boards))));
    result.or_else(|error| as_boards().or_else(as_plan).unwrap_or(Err(error)))
}

/// Parses pasted text as a shared link, a level, a list of boards or a drawn floor plan. An error is a message for the
/// user.
pub fn pasted(text: &str) -> Result<Imported, String> {
    let as_file = || opened(text.as_bytes(), "clipboard", Origin::Untitled("Pasted maze".to_owned()));
    if !link::is_link(text) {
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
