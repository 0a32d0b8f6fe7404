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

use crate::{
    app::{CurrentStage, Phase},
    job::{Job, Progress, Slice},
    memory,
    stage::{Action, JobAction, JobId, JobRequest, JobResult, Lane},
};

/// How long a job has a thread before the next gets its turn.
const TURN: Duration = Duration::from_millis(2);
/// How often a job says how far it has got, which wakes a sleeping window.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

/// How a platform does what the stage asks for, given the window that the user is in.
pub type JobFor = fn(&JobRequest, Option<Entity>) -> Job<JobResult>;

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

    /// Asks for a frame. A window with nothing to do sleeps, focused or not.
    pub fn wake(&self) {
        (self.wake)();
    }
}

#[derive(Resource)]
struct Inbox(SyncCell<mpsc::Receiver<Action>>);

/// A task for each thing that is wanted.
pub struct Running<K>(Vec<(K, Task<()>)>);

impl<K> Default for Running<K> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<K: PartialEq> Running<K> {
    /// Starts what is newly wanted, cancels what no longer is, and gives those.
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

pub fn plugin(app: &mut App, job_for: JobFor) {
    let (sender, receiver) = mpsc::channel();
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    let wake = Arc::new(move || {
        // With no window there is no proxy, and after it has closed nothing to wake.
        let _ = proxy.as_ref().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp));
    });
    app.insert_resource(ActionSender { sender, wake })
        .insert_resource(Inbox(SyncCell::new(receiver)))
        .add_systems(Update, deliver.in_set(Phase::Results))
        .add_systems(Update, (run_requests.with_input(job_for), record_lanes).in_set(Phase::Follow));
}

fn deliver(mut inbox: ResMut<Inbox>, mut current: ResMut<CurrentStage>) {
    inbox.0.get().try_iter().for_each(|action| current.send(action));
}

fn run_requests(
    InMut(job_for): InMut<JobFor>,
    current: Res<CurrentStage>,
    actions: Res<ActionSender>,
    windows: Query<(Entity, &Window)>,
    mut running: Local<Running<JobId>>,
    _: NonSendMarker,
) {
    let wanted = || current.stage().jobs().to_run();
    running.follow(wanted().map(|job| job.id), |&id| {
        let request = &wanted().find(|job| job.id == id).expect("it has just been listed").request;
        let window = windows.iter().max_by_key(|(_, window)| window.focused).map(|(window, _)| window);
        let (job, actions) = (job_for(request, window), actions.clone());
        let work = async move {
            let result = run(job, |progress| actions.send(JobAction::Progress(id, progress))).await;
            actions.send(JobAction::Finished(id, result));
        };
        // All else may wait on the disk or the user, and must not hold up a recording.
        match request {
            JobRequest::Generate(_) | JobRequest::Count(_) => AsyncComputeTaskPool::get().spawn(work),
            _ => IoTaskPool::get().spawn(work),
        }
    });
}

struct SameLane(Arc<Lane>);

impl PartialEq for SameLane {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

fn record_lanes(current: Res<CurrentStage>, actions: Res<ActionSender>, mut running: Local<Running<SameLane>>) {
    let (stage, pool) = (current.stage(), AsyncComputeTaskPool::get());
    // Those that are whole are held too, so that they are let go here.
    let lanes = stage.watch().lanes().iter().filter(|lane| lane.is_complete()).chain(stage.lanes_to_record());
    let left = running.follow(lanes.cloned().map(SameLane), |SameLane(lane)| {
        let (job, actions) = (lane.clone().recording(), actions.clone());
        pool.spawn(async move {
            run(job, |_| actions.wake()).await;
            actions.wake();
        })
    });
    if !left.is_empty() {
        // Freeing a large trace takes longer than a frame.
        pool.spawn(free(left)).detach();
    }
}

async fn free(lanes: Vec<SameLane>) {
    drop(lanes);
    // A cancelled recording holds its lane until its turn ends.
    async_io::Timer::after(Duration::from_secs(1)).await;
    memory::give_back_freed();
}
