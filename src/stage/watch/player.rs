//! Sends time and the playback controls to whichever thing is playing.

use crate::{
    solver::Cursor,
    stage::{Focus, Playing, Target, Transport, Watch},
};

impl Watch {
    /// Pauses the search at `cursor` of the primary lane, for a story, which moves the search itself.
    pub(in crate::stage) fn hold_search_at(&mut self, cursor: Cursor) {
        self.playback.hold_at(&self.lanes[self.primary_index], Target::Cursor(cursor));
    }

    /// Pauses a replay or a view's own steps after `steps` of them, for a story, which moves them itself.
    pub(in crate::stage) fn hold_steps_at(&mut self, steps: f32) {
        match &mut self.playing {
            Playing::Replay(replay) => replay.hold_at(steps),
            Playing::Steps(stepper) => stepper.hold_at(steps),
            Playing::Search | Playing::Nothing => {}
        }
    }

    /// Makes the timeline follow the lane with this index, or the longest lane if given `None`.
    pub(in crate::stage) fn follow_lane(&mut self, index: Option<usize>) {
        match index {
            Some(index) => self.primary_index = index,
            None => self.make_longest_primary(),
        }
    }

    /// Lets the gallery scroll to new winning boards again.
    pub(in crate::stage) fn follow_wins(&mut self) {
        self.gallery.follows = true;
    }

    /// Replaces what is playing, and sets `focus`, the selected cell or board that goes with it.
    pub(in crate::stage) fn play(&mut self, focus: Focus, playing: Playing) {
        (self.focus, self.playing) = (focus, playing);
    }

    /// Returns from a replay to the search. A board that was selected stays so.
    pub(in crate::stage) fn stop_replay(&mut self) {
        if let Playing::Replay(_) = self.playing {
            self.playing = Playing::Search;
        }
    }

    /// Returns to the search from whatever was playing in its place.
    pub(in crate::stage) fn return_to_search(&mut self) {
        self.playing = Playing::Search;
    }

    /// Sends a playback control to whatever is playing. If a view is playing its own steps, `marks` are the steps at
    /// which "next win" and "previous win" stop.
    pub(in crate::stage) fn control(&mut self, transport: Transport, marks: &[usize]) {
        match &mut self.playing {
            Playing::Search => self.transport(transport),
            Playing::Replay(replay) => replay.apply(transport),
            Playing::Steps(stepper) => {
                stepper.apply(transport, marks);
                self.gallery.follows = true;
            }
            Playing::Nothing => {}
        }
    }

    /// Returns whether the search, replay or view's steps are still playing or finishing a movement.
    pub(in crate::stage) fn is_under_way(&self) -> bool {
        match &self.playing {
            Playing::Search => self.playback.playing,
            Playing::Replay(replay) => replay.is_moving(),
            Playing::Steps(stepper) => stepper.is_moving(),
            Playing::Nothing => false,
        }
    }

    /// Returns whether the next tick will change the picture. `search_runs` is false while the search is held because
    /// it is out of sight or behind a menu or dialog.
    pub(in crate::stage) fn is_moving(&self, search_runs: bool) -> bool {
        let is_playing = match self.playing {
            Playing::Search => search_runs && self.playback.is_moving(),
            _ => self.is_under_way(),
        };
        is_playing || self.focus.is_moving() || self.gallery.scroll.is_moving()
    }

    /// Advances playback and animations by `seconds`. `search_runs` is false while the search is out of sight or behind
    /// an overlay, so that it waits.
    pub(in crate::stage) fn tick(&mut self, seconds: f32, search_runs: bool) {
        if self.playback.is_moving() || self.playback.is_done() {
            self.make_longest_primary();
        }
        let primary_lane = &self.lanes[self.primary_index];
        if search_runs && matches!(self.playing, Playing::Search) {
            self.playback.tick(primary_lane, seconds);
        } else if self.playback.seeking.is_some() {
            // A seek that is waiting for the recording to catch up goes on even while the search is held.
            self.playback.tick(primary_lane, 0.0);
        }
        match &mut self.playing {
            Playing::Replay(replay) => replay.tick(seconds),
            Playing::Steps(stepper) => stepper.tick(seconds),
            Playing::Search | Playing::Nothing => {}
        }
        self.focus.tick(seconds);
        self.gallery.scroll.tick(seconds);
    }
}
