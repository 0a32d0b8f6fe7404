//! Reads and writes the settings file, and finds the folder that it shares with the unsaved edits.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::{claim::wait_for_turn, failure, read::read_within, write_atomically};
use crate::{level::Diagnostic, save_format::settings, stage::Settings};

/// Returns the folder where this user's settings and unsaved edits are kept.
pub(super) fn state_folder() -> PathBuf {
    let folders = directories::ProjectDirs::from("", "", "maze-tac-toe");
    let state = folders.map(|folders| folders.state_dir().unwrap_or(folders.data_local_dir()).to_owned());
    state.unwrap_or_else(|| PathBuf::from(".maze-tac-toe"))
}

/// Writes `text` to `path`, and first makes its folder if need be.
pub(super) fn write_state(path: &Path, text: &str) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(Path::new(".")))?;
    write_atomically(path, text.as_bytes())
}

#[derive(Clone)]
pub struct SettingsFile(pub PathBuf);

impl SettingsFile {
    pub fn usual() -> Self {
        Self(state_folder().join("settings.ron"))
    }

    pub fn read(&self) -> Result<Settings, Diagnostic> {
        if !self.0.is_file() {
            return Ok(Settings::default());
        }
        settings::read(&read_within(settings::MAX_BYTES, &self.0)?, &self.0.display().to_string())
    }

    /// Writes the settings that differ between `before` and `now`, and keeps the file's other settings. A file that
    /// cannot be read, such as a newer version's, stays as it is.
    pub fn follow(&self, before: &Settings, now: &Settings) -> Result<(), Diagnostic> {
        let _turn = wait_for_turn(&self.0);
        let mut kept = self.read()?;
        kept.follow(before, now);
        write_state(&self.0, &settings::write(&kept)).map_err(|error| failure(&self.0, "keep the settings", &error))
    }
}
