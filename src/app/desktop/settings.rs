//! Writes the settings file whenever the stage's settings change.

use std::time::Duration;

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, block_on, futures_lite::future},
};

use crate::{
    app::{CurrentStage, Phase, desktop::jobs::ActionSender},
    file_system::SettingsFile,
    stage::{DisplayAction, Notice, Settings},
};

/// How long quitting waits for the settings to be written.
const EXIT_TIMEOUT: Duration = Duration::from_secs(2);

/// The settings file, and the settings that were last sent to be written to it.
#[derive(Resource)]
struct SavedSettings {
    file: SettingsFile,
    settings: Settings,
    /// The latest write. Each write waits for the one before, so that they reach the disk in order.
    writing: Option<Task<()>>,
}

/// Adds the systems that write the user's settings to `file` when they change. It assumes that the file holds the
/// current ones.
pub fn plugin(app: &mut App, file: SettingsFile) {
    let settings = app.world().resource::<CurrentStage>().stage().host().settings().clone();
    app.insert_resource(SavedSettings { file, settings, writing: None })
        .add_systems(Update, save_if_changed.in_set(Phase::Follow));
}

fn save_if_changed(current: Res<CurrentStage>, actions: Res<ActionSender>, mut saved: ResMut<SavedSettings>) {
    let now = current.stage().host().settings();
    if *now == saved.settings {
        return;
    }
    let before = std::mem::replace(&mut saved.settings, now.clone());
    let (file, now, actions, earlier) = (saved.file.clone(), now.clone(), actions.clone(), saved.writing.take());
    // Of the settings, only the web page's address is worth a warning if it cannot be saved.
    let address_changed = before.page != now.page;
    saved.writing = Some(IoTaskPool::get().spawn(async move {
        if let Some(earlier) = earlier {
            earlier.await;
        }
        if let Err(error) = file.follow(&before, &now)
            && address_changed
        {
            let warning = format!("That address will not outlast this window ({}).", error.message());
            actions.send(DisplayAction::Notify(Notice::warning(warning)));
        }
    }));
}

/// Waits for the settings to be written, but gives up on a disk that does not answer. This is done on dropping, because
/// quitting from the menu of macOS clears the world without another frame.
impl Drop for SavedSettings {
    fn drop(&mut self) {
        if let Some(writing) = self.writing.take() {
            block_on(future::or(writing, async {
                async_io::Timer::after(EXIT_TIMEOUT).await;
            }));
        }
    }
}
