//! The messages that pass between the page and the app, as JSON. `web/page/messages.ts` declares the page's side.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::stage::Notes;

/// Something that has happened in the page. Coordinates are in the canvas's pixels.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(super) enum Event {
    /// The page has loaded. `stored` is what the browser's storage holds. `visit` is an id for this visit, which is
    /// unique and sorts after those of earlier visits.
    Arrived {
        address: String,
        stored: BTreeMap<String, String>,
        visit: String,
        preferences: Preferences,
        talk: ArrivingTalk,
        /// The link to the level or the set that is inside the page's own file.
        own_link: Option<String>,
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
    /// Another tab has removed `key` from the browser's storage.
    Forgotten {
        key: String,
    },
    /// Another tab may have stored more progress.
    ProgressChanged,
    /// The visitor has pressed the browser's Back button in order to close a sheet.
    BackFromSheet,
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
        /// Whether the page is in another's iframe.
        is_embedded: bool,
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
    /// The browser would not let the page read the clipboard.
    PasteRefused,
    /// A button was pressed in the window that shows the speaker's notes.
    Notes {
        button: NotesButton,
    },
    /// The page has finished handing over the files that the user picked or dropped.
    Uploaded,
    Notify {
        text: String,
        is_warning: bool,
    },
}

/// What the page knows of a talk when it has loaded. Each talk is a packed `talk::Bundle`.
#[derive(Deserialize)]
pub(super) struct ArrivingTalk {
    /// The talk that is inside the page's own file.
    pub own: Option<String>,
    /// The talk from a file that was being given before the page was reloaded.
    pub kept: Option<String>,
    /// Where the speaker was before the page was reloaded.
    pub place: Option<TalkPlace>,
}

/// Where a speaker is in a talk.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub(super) struct TalkPlace {
    pub beat: usize,
    pub has_file: bool,
    pub is_off_script: bool,
    pub is_blank: bool,
    pub has_notes: bool,
    /// The seconds on the timer, and whether it is running. It is `None` for a talk that has yet to begin.
    pub timer: Option<(f64, bool)>,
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
    /// No button was pressed. The notes window sends this so that its timer is updated.
    Nothing,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Preferences {
    pub is_light: bool,
    pub reduces_motion: bool,
    pub is_touch: bool,
}

/// A key press. `key` and `code` are the fields of the DOM's `KeyboardEvent` that have those names.
#[derive(Deserialize)]
pub(super) struct KeyEvent {
    pub key: String,
    pub code: String,
    pub ctrl: bool,
    pub shift: bool,
    pub alt: bool,
    pub repeat: bool,
}

/// The phase of a touch event: whether the finger has gone down, moved or lifted, or the touch was cancelled.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Phase {
    Began,
    Moved,
    Ended,
    Cancelled,
}

/// Something that the app asks the page to do.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(super) enum Command {
    /// Sets the part of the page's address after `#`. If `is_new` is set, the address gets its own entry in the
    /// history.
    SetAddress {
        fragment: String,
        is_new: bool,
    },
    Store {
        key: String,
        text: String,
    },
    /// Removes `key` from the browser's storage, but only if it still holds `text`, since another tab may have changed
    /// it.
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
    /// Keeps this packed talk for the next reload, or forgets the one that is kept.
    KeepTalk {
        bundle: Option<String>,
    },
    /// Downloads the one-file page under `name`, with `text` inside it as its `content`, which is "talk" or "link".
    DownloadPage {
        name: String,
        content: &'static str,
        text: String,
    },
    Screenshot,
    ToggleFullScreen,
}

/// What the app tells the page after each update.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Report {
    pub commands: Vec<Command>,
    pub outline: Vec<Item>,
    pub title: String,
    pub is_light: bool,
    /// The mouse cursor to show, as a value of the CSS property `cursor`.
    pub cursor: &'static str,
    /// The interface's scale factor: the number of canvas pixels in one unit of layout length.
    pub scale: f32,
    pub has_unsaved_edits: bool,
    /// Whether a sheet is open that the browser's Back button should close.
    pub has_sheet: bool,
    /// Whether a finger that moves on the maze walks or paints, so that it must not scroll a page round this one.
    pub takes_swipes: bool,
    pub talk: Option<TalkPlace>,
    /// Whether a talk is about to come on show, so that the picture until then is not worth seeing.
    pub is_preparing_talk: bool,
    /// The speaker's notes, or `None` if the window for them should be closed.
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
    /// Whether the speaker is ahead or behind, in words. It is `None` if the talk has no target time.
    pub lateness: Option<String>,
}

/// A control or a piece of text in the picture, for which the page makes an invisible element that screen readers can
/// use.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Item {
    /// The control's id, as a string because a JavaScript number cannot hold it exactly.
    pub id: String,
    pub role: &'static str,
    pub name: String,
    pub value: Option<String>,
    /// The item's left edge, top edge, width and height.
    pub rect: [f32; 4],
    pub is_enabled: bool,
    pub has_focus: bool,
    pub is_announced: bool,
}
