//! Key presses in a form that the desktop and the browser share, and their names in the table of bindings.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Key {
    /// A key that types a character. `text` is what it types. `place` is the capital letter, digit or symbol at the
    /// same position on a US keyboard, if that is known.
    Character {
        text: String,
        place: Option<char>,
    },
    Space,
    Enter,
    Tab,
    Escape,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    Up,
    Right,
    Down,
    Left,
    /// A function key, from F1 to F12.
    Function(u8),
    Other,
}

/// The modifier keys that are held down. Cmd counts as Ctrl.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub ctrl: bool,
    pub shift: bool,
    pub alt: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyPress {
    pub key: Key,
    pub modifiers: Modifiers,
    /// The text that this key press would insert in a text field.
    pub text: Option<String>,
    /// Whether this press is an automatic repeat, from holding the key down.
    pub is_repeat: bool,
}

impl Key {
    /// The keys other than characters and function keys, each with its name in the table of key bindings.
    pub const NAMED: [(Self, &str); 14] = [
        (Self::Space, "Space"),
        (Self::Enter, "Enter"),
        (Self::Tab, "Tab"),
        (Self::Escape, "Esc"),
        (Self::Backspace, "Backspace"),
        (Self::Delete, "Delete"),
        (Self::Home, "Home"),
        (Self::End, "End"),
        (Self::PageUp, "PageUp"),
        (Self::PageDown, "PageDown"),
        (Self::Up, "Up"),
        (Self::Right, "Right"),
        (Self::Down, "Down"),
        (Self::Left, "Left"),
    ];

    /// Makes a key that types `text`. `code` names the physical key, such as `KeyA` or `Digit1`.
    pub fn typing(text: String, code: &str) -> Self {
        let plain = code.strip_prefix("Key").or(code.strip_prefix("Digit")).and_then(|letter| letter.parse().ok());
        Self::Character {
            text,
            place: plain.or_else(|| Some(PUNCTUATION_KEYS.iter().find(|(name, _)| *name == code)?.1)),
        }
    }
}

/// The punctuation keys that are also recognised by position, for keyboard layouts that cannot type them. Each has its
/// code in the DOM and winit, and its character on a US keyboard.
const PUNCTUATION_KEYS: [(&str, char); 6] =
    [("Period", '.'), ("BracketLeft", '['), ("BracketRight", ']'), ("Minus", '-'), ("Equal", '='), ("Slash", '/')];

impl KeyPress {
    /// Returns this press without Ctrl and Alt, if they were held only to type a symbol. On a Mac and in much of
    /// Europe, typing a bracket takes Option or AltGr.
    pub fn as_typed(mut self) -> Self {
        if let Key::Character { text, place } = &self.key
            && self.modifiers.alt
            && text.parse().is_ok_and(|sign: char| sign.is_ascii_punctuation() && *place != Some(sign))
        {
            (self.modifiers.ctrl, self.modifiers.alt) = (false, false);
        }
        self
    }

    /// Returns the digit or symbol at this key's position on a US keyboard, or `None` for a letter or with a modifier
    /// held. It is the fallback for a key whose own character is not bound, because a presentation remote sends a
    /// position and not a character.
    pub fn name_on_us_keyboard(&self) -> Option<String> {
        let Key::Character { place: Some(place), .. } = self.key else {
            return None;
        };
        (self.modifiers == Modifiers::default() && !place.is_ascii_alphabetic()).then(|| place.to_string())
    }

    /// Returns the name of this press in the table of key bindings, such as `Ctrl+S`, or `None` for an unknown key.
    pub fn name(&self) -> Option<String> {
        let Modifiers { ctrl, shift, .. } = self.modifiers;
        let (key, shift_counts) = match &self.key {
            Key::Character { text, .. } if text == "=" => ("+".to_owned(), false),
            Key::Character { text, .. } if text.is_ascii() => {
                (text.to_uppercase(), ctrl && text.chars().all(char::is_alphabetic))
            }
            // On a layout with a non-Latin script, keys are named by their position on a US keyboard.
            Key::Character { place: Some('3'), .. } if shift => ("#".to_owned(), false),
            Key::Character { place: Some('/'), .. } if shift => ("?".to_owned(), false),
            Key::Character { place, .. } => (place.as_ref()?.to_string(), ctrl),
            // Some presentation remotes start a slide show with Shift+F5, so that counts as F5.
            &Key::Function(number) => (format!("F{number}"), number != 5),
            key => (Key::NAMED.into_iter().find(|(named, _)| named == key)?.1.to_owned(), *key != Key::Escape),
        };
        let prefix = |is_down, prefix| if is_down { prefix } else { "" };
        let name = format!("{}{}{key}", prefix(ctrl, "Ctrl+"), prefix(shift && shift_counts, "Shift+"));
        Some(if name == "Ctrl+Shift+Z" { "Ctrl+Y".to_owned() } else { name })
    }
}
