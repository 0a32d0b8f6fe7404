//! Reloads the open level, and the talk with its levels, when their files change.
//!
//! It reads them a few times a second. They are small, and unlike change notifications that also
//! sees saves by rename, through links and on network drives.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError, Weak},
    thread,
    time::Duration,
};

use bevy::prelude::*;

use super::effects::or_problem;
use crate::{
    app::{CurrentStage, Phase, inbox::ActionSender},
    files,
    level::Diagnostic,
    stage::{Action, DocumentAction, DocumentId, Notice, TalkAction, ViewAction},
};

const INTERVAL: Duration = Duration::from_millis(150);

#[derive(Clone, Default, PartialEq)]
pub struct Paths {
    level: Option<(DocumentId, PathBuf)>,
    pub talk: Option<PathBuf>,
}

/// The files to watch, shared with the thread that does it.
#[derive(Resource, Clone, Default)]
pub struct Watched(Arc<Mutex<Paths>>);

impl Watched {
    pub fn paths(&self) -> std::sync::MutexGuard<'_, Paths> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub fn plugin(app: &mut App) {
    let watched = Watched::default();
    let (paths, actions) = (Arc::downgrade(&watched.0), app.world().resource::<ActionSender>().clone());
    thread::spawn(move || watch(&paths, &actions));
    app.insert_resource(watched).add_systems(Update, follow_document.in_set(Phase::Follow));
}

fn follow_document(current: Res<CurrentStage>, watched: Res<Watched>) {
    let document = &current.stage().document();
    watched.paths().level = document.origin().path().map(|path| (document.id(), path.to_owned()));
}

type Reading = Result<Vec<u8>, Diagnostic>;

/// What has been seen of a file, and of the files that it names.
#[derive(Default)]
struct Sightings {
    named: BTreeSet<PathBuf>,
    latest: Vec<Reading>,
    reported: Vec<Reading>,
}

impl Sightings {
    /// The file's content after a change, once two readings agree: a file that is being written is not an error.
    fn change(&mut self, path: &Path) -> Option<Reading> {
        // Opening a pipe that has taken a file's place would block for ever.
        let read = |path: &Path| (path.is_file() || !path.exists()).then(|| files::read_bytes(path));
        let readings: Vec<_> =
            [read(path)?].into_iter().chain(self.named.iter().filter_map(|path| read(path))).collect();
        let is_settled = std::mem::replace(&mut self.latest, readings) == self.latest;
        (is_settled && self.reported != self.latest).then(|| {
            self.reported.clone_from(&self.latest);
            self.latest[0].clone()
        })
    }
}

fn watch(shared: &Weak<Mutex<Paths>>, actions: &ActionSender) {
    let (mut paths, mut level, mut talk) = (Paths::default(), Sightings::default(), Sightings::default());
    while let Some(wanted) = shared.upgrade().map(|shared| Watched(shared).paths().clone()) {
        if wanted.level != paths.level {
            level = Sightings::default();
        }
        if wanted.talk != paths.talk {
            talk = Sightings::default();
        }
        paths = wanted;
        // Opening the level has already shown its warnings.
        let is_first = level.reported.is_empty();
        if let Some((_, path)) = &paths.level
            && let Some(reading) = level.change(path)
        {
            report(
                actions,
                reading.and_then(|bytes| files::read_level(&bytes, &path.display().to_string())).map(|loaded| {
                    let warning = Notice::of_warnings(&loaded.warnings)
                        .filter(|_| !is_first)
                        .map(|notice| ViewAction::Notify(notice).into());
                    [Action::Document(DocumentAction::Reloaded(path.clone(), Arc::new(loaded.level)))]
                        .into_iter()
                        .chain(warning)
                        .collect()
                }),
            );
        }
        if let Some(path) = &paths.talk
            && let Some(reading) = talk.change(path)
        {
            let script = reading.and_then(|bytes| {
                let script;
                (script, talk.named) = files::read_talk_and_list_levels(&bytes, path);
                script
            });
            report(
                actions,
                script.map(|script| {
                    vec![Action::View(ViewAction::SetProblem(None)), Action::Talk(TalkAction::Reload(Arc::new(script)))]
                }),
            );
        }
        thread::sleep(INTERVAL);
    }
}

fn report(actions: &ActionSender, result: Result<Vec<Action>, Diagnostic>) {
    or_problem(result).into_iter().for_each(|action| actions.send(action));
}
