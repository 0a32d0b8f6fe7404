//! The one way that work is done outside a frame: in slices, on Bevy's task pools.
//!
//! A job stops at its next slice when its task is dropped. It acts on the stage only by sending actions.

use std::{
    sync::{Arc, mpsc},
    time::Duration,
};

use bevy::{
    ecs::system::NonSendMarker,
    platform::{cell::SyncCell, time::Instant},
    prelude::*,
    tasks::{AsyncComputeTaskPool, IoTaskPool, Task, futures_lite::future::yield_now},
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

use super::requests::DesktopRunner;
use crate::{
    app::{CurrentStage, Phase},
    job::{Job, Progress, Slice},
    memory,
    stage::{Action, JobAction, JobId, JobRequest, Lane},
};

/// How long a job may keep a thread before it yields to the next job.
const TURN: Duration = Duration::from_millis(2);
/// The time between a job's reports of its progress. Each report wakes a sleeping window.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

/// A handle with which any thread can send the app an action, and wake the window to apply it.
#[derive(Resource, Clone)]
pub struct ActionSender {
    sender: mpsc::Sender<Action>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl ActionSender {
    pub fn send(&self, action: impl Into<Action>) {
        // If the app has closed, there is no one left to tell.
        let _ = self.sender.send(action.into());
        self.wake();
    }

    /// Asks for a frame to be drawn. This is needed because a window with nothing to do sleeps, focused or not.
    pub fn wake(&self) {
        (self.wake)();
    }
}

#[derive(Resource)]
struct Inbox(SyncCell<mpsc::Receiver<Action>>);

/// A set of background tasks, each identified by a key of type `K`.
pub struct Running<K>(Vec<(K, Task<()>)>);

impl<K> Default for Running<K> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<K: PartialEq> Running<K> {
    /// Calls `start` for each key in `wanted` that has no task yet, and cancels the tasks of all keys that are not in
    /// `wanted`. Returns the keys of the cancelled tasks.
    pub fn follow(&mut self, wanted: impl IntoIterator<Item = K>, mut start: impl FnMut(&K) -> Task<()>) -> Vec<K> {
        let wanted: Vec<_> = wanted.into_iter().collect();
        let cancelled = self.0.extract_if(.., |(key, _)| !wanted.contains(key)).map(|(key, _)| key).collect();
        for key in wanted {
            if self.0.iter().all(|(running, _)| *running != key) {
                let task = start(&key);
                self.0.push((key, task));
            }
        }
        cancelled
    }
}

/// Runs `job` to its end, and returns its result. Regularly yields to other tasks, and passes its progress to `report`.
pub async fn run<T: 'static>(mut job: Job<T>, mut report: impl FnMut(Progress)) -> T {
    let (mut turn_began, mut reported) = (Instant::now(), Instant::now());
    loop {
        match job.work() {
            Slice::Finished(result) => return result,
            Slice::Unfinished(progress) if reported.elapsed() >= PROGRESS_INTERVAL => {
                reported = Instant::now();
                report(progress);
            }
            Slice::Unfinished(_) => {}
        }
        if turn_began.elapsed() >= TURN {
            yield_now().await;
            turn_began = Instant::now();
        }
    }
}

pub fn plugin(app: &mut App) {
    let (sender, receiver) = mpsc::channel();
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    let wake = Arc::new(move || {
        // Without a window there is no proxy, and after the window has closed there is nothing to wake.
        let _ = proxy.as_ref().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp));
    });
    app.insert_resource(ActionSender { sender, wake })
        .insert_resource(Inbox(SyncCell::new(receiver)))
        .add_systems(Update, deliver.in_set(Phase::Results))
        .add_systems(Update, (run_requests, record_lanes).in_set(Phase::Follow));
}

/// Applies the actions that background tasks have sent to the app's state.
fn deliver(mut inbox: ResMut<Inbox>, mut current: ResMut<CurrentStage>) {
    inbox.0.get().try_iter().for_each(|action| current.send(action));
}

/// Starts each background job that the app's state has newly requested, and cancels those that it no longer wants.
fn run_requests(
    current: Res<CurrentStage>,
    actions: Res<ActionSender>,
    windows: Query<(Entity, &Window)>,
    mut running: Local<Running<JobId>>,
    _: NonSendMarker,
) {
    let wanted = || current.stage().jobs().to_run();
    running.follow(wanted().map(|job| job.id), |&id| {
        let pending = wanted().find(|job| job.id == id).expect("it has just been listed");
        let window = windows.iter().max_by_key(|(_, window)| window.focused).map(|(window, _)| window);
        let (job, actions) = (pending.begin(&mut DesktopRunner { window }), actions.clone());
        let work = async move {
            let result = run(job, |progress| actions.send(JobAction::Progress(id, progress))).await;
            actions.send(JobAction::Finished(id, result));
        };
        // The other jobs may wait on the disk or the user, so they use another pool and cannot hold up a recording.
        match pending.request {
            JobRequest::Generate(_) | JobRequest::Count(_) => AsyncComputeTaskPool::get().spawn(work),
            _ => IoTaskPool::get().spawn(work),
        }
    });
}

/// A shared handle to one search and its recording. It is compared by pointer, so that it can be the key of the task
/// that does the recording.
struct SameLane(Arc<Lane>);

impl PartialEq for SameLane {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// Keeps a background task running and recording each search that the app needs, and frees the recordings that it no
/// longer needs.
fn record_lanes(current: Res<CurrentStage>, actions: Res<ActionSender>, mut running: Local<Running<SameLane>>) {
    let (stage, pool) = (current.stage(), AsyncComputeTaskPool::get());
    // Completed lanes are held too, so that their last reference is dropped here and not during a frame.
    let lanes = stage.watch().lanes().iter().filter(|lane| lane.is_complete()).chain(stage.lanes_to_record());
    let released = running.follow(lanes.cloned().map(SameLane), |SameLane(lane)| {
        let (job, actions) = (lane.clone().recording(), actions.clone());
        pool.spawn(async move {
            run(job, |_| actions.wake()).await;
            actions.wake();
        })
    });
    if !released.is_empty() {
        // Freeing a large trace takes longer than a frame.
        pool.spawn(free(released)).detach();
    }
}

/// Drops the recorded searches in `lanes`, and a second later returns the freed memory to the operating system.
async fn free(lanes: Vec<SameLane>) {
    drop(lanes);
    // A cancelled recording holds its lane until its turn ends.
    async_io::Timer::after(Duration::from_secs(1)).await;
    memory::give_back_freed();
}
