//! The table of key bindings. Key handling, the help overlay and the tooltips all read it.

use std::{array, sync::LazyLock};

use crate::{
    puzzle::Step::{self, East, North, South, West},
    stage::{
        Action, CameraAction, DirectAction, DisplayAction, DocumentAction, Edit, Effect, FormKind, JobRequest, Mode,
        Overlay, Platform, Play, SpeakerAction, Stage, StoryAction, TalkAction, Target, Transport, WatchAction,
    },
    ui::views::view_choices,
};

/// The situation in which a key binding applies. If several bindings of a key apply, the earliest variant wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    /// The binding applies while a beat, which is one prepared step of a talk, is shown.
    OnScript,
    Edit,
    /// The binding applies while a talk is open, even if the speaker has left its prepared steps to explore.
    Talk,
    Play,
    /// The binding applies while the user has selected a maze cell, or a layer (the search's states with one board), to
    /// see its details.
    Inspecting,
    /// The binding applies while something with a timeline is shown, such as a search or a replay.
    Watch,
    /// The binding applies except in Play, where undoing is about the walk, and a change to the maze would end that walk.
    OutsidePlay,
    Always,
}

impl Scope {
    /// Returns whether this scope's binding of `key` applies in the app's current state, `stage`.
    fn holds(self, key: &str, stage: &Stage) -> bool {
        let is_free = stage.beat().is_none();
        // During a replay in Play or Edit mode, the playback keys control the replay, and the mode keeps its other
        // keys.
        let is_modes_key = || is_free && !(stage.has_timeline() && is_playback_key(key));
        match self {
            Self::OnScript => !is_free,
            Self::Talk => stage.presenting().place().is_some(),
            Self::Edit => stage.mode() == Mode::Edit && is_modes_key(),
            Self::Play => stage.mode() == Mode::Play && is_modes_key(),
            Self::Inspecting => {
                is_free
                    && (stage.watch().focus().inspection().is_some()
                        || stage.shows_layers() && stage.watch().focus().layer().is_some())
            }
            Self::Watch => stage.has_timeline(),
            Self::OutsidePlay => stage.mode() != Mode::Play,
            Self::Always => true,
        }
    }
}

/// One line of the help overlay: a description, and the keys that it covers with their actions.
pub struct Row {
    pub label: &'static str,
    pub scope: Scope,
    pub keys: Vec<(&'static str, Action)>,
}

pub struct Group {
    pub title: &'static str,
    pub rows: Vec<Row>,
}

pub const ARROWS: [&str; 4] = ["Up", "Right", "Down", "Left"];
pub const DIGITS: [&str; 10] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];
/// The keys that the web version leaves to the browser.
const BROWSERS_KEYS: [&str; 10] = ["F1", "F5", "F10", "F11", "F12", "Ctrl+N", "Ctrl+G", "Ctrl+Q", "Ctrl++", "Ctrl+-"];
/// The factor by which one press of a zoom key or button changes the zoom.
pub const ZOOM_NOTCH: f32 = 1.5;

fn row<const N: usize>(scope: Scope, label: &'static str, keys: [(&'static str, Action); N]) -> Row {
    Row { label, scope, keys: keys.into() }
}

fn key(name: &'static str, action: impl Into<Action>) -> (&'static str, Action) {
    (name, action.into())
}

fn arrows<A: Into<Action>>(scope: Scope, label: &'static str, names: [&'static str; 4], action: fn(Step) -> A) -> Row {
    Row {
        label,
        scope,
        keys: names.into_iter().zip([North, East, South, West].map(|step| action(step).into())).collect(),
    }
}

