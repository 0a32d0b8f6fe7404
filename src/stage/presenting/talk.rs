//! A checked talk. Each beat says all that is on the stage, so its end is the same however it is reached.

use std::{path::PathBuf, sync::Arc};

use crate::{
    level::{Diagnostic, Level},
    puzzle::{Board, Cell, State},
    stage::{Layers, Panels, Search, Speed, Target, View},
};

#[derive(Clone, Debug, PartialEq)]
pub enum BeatAction {
    Hold,
    /// Plays the search from here to the beat's end.
    PlayFrom(Target),
    Walk {
        states: Arc<[State]>,
        seconds: f32,
    },
    Inspect(Cell),
    Layer(Board),
    /// The beat's level is this one with a cell changed.
    Change {
        before: Arc<Level>,
        cell: Cell,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Beat {
    pub level: Arc<Level>,
    /// What the level is called if it has no name.
    pub title: String,
    pub search: Search,
    pub view: View,
    pub panels: Panels,
    pub hides_answer: bool,
    pub caption: String,
    pub notes: String,
    pub action: BeatAction,
    /// Where the search is when the beat is over.
    pub end: Target,
    pub speed: Speed,
    /// While the answer is hidden, the layers reached by the end of the beat: they get all the room.
    pub layers: Option<Arc<Layers>>,
}

/// It has at least one beat.
#[derive(Debug, PartialEq)]
pub struct Talk {
    pub title: String,
    pub beats: Vec<Beat>,
    /// What `check` has to say about it.
    pub warnings: Vec<Diagnostic>,
    pub file: Option<PathBuf>,
}
