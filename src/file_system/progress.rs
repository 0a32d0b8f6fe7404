//! Reads and writes the file of the player's progress, which every window shares.

use std::path::PathBuf;

use super::{
    claim::wait_for_turn,
    failure,
    read::read_within,
    settings::{state_folder, write_state},
};
use crate::{level::Diagnostic, save_format::progress, stage::PlayerProgress};

#[derive(Clone)]
pub struct ProgressFile(pub PathBuf);

impl ProgressFile {
    pub fn usual() -> Self {
        Self(state_folder().join("progress.ron"))
    }

    pub fn read(&self) -> Result<PlayerProgress, Diagnostic> {
        if !self.0.is_file() {
            return Ok(PlayerProgress::default());
        }
        progress::read(&read_within(progress::MAX_BYTES, &self.0)?, &self.0.display().to_string())
    }

    /// Adds `ours` to what the file holds. A file that cannot be read, such as a newer version's, stays as it is.
    pub fn add(&self, ours: &PlayerProgress) -> Result<(), Diagnostic> {
        let _turn = wait_for_turn(&self.0);
        let stored = self.read()?;
        let mut merged = stored.clone();
        merged.merge(ours);
        if merged == stored {
            return Ok(());
        }
        write_state(&self.0, &progress::write(&merged)).map_err(|error| failure(&self.0, "write it", &error))
    }
}
