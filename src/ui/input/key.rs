//! A key press, whatever window it comes from.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Key {
    /// What the key types, and the capital letter, digit or sign that has its place on a US keyboard.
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
    /// F1 to F12.
    Function(u8),
    Other,
}

/// Which modifier keys are down. Cmd counts as Ctrl.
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
    /// What it would put in a text field.
    pub text: Option<String>,
    /// Whether it comes of holding the key down.
    pub is_repeat: bool,
}

impl Key {
    /// Each key that is not a character, but for the function keys, and its name in the table of bindings.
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

    /// `code` is the name of its place, such as `KeyA` or `Digit1`.
    pub fn typing(text: String, code: &str) -> Self {
        let plain = code.strip_prefix("Key").or(code.strip_prefix("Digit")).and_then(|letter| letter.parse().ok());
        Self::Character { text, place: plain.or_else(|| Some(SIGNS.iter().find(|(name, _)| *name == code)?.1)) }
    }
}

/// The places that stand in for what a layout cannot type, as the DOM and winit name them.
const SIGNS: [(&str, char); 6] =
    [("Period", '.'), ("BracketLeft", '['), ("BracketRight", ']'), ("Minus", '-'), ("Equal", '='), ("Slash", '/')];

impl KeyPress {
    /// On a Mac and in much of Europe it takes Option or AltGr to type a bracket, and then they are no modifiers.
    pub fn as_typed(mut self) -> Self {
        if let Key::Character { text, place } = &self.key
            && self.modifiers.alt
            && text.parse().is_ok_and(|sign: char| sign.is_ascii_punctuation() && *place != Some(sign))
        {
            (self.modifiers.ctrl, self.modifiers.alt) = (false, false);
        }
        self
    }

    /// The name of its place, for a key that types nothing of use. A clicker sends a place, and not a character.
    pub fn name_of_place(&self) -> Option<String> {
        let Key::Character { place: Some(place), .. } = self.key else {
            return None;
        };
        (self.modifiers == Modifiers::default() && !place.is_ascii_alphabetic()).then(|| place.to_string())
    }
    /// As the table of bindings writes it, such as `Ctrl+S`.
    pub fn name(&self) -> Option<String> {
        let Modifiers { ctrl, shift, .. } = self.modifiers;
        let (key, shift_counts) = match &self.key {
            Key::Character { text, .. } if text == "=" => ("+".to_owned(), false),
            Key::Character { text, .. } if text.is_ascii() => {
                (text.to_uppercase(), ctrl && text.chars().all(char::is_alphabetic))
            }
            // On a layout with another script, keys go by their place.
            Key::Character { place: Some('3'), .. } if shift => ("#".to_owned(), false),
            Key::Character { place: Some('/'), .. } if shift => ("?".to_owned(), false),
            Key::Character { place, .. } => (place.as_ref()?.to_string(), ctrl),
            // Some clickers start a slide show with Shift+F5.
            &Key::Function(number) => (format!("F{number}"), number != 5),
            key => (Key::NAMED.into_iter().find(|(named, _)| named == key)?.1.to_owned(), *key != Key::Escape),
        };
        let prefix = |is_down, prefix| if is_down { prefix } else { "" };
        let name = format!("{}{}{key}", prefix(ctrl, "Ctrl+"), prefix(shift && shift_counts, "Shift+"));
        Some(if name == "Ctrl+Shift+Z" { "Ctrl+Y".to_owned() } else { name })
    }
}
