//! Turns a list of files into the cards that the level picker shows.

use std::{
    mem,
    path::{Path, PathBuf},
};

use super::read_level;
use crate::{
    job::{Job, Progress, Slice},
    level::{Diagnostic, Problem},
    stage::{LevelCard, Origin, words},
};

/// The extensions of the files in a folder that are treated as levels or as talks (slide shows). A file with no
/// extension counts too.
const ENDINGS: [&str; 6] = ["txt", "ron", "in", "csv", "tsv", "md"];

pub fn is_hidden(path: &Path) -> bool {
    words::file_name(path).starts_with('.')
}

/// Returns whether `path` has no extension, or one that a level file or a talk (slide show) file may have.
pub fn has_known_ending(path: &Path) -> bool {
    path.extension().is_none_or(|ending| ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known)))
}

/// Sorts `paths` by file name, ignoring case, and with `2.in` before `10.in`.
pub fn sort(paths: &mut [PathBuf]) {
    paths.sort_by_cached_key(|path| {
        let name = words::file_name(path).to_lowercase();
        let (stem, rest) = name.split_at(name.find(|letter: char| letter.is_ascii_digit()).unwrap_or(name.len()));
        (stem.to_owned(), rest.chars().take_while(char::is_ascii_digit).count(), name.clone())
    });
}

fn card(path: &Path, read: impl Fn(&Path) -> Result<Vec<u8>, Diagnostic>) -> LevelCard {
    let loaded = read(path).and_then(|bytes| read_level(&bytes, &words::file_name(path)));
    let level = loaded.map(|loaded| loaded.level).map_err(|error| error.message().to_owned());
    LevelCard::new(Origin::File(path.to_owned()), level)
}

/// Returns a background job that reads each of `files` and creates its card, which is its entry in the level picker. A
/// file that cannot be read gets a card that says why.
pub fn cards(
    files: Vec<PathBuf>,
    read: impl Fn(&Path) -> Result<Vec<u8>, Diagnostic> + Send + 'static,
) -> Job<Vec<LevelCard>> {
    let mut cards = Vec::new();
    Job::new(move || {
        let Some(path) = files.get(cards.len()) else {
            return Slice::Finished(mem::take(&mut cards));
        };
        cards.push(card(path, &read));
        Slice::Unfinished(Progress::default())
    })
}

/// Returns a background job that creates the level picker's entry for each of a folder's `files`, or an error if there
/// are no files. It reads only the first page of files, and then more until one holds a valid level.
pub fn listing(
    folder: &Path,
    files: Vec<PathBuf>,
    read: impl Fn(&Path) -> Result<Vec<u8>, Diagnostic> + Send + 'static,
) -> Result<Job<Vec<LevelCard>>, Diagnostic> {
    if files.is_empty() {
        let endings = words::listed(ENDINGS.map(|ending| format!(".{ending}")));
        let help = format!("level files end in {endings}, or have no ending");
        return Err(Problem::new("this folder has no level files").help(help).in_file(&folder.display().to_string()));
    }
    let (mut cards, mut has_level) = (Vec::new(), false);
    Ok(Job::new(move || {
        if cards.len() == files.len() || (cards.len() >= LevelCard::AT_ONCE && has_level) {
            cards.extend(files[cards.len()..].iter().map(|path| LevelCard::unread(Origin::File(path.clone()))));
            return Slice::Finished(mem::take(&mut cards));
        }
        let card = card(&files[cards.len()], &read);
        has_level |= card.level().is_some();
        cards.push(card);
        let (done, total) = (cards.len(), files.len());
        let text = format!("{} of {}", words::grouped(done), words::counted(total, "file"));
        Slice::Unfinished(Progress { done, total, text })
    }))
}
