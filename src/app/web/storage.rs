//! The settings and the unsaved edits, in the browser's storage, which every tab shares.
//!
//! A tab writes edits only under keys of its own. It may take over another's, live or closed; a live one then
//! writes its own again. So no tab ever writes over another's edits.

use std::collections::{BTreeMap, HashMap};

use bevy::prelude::*;

use super::{messages::Command, report::Outbox};
use crate::{
    app::{CurrentStage, Phase},
    level::Diagnostic,
    stage::{Document, DocumentId, Settings},
    stored::{edits, settings},
};

const SETTINGS: &str = "settings";
const EDITS: &str = "edits/";

/// A document as the storage has it.
struct Kept {
    key: String,
    text: String,
    document: Document,
    is_own: bool,
}

#[derive(Resource, Default)]
pub(super) struct Storage {
    visit: String,
    keys_made: usize,
    kept: HashMap<DocumentId, Kept>,
    /// There are none if what is stored cannot be read. That then stays as it is.
    settings: Option<Settings>,
}

/// What earlier visits have left: the edits oldest first, and what is wrong with the rest.
pub(super) struct Found {
    pub settings: Settings,
    pub edits: Vec<Document>,
    pub problems: Vec<Diagnostic>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Storage>().add_systems(Update, (keep_settings, keep_edits).in_set(Phase::Follow));
}

impl Storage {
    pub(super) fn open(&mut self, stored: BTreeMap<String, String>, visit: String) -> Found {
        let mut problems = Vec::new();
        let read =
            stored.get(SETTINGS).map_or(Ok(Settings::default()), |text| settings::read(text.as_bytes(), SETTINGS));
        (self.visit, self.settings) = (visit, read.map_err(|problem| problems.push(problem)).ok());
        let mut found = Vec::new();
        for (key, text) in stored.into_iter().filter(|(key, _)| key.starts_with(EDITS)) {
            match edits::read(text.as_bytes(), &key, DocumentId::recovered(found.len())) {
                Ok(document) => {
                    found.push(document.clone());
                    self.kept.insert(document.id(), Kept { key, text, document, is_own: false });
                }
                Err(problem) => problems.push(problem),
            }
        }
        Found { settings: self.settings.clone().unwrap_or_default(), edits: found, problems }
    }

    /// Edits that are this tab's own, or that it has open, will be written again.
    pub(super) fn note_forgotten(&mut self, key: &str, open: DocumentId) {
        self.kept.retain(|&id, kept| kept.key != key || !(kept.is_own || id == open));
    }
}

fn keep_settings(current: Res<CurrentStage>, mut storage: ResMut<Storage>, mut outbox: ResMut<Outbox>) {
    let now = current.stage().host().settings();
    if let Some(kept) = storage.settings.as_mut().filter(|kept| *kept != now) {
        kept.clone_from(now);
        outbox.push(Command::Store { key: SETTINGS.to_owned(), text: settings::write(now) });
    }
}

fn keep_edits(current: Res<CurrentStage>, mut storage: ResMut<Storage>, mut outbox: ResMut<Outbox>) {
    let mut before = std::mem::take(&mut storage.kept);
    for document in current.stage().unsaved() {
        let id = document.id();
        let is_same =
            |kept: &Kept| kept.document.level() == document.level() && kept.document.base() == document.base();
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
                Kept { key, text, document, is_own: true }
            }
        };
        storage.kept.insert(id, kept);
    }
    // Saved, discarded or taken over.
    outbox.extend(before.into_values().map(|Kept { key, text, .. }| Command::Forget { key, text }));
}
