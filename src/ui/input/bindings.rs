//! The one table of keys. The router, the help overlay and the tooltips all read it.

use std::sync::LazyLock;

use crate::{
    puzzle::Step::{self, East, North, South, West},
    solver::Position,
    stage::{
        Action, CameraAction, DocumentAction, Edit, Effect, FormKind, JobRequest, Mode, Overlay, Play, Stage,
        TalkAction, Target, Transport, ViewAction, WatchAction,
    },
};

/// When a binding applies. The earlier scope gets a key first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    OnScript,
    Edit,
    Talk,
    Play,
    Inspecting,
    Watch,
    Always,
}

impl Scope {
    fn holds(self, stage: &Stage) -> bool {
        let is_free = stage.beat().is_none();
        match self {
            Self::OnScript => !is_free,
            Self::Talk => stage.presenting().place().is_some(),
            Self::Edit => is_free && stage.mode() == Mode::Edit,
            Self::Play => is_free && stage.mode() == Mode::Play,
            Self::Inspecting => {
                is_free
                    && (stage.watch().focus().inspection().is_some()
                        || stage.shows_layers() && stage.watch().focus().layer().is_some())
            }
            Self::Watch => stage.mode() == Mode::Watch,
            Self::Always => true,
        }
    }
}

/// A line of the help overlay.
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
pub const ZOOM_NOTCH: f32 = 1.5;

fn row<const N: usize>(scope: Scope, label: &'static str, keys: [(&'static str, Action); N]) -> Row {
    Row { label, scope, keys: keys.into() }
}

fn arrows(scope: Scope, label: &'static str, names: [&'static str; 4], action: fn(Step) -> Action) -> Row {
    Row { label, scope, keys: names.into_iter().zip([North, East, South, West].map(action)).collect() }
}

