//! Folders of levels.

use std::{
    fs, io, mem,
    path::{Path, PathBuf},
};

use super::{absolute, failure, read_bytes};
use crate::{
    content::read_level,
    job::{Job, Progress, Slice},
    level::{Diagnostic, Problem},
    stage::{LevelCard, Origin, words},
};

/// Endings of the files in a folder that are taken for levels or talks. No ending counts too.
const ENDINGS: [&str; 6] = ["txt", "ron", "in", "csv", "tsv", "md"];

/// A folder's subfolders, and its files that may be levels or talks, in order. Hidden ones are left out.
pub fn folder_entries(folder: &Path) -> Result<Vec<PathBuf>, Diagnostic> {
    let entries =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>());
    let mut paths = entries.map_err(|error| failure(folder, "list it", &error))?;
    paths.retain(|path| {
        let known_ending =
            path.extension().is_none_or(|ending| ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known)));
        !words::file_name(path).starts_with('.') && (path.is_dir() || path.is_file() && known_ending)
    });
    // So that 2.in comes before 10.in.
    paths.sort_by_cached_key(|path| {
        let name = words::file_name(path).to_lowercase();
        let (stem, rest) = name.split_at(name.find(|letter: char| letter.is_ascii_digit()).unwrap_or(name.len()));
        (stem.to_owned(), rest.chars().take_while(char::is_ascii_digit).count(), name.clone())
    });
    Ok(paths)
}

/// A folder's levels, for the level picker. One that cannot be read is listed with the reason.
pub fn read_folder(folder: &Path) -> Result<Job<Vec<LevelCard>>, Diagnostic> {
    let files: Vec<_> = folder_entries(folder)?.into_iter().filter(|path| path.is_file()).collect();
    if files.is_empty() {
        let endings = words::listed(ENDINGS.map(|ending| format!(".{ending}")));
        let help = format!("level files end in {endings}, or have no ending");
        return Err(Problem::new("this folder has no level files").help(help).in_file(&folder.display().to_string()));
    }
    let mut cards = Vec::new();
    Ok(Job::new(move || {
        let Some(path) = files.get(cards.len()) else {
            return Slice::Finished(mem::take(&mut cards));
        };
        let loaded = read_bytes(path).and_then(|bytes| read_level(&bytes, &words::file_name(path)));
        let level = loaded.map(|loaded| loaded.level).map_err(|error| error.message().to_owned());
        cards.push(LevelCard::new(Origin::File(absolute(path)), level));
        let (done, total) = (cards.len(), files.len());
        let text = format!("{} of {}", words::grouped(done), words::counted(total, "file"));
        Slice::Unfinished(Progress { done, total, text })
    }))
}
