//! Keeps a copy of unsaved edits on disk, and offers to restore those that earlier runs have left.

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
    file_system::Recovery,
    job::Job,
    level::{Diagnostic, Format, Level},
    stage::{DisplayAction, Document, DocumentAction, DocumentId, Notice},
};

/// How long quitting waits for a job that is still reading or writing unsaved edits.
const EXIT_TIMEOUT: Duration = Duration::from_secs(10);

/// What a job that reads or writes unsaved edits returns: the [`Recovery`], and any documents that it found. A job owns
/// the `Recovery` while it runs, so only one runs at a time.
type JobOutput = (Recovery, Result<Vec<Document>, Diagnostic>);

#[derive(Resource)]
struct UnsavedEdits {
    /// The folder of unsaved edits, or `None` while a job is using it.
    recovery: Option<Recovery>,
    outputs: (mpsc::Sender<JobOutput>, SyncCell<mpsc::Receiver<JobOutput>>),
    /// The unsaved documents as they were last read from the disk or sent to be written.
    last_written: Vec<(DocumentId, Arc<Level>, Arc<Level>)>,
    /// The unsaved documents, if they have changed since then and a job was still using the folder.
    waiting: Option<Vec<Document>>,
    /// Whether the user has been told that keeping the edits has failed.
    has_warned: bool,
    /// Whether the app has ended in the usual way, which writes the edits.
    has_exited: bool,
}

pub fn plugin(app: &mut App, folder: PathBuf) {
    let (sender, receiver) = mpsc::channel();
    let outputs = (sender, SyncCell::new(receiver));
    let edits = UnsavedEdits {
        recovery: None,
        outputs,
        last_written: Vec::new(),
        waiting: None,
        has_warned: false,
        has_exited: false,
    };
    edits.start(app.world().resource(), move || {
        let (recovery, found) = Recovery::open(folder);
        let warn = |error: Diagnostic| drop(writeln!(io::stderr(), "{}", error.into_warning()));
        (recovery, Ok(found.into_iter().filter_map(|document| document.map_err(warn).ok()).collect()))
    });
    app.insert_resource(edits)
        .add_systems(Update, (receive_output.in_set(Phase::Results), write_if_changed.in_set(Phase::Follow)))
        .add_systems(Last, write_at_exit.run_if(on_message::<AppExit>));
}

impl UnsavedEdits {
    fn start(&self, actions: &ActionSender, work: impl FnOnce() -> JobOutput + Send + 'static) {
        let (sender, actions) = (self.outputs.0.clone(), actions.clone());
        // This avoids the IO pool, because reads from a stalled drive can hold every one of its threads.
        let task = AsyncComputeTaskPool::get().spawn(async move {
            // If the app has closed, there is no one left to tell.
            let _ = sender.send(jobs::run(Job::once(work), drop).await);
            actions.wake();
        });
        task.detach();
    }

    fn finish_job(&mut self, (recovery, result): JobOutput, current: &mut CurrentStage) {
        self.recovery = Some(recovery);
        let has_warned = std::mem::replace(&mut self.has_warned, result.is_err());
        match result {
            Ok(found) => {
                self.last_written.extend(found.iter().map(snapshot));
                current.send(DocumentAction::Recovered(found));
            }
            Err(error) if !has_warned => {
                let warning = format!("Save soon: edits will not outlast this window ({}).", error.message());
                current.send(DisplayAction::Notify(Notice::warning(warning)));
            }
            Err(_) => {}
        }
    }
}

fn receive_output(mut current: ResMut<CurrentStage>, mut edits: ResMut<UnsavedEdits>) {
    if let Ok(output) = edits.outputs.1.get().try_recv() {
        edits.finish_job(output, &mut current);
    }
}

/// Returns what must be compared to tell whether a document has changed: its id, its level, and the level as it was
/// last opened or saved.
fn snapshot(document: &Document) -> (DocumentId, Arc<Level>, Arc<Level>) {
    (document.id(), document.level().clone(), document.base().clone())
}

fn write_if_changed(current: Res<CurrentStage>, actions: Res<ActionSender>, mut edits: ResMut<UnsavedEdits>) {
    let unsaved = current.stage().unsaved();
    let contents: Vec<_> = unsaved.iter().map(snapshot).collect();
    edits.waiting = (contents != edits.last_written && edits.recovery.is_none()).then(|| unsaved.clone());
    if contents != edits.last_written
        && let Some(mut recovery) = edits.recovery.take()
    {
        edits.last_written = contents;
        edits.start(&actions, move || {
            let result = recovery.keep(&unsaved);
            (recovery, result.map(|()| Vec::new()))
        });
    }
}

/// Writes the unsaved edits as the app exits, and waits for the disk. If that fails, it prints them in the terminal.
fn write_at_exit(mut current: ResMut<CurrentStage>, mut edits: ResMut<UnsavedEdits>) {
    if edits.recovery.is_none()
        && let Ok(output) = edits.outputs.1.get().recv_timeout(EXIT_TIMEOUT)
    {
        edits.finish_job(output, &mut current);
    }
    let unsaved = current.stage().unsaved();
    (edits.waiting, edits.has_exited) = (None, true);
    let failure = match &mut edits.recovery {
        Some(recovery) => recovery.keep(&unsaved).err().map(|error| error.to_string()),
        None => Some("error: the folder of unsaved edits does not answer".to_owned()),
    };
    if let Some(error) = failure
        && !unsaved.is_empty()
    {
        let levels: String = unsaved.iter().map(|document| document.level().write(Format::Ron)).collect();
        let _ = write!(io::stderr(), "{error}\nThese are the unsaved levels:\n{levels}");
    }
}

/// Finishes writing the edits when the world is cleared without another frame, as by quitting from the menu of macOS.
impl Drop for UnsavedEdits {
    fn drop(&mut self) {
        if !self.has_exited
            && self.recovery.is_none()
            && let Ok((mut recovery, found)) = self.outputs.1.get().recv_timeout(EXIT_TIMEOUT)
            && let Some(waiting) = self.waiting.take()
        {
            // Edits that have only just been found must stay. There is nowhere left to report a failure.
            let _ = recovery.keep(&[found.unwrap_or_default(), waiting].concat());
        }
    }
}
