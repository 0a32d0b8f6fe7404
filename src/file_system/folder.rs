//! Lists and reads folders of levels.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::{absolute, failure, read_bytes};
use crate::{
    import::folder::{has_known_ending, is_hidden, listing, sort},
    job::Job,
    level::Diagnostic,
    stage::LevelCard,
};

/// Returns a folder's subfolders, and its files that may be levels or talks, sorted by name. Hidden ones are left out.
pub fn folder_entries(folder: &Path) -> Result<Vec<PathBuf>, Diagnostic> {
    let entries =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>());
    let mut paths = entries.map_err(|error| failure(folder, "list it", &error))?;
    paths.retain(|path| !is_hidden(path) && (path.is_dir() || path.is_file() && has_known_ending(path)));
    sort(&mut paths);
    Ok(paths)
}

/// Lists `folder`, and returns a job that makes an entry in the level picker for each of its files.
pub fn read_folder(folder: &Path) -> Result<Job<Vec<LevelCard>>, Diagnostic> {
    let files = folder_entries(folder)?.into_iter().filter(|path| path.is_file()).map(|path| absolute(&path));
    listing(folder, files.collect(), read_bytes)
}