#[rustfmt::skip]
pub static GROUPS: LazyLock<[Group; 7]> = LazyLock::new(|| {
    use Action::SetMode;
    use Scope::{Always, Inspecting, OnScript, Watch};
    let toggle = DisplayAction::ToggleOverlay;
    let typed = |name: &'static str| key(name, Edit::Type(name.chars().next().unwrap_or_default()));
    [
        Group { title: "Watch", rows: vec![
            row(Watch, "Play or pause", [key("Space", Transport::Toggle)]),
            row(Watch, "Guided, or a steady speed", [key("U", StoryAction::TogglePace)]),
            row(Watch, "One state back, on", [key("Left", Transport::StateBack), key("Right", Transport::StateForward)]),
            row(Watch, "One event back, on", [key("Shift+Left", Transport::EventBack), key("Shift+Right", Transport::EventForward)]),
            row(Watch, "Faster, slower", [key("Up", Transport::Faster), key("Down", Transport::Slower)]),
            row(Watch, "Previous, next win", [key("PageUp", Transport::PreviousWin), key("PageDown", Transport::NextWin)]),
            row(Watch, "Start, finish", [key("Home", Transport::Seek(Target::Start)), key("End", Transport::Seek(Target::End))]),
            row(Always, "Next search", [key("A", WatchAction::NextAlgorithm)]),
            row(Always, "Searches, first wrong step", [key("M", toggle(Overlay::Searches(0))), key("D", WatchAction::SeekFirstWrongStep)]),
            row(Always, "Watch, play, edit", [key("W", SetMode(Mode::Watch)), key("P", SetMode(Mode::Play)), key("E", SetMode(Mode::Edit))]),
        ] },
        Group { title: "Look closer", rows: vec![
            Row { label: "The views", scope: Watch, keys: view_choices().into_iter().map(|choice| (choice.key, choice.action)).collect() },
            row(Always, "Maze or copies", [key("V", Action::ToggleView)]),
            row(Always, "Previous, next board", [key("[", Action::SelectBy(-1)), key("]", Action::SelectBy(1))]),
            row(Always, "Replay it", [key("Enter", Action::Activate)]),
            row(Always, "Inspect a cell or copy", [key("I", Action::ToggleInspection)]),
            arrows(Inspecting, "Inspect the next one", ARROWS, Action::MoveCursor),
            row(Always, "Why not this board?", [key("Y", Action::AskWhyNot)]),
            row(Always, "Filter, sort the gallery", [key("G", toggle(Overlay::Arrange)), key("S", WatchAction::ToggleSort)]),
            row(Always, "Close, cancel or deselect", [key("Esc", Action::Dismiss)]),
        ] },
        Group { title: "Picture", rows: vec![
            row(Always, "Zoom in, out, to fit", [key("+", CameraAction::Zoom(ZOOM_NOTCH)), key("-", CameraAction::Zoom(1.0 / ZOOM_NOTCH)), key("0", CameraAction::Fit)]),
            arrows(Always, "Pan", ["Ctrl+Up", "Ctrl+Right", "Ctrl+Down", "Ctrl+Left"], CameraAction::Pan),
            row(Always, "Text size", [key("Ctrl++", DisplayAction::ScaleText(1)), key("Ctrl+-", DisplayAction::ScaleText(-1))]),
            row(Always, "Side panels", [key("C", Action::TogglePanels)]),
            row(Watch, "Heat map, beside the disc", [key("H", DisplayAction::ToggleHeat)]),
            row(Always, "Hide or reveal the answer", [key("R", DisplayAction::ToggleAnswer)]),
            row(Always, "Theme", [key("T", DisplayAction::ToggleTheme)]),
            row(Always, "Full screen", [key("F", Effect::ToggleFullScreen), key("F11", Effect::ToggleFullScreen)]),
            row(Always, "Screenshot", [key("F12", Effect::Screenshot)]),
            row(Always, "Help", [key("?", toggle(Overlay::Help)), key("F1", toggle(Overlay::Help))]),
            row(Always, "More", [key("F10", toggle(Overlay::Menu))]),
        ] },
        Group { title: "Levels", rows: vec![
            row(Always, "Levels", [key("L", toggle(Overlay::Levels))]),
            row(Always, "Share a link and its QR code", [key("Q", Action::Share)]),
            row(Always, "Open, save", [key("Ctrl+O", JobRequest::AskWhatToOpen), key("Ctrl+S", DocumentAction::Save)]),
            row(Always, "Save as", [key("Ctrl+Shift+S", DocumentAction::SaveAs)]),
            row(Always, "Copy, paste a maze", [key("Ctrl+C", DocumentAction::Copy), key("Ctrl+V", JobRequest::Paste)]),
            row(Always, "New level, generate", [key("Ctrl+N", Edit::NewLevel), key("Ctrl+G", Action::OpenForm(FormKind::Generate))]),
            row(Always, "Quit", [key("Ctrl+Q", Effect::Quit)]),
        ] },
        Group { title: "Play", rows: vec![
            arrows(Scope::Play, "Walk", ARROWS, Play::Step),
            row(Scope::Play, "Undo", [key("Backspace", Play::Undo), key("Ctrl+Z", Play::Undo)]),
            row(Scope::Play, "Restart, hint", [key("Home", Play::Restart), key("H", Play::Hint)]),
            row(Scope::Play, "Next level, once this is over", [key("N", Action::NextLevel)]),
        ] },
        Group { title: "Edit", rows: vec![
            arrows(Scope::Edit, "Move the cursor", ARROWS, Action::MoveCursor),
            row(Scope::Edit, "Hay, floor, start", ["#", ".", "B"].map(typed)),
            row(Scope::Edit, "A move, such as M13", ["M", "O", "1", "2", "3"].map(typed)),
            row(Scope::Edit, "Paint, erase", [key("Space", Edit::Put(None)), key("Delete", Edit::Type('.')), key("Backspace", Edit::Type('.'))]),
            arrows(Scope::Edit, "Resize", ["Shift+Up", "Shift+Right", "Shift+Down", "Shift+Left"], Edit::Resize),
            row(Scope::OutsidePlay, "Undo, redo", [key("Ctrl+Z", Edit::Undo), key("Ctrl+Y", Edit::Redo)]),
            row(Scope::Edit, "Name and description", [key("F2", Action::OpenForm(FormKind::Describe))]),
        ] },
        Group { title: "Talk", rows: vec![
            row(Always, "Give it, or return to it", [key("F5", TalkAction::Resume)]),
            row(Always, "Add a beat; spotlight, stretch", [key("K", Action::OpenForm(FormKind::AddBeat)), key("X", DirectAction::ToggleAiming), key("J", DirectAction::MarkStretch)]),
            row(Scope::Talk, "Back, next", [key("PageUp", TalkAction::Back), key("PageDown", TalkAction::Next)]),
            row(OnScript, "Back, on the script", [key("Left", TalkAction::Back), key("Up", TalkAction::Back), key("Backspace", TalkAction::Backspace)]),
            row(OnScript, "Next", [key("Right", TalkAction::Next), key("Down", TalkAction::Next), key("Space", TalkAction::Next), key("Enter", TalkAction::Enter)]),
            row(OnScript, "A beat’s number, then Enter", array::from_fn::<_, 10, _>(|digit| key(DIGITS[digit], TalkAction::Digit(digit as u8)))),
            row(OnScript, "All the beats", [key("O", toggle(Overlay::Beats))]),
            row(OnScript, "Presenter’s window, swap screens", [key("N", SpeakerAction::TogglePresenter), key("S", Effect::SwapScreens)]),
            row(OnScript, "Pause, reset its timer", [key("C", SpeakerAction::ToggleTimer), key("Z", SpeakerAction::ResetTimer)]),
            row(Scope::Talk, "Blank the screen", [".", "B"].map(|name| key(name, TalkAction::ToggleBlank))),
        ] },
    ]
});

