//! Wakes the window for a screen reader. Bevy notes its arrival and its requests, but sleeps on.

use std::time::Duration;

use async_io::Timer;
use bevy::{
    a11y::AccessibilityRequested, prelude::*, tasks::IoTaskPool, winit::accessibility::WinitActionRequestHandlers,
};

use crate::app::desktop::jobs::{ActionSender, Running};

/// How often it looks, before a screen reader has come and after.
const INTERVALS: [Duration; 2] = [Duration::from_secs(1), Duration::from_millis(50)];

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
                Timer::after(INTERVALS[0]).await;
            }
            actions.wake();
            loop {
                Timer::after(INTERVALS[1]).await;
                if requests.lock().is_ok_and(|requests| !requests.is_empty()) {
                    actions.wake();
                }
            }
        })
    });
}
