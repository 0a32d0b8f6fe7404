//! Keeps the file of settings in line with the stage.

use std::time::Duration;

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, block_on, futures_lite::future},
};

use crate::{
    app::{CurrentStage, Phase, desktop::jobs::ActionSender},
    files::SettingsFile,
    stage::{Notice, Settings, ViewAction},
};

const LONGEST_WAIT: Duration = Duration::from_secs(2);

#[derive(Resource)]
struct Kept {
    file: SettingsFile,
    settings: Settings,
    /// Each write waits for the one before, so that they reach the disk in order.
    writing: Option<Task<()>>,
}

/// The stage's settings are taken to be what the file holds.
pub fn plugin(app: &mut App, file: SettingsFile) {
    let settings = app.world().resource::<CurrentStage>().stage().host().settings().clone();
    app.insert_resource(Kept { file, settings, writing: None })
        .add_systems(Update, keep.in_set(Phase::Follow))
        .add_systems(Last, finish.run_if(on_message::<AppExit>));
}

fn keep(current: Res<CurrentStage>, actions: Res<ActionSender>, mut kept: ResMut<Kept>) {
    let now = current.stage().host().settings();
    if *now == kept.settings {
        return;
    }
    let before = std::mem::replace(&mut kept.settings, now.clone());
    let (file, now, actions, earlier) = (kept.file.clone(), now.clone(), actions.clone(), kept.writing.take());
    // Nothing else that is lost is worth a warning.
    let matters = before.page != now.page;
    kept.writing = Some(IoTaskPool::get().spawn(async move {
        if let Some(earlier) = earlier {
            earlier.await;
        }
        if let Err(error) = file.follow(&before, &now)
            && matters
        {
            let warning = format!("That address will not outlast this window ({}).", error.message());
            actions.send(ViewAction::Notify(Notice::warning(warning)));
        }
    }));
}

/// A disk that does not answer is not waited for long.
fn finish(mut kept: ResMut<Kept>) {
    if let Some(writing) = kept.writing.take() {
        block_on(future::or(writing, async {
            async_io::Timer::after(LONGEST_WAIT).await;
        }));
    }
}
