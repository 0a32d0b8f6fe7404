//! Turns the windows' events into actions, in the order in which they happened.

mod ime;
mod keyboard;

use bevy::{
    input::{mouse::MouseScrollUnit, touch},
    prelude::*,
    window::{FileDragAndDrop, WindowEvent},
    winit::RawWinitWindowEvent,
};
use emath::pos2;
use keyboard::Keyboard;

use crate::{
    app::{
        CurrentStage, Phase, WindowRole,
        windows::{PaintedWindows, paint_all},
    },
    stage::{Effect, JobRequest, SpeakerAction},
    ui::{
        Button,
        input::{InputEvent, Touch, TouchPhase},
    },
};

/// How far a touchpad scrolls for one notch of a wheel, in pixels.
const PIXELS_PER_NOTCH: f32 = 60.0;

pub fn plugin(app: &mut App) {
    app.add_message::<WindowEvent>()
        .add_message::<RawWinitWindowEvent>()
        .add_systems(Update, (read_events.in_set(Phase::Input), ime::enable_for_focused_field.in_set(Phase::Follow)));
}

fn read_events(
    mut events: MessageReader<WindowEvent>,
    mut windows: PaintedWindows,
    mut current: ResMut<CurrentStage>,
    mut raw_events: MessageReader<RawWinitWindowEvent>,
    mut keyboard: Local<Keyboard>,
    // A pinch does not say which window it is for.
    mut under_pointer: Local<Option<Entity>>,
) {
    keyboard.track_modifiers(raw_events.read().map(|raw| &raw.event));
    // Several events can come in one frame. Each must be matched against the picture as the one before left it, so the
    // windows are repainted in between.
    let mut is_stale = false;
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => *under_pointer = Some(moved.window),
            WindowEvent::Ime(event) => {
                if let Some(action) = ime::read(event) {
                    current.send(action);
                }
            }
            WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
                current.send(JobRequest::Open(path_buf.clone()))
            }
            WindowEvent::WindowCloseRequested(request) => match windows.get(request.window) {
                Ok((WindowRole::Presenter, ..)) => current.send(SpeakerAction::ShowPresenter(false)),
                Err(_) => {}
                _ => current.send(Effect::Quit),
            },
            _ => {}
        }
        let scale_factor =
            |window| windows.get(window).ok().and_then(|(_, window, ..)| window).map_or(1.0, Window::scale_factor);
        let Some((window, event)) = input_event(event, scale_factor, &mut keyboard, *under_pointer) else {
            continue;
        };
        if !matches!(event, InputEvent::PointerMoved(_)) && std::mem::take(&mut is_stale) {
            paint_all(current.stage(), &mut windows);
        }
        // A key may move the focus, and so change the picture with no action.
        is_stale |= matches!(event, InputEvent::Key(_));
        if let Ok((.., mut input, _)) = windows.get_mut(window)
            && let Some(action) = input.handle(event, current.stage())
        {
            current.send_from(window, action);
            is_stale = true;
        }
    }
}

/// Converts a Bevy event into the event that `ui` takes, and returns it with its window. Returns `None` for an event
/// that `ui` has no use for.
fn input_event(
    event: &WindowEvent,
    scale_factor: impl Fn(Entity) -> f32,
    keyboard: &mut Keyboard,
    under_pointer: Option<Entity>,
) -> Option<(Entity, InputEvent)> {
    let pixels = |point: Vec2, window| pos2(point.x, point.y) * scale_factor(window);
    Some(match event {
        WindowEvent::KeyboardInput(input) => (input.window, InputEvent::Key(keyboard.read(input)?)),
        WindowEvent::CursorMoved(moved) => {
            (moved.window, InputEvent::PointerMoved(pixels(moved.position, moved.window)))
        }
        WindowEvent::TouchInput(input) => {
            let phase = match input.phase {
                touch::TouchPhase::Started => TouchPhase::Began,
                touch::TouchPhase::Moved => TouchPhase::Moved,
                touch::TouchPhase::Ended => TouchPhase::Ended,
                touch::TouchPhase::Canceled => TouchPhase::Cancelled,
            };
            (
                input.window,
                InputEvent::Touch(Touch { finger: input.id, phase, at: pixels(input.position, input.window) }),
            )
        }
        WindowEvent::PinchGesture(pinch) => (under_pointer?, InputEvent::Pinch(pinch.0.exp())),
        WindowEvent::CursorLeft(left) => (left.window, InputEvent::PointerLeft),
        WindowEvent::MouseButtonInput(input) if input.state.is_pressed() => {
            let button = match input.button {
                MouseButton::Left => Button::Primary,
                MouseButton::Middle => Button::Middle,
                _ => Button::Other,
            };
            (input.window, InputEvent::Pressed(button))
        }
        WindowEvent::MouseButtonInput(input) => (input.window, InputEvent::Released),
        WindowEvent::MouseWheel(wheel) => {
            let notches = if wheel.unit == MouseScrollUnit::Line { wheel.y } else { wheel.y / PIXELS_PER_NOTCH };
            (wheel.window, InputEvent::Wheel(notches))
        }
        _ => return None,
    })
}
