//! Saves and restores the playback state that a scene does not hold, so that it survives a talk.

use std::sync::Arc;

use crate::{
    puzzle::Maze,
    stage::{Solution, Speed, Target, Transport, Watch},
};

/// A saved playback state of the search: its position, whether it was playing, and any speed that the user chose. It is
/// needed because a `Scene` stores the position only while the search is paused and displayed.
#[derive(Clone)]
pub(in crate::stage) struct Bookmark {
    solution: Arc<Solution>,

    target: Target,
    is_playing: bool,
    chosen_speed: Option<Speed>,
}

impl Bookmark {
    pub(in crate::stage) fn is_for(&self, maze: &Maze) -> bool {
        self.solution.maze() == maze
    }
}

impl Watch {
    pub(in crate::stage) fn bookmark(&self) -> Bookmark {
        Bookmark {
            solution: self.solution().clone(),

            target: self.playback.target(),
            is_playing: self.playback.playing,
            chosen_speed: self.playback.chosen_speed(),
        }
    }

    /// Restores the search's speed, paused state and playback position from `bookmark`. The position is not restored if
    /// the maze has changed since, because it would mean nothing there.
    pub(in crate::stage) fn return_to(&mut self, bookmark: &Bookmark) {
        self.make_longest_primary();
        let primary_lane = &self.lanes[self.primary_index];
        self.playback.set_chosen_speed(bookmark.chosen_speed);
        if !bookmark.is_playing {
            self.playback.apply(primary_lane, Transport::Pause);
        }
        if bookmark.is_for(primary_lane.solution().maze()) {
            self.playback.apply(primary_lane, Transport::Seek(bookmark.target));
        }
    }
}
