//! The thread that records the search on show, so that no frame waits for it.

use std::{
    sync::{Arc, mpsc},
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::{CurrentStage, Phase, inbox::ActionSender};
use crate::stage::{Lane, Mode};

/// How often a paused window is woken to show how far the recording has got.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Resource)]
struct Worker {
    jobs: mpsc::Sender<Option<Arc<Lane>>>,
    /// Held here and by the thread, which lets go last: freeing a large trace takes a while.
    current: Option<Arc<Lane>>,
}

pub fn plugin(app: &mut App) {
    let (jobs, inbox) = mpsc::channel();
    let actions = app.world().resource::<ActionSender>().clone();
    thread::spawn(move || work(&inbox, &actions));
    app.insert_resource(Worker { jobs, current: None }).add_systems(Update, assign.in_set(Phase::Follow));
}

fn assign(current: Res<CurrentStage>, mut worker: ResMut<Worker>) {
    // The editor shows no trace, and would throw one away with every stroke.
    let wanted = current.stage().watch().lanes().first().filter(|_| current.stage().mode() != Mode::Edit);
    if wanted.map(Arc::as_ptr) != worker.current.as_ref().map(Arc::as_ptr) {
        worker.current = wanted.cloned();
        worker.jobs.send(wanted.cloned()).expect("the worker runs as long as the app");
    }
}

/// Works a slice at a time, so that a new search cancels the old one at once.
fn work(jobs: &mpsc::Receiver<Option<Arc<Lane>>>, actions: &ActionSender) {
    let mut current: Option<Arc<Lane>> = None;
    let mut last_wake = Instant::now();
    loop {
        match (jobs.try_recv(), current.as_deref().filter(|search| !search.is_complete())) {
            (Ok(job), _) => current = job,
            (Err(mpsc::TryRecvError::Empty), Some(search)) => {
                search.work();
                if search.is_complete() || last_wake.elapsed() >= PROGRESS_INTERVAL {
                    last_wake = Instant::now();
                    actions.wake();
                }
            }
            (Err(_), _) => match jobs.recv() {
                Ok(job) => current = job,
                Err(mpsc::RecvError) => return,
            },
        }
    }
}
