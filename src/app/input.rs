//! What the window reports becomes actions, in the order that it happened.

use bevy::{
    input::mouse::MouseScrollUnit,
    prelude::*,
    window::{FileDragAndDrop, WindowEvent},
};
use emath::pos2;

use super::{Director, Phase, easel::Easel};
use crate::{
    stage::{Action, Effect},
    ui::input::{
        keys::{self, Modifiers},
        pointer::Pointer,
    },
};

/// How far a touchpad scrolls for one notch of a wheel, in pixels.
const PIXELS_PER_NOTCH: f32 = 60.0;

pub fn plugin(app: &mut App) {
    app.add_message::<WindowEvent>().add_systems(Update, read_events.in_set(Phase::Input));
}

fn read_events(
    mut events: MessageReader<WindowEvent>,
    windows: Query<&Window>,
    mut director: ResMut<Director>,
    mut easel: ResMut<Easel>,
    mut modifiers: Local<Modifiers>,
    mut pointer: Local<Pointer>,
) {
    // Several events can come in one frame, and each must meet the picture that the last one left.
    let mut is_stale = false;
    for event in events.read() {
        if is_stale && !matches!(event, WindowEvent::CursorMoved(_)) {
            easel.paint(&director.stage);
            is_stale = false;
        }
        let action = match event {
            WindowEvent::KeyboardInput(input) => {
                modifiers.follow(input);
                input
                    .state
                    .is_pressed()
                    .then(|| keys::route(input, *modifiers, &director.stage, &easel.controls))
                    .flatten()
            }
            WindowEvent::KeyboardFocusLost(_) => {
                *modifiers = Modifiers::default();
                None
            }
            WindowEvent::CursorMoved(moved) => {
                let pixels = moved.position * windows.get(moved.window).map_or(1.0, Window::scale_factor);
                easel.move_pointer(pos2(pixels.x, pixels.y));
                easel.pointer().and_then(|at| pointer.drag(at))
            }
            WindowEvent::CursorLeft(_) => {
                easel.surroundings.pointer = None;
                None
            }
            WindowEvent::MouseButtonInput(input) if input.state.is_pressed() => {
                easel.live_pointer(&director.stage).and_then(|at| pointer.press(&easel.controls, at, input.button))
            }
            WindowEvent::MouseButtonInput(_) => pointer.release(),
            WindowEvent::MouseWheel(wheel) => {
                let notches = if wheel.unit == MouseScrollUnit::Line { wheel.y } else { wheel.y / PIXELS_PER_NOTCH };
                easel.pointer().and_then(|at| Pointer::wheel(&easel.controls, at, notches))
            }
            WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
                Some(Action::Request(Effect::Open(path_buf.clone())))
            }
            WindowEvent::WindowCloseRequested(_) => Some(Action::Request(Effect::Quit)),
            _ => None,
        };
        if let Some(action) = action {
            director.send(action);
            is_stale = true;
        }
    }
}
