//! A level as a file will hold it.

use std::path::Path;

use crate::{
    level::{Diagnostic, Format, Level, MAX_BYTES, Problem},
    solver,
    stage::words,
};

/// RON if the name ends in `.ron`, and otherwise text.
pub fn format_for(path: &Path) -> Format {
    if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron")) { Format::Ron } else { Format::Text }
}

/// What a format keeps of a level, and a sentence on what it loses.
pub fn kept_by(format: Format, level: &Level) -> (Level, Option<String>) {
    if format == Format::Ron {
        return (Level { expected: Some(solver::count(&level.maze).count()), ..level.clone() }, None);
    }
    let held = [
        ("name", !level.name.is_empty()),
        ("description", !level.description.is_empty()),
        ("expected count", level.expected.is_some()),
    ];
    let lost = words::listed(held.into_iter().filter_map(|(what, is_held)| is_held.then_some(what)));
    let concern = (!lost.is_empty()).then(|| format!("Text cannot carry the level’s {lost}; a .ron file can."));
    (Level::new(level.maze.clone()), concern)
}

/// It is refused if the program could not read it back.
pub fn write(level: &Level, format: Format, path: &Path) -> Result<String, Diagnostic> {
    Some(level.write(format)).filter(|text| text.len() <= MAX_BYTES).ok_or_else(|| {
        Problem::new("cannot save it: it would be larger than the limit of 1 MiB, and could not be opened again")
            .help("shorten the level's name or description")
            .in_file(&path.display().to_string())
    })
}
