//! Stories: the chapters and captions that the app makes for a maze, and plays at a reading pace.
//!
//! A [`Story`] is plain data, made by a pure function of the maze and the recorded searches. What it shows at any time
//! is a [`Moment`], which is a pure function of the story and that time. So playing, seeking and exporting agree.

mod camera;
mod comparison;
mod ending;
mod guide;
mod milestones;
mod moment;
mod offers;
mod script;
mod search;
mod subtitles;
mod telling;
mod travel;

use std::{borrow::Cow, ops::Range, sync::Arc};

pub(crate) use script::Script;
pub(super) use {
    comparison::saving,
    ending::{QUESTION, the_count, why_no_win},
    guide::StorySubject,
    script::Draft,
    search::tell as tell_search,
};
pub use {
    guide::{Guide, Pace, StoryAction},
    moment::{Moment, ShownCallout},
    offers::Offer,
    telling::Telling,
};

use crate::{
    puzzle::{Board, Cell, State},
    solver::Cursor,
    stage::{Camera, View},
};

/// The longest time that any story lasts, in seconds.
pub const LONGEST_STORY: f32 = 100.0;

/// A named part of a story, which the timeline labels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    FirstSteps,
    FirstWin,
    SameCell,
    FirstWrongStep,
    Spreading,
    Copies,
    Differences,
    Race,
    Route,
    Win,
    Patterns,
    OneFlood,
    BackToStart,
    EveryPattern,
    WhyNoWin,
    Count,
}

impl Chapter {
    pub fn title(self) -> &'static str {
        match self {
            Self::FirstSteps => "First steps",
            Self::FirstWin => "A first win",
            Self::SameCell => "Same cell, new board",
            Self::FirstWrongStep => "The wrong step",
            Self::Spreading => "The search spreads",
            Self::Copies => "A copy for each board",
            Self::Differences => "How they differ",
            Self::Race => "The race",
            Self::Route => "From copy to copy",
            Self::Win => "The win",
            Self::Patterns => "Patterns",
            Self::OneFlood => "One flood",
            Self::BackToStart => "Back to the start",
            Self::EveryPattern => "Every pattern",
            Self::WhyNoWin => "Why no win",
            Self::Count => "The count",
        }
    }
}

/// How a search is drawn during part of a story, which depends on how fast it goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Look {
    /// Each step is shown, by one cow or by a herd of them.
    #[default]
    Steps,
    /// The herd of breadth-first search is too large or too fast to draw as cows, and is a wave of colour.
    Wave,
    /// Single steps cannot be followed, so the picture shows only what has been visited.
    Totals,
}

/// A card that points at cells of the maze, and shows the boards that go with them.
#[derive(Clone, Debug, PartialEq)]
pub struct Callout {
    pub cells: Vec<Cell>,
    /// Each board, with the words that go under it.
    pub boards: Vec<(Board, Cow<'static, str>)>,
}

impl Callout {
    /// The most cells, and the most boards, that a callout may have.
    pub const MOST_OF_EACH: usize = 3;
}

/// One point of a story's progress: at this time, the search or the view's own steps are at this place.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Key {
    seconds: f32,
    /// A number of visited states, or of the view's own steps. A fraction is part of the way to the next one. One more
    /// than a search's number of states is its end.
    place: f64,
}

/// One caption of a story, with all that is shown while it stands.
#[derive(Clone, Debug, PartialEq)]
pub struct StoryBeat {
    pub chapter: Chapter,
    pub caption: String,
    /// The times at which the caption appears and goes, in seconds from the start of the story.
    pub seconds: Range<f32>,
    pub view: View,
    pub look: Look,
    /// The camera on the maze, once it has moved from where the previous beat left it.
    camera: Camera,
    /// The states from the start along the route of the one cow that the beat is about. It is empty if there is none.
    route: Arc<[State]>,
    /// A single event that the beat stops on, such as a step that is skipped, with the index of its lane.
    event: Option<(usize, Cursor)>,
    pub callout: Option<Callout>,
    /// Whether flying letters and boards take longer than usual, so that a newcomer can follow them.
    is_slow: bool,
    /// The index of the first of the story's keys that belongs to this beat.
    first_key: usize,
}

/// The beats that explain one maze, with the way that the search or the view's own steps advance meanwhile.
#[derive(Clone, Debug, PartialEq)]
pub struct Story {
    /// The beats in order, with no gaps between them. There is always at least one.
    pub beats: Vec<StoryBeat>,
    /// The story's progress, in order of time. The place never goes back, and it moves evenly between two keys.
    keys: Vec<Key>,
    /// The camera from which that of the first beat moves.
    opening_camera: Camera,
    /// Whether the story has its ending. If not, its next beat needs more of the search to be recorded.
    pub is_whole: bool,
}

impl Story {
    /// Returns the length of the beats so far, in seconds.
    pub fn seconds(&self) -> f32 {
        self.beats.last().map_or(0.0, |beat| beat.seconds.end)
    }

    /// Returns each chapter with its times in seconds, in order.
    pub fn chapters(&self) -> impl Iterator<Item = (Chapter, Range<f32>)> {
        let chapters = self.beats.chunk_by(|a, b| a.chapter == b.chapter);
        chapters.map(|beats| (beats[0].chapter, beats[0].seconds.start..beats[beats.len() - 1].seconds.end))
    }

    /// Returns the index of the beat that is on show at the time `seconds`. A beat includes its own last instant.
    pub fn beat_at(&self, seconds: f32) -> usize {
        self.beats.partition_point(|beat| beat.seconds.end < seconds).min(self.beats.len() - 1)
    }

    /// Returns how far the search, or the view's own steps, have gone at the time `seconds`.
    fn place_at(&self, seconds: f32) -> f64 {
        let next = self.keys.partition_point(|key| key.seconds <= seconds).max(1);
        let from = self.keys[next - 1];
        self.keys.get(next).map_or(from.place, |to| {
            let part = ((seconds - from.seconds) / (to.seconds - from.seconds)).clamp(0.0, 1.0);
            emath::lerp(from.place..=to.place, f64::from(part))
        })
    }

    /// Returns the time at which the story first gets to `place`, or `None` if the beats so far do not get there.
    fn time_at(&self, place: f64) -> Option<f32> {
        let next = self.keys.partition_point(|key| key.place < place);
        let (from, to) = (self.keys[next.saturating_sub(1)], *self.keys.get(next)?);
        let part = if next == 0 { 1.0 } else { (place - from.place) / (to.place - from.place) };
        Some(if part >= 1.0 { to.seconds } else { emath::lerp(from.seconds..=to.seconds, part as f32) })
    }
}
