//! Bevy's key events as the key presses that `ui` takes.

use bevy::input::keyboard::{self, KeyCode, KeyboardInput};

use crate::ui::input::{Key, KeyPress, Modifiers};

/// Notes a modifier's going down or up, and gives the press, if the event is one.
pub(super) fn read(input: &KeyboardInput, modifiers: &mut Modifiers) -> Option<KeyPress> {
    use keyboard::Key::{Alt, Control, Super};
    let is_down = input.state.is_pressed();
    match (&input.logical_key, input.key_code) {
        (Control | Super, _) | (_, KeyCode::ControlLeft | KeyCode::ControlRight) => modifiers.ctrl = is_down,
        (_, KeyCode::ShiftLeft | KeyCode::ShiftRight) => modifiers.shift = is_down,
        (Alt, _) | (_, KeyCode::AltLeft) => modifiers.alt = is_down,
        _ => {}
    }
    is_down.then(|| KeyPress {
        key: key(input),
        modifiers: *modifiers,
        text: input.text.as_deref().map(str::to_owned),
        is_repeat: input.repeat,
    })
}

fn key(input: &KeyboardInput) -> Key {
    use keyboard::Key::*;
    match &input.logical_key {
        Character(text) => Key::Character { text: text.to_string(), place: letter_at(input.key_code) },
        Space => Key::Space,
        Enter => Key::Enter,
        Tab => Key::Tab,
        Escape => Key::Escape,
        Backspace => Key::Backspace,
        Delete => Key::Delete,
        Home => Key::Home,
        End => Key::End,
        PageUp => Key::PageUp,
        PageDown => Key::PageDown,
        ArrowUp => Key::Up,
        ArrowRight => Key::Right,
        ArrowDown => Key::Down,
        ArrowLeft => Key::Left,
        other => {
            let mut numbered = [F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12].into_iter().zip(1..);
            numbered.find(|(key, _)| key == other).map_or(Key::Other, |(_, number)| Key::Function(number))
        }
    }
}

fn letter_at(place: KeyCode) -> Option<char> {
    use KeyCode::*;
    let places = [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO, KeyP, KeyQ, KeyR,
        KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ];
    places.into_iter().zip('A'..).find(|&(other, _)| other == place).map(|(_, letter)| letter)
}
