//! Plans the saving of a level: what would be written, and what would be lost.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{failure, read::absolute, read_bytes, write_atomically};
use crate::{
    level::{self, Diagnostic, Format, Level},
    save_format::levels::{self, format_for},
    stage::{Document, words},
};

/// A save that has not been done yet, so that the user can first be asked about anything that it would lose.
pub struct SavePlan {
    pub path: PathBuf,
    /// The level that the file will hold.
    pub level: Level,
    format: Format,
    /// A sentence for each thing that saving would lose.
    pub concerns: Vec<String>,
}

impl SavePlan {
    /// Plans to save `level` to `path` in `format`, without regard to what is in that file now.
    pub fn new(level: &Level, path: &Path, format: Format) -> Self {
        let (level, concern) = levels::kept_by(format, level);
        Self { path: absolute(path), level, format, concerns: concern.into_iter().collect() }
    }

    /// Plans to save `document` to `path`, and notes anything in an existing file that would be lost. `may_replace`
    /// says that the user has already agreed to replace another file at that path.
    pub fn for_document(document: &Document, path: &Path, may_replace: bool) -> Self {
        let name = words::file_name(path);
        let Ok(file) = fs::canonicalize(path).map(|file| Some(file).filter(|file| file.is_file())) else {
            return Self::new(document.level(), path, format_for(path));
        };
        let is_own = file.is_some() && document.origin().path().and_then(|own| fs::canonicalize(own).ok()) == file;
        let on_disk = is_own.then(|| level::read(&read_bytes(path).ok()?, &name).ok()).flatten();
        let mut plan =
            Self::new(document.level(), path, on_disk.as_ref().map_or(format_for(path), |loaded| loaded.format));
        if file.is_some() && !is_own && !may_replace {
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

    pub fn text(&self) -> Result<String, Diagnostic> {
        levels::write(&self.level, self.format, &self.path)
    }

    pub fn write(&self) -> Result<(), Diagnostic> {
        write_atomically(&self.path, self.text()?.as_bytes()).map_err(|error| failure(&self.path, "save it", &error))
    }
}
