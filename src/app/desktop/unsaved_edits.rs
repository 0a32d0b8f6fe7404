//! Keeps unsaved edits on disk, and offers those of earlier runs.

use std::{io::Write, path::PathBuf};

use bevy::prelude::*;

use crate::{
    app::{CurrentStage, Phase},
    files::Recovery,
    level::Format,
    stage::{Action, DocumentAction, Notice, ViewAction},
};

#[derive(Resource)]
struct UnsavedEdits {
    recovery: Recovery,
    /// Whether the user has been told that keeping the edits has failed.
    has_warned: bool,
}

pub fn plugin(app: &mut App, folder: PathBuf) {
    let (recovery, found) = Recovery::open(folder);
    let mut current = app.world_mut().resource_mut::<CurrentStage>();
    let mut documents = Vec::new();
    for result in found {
        match result {
            Ok(document) => documents.push(document),
            Err(error) => drop(writeln!(std::io::stderr(), "{}", error.into_warning())),
        }
    }
    current.send(Action::Document(DocumentAction::Recovered(documents)));
    app.insert_resource(UnsavedEdits { recovery, has_warned: false }).add_systems(Update, keep.in_set(Phase::Follow));
}

fn keep(mut current: ResMut<CurrentStage>, mut edits: ResMut<UnsavedEdits>, mut exits: MessageReader<AppExit>) {
    let is_closing = exits.read().count() > 0;
    if is_closing {
        edits.recovery.forget_missing();
    }
    match edits.recovery.keep(current.stage().documents().unsaved()) {
        Ok(()) => edits.has_warned = false,
        // The terminal is the last place left for them.
        Err(error) if is_closing => {
            let levels: String =
                current.stage().documents().unsaved().map(|document| document.level().write(Format::Ron)).collect();
            let _ = write!(std::io::stderr(), "{error}\nThese are the unsaved levels:\n{levels}");
        }
        Err(error) if !std::mem::replace(&mut edits.has_warned, true) => {
            current.send(Action::View(ViewAction::Notify(Notice::warning(format!(
                "Save soon: edits will not outlast this window ({}).",
                error.message()
            )))));
        }
        Err(_) => {}
    }
}