fn bindings() -> impl Iterator<Item = (Scope, &'static str, &'static Action)> {
    let rows = GROUPS.iter().flat_map(|group| &group.rows);
    rows.flat_map(|row| row.keys.iter().map(|(key, action)| (row.scope, *key, action)))
}

fn is_playback_key(key: &str) -> bool {
    bindings().any(|(_, name, action)| name == key && matches!(action, Action::Watch(WatchAction::Transport(_))))
}

/// Returns whether the app handles `key`, and does not leave it to the browser. A browser keeps its own shortcuts,
/// except that F5 from a presentation remote must not reload the page during a talk.
pub fn is_handled_by_app(key: &str, stage: &Stage) -> bool {
    stage.host().platform() == Platform::Desktop
        || !BROWSERS_KEYS.contains(&key)
        || (key == "F5" && stage.presenting().place().is_some())
}

/// Returns the action that the key named `key` is bound to in the app's current state, if any.
pub fn action_for(key: &str, stage: &Stage) -> Option<Action> {
    let candidates =
        bindings().filter(|&(scope, name, _)| name == key && scope.holds(key, stage) && is_handled_by_app(name, stage));
    candidates.min_by_key(|&(scope, ..)| scope).map(|(.., action)| action.clone())
}

/// Returns the name of a key that is bound to `action`, if there is one.
pub fn key_for(action: &Action, stage: &Stage) -> Option<&'static str> {
    bindings().find(|&(_, key, bound)| bound == action && is_handled_by_app(key, stage)).map(|(_, key, _)| key)
}
