//! Keeps the player's progress in its file, and takes up what other windows put there.

use std::time::{Duration, SystemTime};

use async_io::Timer;
use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, block_on, futures_lite::future},
};

use crate::{
    app::{CurrentStage, Phase, desktop::jobs::ActionSender},
    file_system::ProgressFile,
    stage::{DisplayAction, Notice, PlayerProgress, ProgressAction},
};

/// The time between two looks at whether another window has written the file.
const POLL_INTERVAL: Duration = Duration::from_millis(500);
/// How long quitting waits for the progress to be written.
const EXIT_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Resource)]
struct SavedProgress {
    file: ProgressFile,
    /// The progress that was last sent to be written.
    sent: PlayerProgress,
    /// The progress at the end of the latest frame.
    latest: PlayerProgress,
    /// The write that is under way. Its result is whether it failed.
    writing: Option<Task<bool>>,
    has_failed: bool,
}

pub fn plugin(app: &mut App, file: ProgressFile) {
    let sent = app.world().resource::<CurrentStage>().stage().progress().clone();
    IoTaskPool::get().spawn(watch(file.clone(), app.world().resource::<ActionSender>().clone())).detach();
    app.insert_resource(SavedProgress { file, latest: sent.clone(), sent, writing: None, has_failed: false })
        .add_systems(Update, save_if_changed.in_set(Phase::Follow));
}

/// Sends the app what the file holds, at the start and whenever it has changed.
async fn watch(file: ProgressFile, actions: ActionSender) {
    let mut known: Option<(SystemTime, u64)> = None;
    loop {
        let now = file.0.metadata().and_then(|file| Ok((file.modified()?, file.len()))).ok();
        if std::mem::replace(&mut known, now) != now
            && let Ok(stored) = file.read()
        {
            actions.send(ProgressAction::Merge(stored));
        }
        Timer::after(POLL_INTERVAL).await;
    }
}

/// Starts a write if the progress has changed. Only one runs at a time, and the app stays awake while another is due.
fn save_if_changed(current: Res<CurrentStage>, actions: Res<ActionSender>, mut saved: ResMut<SavedProgress>) {
    if let Some(finished) = saved.writing.take_if(|writing| writing.is_finished()) {
        saved.has_failed = block_on(finished);
    }
    let now = current.stage().progress();
    saved.latest = now.clone();
    if *now == saved.sent {
        return;
    } else if saved.writing.is_some() {
        return actions.wake();
    }
    saved.sent = now.clone();
    let (file, now, actions, has_failed) = (saved.file.clone(), now.clone(), actions.clone(), saved.has_failed);
    saved.writing = Some(IoTaskPool::get().spawn(async move {
        let error = file.add(&now).err();
        if let Some(error) = error.as_ref().filter(|_| !has_failed) {
            let warning = format!("Your progress will not outlast this window ({}).", error.message());
            actions.send(DisplayAction::Notify(Notice::warning(warning)));
        }
        error.is_some()
    }));
}

/// Writes what has not been written yet, but gives up on a disk that does not answer. This is done on dropping, because
/// quitting from the menu of macOS clears the world without another frame.
impl Drop for SavedProgress {
    fn drop(&mut self) {
        let (file, latest) = (self.file.clone(), self.latest.clone());
        if self.writing.is_some() || latest != self.sent {
            // The window is closing, so there is nowhere left to report a failure.
            let writing = IoTaskPool::get().spawn(async move { drop(file.add(&latest)) });
            block_on(future::or(writing, async {
                Timer::after(EXIT_TIMEOUT).await;
            }));
        }
    }
}
