//! Converts Bevy's key events into the key presses that `ui` takes.

use std::collections::VecDeque;

use bevy::input::keyboard::{self, KeyboardInput};
use winit::event::WindowEvent;

use crate::ui::input::{Key, KeyPress, Modifiers};

/// The modifier keys that are held, as the window reports them. Tracking their presses and releases would leave a key
/// stuck if its release comes under another name, as the right Alt's does on X11.
#[derive(Default)]
pub(super) struct Keyboard {
    latest: Modifiers,
    /// The modifiers that were held at each of this frame's key presses, in order.
    at_presses: VecDeque<Modifiers>,
}

impl Keyboard {
    /// Reads the modifiers from a frame's raw winit events. Call it before [`Self::read`] is given that frame's keys.
    pub(super) fn track_modifiers<'a>(&mut self, events: impl Iterator<Item = &'a WindowEvent>) {
        self.at_presses.clear();
        for event in events {
            match event {
                WindowEvent::ModifiersChanged(modifiers) => {
                    let down = modifiers.state();
                    self.latest = Modifiers {
                        ctrl: down.control_key() || down.super_key(),
                        shift: down.shift_key(),
                        alt: down.alt_key(),
                    };
                }
                WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if event.state.is_pressed() => {
                    self.at_presses.push_back(self.latest)
                }
                _ => {}
            }
        }
    }

    /// Returns the key press for a key event, with its modifiers, or `None` if the event is a release.
    pub(super) fn read(&mut self, input: &KeyboardInput) -> Option<KeyPress> {
        input.state.is_pressed().then(|| KeyPress {
            key: key(input),
            modifiers: self.at_presses.pop_front().unwrap_or(self.latest),
            text: input.text.as_deref().map(str::to_owned),
            is_repeat: input.repeat,
        })
    }
}

fn key(input: &KeyboardInput) -> Key {
    use keyboard::Key::*;
    match &input.logical_key {
        Character(text) => Key::typing(text.to_string(), &format!("{:?}", input.key_code)),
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
