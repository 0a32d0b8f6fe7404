//! Keeps the settings, the progress and the unsaved edits in the browser's storage, which every tab shares.
//!
//! A tab writes edits only under keys of its own. It may take over the edits of another tab, open or closed, and remove
//! that tab's key. An open tab then writes its edits again. So no tab ever overwrites another's edits.
//! The settings and the progress each have one key, which a tab reads just before it writes, to keep what others wrote.

use std::collections::{BTreeMap, HashMap};

use bevy::prelude::*;

use super::{host, messages::Command, report::Outbox};
use crate::{
    app::{CurrentStage, Phase},
    level::Diagnostic,
    save_format::{edits, progress, settings},
    stage::{Document, DocumentId, PlayerProgress, ProgressAction, Settings},
};

const SETTINGS_KEY: &str = "settings";
const PROGRESS_KEY: &str = "progress";
const EDITS: &str = "edits/";

/// A document with unsaved edits, and the key and text under which the browser's storage has it.
struct StoredDocument {
    key: String,
    text: String,
    document: Document,
    /// Whether this tab made the key, and so may write to it.
    is_own: bool,
}

#[derive(Resource, Default)]
pub(super) struct Storage {
    visit: String,
    keys_made: usize,
    kept: HashMap<DocumentId, StoredDocument>,
    /// This tab's settings when it last read or wrote them.
    settings: Settings,
    /// This tab's progress when it was last merged with the stored one, or `None` if that may have changed since.
    progress: Option<PlayerProgress>,
}

/// What earlier visits have left in the browser's storage: the settings, the progress, the unsaved edits with the oldest first, and
/// an error for each entry that cannot be read.
pub(super) struct Found {
    pub settings: Settings,
    pub progress: PlayerProgress,
    pub edits: Vec<Document>,
    pub problems: Vec<Diagnostic>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Storage>()
        .add_systems(Update, (store_settings, store_progress, store_edits).in_set(Phase::Follow));
}

impl Storage {
    pub(super) fn open(&mut self, stored: BTreeMap<String, String>, visit: String) -> Found {
        let mut problems = Vec::new();
        (self.visit, self.settings) =
            (visit, stored_settings().map_err(|problem| problems.push(problem)).unwrap_or_default());
        let progress = stored_progress().map_err(|problem| problems.push(problem)).unwrap_or_default();
        let mut found = Vec::new();
        for (key, text) in stored.into_iter().filter(|(key, _)| key.starts_with(EDITS)) {
            match edits::read(text.as_bytes(), &key, DocumentId::recovered(found.len())) {
                Ok(document) => {
                    found.push(document.clone());
                    self.kept.insert(document.id(), StoredDocument { key, text, document, is_own: false });
                }
                Err(problem) => problems.push(problem),
            }
        }
        Found { settings: self.settings.clone(), progress, edits: found, problems }
    }

    /// Has the stored progress merged at the next update, because another tab may have added to it.
    pub(super) fn note_progress_changed(&mut self) {
        self.progress = None;
    }

    /// Handles another tab's removal of `key`. If the edits under it are this tab's own, or belong to the document
    /// `open`, they will be written again.
    pub(super) fn note_forgotten(&mut self, key: &str, open: DocumentId) {
        self.kept.retain(|&id, kept| kept.key != key || !(kept.is_own || id == open));
    }
}

fn stored_settings() -> Result<Settings, Diagnostic> {
    host::stored(SETTINGS_KEY).map_or(Ok(Settings::default()), |text| settings::read(text.as_bytes(), SETTINGS_KEY))
}

fn stored_progress() -> Result<PlayerProgress, Diagnostic> {
    let read = |text: String| progress::read(text.as_bytes(), PROGRESS_KEY);
    host::stored(PROGRESS_KEY).map_or(Ok(PlayerProgress::default()), read)
}

/// Stores the settings that this tab has changed. Stored ones that cannot be read, such as a newer version's, stay.
fn store_settings(current: Res<CurrentStage>, mut storage: ResMut<Storage>, mut outbox: ResMut<Outbox>) {
    let now = current.stage().host().settings();
    if storage.settings != *now {
        let before = std::mem::replace(&mut storage.settings, now.clone());
        if let Ok(mut kept) = stored_settings() {
            kept.follow(&before, now);
            outbox.push(Command::Store { key: SETTINGS_KEY.to_owned(), text: settings::write(&kept) });
        }
    }
}

/// Merges this tab's progress with the stored one, both ways. If two tabs write at the same moment, the one whose write
/// is lost hears of the other's, and writes again.
fn store_progress(mut current: ResMut<CurrentStage>, mut storage: ResMut<Storage>, mut outbox: ResMut<Outbox>) {
    if storage.progress.as_ref() == Some(current.stage().progress()) {
        return;
    }
    if let Ok(stored) = stored_progress() {
        current.send(ProgressAction::Merge(stored.clone()));
        if *current.stage().progress() != stored {
            outbox.push(Command::Store {
                key: PROGRESS_KEY.to_owned(),
                text: progress::write(current.stage().progress()),
            });
        }
    }
    storage.progress = Some(current.stage().progress().clone());
}

fn store_edits(current: Res<CurrentStage>, mut storage: ResMut<Storage>, mut outbox: ResMut<Outbox>) {
    let mut before = std::mem::take(&mut storage.kept);
    for document in current.stage().unsaved() {
        let id = document.id();
        let is_same = |kept: &StoredDocument| {
            kept.document.level() == document.level() && kept.document.base() == document.base()
        };
        let kept = match before.remove(&id) {
            Some(kept) if is_same(&kept) => kept,
            old => {
                let own_key = old.as_ref().filter(|old| old.is_own).map(|old| old.key.clone());
                let key = own_key.unwrap_or_else(|| {
                    storage.keys_made += 1;
                    format!("{EDITS}{}-{:06}", storage.visit, storage.keys_made)
                });
                let text = edits::write(&document);
                outbox.push(Command::Store { key: key.clone(), text: text.clone() });
                before.extend(old.filter(|old| !old.is_own).map(|old| (id, old)));
                StoredDocument { key, text, document, is_own: true }
            }
        };
        storage.kept.insert(id, kept);
    }
    // The entries that are left have been saved, discarded, or moved to a key of this tab's own.
    outbox.extend(before.into_values().map(|StoredDocument { key, text, .. }| Command::Forget { key, text }));
}
