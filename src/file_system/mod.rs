//! Access to the file system: reads with a size limit, atomic saves, the recovery of edits, and the settings.

mod claim;
mod folder;
mod jobs;
mod page;
mod progress;
mod read;
mod recovery;
mod save;
mod set;
mod settings;
mod talk;
mod write;

pub use {
    folder::{folder_entries, read_folder},
    jobs::{Made, exporting, handout, opening, reading_cards, saving, stamp},
    page::{filled_page, usual_page},
    progress::ProgressFile,
    read::{
        Content, Levels, absolute, bytes_named, is_folder_of_levels, is_link, levels_named, open, read_bytes,
        scene_named, scene_or_folder_named, talk_at,
    },
    recovery::Recovery,
    save::SavePlan,
    set::{folder_as_set, read_set},
    settings::SettingsFile,
    talk::{adding_beat, editing_talk, level_for_talk, read_talk},
    write::{Replacement, destination, write_atomically},
};

use std::{io, path::Path};

use crate::level::{Diagnostic, Problem};

/// Turns an I/O error into a message such as "barn.txt: cannot save it: no space left on device", where `doing` is
/// "save it".
pub fn failure(path: &Path, doing: &str, error: &io::Error) -> Diagnostic {
    Problem::new(format!("cannot {doing}: {}", cause(error))).in_file(&path.display().to_string())
}

/// Returns the text of `error` in a form that can follow a colon: with a lower-case first letter and no error number.
pub fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    let mut letters = text.split(" (os error").next().unwrap_or(&text).chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}