#[rustfmt::skip]
pub static GROUPS: LazyLock<[Group; 7]> = LazyLock::new(|| {
    use Action::{Request, SetMode};
    use Scope::{Always, Inspecting, OnScript, Watch};
    let (go, edit, play, talk) = (<Action as From<Transport>>::from, Action::Edit, Action::Play, Action::Talk);
    let toggle = |overlay| Action::View(ViewAction::ToggleOverlay(overlay));
    let typed = |key: &'static str| (key, edit(Edit::Type(key.chars().next().unwrap_or_default())));
    [
        Group { title: "Watch", rows: vec![
            row(Watch, "Play or pause", [("Space", go(Transport::Toggle))]),
            row(Watch, "One state back, on", [("Left", go(Transport::StateBack)), ("Right", go(Transport::StateForward))]),
            row(Watch, "One event back, on", [("Shift+Left", go(Transport::EventBack)), ("Shift+Right", go(Transport::EventForward))]),
            row(Watch, "Faster, slower", [("Up", go(Transport::Faster)), ("Down", go(Transport::Slower))]),
            row(Watch, "Previous, next win", [("PageUp", go(Transport::PreviousWin)), ("PageDown", go(Transport::NextWin))]),
            row(Watch, "Start, finish", [("Home", go(Transport::Seek(Target::Position(Position::FIRST)))), ("End", go(Transport::Seek(Target::End)))]),
            row(Always, "Next search", [("A", Action::Watch(WatchAction::NextAlgorithm))]),
            row(Always, "Mistakes, first wrong step", [("M", toggle(Overlay::Searches)), ("D", Action::Watch(WatchAction::SeekDeparture))]),
            row(Always, "Watch, play, edit", [("W", SetMode(Mode::Watch)), ("P", SetMode(Mode::Play)), ("E", SetMode(Mode::Edit))]),
        ] },
        Group { title: "Look closer", rows: vec![
            row(Always, "Maze or layers", [("V", Action::ToggleView)]),
            row(Always, "Previous, next board", [("[", Action::SelectBy(-1)), ("]", Action::SelectBy(1))]),
            row(Always, "Replay it", [("Enter", Action::Activate)]),
            row(Always, "Inspect a cell or layer", [("I", Action::ToggleInspection)]),
            arrows(Inspecting, "Inspect the next one", ARROWS, Action::MoveCursor),
            row(Always, "Why not this board?", [("Y", Action::AskWhyNot)]),
            row(Always, "Filter, sort the gallery", [("G", toggle(Overlay::Arrange)), ("S", Action::Watch(WatchAction::ToggleSort))]),
            row(Always, "Close or deselect", [("Esc", Action::Dismiss)]),
        ] },
        Group { title: "Picture", rows: vec![
            row(Always, "Zoom in, out, to fit", [("+", Action::Camera(CameraAction::Zoom(ZOOM_NOTCH))), ("-", Action::Camera(CameraAction::Zoom(1.0 / ZOOM_NOTCH))), ("0", Action::Camera(CameraAction::Fit))]),
            arrows(Always, "Pan", ["Ctrl+Up", "Ctrl+Right", "Ctrl+Down", "Ctrl+Left"], |step| Action::Camera(CameraAction::Pan(step))),
            row(Always, "Text size", [("Ctrl++", Action::View(ViewAction::ScaleText(1))), ("Ctrl+-", Action::View(ViewAction::ScaleText(-1)))]),
            row(Always, "Side panels", [("C", Action::TogglePanels)]),
            row(Always, "Hide or reveal the answer", [("R", Action::View(ViewAction::ToggleAnswer))]),
            row(Always, "Theme", [("T", Action::View(ViewAction::ToggleTheme))]),
            row(Always, "Full screen", [("F", Request(Effect::ToggleFullScreen)), ("F11", Request(Effect::ToggleFullScreen))]),
            row(Always, "Screenshot", [("F12", Request(Effect::Screenshot))]),
            row(Always, "Help, more", [("?", toggle(Overlay::Help)), ("F1", toggle(Overlay::Help)), ("F10", toggle(Overlay::Menu))]),
        ] },
        Group { title: "Levels", rows: vec![
            row(Always, "Levels", [("L", toggle(Overlay::Levels))]),
            row(Always, "Open, save", [("Ctrl+O", Action::from(JobRequest::AskWhatToOpen)), ("Ctrl+S", Action::Document(DocumentAction::Save))]),
            row(Always, "Save as", [("Ctrl+Shift+S", Action::Document(DocumentAction::SaveAs))]),
            row(Always, "Copy, paste a maze", [("Ctrl+C", Action::Document(DocumentAction::Copy)), ("Ctrl+V", Action::from(JobRequest::Paste))]),
            row(Always, "New level, generate", [("Ctrl+N", edit(Edit::NewLevel)), ("Ctrl+G", Action::OpenForm(FormKind::Generate))]),
            row(Always, "Quit", [("Ctrl+Q", Request(Effect::Quit))]),
        ] },
        Group { title: "Play", rows: vec![
            arrows(Scope::Play, "Walk", ARROWS, |step| Action::Play(Play::Step(step))),
            row(Scope::Play, "Undo", [("Backspace", play(Play::Undo)), ("Ctrl+Z", play(Play::Undo))]),
            row(Scope::Play, "Restart, hint", [("Home", play(Play::Restart)), ("H", play(Play::Hint))]),
        ] },
        Group { title: "Edit", rows: vec![
            arrows(Scope::Edit, "Move the cursor", ARROWS, Action::MoveCursor),
            row(Scope::Edit, "Hay, floor, start", ["#", ".", "B"].map(typed)),
            row(Scope::Edit, "A move, such as M13", ["M", "O", "1", "2", "3"].map(typed)),
            row(Scope::Edit, "Paint, erase", [("Space", edit(Edit::Put(None))), ("Delete", edit(Edit::Type('.')))]),
            arrows(Scope::Edit, "Resize", ["Shift+Up", "Shift+Right", "Shift+Down", "Shift+Left"], |step| Action::Edit(Edit::Resize(step))),
            row(Always, "Undo, redo", [("Ctrl+Z", edit(Edit::Undo)), ("Ctrl+Y", edit(Edit::Redo))]),
            row(Scope::Edit, "Name and description", [("F2", Action::OpenForm(FormKind::Describe))]),
        ] },
        Group { title: "Talk", rows: vec![
            row(Always, "Give it, or return to it", [("F5", talk(TalkAction::Resume))]),
            row(Scope::Talk, "Back, next", [("PageUp", talk(TalkAction::Back)), ("PageDown", talk(TalkAction::Next))]),
            row(OnScript, "Back, on the script", ["Left", "Up"].map(|key| (key, talk(TalkAction::Back)))),
            row(OnScript, "Next, on the script", ["Right", "Down", "Space"].map(|key| (key, talk(TalkAction::Next)))),
            row(Scope::Talk, "Blank the screen", [".", "B"].map(|key| (key, talk(TalkAction::ToggleBlank)))),
        ] },
    ]
});

fn bindings() -> impl Iterator<Item = (Scope, &'static str, &'static Action)> {
    let rows = GROUPS.iter().flat_map(|group| &group.rows);
    rows.flat_map(|row| row.keys.iter().map(|(key, action)| (row.scope, *key, action)))
}

/// What a key does on this stage.
pub fn action_for(key: &str, stage: &Stage) -> Option<Action> {
    let candidates = bindings().filter(|&(scope, name, _)| name == key && scope.holds(stage));
    candidates.min_by_key(|&(scope, ..)| scope).map(|(.., action)| action.clone())
}

/// The key for an action, if it has one.
pub fn key_for(action: &Action) -> Option<&'static str> {
    bindings().find(|(.., bound)| *bound == action).map(|(_, key, _)| key)
}
