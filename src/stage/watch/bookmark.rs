//! A place in a search that can be come back to, without keeping its trace.

use std::sync::Arc;

use super::{Search, Solution, Speed, Target, Transport, Watch};

#[derive(Clone)]
pub(in crate::stage) struct Bookmark {
    solution: Arc<Solution>,
    searches: Vec<Search>,
    target: Target,
    is_playing: bool,
    chosen_speed: Option<Speed>,
}

impl Watch {
    pub(in crate::stage) fn bookmark(&self) -> Bookmark {
        Bookmark {
            solution: self.solution().clone(),
            searches: self.searches(),
            target: self.playback.target(),
            is_playing: self.playback.playing,
            chosen_speed: self.playback.chosen_speed(),
        }
    }

    /// If the maze has changed since, the place means nothing, and the search is at its start.
    pub(in crate::stage) fn return_to(&mut self, bookmark: &Bookmark) {
        self.set_searches(&bookmark.searches);
        self.restart();
        self.playback.keep_speed(bookmark.chosen_speed);
        if !bookmark.is_playing {
            self.transport(Transport::Pause);
        }
        if bookmark.solution.maze() == self.solution().maze() {
            self.transport(Transport::Seek(bookmark.target));
        }
    }
}
