//! Keeps unsaved edits on disk, and offers those of earlier runs.

use std::{
    io::{self, Write},
    path::PathBuf,
    sync::{Arc, mpsc},
    time::Duration,
};

use bevy::{platform::cell::SyncCell, prelude::*, tasks::AsyncComputeTaskPool};

use crate::{
    app::{
        CurrentStage, Phase,
        desktop::jobs::{self, ActionSender},
    },
    files::Recovery,
    job::Job,
    level::{Diagnostic, Format, Level},
    stage::{Document, DocumentAction, DocumentId, Notice, ViewAction},
};

/// For the job that is running at exit.
const LONGEST_WAIT: Duration = Duration::from_secs(10);

/// What a job hands back. It has the [`Recovery`] while it runs, so only one runs at a time.
type Returned = (Recovery, Result<Vec<Document>, Diagnostic>);

#[derive(Resource)]
struct UnsavedEdits {
    recovery: Option<Recovery>,
    returns: (mpsc::Sender<Returned>, SyncCell<mpsc::Receiver<Returned>>),
    /// What the last job was given to keep.
    handed_over: Vec<(DocumentId, Arc<Level>, Arc<Level>)>,
    /// Whether the user has been told that keeping the edits has failed.
    has_warned: bool,
}

pub fn plugin(app: &mut App, folder: PathBuf) {
    let (sender, receiver) = mpsc::channel();
    let returns = (sender, SyncCell::new(receiver));
    let edits = UnsavedEdits { recovery: None, returns, handed_over: Vec::new(), has_warned: false };
    edits.start(app.world().resource(), move || {
        let (recovery, found) = Recovery::open(folder);
        let warn = |error: Diagnostic| drop(writeln!(io::stderr(), "{}", error.into_warning()));
        (recovery, Ok(found.into_iter().filter_map(|document| document.map_err(warn).ok()).collect()))
    });
    app.insert_resource(edits)
        .add_systems(Update, (take_return.in_set(Phase::Results), keep.in_set(Phase::Follow)))
        .add_systems(Last, keep_at_exit.run_if(on_message::<AppExit>));
}

impl UnsavedEdits {
    fn start(&self, actions: &ActionSender, work: impl FnOnce() -> Returned + Send + 'static) {
        let (sender, actions) = (self.returns.0.clone(), actions.clone());
        // Reads of a stalled drive can hold every thread of the pool for input and output.
        let task = AsyncComputeTaskPool::get().spawn(async move {
            // If the app has closed, there is no one left to tell.
            let _ = sender.send(jobs::run(Job::once(work), drop).await);
            actions.wake();
        });
        task.detach();
    }

    fn take(&mut self, (recovery, result): Returned, current: &mut CurrentStage) {
        self.recovery = Some(recovery);
        let has_warned = std::mem::replace(&mut self.has_warned, result.is_err());
        match result {
            Ok(found) => {
                self.handed_over.extend(found.iter().map(content));
                current.send(DocumentAction::Recovered(found));
            }
            Err(error) if !has_warned => {
                let warning = format!("Save soon: edits will not outlast this window ({}).", error.message());
                current.send(ViewAction::Notify(Notice::warning(warning)));
            }
            Err(_) => {}
        }
    }
}

fn take_return(mut current: ResMut<CurrentStage>, mut edits: ResMut<UnsavedEdits>) {
    if let Ok(returned) = edits.returns.1.get().try_recv() {
        edits.take(returned, &mut current);
    }
}

fn content(document: &Document) -> (DocumentId, Arc<Level>, Arc<Level>) {
    (document.id(), document.level().clone(), document.base().clone())
}

fn keep(current: Res<CurrentStage>, actions: Res<ActionSender>, mut edits: ResMut<UnsavedEdits>) {
    let unsaved = current.stage().unsaved();
    let contents: Vec<_> = unsaved.iter().map(content).collect();
    if contents != edits.handed_over
        && let Some(mut recovery) = edits.recovery.take()
    {
        edits.handed_over = contents;
        edits.start(&actions, move || {
            let result = recovery.keep(&unsaved);
            (recovery, result.map(|()| Vec::new()))
        });
    }
}

/// No frame is left to hold up, so this waits for the disk.
fn keep_at_exit(mut current: ResMut<CurrentStage>, mut edits: ResMut<UnsavedEdits>) {
    if edits.recovery.is_none()
        && let Ok(returned) = edits.returns.1.get().recv_timeout(LONGEST_WAIT)
    {
        edits.take(returned, &mut current);
    }
    let unsaved = current.stage().unsaved();
    let failure = match &mut edits.recovery {
        Some(recovery) => recovery.keep(&unsaved).err().map(|error| error.to_string()),
        None => Some("error: the folder of unsaved edits does not answer".to_owned()),
    };
    if let Some(error) = failure.filter(|_| !unsaved.is_empty()) {
        // The terminal is the last place left for them.
        let levels: String = unsaved.iter().map(|document| document.level().write(Format::Ron)).collect();
        let _ = write!(io::stderr(), "{error}\nThese are the unsaved levels:\n{levels}");
    }
}
