//! A checked talk. Each beat says all that is on the stage, so its end is the same however it is reached.

use std::{ops::Range, path::PathBuf, sync::Arc};

use super::Slide;
use crate::{
    level::{Diagnostic, Level},
    puzzle::{Board, Cell, State, Tile},
    stage::{Panels, Search, Speed, Target, View},
};

#[derive(Clone, Debug, PartialEq)]
pub enum BeatAction {
    Hold,
    /// Plays from here to the beat's end.
    PlayFrom(Target),
    Walk {
        states: Arc<[State]>,
        seconds: f32,
    },
    Inspect(Cell),
    Layer(Board),
    /// The last of the changes to the beat's level is to this cell.
    Change(Cell),
}

/// One of a talk's levels after some of its changes. A copy of a large maze for each beat would be too much.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BeatLevel {
    pub index: usize,
    pub changes: Range<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TalkLevel {
    /// What it is called if it has no name.
    pub title: String,
    pub level: Arc<Level>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Beat {
    /// It covers all but the caption. The rest of the beat is still there for whoever leaves the script.
    pub slide: Option<Box<Slide>>,
    pub level: BeatLevel,
    /// One for each lane.
    pub searches: Vec<Search>,
    pub view: View,
    /// The one that the route view leads to. With none, it is the first.
    pub board: Option<Board>,
    pub panels: Panels,
    pub hides_answer: bool,
    pub caption: String,
    pub notes: String,
    pub action: BeatAction,
    /// Where the timeline stands when the beat is over.
    pub end: Target,
    /// Whether that is the position of the first wrong step, and the beat ends on that very event.
    pub ends_at_departure: bool,
    pub speed: Speed,
}

/// It has at least one beat.
#[derive(Debug, PartialEq)]
pub struct Talk {
    pub title: String,
    pub beats: Vec<Beat>,
    pub levels: Vec<TalkLevel>,
    pub changes: Vec<(Cell, Tile)>,
    /// What `check` has to say about it.
    pub warnings: Vec<Diagnostic>,
    pub file: Option<PathBuf>,
}

impl Beat {
    /// In one line, for a list of beats.
    pub fn summary(&self) -> String {
        let parts = self.slide.as_deref().map(Slide::summary).into_iter().chain([&*self.caption]);
        parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(": ").replace('\n', " ")
    }

    /// Whether it needs a recording.
    pub(in crate::stage) fn shows_search(&self) -> bool {
        self.slide.is_none() && self.view.shows_search() && !matches!(self.action, BeatAction::Change(_))
    }
}

impl BeatLevel {
    pub fn before_last_change(&self) -> Self {
        Self { index: self.index, changes: self.changes.start..self.changes.end.saturating_sub(1) }
    }
}

impl Talk {
    pub fn level(&self, of: &BeatLevel) -> Arc<Level> {
        let mut level = self.levels[of.index].level.clone();
        for &(cell, tile) in &self.changes[of.changes.clone()] {
            Arc::make_mut(&mut level).maze.set(cell, tile).expect("a talk's changes are checked");
        }
        level
    }

    pub fn title_of(&self, level: &BeatLevel) -> &str {
        &self.levels[level.index].title
    }
}
