//! Everything that can happen to a stage. Keys, clicks, talks, export and time all send these.

use std::{path::PathBuf, sync::Arc};

use super::{
    Anchor, Camera, Document, DocumentId, Edit, FormKind, LevelCard, Mode, Notice, Origin, Overlay, Play, Sort,
    TalkAction, TextEdit, Theme, Transport, View, WhyNotEdit,
};
use crate::{
    level::Level,
    puzzle::{Board, Cell, Line, Rules, Step},
    solver::{Algorithm, Position},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// This many seconds have passed.
    Tick(f32),
    Transport(Transport),
    SetAlgorithm(Algorithm),
    NextAlgorithm,
    SetRules(Rules),
    SeekDeparture,

    SetMode(Mode),
    SetView(View),
    ToggleView,
    /// Shows or hides the occasional panels of the view.
    TogglePanels,
    ToggleAnswer,
    SetTheme(Theme),
    ToggleTheme,
    /// Changes the text size by this many notches.
    ScaleText(i8),
    SetCamera(View, Camera),
    /// Zooms the view on show by a factor.
    Zoom(f32),
    ZoomToFit,
    Pan(Step),

    /// Selects a board and replays a route to it.
    Select(Board),
    /// Selects the gallery board, or the inspected cell's visit, this far along.
    SelectBy(isize),
    /// Replays the selected board, or shows the selected layer in the maze view.
    Activate,
    ScrollGallery {
        from: Anchor,
        to: Anchor,
    },
    Filter(Option<Line>),
    SortBy(Sort),
    ToggleSort,

    Inspect(Cell),
    /// Inspects Bessie's cell or layer, or stops inspecting.
    ToggleInspection,
    /// Moves the inspected cell, the selected layer or the editor's cursor.
    MoveCursor(Step),
    ScrollVisits {
        from: Anchor,
        to: Anchor,
    },
    SeekVisit(Position),
    ShowLayer(Board),
    /// Opens "Why not this board?".
    AskWhyNot,
    EditWhyNot(WhyNotEdit),

    Play(Play),
    Edit(Edit),
    Talk(TalkAction),

    Open(Arc<Level>, Origin),
    SetFolder(Arc<[LevelCard]>),
    /// The open file now holds this level.
    Reloaded(PathBuf, Arc<Level>),
    /// A document has been written to a file, which now holds this level.
    Saved(DocumentId, PathBuf, Arc<Level>),
    /// Edits left by an earlier run.
    Recovered(Vec<Document>),
    OpenDraft(DocumentId),
    Discard(Vec<DocumentId>),
    Save,
    Copy,

    OpenOverlay(Overlay),
    /// Closes the overlay if it is of this kind, and otherwise opens it.
    ToggleOverlay(Overlay),
    OpenForm(FormKind),
    Focus(usize),
    /// Closes the overlay and does something.
    Choose(Box<Action>),
    Type(TextEdit),
    Submit,
    /// Closes or deselects the topmost thing.
    Dismiss,
    Notify(Notice),
    SetProblem(Option<String>),
    Request(Effect),
    /// The choice of leaving things as they are.
    Nothing,
}

/// What a stage cannot do itself, since it touches no file, clock, thread or window.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Open(PathBuf),
    AskWhatToOpen,
    AskWhereToSave,
    Save { path: PathBuf, confirmed: bool },
    Copy(String),
    Paste,
    Generate { size: usize, seed: Option<u64>, wins: Option<usize> },
    GiveTalk,
    Screenshot,
    ToggleFullScreen,
    Quit,
}

impl Action {
    /// This action as an overlay's choice.
    pub fn chosen(self) -> Self {
        Self::Choose(Box::new(self))
    }
}
