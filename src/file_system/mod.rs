//! The file system: bounded reads, atomic saves, recovered edits and the settings.

mod claim;
mod folder;
mod jobs;
mod read;
mod recovery;
mod save;
mod settings;
mod talk;
mod write;

pub use {
    folder::{folder_entries, read_folder},
    jobs::{opening, reading_cards, saving, stamp},
    read::{Content, absolute, bytes_named, is_link, level_named, open, read_bytes, scene_named, talk_at},
    recovery::Recovery,
    save::SavePlan,
    settings::SettingsFile,
    talk::{adding_beat, read_talk},
    write::{Replacement, destination, write_atomically},
};

use std::{io, path::Path};

use crate::level::{Diagnostic, Problem};

/// Such as "barn.txt: cannot save: no space left on device".
pub fn failure(path: &Path, doing: &str, error: &io::Error) -> Diagnostic {
    Problem::new(format!("cannot {doing}: {}", cause(error))).in_file(&path.display().to_string())
}

/// To follow a colon.
pub fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    let mut letters = text.split(" (os error").next().unwrap_or(&text).chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}
