//! The builder with which a view writes its story, one beat at a time.

use std::sync::Arc;

use super::{Callout, Chapter, Key, Look, Story, StoryBeat, camera};
use crate::{
    puzzle::{Board, Cell, State},
    solver::Cursor,
    stage::{Camera, Lane, Solution, View, words},
};

/// The time that a beat stands still at its start while cows fade in or out, in seconds.
pub(super) const CHANGE_OF_LOOK_SECONDS: f32 = 0.6;
/// The time for which the camera moves at the start of a beat, in seconds, if the beat is that long.
pub(super) const CAMERA_SECONDS: f32 = 2.4;
/// The time that is added to what a caption needs, so that the viewer can also look at the picture, in seconds.
const LOOKING_SECONDS: f32 = 0.25;

/// A story that is being written, and all that it may be written from.
///
/// A view's function that writes a story returns `None` when its next beat needs a part of the search that has not been
/// recorded yet. The story is then written again later. So no beat may depend on anything that comes after it, or it
/// would change while it is on show.
pub(crate) struct Script<'a> {
    pub(in crate::stage) solution: &'a Solution,
    pub(in crate::stage) lanes: &'a [Arc<Lane>],
    /// The place among the lanes at which the fast count races the searches, if it does.
    pub(in crate::stage) fast_count_lane: Option<usize>,
    /// The winning board that the route view leads to, if it has one.
    pub(in crate::stage) board: Option<Board>,
    /// Whether no caption may tell the number of winning boards.
    pub(in crate::stage) hides_answer: bool,
    /// The chapter that the next beat belongs to. This and the three fields after it carry over from beat to beat.
    pub(in crate::stage) chapter: Chapter,
    pub(in crate::stage) view: View,
    pub(in crate::stage) look: Look,
    pub(in crate::stage) camera: Camera,
    story: Story,
}

/// A beat that has yet to be added to a [`Script`].
#[must_use]
#[derive(Clone, Default)]
pub(in crate::stage) struct Draft {
    caption: String,
    /// The stages of the beat's movement. Each takes this many seconds to get to this place.
    path: Vec<(f32, f64)>,
    least_seconds: f32,
    route: Arc<[State]>,
    event: Option<(usize, Cursor)>,
    callout: Option<Callout>,
    is_slow: bool,
}

impl Draft {
    /// Begins a beat in which nothing moves, and which lasts as long as `caption` takes to read.
    pub(in crate::stage) fn saying(caption: impl Into<String>) -> Self {
        Self { caption: caption.into(), ..Self::default() }
    }

    /// Adds a movement, in stages. Each takes some seconds to get to a place, which is never before the last one.
    pub(in crate::stage) fn moving(mut self, path: impl IntoIterator<Item = (f32, f64)>) -> Self {
        self.path.extend(path);
        self
    }

    pub(in crate::stage) fn lasting_at_least(self, least_seconds: f32) -> Self {
        Self { least_seconds, ..self }
    }

    /// Makes the beat about the one cow whose route has these states.
    pub(in crate::stage) fn following(self, route: Arc<[State]>) -> Self {
        Self { route, ..self }
    }

    /// Makes the beat end on one event of the search in the lane with this index.
    pub(in crate::stage) fn stopping_on(self, lane: usize, cursor: Cursor) -> Self {
        Self { event: Some((lane, cursor)), ..self }
    }

    pub(in crate::stage) fn pointing_out(self, callout: Callout) -> Self {
        Self { callout: Some(callout), ..self }
    }

    /// Slows down the beat's flying letters and boards.
    pub(in crate::stage) fn slowly(self) -> Self {
        Self { is_slow: true, ..self }
    }
}

impl<'a> Script<'a> {
    pub(super) fn new(lanes: &'a [Arc<Lane>], view: View) -> Self {
        // A search begins with its first state visited, and a view's own steps with none taken.
        let keys = vec![Key { seconds: 0.0, place: if view.shows_search() { 1.0 } else { 0.0 } }];
        Self {
            solution: lanes[0].solution(),
            lanes,
            fast_count_lane: None,
            board: None,
            hides_answer: false,
            chapter: Chapter::FirstSteps,
            view,
            look: Look::Steps,
            camera: Camera::default(),
            // A story opens on the whole maze, and then goes in close.
            story: Story { beats: Vec::new(), keys, opening_camera: Camera::default(), is_whole: false },
        }
    }

    pub(super) fn into_story(self, is_whole: bool) -> Story {
        Story { is_whole, ..self.story }
    }

    /// Returns the place that the story has got to: a number of visited states, or of the view's own steps.
    pub(in crate::stage) fn place(&self) -> f64 {
        self.story.keys[self.story.keys.len() - 1].place
    }

    /// Returns the length of the beats so far, in seconds.
    pub(in crate::stage) fn seconds(&self) -> f32 {
        self.story.seconds()
    }

    /// Aims the camera so that `cells` are in view in the next beats. With no cells, it shows the whole maze.
    pub(in crate::stage) fn aim_at(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.camera = camera::framing(self.solution.maze(), cells);
    }

    /// Adds a beat in which nothing moves.
    pub(in crate::stage) fn say(&mut self, caption: impl Into<String>) {
        self.add(Draft::saying(caption));
    }

    /// Adds a beat. It lasts until its movement is over and its caption has been read.
    pub(in crate::stage) fn add(&mut self, draft: Draft) {
        let Draft { caption, path, least_seconds, route, event, callout, is_slow } = draft;
        let (start, from, first_key) = (self.seconds(), self.place(), self.story.keys.len());
        let changes_look =
            self.view.shows_search() && self.story.beats.last().is_some_and(|last| last.look != self.look);
        let mut now = start + if changes_look { CHANGE_OF_LOOK_SECONDS } else { 0.0 };
        self.story.keys.push(Key { seconds: now, place: from });
        for (seconds, place) in path {
            now += seconds;
            self.story.keys.push(Key { seconds: now, place: place.max(self.place()) });
        }
        let end = now.max(start + least_seconds.max(words::reading_seconds(&caption) + LOOKING_SECONDS));
        let Self { chapter, view, look, camera, .. } = *self;
        let seconds = start..end;
        self.story.beats.push(StoryBeat {
            chapter,
            caption,
            seconds,
            view,
            look,
            camera,
            route,
            event,
            callout,
            is_slow,
            first_key,
        });
    }
}
