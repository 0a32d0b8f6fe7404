//! Reloads the open level, or the talk and the files that it names, when they change on disk.
//!
//! The files are read a few times a second. They are small, and unlike change notifications, polling also sees saves
//! that are made by renaming, through links and on network drives.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use async_io::Timer;
use bevy::{prelude::*, tasks::IoTaskPool};

use crate::{
    app::{
        CurrentStage, Phase,
        desktop::jobs::{self, ActionSender, Running},
    },
    file_system, import,
    level::{Diagnostic, Level},
    stage::{DocumentAction, LevelFile, Opened, Origin, TalkAction},
};

const POLL_INTERVAL: Duration = Duration::from_millis(150);
/// The maximum size, in bytes, of a file that a talk refers to and that is read to detect changes. A larger file is
/// compared by length and date. The largest maze is below this size.
const MAX_POLLED_BYTES: u64 = 64 << 10;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, watch_open_files.in_set(Phase::Follow));
}

fn watch_open_files(
    current: Res<CurrentStage>,
    actions: Res<ActionSender>,
    mut level: Local<Running<LevelFile>>,
    mut talk: Local<Running<PathBuf>>,
) {
    let (stage, pool) = (current.stage(), IoTaskPool::get());
    let known = || (!stage.document().has_changed_on_disk()).then(|| stage.document().base().clone());
    level.follow(stage.document().file(), |file| pool.spawn(watch_level(file.clone(), known(), actions.clone())));
    let talk_file = stage.presenting().place().and_then(|place| place.talk.file.clone());
    talk.follow(talk_file, |path| pool.spawn(watch_talk(path.clone(), actions.clone())));
}

/// A file's bytes, or the reason why it could not be read.
type Reading = Result<Vec<u8>, Diagnostic>;

/// Polls a file for changes, along with the other files that it names.
#[derive(Default)]
struct FilePoller {
    /// The other files to poll, such as a talk's levels and slides.
    named: BTreeSet<PathBuf>,
    /// The readings from the latest poll, with the main file's first.
    latest: Vec<Reading>,
    /// The readings as they were when a change was last returned.
    reported: Vec<Reading>,
}

impl FilePoller {
    /// Waits until the file at `path` or one that it names has changed, and returns the content of `path`. Two polls in
    /// a row must agree, so that a half-written file is not reported as an error.
    async fn next_change(&mut self, path: &Path) -> Reading {
        // Opening a pipe that has taken a file's place would block for ever.
        let read = |path: &Path| (path.is_file() || !path.exists()).then(|| file_system::read_bytes(path));
        // A slide's picture is too large to read so often, so its length and date stand in for it.
        let fingerprint = |path: &PathBuf| match path.metadata() {
            Ok(file) if file.len() > MAX_POLLED_BYTES => {
                Some(Ok(format!("{} {:?}", file.len(), file.modified().ok()).into()))
            }
            _ => read(path),
        };
        loop {
            Timer::after(POLL_INTERVAL).await;
            let Some(reading) = read(path) else {
                continue;
            };
            let readings = [reading].into_iter().chain(self.named.iter().filter_map(fingerprint)).collect();
            if std::mem::replace(&mut self.latest, readings) == self.latest && self.reported != self.latest {
                self.reported.clone_from(&self.latest);
                return self.latest[0].clone();
            }
        }
    }
}

/// Sends the app a reload action each time that the level in `file` changes. `known` is the level that the app already
/// has from that file, and is not sent again if the first reading matches it.
async fn watch_level(file: LevelFile, mut known: Option<Arc<Level>>, actions: ActionSender) {
    let (mut poller, name) = (FilePoller::default(), file.path.display().to_string());
    loop {
        let loaded = poller.next_change(&file.path).await.and_then(|bytes| import::read_level(&bytes, &name));
        let opened = loaded.map(|loaded| Opened::new(loaded, Origin::File(file.path.clone())));
        if !known.take().is_some_and(|known| opened.as_ref().is_ok_and(|opened| opened.level == known)) {
            actions.send(DocumentAction::Reloaded(file.clone(), opened));
        }
    }
}

async fn watch_talk(path: PathBuf, actions: ActionSender) {
    let mut poller = FilePoller::default();
    loop {
        let talk = match poller.next_change(&path).await {
            Ok(bytes) => {
                let (talk, named) = jobs::run(file_system::read_talk(&bytes, &path), drop).await;
                poller.named = named;
                talk.map(Arc::new)
            }
            Err(error) => Err(error),
        };
        actions.send(TalkAction::Reloaded(path.clone(), talk));
    }
}
