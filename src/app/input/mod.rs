//! What the window reports becomes actions, in the order that it happened.

mod keyboard;

use bevy::{
    input::mouse::MouseScrollUnit,
    prelude::*,
    window::{FileDragAndDrop, WindowEvent},
};
use emath::pos2;

use super::{CurrentStage, Phase, windows::Easel};
use crate::{
    stage::{Action, Effect},
    ui::{
        Button,
        input::{InputEvent, Modifiers},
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
    mut current: ResMut<CurrentStage>,
    mut easel: ResMut<Easel>,
    mut modifiers: Local<Modifiers>,
) {
    // Several events can come in one frame, and each must meet the picture that the last one left.
    let mut is_stale = false;
    for event in events.read() {
        if is_stale && !matches!(event, WindowEvent::CursorMoved(_)) {
            easel.paint(&current.stage);
            is_stale = false;
        }
        let action = match event {
            WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
                Some(Action::Request(Effect::Open(path_buf.clone())))
            }
            WindowEvent::WindowCloseRequested(_) => Some(Action::Request(Effect::Quit)),
            _ => {
                input_event(event, &windows, &mut modifiers).and_then(|event| easel.input.handle(event, &current.stage))
            }
        };
        if let Some(action) = action {
            current.send(action);
            is_stale = true;
        }
    }
}

fn input_event(event: &WindowEvent, windows: &Query<&Window>, modifiers: &mut Modifiers) -> Option<InputEvent> {
    Some(match event {
        WindowEvent::KeyboardInput(input) => InputEvent::Key(keyboard::read(input, modifiers)?),
        WindowEvent::KeyboardFocusLost(_) => {
            *modifiers = Modifiers::default();
            return None;
        }
        WindowEvent::CursorMoved(moved) => {
            let pixels = moved.position * windows.get(moved.window).map_or(1.0, Window::scale_factor);
            InputEvent::PointerMoved(pos2(pixels.x, pixels.y))
        }
        WindowEvent::CursorLeft(_) => InputEvent::PointerLeft,
        WindowEvent::MouseButtonInput(input) if input.state.is_pressed() => InputEvent::Pressed(match input.button {
            MouseButton::Left => Button::Primary,
            MouseButton::Middle => Button::Middle,
            _ => Button::Other,
        }),
        WindowEvent::MouseButtonInput(_) => InputEvent::Released,
        WindowEvent::MouseWheel(wheel) => {
            InputEvent::Wheel(if wheel.unit == MouseScrollUnit::Line { wheel.y } else { wheel.y / PIXELS_PER_NOTCH })
        }
        _ => return None,
    })
}
