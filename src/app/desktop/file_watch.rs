//! Reloads the open level, and the talk with what it names, when their files change.
//!
//! It reads them a few times a second. They are small, and unlike change notifications that also
//! sees saves by rename, through links and on network drives.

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
    content, files,
    level::{Diagnostic, Level},
    stage::{DocumentAction, LevelFile, Opened, Origin, TalkAction},
};

const INTERVAL: Duration = Duration::from_millis(150);
/// In bytes. It is more than the largest maze takes.
const MOST_READ: u64 = 64 << 10;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow_files.in_set(Phase::Follow));
}

fn follow_files(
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

type Reading = Result<Vec<u8>, Diagnostic>;

/// What has been read of a file, and of the files that it names.
#[derive(Default)]
struct Readings {
    named: BTreeSet<PathBuf>,
    latest: Vec<Reading>,
    reported: Vec<Reading>,
}

impl Readings {
    /// The file's content after a change, once two readings agree: a file that is being written is not an error.
    async fn next_change(&mut self, path: &Path) -> Reading {
        // Opening a pipe that has taken a file's place would block for ever.
        let read = |path: &Path| (path.is_file() || !path.exists()).then(|| files::read_bytes(path));
        // A slide's picture is too large to read so often.
        let look_at = |path: &PathBuf| match path.metadata() {
            Ok(file) if file.len() > MOST_READ => Some(Ok(format!("{} {:?}", file.len(), file.modified().ok()).into())),
            _ => read(path),
        };
        loop {
            Timer::after(INTERVAL).await;
            let Some(reading) = read(path) else {
                continue;
            };
            let readings = [reading].into_iter().chain(self.named.iter().filter_map(look_at)).collect();
            if std::mem::replace(&mut self.latest, readings) == self.latest && self.reported != self.latest {
                self.reported.clone_from(&self.latest);
                return self.latest[0].clone();
            }
        }
    }
}

/// `known` is what the stage takes the file to hold.
async fn watch_level(file: LevelFile, mut known: Option<Arc<Level>>, actions: ActionSender) {
    let (mut readings, name) = (Readings::default(), file.path.display().to_string());
    loop {
        let loaded = readings.next_change(&file.path).await.and_then(|bytes| content::read_level(&bytes, &name));
        let opened = loaded.map(|loaded| Opened::new(loaded, Origin::File(file.path.clone())));
        if !known.take().is_some_and(|known| opened.as_ref().is_ok_and(|opened| opened.level == known)) {
            actions.send(DocumentAction::Reloaded(file.clone(), opened));
        }
    }
}

async fn watch_talk(path: PathBuf, actions: ActionSender) {
    let mut readings = Readings::default();
    loop {
        let talk = match readings.next_change(&path).await {
            Ok(bytes) => {
                let (talk, named) = jobs::run(files::read_talk(&bytes, &path), drop).await;
                readings.named = named;
                talk.map(Arc::new)
            }
            Err(error) => Err(error),
        };
        actions.send(TalkAction::Reloaded(path.clone(), talk));
    }
}
