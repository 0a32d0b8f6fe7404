//! Saving a level: what would be written, and what that would cost.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{failure, read::absolute, read_bytes, write_atomically};
use crate::{
    level::{self, Diagnostic, Format, Level, MAX_BYTES, Problem},
    solver,
    stage::{Document, words},
};

/// RON if the name ends in `.ron`, and otherwise text.
pub fn format_for(path: &Path) -> Format {
    if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron")) { Format::Ron } else { Format::Text }
}

pub struct SavePlan {
    pub path: PathBuf,
    /// The level that the file will hold.
    pub level: Level,
    format: Format,
    /// A sentence for each thing that saving would lose.
    pub concerns: Vec<String>,
}

impl SavePlan {
    /// For a level and a file that have nothing to do with each other.
    pub fn new(level: &Level, path: &Path, format: Format) -> Self {
        let mut concerns = Vec::new();
        let level = if format == Format::Ron {
            Level { expected: Some(solver::count(&level.maze).count()), ..level.clone() }
        } else {
            let held = [
                ("name", !level.name.is_empty()),
                ("description", !level.description.is_empty()),
                ("expected count", level.expected.is_some()),
            ];
            let lost = words::listed(held.into_iter().filter_map(|(what, is_held)| is_held.then_some(what)));
            concerns
                .extend((!lost.is_empty()).then(|| format!("Text cannot carry the level’s {lost}; a .ron file can.")));
            Level::new(level.maze.clone())
        };
        Self { path: absolute(path), level, format, concerns }
    }

    pub fn for_document(document: &Document, path: &Path) -> Self {
        let name = words::file_name(path);
        let Ok(file) = fs::canonicalize(path).map(|file| Some(file).filter(|file| file.is_file())) else {
            return Self::new(document.level(), path, format_for(path));
        };
        let is_own = file.is_some() && document.origin().path().and_then(|own| fs::canonicalize(own).ok()) == file;
        let on_disk = is_own.then(|| level::read(&read_bytes(path).ok()?, &name).ok()).flatten();
        let mut plan =
            Self::new(document.level(), path, on_disk.as_ref().map_or(format_for(path), |loaded| loaded.format));
        if file.is_some() && !is_own {
            plan.concerns.insert(0, format!("{name} already exists, and would be replaced."));
        } else if is_own && on_disk.as_ref().is_none_or(|loaded| loaded.level != **document.base()) {
            plan.concerns
                .insert(0, format!("{name} has changed on disk since it was opened, and those changes would be lost."));
        }
        if let Some(extras) = on_disk.map(|loaded| loaded.extras).filter(|extras| !extras.is_empty()) {
            plan.concerns.push(format!("Saving would drop {} in {name}.", words::listed(extras)));
        }
        plan
    }

    /// It is refused if the program could not read it back.
    pub fn text(&self) -> Result<String, Diagnostic> {
        Some(self.level.write(self.format)).filter(|text| text.len() <= MAX_BYTES).ok_or_else(|| {
            Problem::new("cannot save it: it would be larger than the limit of 1 MiB, and could not be opened again")
                .help("shorten the level's name or description")
                .in_file(&self.path.display().to_string())
        })
    }

    pub fn write(&self) -> Result<(), Diagnostic> {
        write_atomically(&self.path, self.text()?.as_bytes()).map_err(|error| failure(&self.path, "save it", &error))
    }
}
