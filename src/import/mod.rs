//! What some bytes or a name hold, wherever they came from.

pub mod boards;
pub mod folder;

use std::sync::Arc;

use crate::{
    level::{self, Diagnostic, Format, Loaded, Plan, Problem},
    link::{self, Linked},
    solver,
    stage::{JobResult, Opened, Origin, Scene, Subject},
    talk,
};

/// Reads a level, and warns if its `expected` is not its count.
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
                .or_discreetly("`expected` is not the count"),
        );
    }
    Ok(loaded)
}

pub fn built_in(name: &str) -> Option<(Loaded, Origin)> {
    let loaded =
        Loaded { level: level::built_in(name)?, format: Format::Ron, warnings: Vec::new(), extras: Vec::new() };
    Some((loaded, Origin::BuiltIn(name.to_owned())))
}

/// A level on show as it would be with no flags.
pub fn scene_of(loaded: Loaded, origin: Origin) -> Linked {
    Linked { scene: Scene::of(Subject::Level(Arc::new(loaded.level), origin)), warnings: loaded.warnings }
}

/// What the window is handed, other than a talk: a level, or else a list of boards or a plan.
pub fn opened(bytes: &[u8], name: &str, origin: Origin) -> JobResult {
    let result = read_level(bytes, name).map(|loaded| JobResult::Level(Opened::new(loaded, origin)));
    let as_plan = || Some(Plan::read_if_meant(bytes, name)?.map(|plan| JobResult::Plan(Arc::new(plan))));
    let as_boards = || Some(boards::read_if_meant(bytes, name)?.map(|boards| JobResult::MyBoards(Arc::new(boards))));
    result.or_else(|error| as_boards().or_else(as_plan).unwrap_or(Err(error))).unwrap_or_else(JobResult::Failed)
}

/// The same, or a link. A level may quote a link in a comment, and mail may break a link into lines.
pub fn pasted(text: &str) -> JobResult {
    let as_file = || opened(text.as_bytes(), "clipboard", Origin::Untitled("Pasted maze".to_owned()));
    let file = if link::is_link(text) {
        text.trim().contains('\n').then(as_file).filter(|result| matches!(result, JobResult::Level(_)))
    } else {
        Some(as_file())
    };
    file.unwrap_or_else(|| match link::read(text) {
        Ok(Linked { scene, warnings }) => JobResult::Scene(Box::new(scene), warnings),
        Err(error) => JobResult::Refused(link::explain(&error)),
    })
}
