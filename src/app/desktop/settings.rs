//! Keeps the file of settings in line with the stage.

use bevy::{prelude::*, tasks::IoTaskPool};

use crate::{
    app::{
        CurrentStage, Phase,
        desktop::jobs::{self, ActionSender},
    },
    files::SettingsFile,
    job::Job,
    stage::{Notice, Settings, ViewAction},
};

#[derive(Resource)]
struct Kept {
    file: SettingsFile,
    settings: Settings,
}

/// The stage's settings are taken to be what the file holds.
pub fn plugin(app: &mut App, file: SettingsFile) {
    let settings = app.world().resource::<CurrentStage>().stage().host().settings().clone();
    app.insert_resource(Kept { file, settings }).add_systems(Update, keep.in_set(Phase::Follow));
}

fn keep(current: Res<CurrentStage>, actions: Res<ActionSender>, mut kept: ResMut<Kept>) {
    let now = current.stage().host().settings();
    if *now == kept.settings {
        return;
    }
    let before = std::mem::replace(&mut kept.settings, now.clone());
    let (file, now, actions) = (kept.file.clone(), now.clone(), actions.clone());
    // Seeing the rules once more is no loss worth a warning.
    let matters = before.page != now.page;
    let task = IoTaskPool::get().spawn(async move {
        if let Err(error) = jobs::run(Job::once(move || file.follow(&before, &now)), drop).await
            && matters
        {
            let warning = format!("That address will not outlast this window ({}).", error.message());
            actions.send(ViewAction::Notify(Notice::warning(warning)));
        }
    });
    task.detach();
}
