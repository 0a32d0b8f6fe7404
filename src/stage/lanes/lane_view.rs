//! A read-only view of a lane at the current playback position. Anything later in the search, such as the final count,
//! is read through [`VisibleResults`], which knows whether the answer is hidden.

use super::in_story::Standing;
use crate::{
    puzzle::{Board, Cell, Rules, State},
    solver::{Algorithm, Cursor, Event, Position, Presence, Trace, Visited},
    stage::{
        Detail, Herd, Lane, Mode, Pose, Pseudocode, Solution, Stage, Target, VisibleResults, views::search_pseudocode,
    },
};

/// How far the top of the heat map's scale runs ahead of the most visited cell. At 0 that cell always has the top
/// colour, and at 1 it gets there only when the search ends.
const HEAT_HEADROOM: f32 = 0.12;

/// A read-only view of one search on show, as it stands at the current playback position.
#[derive(Clone, Copy)]
pub struct LaneView<'a> {
    pub(in crate::stage) stage: &'a Stage,
    pub(in crate::stage) lane: &'a Lane,
    /// The index of this search among those that are shown side by side, counted from 0.
    pub index: usize,
    /// The point in this search that playback has reached.
    pub cursor: Cursor,
    /// The point in the search at which Bessie, the cow who walks the maze, and her board are drawn. It equals
    /// `cursor`, except at high speed, when it is updated only now and then.
    pub drawn_cursor: Cursor,
    /// How far Bessie is through the movement of the event at `drawn_cursor`, from 0 to 1.
    pub(super) motion: f32,
}

impl<'a> LaneView<'a> {
    pub(in crate::stage) fn new(stage: &'a Stage, index: usize) -> Self {
        let (lane, playback) = (&*stage.watch.lanes()[index], stage.watch.playback());
        if stage.display.view().shows_search()
            && let Some(moment) = stage.moment()
        {
            let is_compared = stage.watch.lanes().len() > 1 || stage.watch.fast_count_lane().is_some();
            let Standing { cursor, drawn_cursor, motion } = Standing::at(moment, lane.trace(), index, is_compared);
            return Self { stage, lane, index, cursor, drawn_cursor, motion };
        }
        // Every other lane is shown with as many states visited as the primary lane.
        let beside = |cursor: Cursor| {
            if index == stage.watch.primary_index() { cursor } else { Target::of(cursor).resolve(lane.trace()).0 }
        };
        // Only the primary lane's events are animated.
        let motion = if index == stage.watch.primary_index() { playback.motion() } else { 1.0 };
        Self {
            stage,
            lane,
            index,
            cursor: beside(playback.cursor),
            drawn_cursor: beside(playback.drawn_cursor),
            motion,
        }
    }

