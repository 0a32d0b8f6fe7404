//! Converts the DOM's key events into the key presses that `ui` takes.

use super::messages::KeyEvent;
use crate::ui::input::{Key, KeyPress, Modifiers};

pub(super) fn read(KeyEvent { key, code, ctrl, shift, alt, repeat }: KeyEvent) -> KeyPress {
    let name = match &*key {
        " " => "Space",
        "Escape" => "Esc",
        other => other.strip_prefix("Arrow").unwrap_or(other),
    };
    let named = Key::NAMED.into_iter().find(|(_, other)| *other == name).map(|(key, _)| key);
    let named = named.or_else(|| Some(Key::Function(name.strip_prefix('F')?.parse().ok()?)));
    let text = (key.chars().count() == 1).then_some(key);

    let key = named.or_else(|| Some(Key::typing(text.clone()?, &code))).unwrap_or(Key::Other);
    KeyPress { key, modifiers: Modifiers { ctrl, shift, alt }, text, is_repeat: repeat }
}
