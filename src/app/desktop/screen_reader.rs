//! Wakes the app when a screen reader connects or makes a request. Bevy records both, but does not wake for them.

use std::time::Duration;

use async_io::Timer;
use bevy::{
    a11y::AccessibilityRequested, prelude::*, tasks::IoTaskPool, winit::accessibility::WinitActionRequestHandlers,
};

use crate::app::desktop::jobs::{ActionSender, Running};

/// How often to check whether a screen reader has connected.
const CONNECTION_POLL_INTERVAL: Duration = Duration::from_secs(1);
/// How often to check for requests once a screen reader has connected.
const REQUEST_POLL_INTERVAL: Duration = Duration::from_millis(50);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, listen);
}

fn listen(
    handlers: Res<WinitActionRequestHandlers>,
    requested: Res<AccessibilityRequested>,
    actions: Res<ActionSender>,
    mut running: Local<Running<Entity>>,
) {
    running.follow(handlers.keys().copied(), |window| {
        let (requests, requested, actions) = (handlers[window].clone(), requested.clone(), actions.clone());
        IoTaskPool::get().spawn(async move {
            while !requested.get() {
                Timer::after(CONNECTION_POLL_INTERVAL).await;
            }
            actions.wake();
            loop {
                Timer::after(REQUEST_POLL_INTERVAL).await;
                if requests.lock().is_ok_and(|requests| !requests.is_empty()) {
                    actions.wake();
                }
            }
        })
    });
}
