//! Marks the windows that cannot be seen, so that they are not drawn and the app can sleep.

use std::time::{Duration, Instant};

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{WindowEvent, WindowOccluded},
    winit::WINIT_WINDOWS,
};

use crate::app::{Hidden, Phase};

/// How often the display server is asked whether a window is minimised. Its answer takes longer than painting a frame.
const POLL_INTERVAL: Duration = Duration::from_millis(250);

/// Marks a window that the system has reported to be wholly covered by others.
#[derive(Component)]
struct Covered;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (mark_covered, mark_hidden).chain().in_set(Phase::Time));
}

fn mark_covered(mut events: MessageReader<WindowEvent>, mut commands: Commands) {
    for event in events.read() {
        match *event {
            WindowEvent::WindowOccluded(WindowOccluded { window, occluded: true }) => {
                commands.entity(window).try_insert(Covered);
            }
            WindowEvent::WindowOccluded(WindowOccluded { window, .. }) => {
                commands.entity(window).try_remove::<Covered>();
            }
            _ => {}
        }
    }
}

/// Marks each window that is covered or minimised as [`Hidden`]. X11 has no event for being minimised, so it is polled.
/// Microsoft Windows gives a minimised window a size of zero.
fn mark_hidden(
    windows: Query<(Entity, &Window, Has<Covered>, Has<Hidden>)>,
    mut commands: Commands,
    mut last_poll: Local<Option<Instant>>,
    _: NonSendMarker,
) {
    let is_due = last_poll.is_none_or(|last_poll| last_poll.elapsed() >= POLL_INTERVAL);
    if is_due {
        *last_poll = Some(Instant::now());
    }
    for (entity, window, is_covered, was_hidden) in windows {
        let is_minimised = || WINIT_WINDOWS.with_borrow(|all| all.get_window(entity)?.is_minimized()) == Some(true);
        // A hidden window is polled in every frame, because being restored may wake the app for only one.
        let should_poll = !window.focused && (is_due || was_hidden);
        let is_hidden = is_covered || window.physical_size().min_element() == 0 || (should_poll && is_minimised());
        match (was_hidden, is_hidden) {
            (false, true) => {
                commands.entity(entity).try_insert(Hidden);
            }
            (true, false) => {
                commands.entity(entity).try_remove::<Hidden>();
            }
            _ => {}
        }
    }
}
