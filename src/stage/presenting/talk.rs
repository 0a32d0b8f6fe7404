//! A talk that has been read and checked. Each beat describes the whole stage, so it ends the same however it is
//! reached.

use std::{collections::BTreeMap, ops::Range, path::PathBuf, sync::Arc};

use super::Slide;
use crate::{
    level::{Diagnostic, Level},
    puzzle::{Board, Cell, State, Tile},
    stage::{Mode, PanelName, Scene, Speed, Target, Telling},
};

/// The animation or selection that is shown during a beat, which is one step of a talk.
#[derive(Clone, Debug, PartialEq)]
pub enum BeatAction {
    Hold,
    /// Plays the timeline from this position to the position at which the talk's step ends.
    PlayFrom(Target),
    Walk {
        states: Arc<[State]>,
        seconds: f32,
    },
    Inspect(Cell),
    Layer(Board),
    /// Shows the latest edit that the talk has made to its maze, which is to this cell.
    Change(Cell),
    /// Plays as a beat of a story does.
    Tell(Arc<Telling>),
}

/// The level that one step of a talk shows, given as an index into [`Talk::levels`] and a range of [`Talk::changes`] to
/// apply. A copy of a large maze for each step would take too much memory.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BeatLevel {
    pub index: usize,
    pub changes: Range<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TalkLevel {
    /// The title to show if the level has no name.
    pub title: String,
    pub level: Arc<Level>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Beat {
    /// The slide that covers everything but the caption, if any. The level and its view are still set up beneath it, in
    /// case the speaker leaves the talk to explore.
    pub slide: Option<Box<Slide>>,
    /// The level, display settings and playback position at the end of this step of the talk.
    pub scene: Scene<BeatLevel>,
    pub caption: String,
    pub notes: String,
    pub action: BeatAction,

    /// Whether this step of the talk ends on the exact event at which a deliberately buggy search first differs from
    /// the correct one. `scene.at` then holds that event's position in the search.
    pub ends_at_first_wrong_step: bool,
    pub speed: Speed,
    /// The number of single events that the beat ends after the visit at `scene.at`.
    pub events: usize,
    /// The name of the chapter that the beat is in, if it is in one. All the beats of a chapter share one allocation.
    pub chapter: Option<Arc<str>>,
    /// The caption as the file has it, if its placeholders or braces make that differ from `caption`.
    pub written_caption: Option<Arc<str>>,
    /// The time for which the beat moves, in seconds.
    pub moving_seconds: f32,
    /// The time that it takes to give the talk up to the end of this beat, in seconds, as estimated from its words.
    pub spoken_seconds: f32,
}

/// All that a talk was compiled from, so that it can be edited safely or packed into one file.
#[derive(Debug, Default, PartialEq)]
pub struct TalkSources {
    /// The bytes of the talk's own file.
    pub text: Arc<[u8]>,
    /// The levels that are named as files or as built-in levels, by those names.
    pub levels: BTreeMap<String, Arc<Level>>,
    /// The pictures and source files, by their paths from the talk's folder.
    pub files: BTreeMap<String, Arc<[u8]>>,
}

/// A talk that has been checked and is ready to give. It has at least one beat.
#[derive(Debug, PartialEq)]
pub struct Talk {
    pub title: String,
    pub beats: Vec<Beat>,
    pub levels: Vec<TalkLevel>,
    pub changes: Vec<(Cell, Tile)>,
    /// The warnings about the talk, which the `check` command prints.
    pub warnings: Vec<Diagnostic>,
    pub file: Option<PathBuf>,
    /// The time that the speaker aims to take, in minutes.
    pub minutes: Option<f32>,
    pub sources: TalkSources,
}

impl Beat {
    /// Returns the playback position at the end of this step of the talk.
    pub fn end(&self) -> Target {
        self.scene.at.unwrap_or(Target::Start)
    }

    /// Returns whether this step of the talk explicitly lists the panel `name` among those to show.
    pub fn has_panel(&self, name: PanelName) -> bool {
        self.scene.panels.is_some_and(|panels| panels.has(name))
    }

    /// Returns a one-line description of this step of the talk, made from its slide and its caption.
    pub fn summary(&self) -> String {
        let parts = self.slide.as_deref().map(Slide::summary).into_iter().chain([&*self.caption]);
        parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(": ").replace('\n', " ")
    }

    /// Returns whether the beat begins a chapter, when it comes after `before`.
    pub fn begins_chapter(&self, before: Option<&Self>) -> bool {
        let earlier = before.and_then(|before| before.chapter.as_ref());
        self.chapter.as_ref().is_some_and(|chapter| earlier.is_none_or(|earlier| !Arc::ptr_eq(chapter, earlier)))
    }

    /// Returns whether this step of the talk shows a search, and so needs that search to be recorded.
    pub(in crate::stage) fn shows_search(&self) -> bool {
        self.slide.is_none() && self.scene.view.shows_search() && self.scene.mode == Mode::Watch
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
