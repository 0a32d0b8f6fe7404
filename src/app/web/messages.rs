//! What passes between the page and the app, as JSON. `web/page/messages.ts` has the page's side.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::stage::Notes;

/// Points are in the canvas's pixels.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(super) enum Event {
    /// The first. `visit` differs from every other visit's, and later ones sort later.
    Arrived {
        address: String,
        stored: BTreeMap<String, String>,
        visit: String,
        preferences: Preferences,
    },
    Preferences(Preferences),
    Resized {
        width: u32,
        height: u32,
        density: f32,
    },
    Navigated {
        address: String,
    },
    /// Another tab has removed something from the storage.
    Forgotten {
        key: String,
    },
    Key(KeyEvent),
    PointerMoved {
        x: f32,
        y: f32,
    },
    PointerLeft,
    Pressed {
        button: u8,
    },
    Released,
    Wheel {
        notches: f32,
        is_pinch: bool,
    },
    Touch {
        finger: i64,
        phase: Phase,
        x: f32,
        y: f32,
    },
    Focused {
        id: String,
    },
    Activated {
        id: String,
    },
    Typed {
        id: String,
        text: String,
    },
    Pasted {
        text: String,
    },
    PasteRefused,
    /// From the window of the notes.
    Notes {
        button: NotesButton,
    },
    Uploaded,
    Notify {
        text: String,
        is_warning: bool,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum NotesButton {
    Back,
    Next,
    Blank,
    ToggleTimer,
    ResetTimer,
    Close,
    /// Only time has passed.
    Nothing,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Preferences {
    pub is_light: bool,
    pub reduces_motion: bool,
    pub is_touch: bool,
}

/// `key` and `code` are the DOM's.
#[derive(Deserialize)]
pub(super) struct KeyEvent {
    pub key: String,
    pub code: String,
    pub ctrl: bool,
    pub shift: bool,
    pub alt: bool,
    pub repeat: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Phase {
    Began,
    Moved,
    Ended,
    Cancelled,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(super) enum Command {
    /// A new one gets its own entry in the history.
    SetAddress {
        fragment: String,
        is_new: bool,
    },
    Store {
        key: String,
        text: String,
    },
    /// Only if it still holds this text, since another tab may have written since.
    Forget {
        key: String,
        text: String,
    },
    Copy {
        text: String,
        what: &'static str,
    },
    ReadClipboard,
    Pick {
        is_folder: bool,
    },
    Download {
        name: String,
        bytes: Vec<u8>,
    },
    Screenshot,
    ToggleFullScreen,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Report {
    pub commands: Vec<Command>,
    pub outline: Vec<Item>,
    pub title: String,
    pub is_light: bool,
    /// As CSS names it.
    pub cursor: &'static str,
    /// Pixels in a layout unit.
    pub scale: f32,
    pub has_unsaved_edits: bool,
    pub is_talking: bool,
    /// There are none unless their window should be open.
    pub notes: Option<TimedNotes>,
    pub wants_frame: bool,
    pub has_work: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct TimedNotes {
    #[serde(flatten)]
    pub notes: Notes,
    pub timer: String,
    pub is_timing: bool,
}

/// A control, or some words.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Item {
    /// As text, since JavaScript's numbers are too small for it.
    pub id: String,
    pub role: &'static str,
    pub name: String,
    pub value: Option<String>,
    /// Left, top, width and height.
    pub rect: [f32; 4],
    pub is_enabled: bool,
    pub has_focus: bool,
    pub is_announced: bool,
}