    pub fn results(self) -> VisibleResults<'a> {
        VisibleResults::new(self)
    }

    pub(in crate::stage) fn trace(self) -> &'a Trace {
        self.lane.trace()
    }

    pub(in crate::stage) fn solution(self) -> &'a Solution {
        self.lane.solution()
    }

    pub fn algorithm(self) -> Algorithm {
        self.trace().algorithm()
    }

    /// Returns the puzzle rules to draw with: the search's own, which may be deliberately buggy, while the search is
    /// displayed, and otherwise the correct rules.
    pub fn rules(self) -> Rules {
        if self.stage.shows_search() { self.trace().rules() } else { Rules::Correct }
    }

    pub fn is_done(self) -> bool {
        self.cursor.event == Event::Done
    }

    /// Returns whether playback has reached the place where recording stopped for lack of memory.
    pub fn is_at_cut(self) -> bool {
        self.lane.cut().is_some_and(|cut| self.cursor.position >= cut)
    }

    /// Returns the number of states in the whole search, or the best estimate so far. It is the timeline's length.
    pub fn length(self) -> usize {
        self.lane.length()
    }

    /// Returns the number of states that have been recorded so far, or `None` once the whole search is recorded.
    pub fn recorded(self) -> Option<Position> {
        (!self.trace().is_finished()).then(|| self.trace().last())
    }

    /// Returns whether drawing the visits for the current board alone would say little about the search, because
    /// playback is too fast to follow or has reached the end of the recording.
    pub fn is_beyond_one_layer(self) -> bool {
        self.stage.watch.playback().speed.detail == Detail::Rush || self.is_done() || self.is_at_cut()
    }

    /// Returns the data of the heat map: the number of boards that each cell has been visited with, row by row, and the
    /// number that gets the top colour of the scale.
    pub fn heat(self) -> (Vec<u16>, u16) {
        let heat = self.trace().heat(self.cursor.position);
        // The scale runs a little ahead of the hottest cell, so that the maze brightens as the search goes on.
        let most = f32::from(heat.iter().copied().fold(2, u16::max));
        let at_the_end = if self.is_done() { most } else { self.solution().answer.walking_boards() as f32 };
        let top = most * (at_the_end / most).max(1.0).powf(HEAT_HEADROOM);
        (heat, top.round() as u16)
    }

    /// Returns for each cell, row by row, whether its state with `board` has been visited or is waiting to be.
    pub fn layer(self, board: Board) -> Vec<Presence> {
        self.trace().layer(board, if board == self.drawn_cursor.state.board { self.drawn_cursor } else { self.cursor })
    }

    #[inline]
    pub fn has_reached(self, board: Board) -> bool {
        self.trace().has_reached(board, self.cursor.position)
    }

    pub fn visited(self) -> Visited<'a> {
        self.trace().visited(self.cursor.position)
    }

    /// Returns whether any walk from the start enters `cell`.
    #[inline]
    pub fn can_reach(self, cell: Cell) -> bool {
        self.solution().answer.reaches_cell(cell)
    }

    /// Returns the number of states on the search's queue or stack.
    pub fn waiting(self) -> usize {
        self.trace().waiting(self.cursor)
    }

    /// Returns how many steps the current state is from the start. Returns `None` if the search is over, or if it does
    /// not visit states in order of distance as breadth-first search does.
    pub fn distance(self) -> Option<usize> {
        if self.is_done() { None } else { self.trace().distance_at(self.cursor.position) }
    }

    /// Returns up to `most` states from the front of the queue or the top of the stack, the next one first.
    pub fn next_waiting(self, most: usize) -> Vec<State> {
        self.trace().next_waiting(self.drawn_cursor, most)
    }

    /// Returns the pseudocode to display: the current view's own if it has any, and otherwise this search's.
    pub fn pseudocode(self) -> Pseudocode {
        self.stage.view_on_show().model().pseudocode(self.stage).unwrap_or_else(|| search_pseudocode(self))
    }

    /// Returns where and how to draw Bessie, the cow who walks the maze, in the current replay, game or search.
    pub fn pose(self) -> Pose {
        let pose = self.moving_pose();
        if self.stage.host.reduces_motion() { Pose { motion: 1.0, flights: Vec::new(), ..pose } } else { pose }
    }

    fn moving_pose(self) -> Pose {
        let watch = &self.stage.watch;
        match (watch.replay(), self.stage.mode) {
            (Some(replay), _) => replay.pose(),
            (None, _)
                if let Some(pose) = self.stage.view_on_show().steps().and_then(|steps| steps.pose(self.stage)) =>
            {
                pose
            }
            (None, Mode::Play) => self.stage.game.pose(),
            (None, _) if !self.stage.shows_search() => {
                Pose::walking(std::iter::once(State::start(self.stage.maze())), 1.0, &[])
            }
            (None, _) if let Some(moment) = self.moment() => self.pose_in_story(moment),
            (None, _) if self.index != watch.primary_index() => Pose::during(self.trace(), self.drawn_cursor, 1.0, &[]),
            (None, _) => Pose::during(self.trace(), self.drawn_cursor, self.motion, &watch.playback().flights),
        }
    }

    /// Returns all the states at the current distance from the start, to be drawn as cows. Returns `None` unless the
    /// search goes by distance, and is slow and small enough for that. A talk's beat shows just the state being visited,
    /// unless it is told as a story.
    pub fn herd(self) -> Option<Herd<'a>> {
        let (watch, trace) = (&self.stage.watch, self.trace());
        let is_elsewhere = watch.replay().is_some() || watch.focus().layer().is_some();
        let is_rushing = watch.playback().playing && watch.playback().speed.detail == Detail::Rush;
        let herd = match self.moment() {
            _ if is_elsewhere || !self.stage.shows_search() || self.opacity_of_cows() == 0.0 => return None,
            Some(moment) => Herd::at(trace, moment.place())?,
            None if is_rushing || self.stage.beat().is_some() => return None,
            None => {
                // The whole herd takes its step as the first of its states is visited.
                let distance = self.distance()?;
                let is_arriving = trace.cursor_at(*trace.herd(distance)?.start()) == self.drawn_cursor;
                let is_moving = is_arriving && !self.stage.host.reduces_motion();
                Herd::new(trace, distance, if is_moving { self.motion } else { 1.0 })
            }
        };
        herd.can_be_drawn().then_some(herd)
    }
}
