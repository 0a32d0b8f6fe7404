//! Notes which windows cannot be seen, so that they are not drawn and the app can sleep.

use std::time::{Duration, Instant};

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{WindowEvent, WindowOccluded},
    winit::WINIT_WINDOWS,
};

use crate::app::{Hidden, Phase};

/// Asking waits for the display server, which takes longer than painting a frame does.
const ASKING_INTERVAL: Duration = Duration::from_millis(250);

#[derive(Component)]
struct Covered;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (note_covering, note_hiding).chain().in_set(Phase::Time));
}

fn note_covering(mut events: MessageReader<WindowEvent>, mut commands: Commands) {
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

/// X11 has no event for being minimised, so it is asked. Windows gives a size of nothing.
fn note_hiding(
    windows: Query<(Entity, &Window, Has<Covered>, Has<Hidden>)>,
    mut commands: Commands,
    mut asked: Local<Option<Instant>>,
    _: NonSendMarker,
) {
    let is_due = asked.is_none_or(|asked| asked.elapsed() >= ASKING_INTERVAL);
    if is_due {
        *asked = Some(Instant::now());
    }
    for (entity, window, is_covered, was_hidden) in windows {
        let is_minimised = || WINIT_WINDOWS.with_borrow(|all| all.get_window(entity)?.is_minimized()) == Some(true);
        // A hidden window may get only this frame in which to come back.
        let may_ask = !window.focused && (is_due || was_hidden);
        let is_hidden = is_covered || window.physical_size().min_element() == 0 || (may_ask && is_minimised());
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
