//! Keeps the settings and the unsaved edits in the browser's storage, which every tab shares.
//!
//! A tab writes edits only under keys of its own. It may take over the edits of another tab, open or closed, and remove
//! that tab's key. An open tab then writes its edits again. So no tab ever overwrites another's edits.

use std::collections::{BTreeMap, HashMap};

use bevy::prelude::*;

use super::{messages::Command, report::Outbox};
use crate::{
    app::{CurrentStage, Phase},
    level::Diagnostic,
    save_format::{edits, settings},
    stage::{Document, DocumentId, Settings},
};

const SETTINGS_KEY: &str = "settings";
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
    /// The settings as they are stored, or `None` if the stored ones cannot be read. Those are then never overwritten.
    settings: Option<Settings>,
}

/// What earlier visits have left in the browser's storage: the settings, the unsaved edits with the oldest first, and
/// an error for each entry that cannot be read.
pub(super) struct Found {
    pub settings: Settings,
    pub edits: Vec<Document>,
    pub problems: Vec<Diagnostic>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Storage>().add_systems(Update, (store_settings, store_edits).in_set(Phase::Follow));
}

impl Storage {
    pub(super) fn open(&mut self, stored: BTreeMap<String, String>, visit: String) -> Found {
        let mut problems = Vec::new();
        let read = stored
            .get(SETTINGS_KEY)
            .map_or(Ok(Settings::default()), |text| settings::read(text.as_bytes(), SETTINGS_KEY));
        (self.visit, self.settings) = (visit, read.map_err(|problem| problems.push(problem)).ok());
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
        Found { settings: self.settings.clone().unwrap_or_default(), edits: found, problems }
    }

    /// Handles another tab's removal of `key`. If the edits under it are this tab's own, or belong to the document
    /// `open`, they will be written again.
    pub(super) fn note_forgotten(&mut self, key: &str, open: DocumentId) {
        self.kept.retain(|&id, kept| kept.key != key || !(kept.is_own || id == open));
    }
}

fn store_settings(current: Res<CurrentStage>, mut storage: ResMut<Storage>, mut outbox: ResMut<Outbox>) {
    let now = current.stage().host().settings();
    if let Some(kept) = storage.settings.as_mut().filter(|kept| *kept != now) {
        kept.clone_from(now);
        outbox.push(Command::Store { key: SETTINGS_KEY.to_owned(), text: settings::write(now) });
    }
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
