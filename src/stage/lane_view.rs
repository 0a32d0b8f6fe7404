//! A lane as it stands at the place on show. What lies ahead of that is for [`Figures`] to tell.

use super::{Figures, Lane, Mode, Pace, Pose, Solution, Stage, Target};
use crate::{
    puzzle::{Board, Cell, Rules, State},
    solver::{Algorithm, Cursor, Event, Position, Presence, Trace, Visited},
};

/// From 0, where the hottest cell always tops the scale, to 1, where only the finished search does.
const HEAT_HEADROOM: f32 = 0.12;

#[derive(Clone, Copy)]
pub struct LaneView<'a> {
    pub(super) stage: &'a Stage,
    pub(super) lane: &'a Lane,
    /// Counted from 0.
    pub index: usize,
    pub cursor: Cursor,
    /// Where Bessie and her board are shown: the cursor, except that in a rush it lags.
    pub glimpse: Cursor,
}

impl<'a> LaneView<'a> {
    pub(super) fn new(stage: &'a Stage, index: usize) -> Self {
        let (lane, playback) = (&*stage.watch.lanes()[index], stage.watch.playback());
        // The other lanes have visited as many states as the lead.
        let beside = |cursor: Cursor| {
            if index == stage.watch.pacer() { cursor } else { Target::of(cursor).resolve(lane.trace()).0 }
        };
        Self { stage, lane, index, cursor: beside(playback.cursor), glimpse: beside(playback.glimpse) }
    }

    pub fn figures(self) -> Figures<'a> {
        Figures::new(self)
    }

    pub(super) fn trace(self) -> &'a Trace {
        self.lane.trace()
    }

    pub(super) fn solution(self) -> &'a Solution {
        self.lane.solution()
    }

    pub fn algorithm(self) -> Algorithm {
        self.trace().algorithm()
    }

    /// The rules that the picture is under. Mistakes are only watched.
    pub fn rules(self) -> Rules {
        if self.stage.shows_search() { self.trace().rules() } else { Rules::Correct }
    }

    pub fn is_done(self) -> bool {
        self.cursor.event == Event::Done
    }

    /// Whether it has come to where the recording stopped for lack of memory.
    pub fn is_at_cut(self) -> bool {
        self.lane.cut().is_some_and(|cut| self.cursor.position >= cut)
    }

    /// The states of the whole search, as well as that is known: the length of a timeline.
    pub fn length(self) -> usize {
        self.lane.length()
    }

    /// How far the recording has got, while it goes on.
    pub fn recorded(self) -> Option<Position> {
        (!self.trace().is_finished()).then(|| self.trace().last())
    }

    /// Whether it is too fast, or too late, for one layer to tell of the search.
    pub fn is_beyond_one_layer(self) -> bool {
        self.stage.watch.playback().speed.pace == Pace::Rush || self.is_done() || self.is_at_cut()
    }

    /// How many boards each cell has been visited with, and the top of a scale for that.
    pub fn heat(self) -> (Vec<u16>, u16) {
        let heat = self.trace().heat(self.cursor.position);
        // The scale runs a little ahead of the hottest cell, so that the maze brightens as the search goes on.
        let most = f32::from(heat.iter().copied().fold(2, u16::max));
        let at_the_end = if self.is_done() { most } else { self.solution().answer.walking_boards() as f32 };
        let top = most * (at_the_end / most).max(1.0).powf(HEAT_HEADROOM);
        (heat, top.round() as u16)
    }

    pub fn layer(self, board: Board) -> Vec<Presence> {
        self.trace().layer(board, if board == self.glimpse.state.board { self.glimpse } else { self.cursor })
    }

    #[inline]
    pub fn has_reached(self, board: Board) -> bool {
        self.trace().has_reached(board, self.cursor.position)
    }

    pub fn visited(self) -> Visited<'a> {
        self.trace().visited(self.cursor.position)
    }

    /// Whether any walk enters a cell.
    #[inline]
    pub fn can_reach(self, cell: Cell) -> bool {
        self.solution().answer.reaches_cell(cell)
    }

    /// The size of the queue or stack.
    pub fn waiting(self) -> usize {
        self.trace().waiting(self.cursor)
    }

    /// How far breadth-first search has got from the start, in steps.
    pub fn distance(self) -> Option<usize> {
        (self.algorithm() == Algorithm::Bfs && !self.is_done())
            .then(|| self.trace().way_back(self.cursor.state).count() - 1)
    }

    pub fn next_waiting(self, most: usize) -> Vec<State> {
        self.trace().next_waiting(self.glimpse, most)
    }

    /// Where Bessie is: in a replay, in a game, or in the search.
    pub fn pose(self) -> Pose {
        let pose = self.moving_pose();
        if self.stage.host.reduces_motion() { Pose { motion: 1.0, flights: Vec::new(), ..pose } } else { pose }
    }

    fn moving_pose(self) -> Pose {
        let (watch, Cursor { state, event, .. }) = (&self.stage.watch, self.glimpse);
        match (watch.focus().replay(), self.stage.mode) {
            (Some(replay), _) => replay.pose(),
            (None, _) if let Some(counting) = self.figures().counting() => Pose::counting(self.stage.maze(), counting),
            (None, Mode::Play) => self.stage.game.pose(),
            (None, _) if !self.stage.shows_search() => {
                Pose::walking(std::iter::once(State::start(self.stage.maze())), 1.0, &[])
            }
            // Only the lead's events take time.
            (None, _) if self.index != watch.pacer() => Pose::walking(self.trace().way_back(state), 1.0, &[]),
            (None, _) => {
                let pose =
                    Pose::walking(self.trace().way_back(state), watch.playback().motion(), &watch.playback().flights);
                match event {
                    Event::Visit => pose,
                    Event::BackUp(step) => Pose { from: state.cell.towards(step), ..pose },
                    Event::Try(step, _) => Pose { from: state.cell, glance: Some(step), ..pose },
                    Event::Done => Pose { from: state.cell, ..pose },
                }
            }
        }
    }
}
