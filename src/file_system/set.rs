//! Reads a set from disk with the files that it names, and a folder as a set.

use std::path::{Path, PathBuf};

use super::{absolute, folder_entries, read::refuse_streams, read_bytes};
use crate::{
    level::{Diagnostic, Problem},
    set::{self, LoadedSet},
    stage::words,
    talk,
};

/// Returns the function by which the set at `path` reads the files that it names.
pub(super) fn files_beside(path: &Path) -> impl Fn(&str) -> Option<Result<Vec<u8>, Diagnostic>> + use<> {
    let folder = absolute(path).with_file_name(".");
    move |name| {
        let file = Some(folder.join(name)).filter(|file| file.exists() && !file.is_dir())?;
        // A symbolic link that came with someone else's set could reach any of the user's files.
        if !matches!((folder.canonicalize(), file.canonicalize()), (Ok(folder), Ok(file)) if file.starts_with(&folder))
        {
            return Some(Err(Problem::new("it is a link to a file outside the set's folder").in_file(name)));
        }
        Some(refuse_streams(&file).and_then(|()| read_bytes(&file)))
    }
}

/// Reads the set in `bytes`, and looks for the files that it names beside `path`.
pub fn read_set(bytes: &[u8], path: &Path) -> Result<LoadedSet, Diagnostic> {
    set::read(bytes, &path.display().to_string(), &files_beside(path))
}

/// Reads the levels in `folder` as a set, in the order that the picker shows them. A talk or a set there, such as one
/// that was made of this folder before, is left out with a warning.
pub fn folder_as_set(folder: &Path) -> Result<LoadedSet, Diagnostic> {
    let is_other = |path: &PathBuf| read_bytes(path).is_ok_and(|bytes| set::is_set(&bytes) || talk::is_talk(&bytes));
    let (others, levels): (Vec<_>, Vec<_>) =
        folder_entries(folder)?.into_iter().filter(|path| path.is_file()).partition(is_other);
    let title = words::file_name(&folder.canonicalize().unwrap_or_else(|_| folder.to_owned()));
    let mut loaded = set::of_files(title, &folder.display().to_string(), &levels, |path| read_bytes(path))?;
    let left_out = |path: &PathBuf| {
        Problem::new("this is a talk or a set, so it is left out").in_file(&path.display().to_string()).into_warning()
    };
    loaded.warnings.extend(others.iter().map(left_out));
    Ok(loaded)
}
