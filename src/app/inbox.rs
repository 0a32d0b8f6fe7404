//! How other threads act on the stage: they post actions, and wake the app.

use std::{
    sync::{Arc, mpsc},
    thread,
};

use bevy::{
    platform::cell::SyncCell,
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

use super::{CurrentStage, Phase};
use crate::stage::Action;

#[derive(Resource, Clone)]
pub struct ActionSender {
    sender: mpsc::Sender<Action>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl ActionSender {
    pub fn send(&self, action: Action) {
        // If the app has closed, there is no one left to tell.
        let _ = self.sender.send(action);
        self.wake();
    }

    /// Asks for a frame. A window with nothing to do sleeps, focused or not.
    pub fn wake(&self) {
        (self.wake)();
    }

    /// Does slow work on a thread of its own, and posts the actions that it ends with.
    pub fn spawn(&self, work: impl FnOnce(&Self) -> Vec<Action> + Send + 'static) {
        let actions = self.clone();
        thread::spawn(move || work(&actions).into_iter().for_each(|action| actions.send(action)));
    }
}

#[derive(Resource)]
struct Inbox(SyncCell<mpsc::Receiver<Action>>);

pub fn plugin(app: &mut App) {
    let (sender, receiver) = mpsc::channel();
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    let wake = Arc::new(move || {
        // With no window there is no proxy, and after it has closed nothing to wake.
        let _ = proxy.as_ref().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp));
    });
    app.insert_resource(ActionSender { sender, wake })
        .insert_resource(Inbox(SyncCell::new(receiver)))
        .add_systems(Update, deliver.in_set(Phase::Input));
}

fn deliver(mut inbox: ResMut<Inbox>, mut current: ResMut<CurrentStage>) {
    inbox.0.get().try_iter().for_each(|action| current.send(action));
}
