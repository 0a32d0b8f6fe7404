//! Where Bessie is: in a replay, in a game, or in the search.

use std::sync::Arc;

use crate::{
    puzzle::{Cell, Square, State, Step},
    solver::Event,
    stage::{Flight, Mode, Stage},
};

/// The most states of a route that are drawn. The older ones have faded by then.
const LONGEST_TRAIL: usize = 120;
const SLOWEST_REPLAY: f32 = 3.5;
/// A long route is hurried to take no more seconds than this.
const LONGEST_REPLAY: f32 = 7.0;
/// Seconds before the first step, and after the last.
const REPLAY_PAUSES: (f32, f32) = (0.4, 1.6);

/// A walk from the start, shown in place of the search.
#[derive(Clone, Debug)]
pub struct Replay {
    pub states: Arc<[State]>,
    per_second: f32,
    clock: f32,
    /// Whether Bessie stays at its end, instead of returning to the search.
    stays: bool,
    flights: Vec<Flight>,
}

impl Replay {
    pub(in crate::stage) fn new(states: Arc<[State]>) -> Self {
        let per_second = (states.len() as f32 / LONGEST_REPLAY).max(SLOWEST_REPLAY);
        Self { states, per_second, clock: -REPLAY_PAUSES.0, stays: false, flights: Vec::new() }
    }

    /// A walk that takes this long and then stays.
    pub(in crate::stage) fn walk(states: Arc<[State]>, seconds: f32) -> Self {
        Self { per_second: (states.len() - 1).max(1) as f32 / seconds, stays: true, ..Self::new(states) }
    }

    pub(in crate::stage) fn at_end(self) -> Self {
        Self { clock: self.seconds(), ..self }
    }

    pub fn steps(&self) -> usize {
        self.states.len() - 1
    }

    fn seconds(&self) -> f32 {
        self.steps() as f32 / self.per_second
    }

    /// How many steps have been begun.
    pub fn steps_begun(&self) -> usize {
        ((self.clock.max(0.0) * self.per_second).ceil() as usize).min(self.steps())
    }

    pub(in crate::stage) fn is_moving(&self) -> bool {
        !self.stays || (self.steps() > 0 && self.clock < self.seconds()) || !self.flights.is_empty()
    }

    pub(in crate::stage) fn after(mut self, seconds: f32) -> Option<Self> {
        let before = self.steps_begun();
        self.clock += seconds;
        Flight::age_all(&mut self.flights, seconds);
        let now = self.steps_begun();
        if now > before {
            self.flights.extend(Flight::of_step(self.states[now - 1], self.states[now], false));
        }
        (self.stays || self.clock < self.seconds() + REPLAY_PAUSES.1).then_some(self)
    }

    fn pose(&self) -> Pose {
        let begun = self.steps_begun();
        let part = if self.clock >= self.seconds() { 1.0 } else { self.clock * self.per_second - (begun as f32 - 1.0) };
        // On a slow walk she steps briskly and then waits.
        let motion = (part * (SLOWEST_REPLAY / self.per_second).max(1.0)).clamp(0.0, 1.0);
        Pose::walking(self.states[..=begun].iter().rev().copied(), motion, &self.flights)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pose {
    /// Where she is, or is arriving.
    pub state: State,
    /// The cell that she is gliding from.
    pub from: Cell,
    /// How far through the motion she is, from 0 to 1.
    pub motion: f32,
    /// The way that she is looking without going.
    pub glance: Option<Step>,
    /// Her route backwards, from `state`.
    pub trail: Vec<State>,
    pub flights: Vec<Flight>,
}

impl Pose {
    /// At the head of a route, which comes backwards and is never empty.
    pub(in crate::stage) fn walking(way_back: impl Iterator<Item = State>, motion: f32, flights: &[Flight]) -> Self {
        let trail: Vec<_> = way_back.take(LONGEST_TRAIL).collect();
        let from = trail.get(1).unwrap_or(&trail[0]).cell;
        Self { state: trail[0], from, motion, glance: None, trail, flights: flights.to_vec() }
    }

    /// The square that her route wrote on last, if that was recent.
    pub fn newest_square(&self) -> Option<Square> {
        let earlier = self.trail.iter().find(|state| state.board != self.state.board)?.board;
        Square::all().find(|&square| earlier.get(square) != self.state.board.get(square))
    }

    /// How faded the route is this many states back, from 0 to 1.
    pub fn fade(back: usize) -> f32 {
        (back as f32 / LONGEST_TRAIL as f32).sqrt().min(1.0)
    }
}

impl Stage {
    /// At the end of the route to the selected layer, if that is a winning one.
    pub fn pose_in_selected_win(&self) -> Option<Pose> {
        let route = self.gallery.route.as_ref().filter(|_| self.layer.is_some())?;
        Some(Pose::walking(route.iter().rev().copied(), 1.0, &[]))
    }

    pub fn pose(&self) -> Pose {
        let cursor = self.playback.glimpse;
        match (&self.replay, self.mode) {
            (Some(replay), _) => replay.pose(),
            (None, Mode::Play) => self.game.pose(),
            (None, Mode::Edit) => Pose::walking(std::iter::once(State::start(self.maze())), 1.0, &[]),
            (None, Mode::Watch) => {
                let pose =
                    Pose::walking(self.trace().way_back(cursor.state), self.playback.motion(), &self.playback.flights);
                match cursor.event {
                    Event::Visit => pose,
                    Event::BackUp(step) => Pose { from: cursor.state.cell.towards(step), ..pose },
                    Event::Try(step, _) => Pose { from: cursor.state.cell, glance: Some(step), ..pose },
                    Event::Done => Pose { from: cursor.state.cell, ..pose },
                }
            }
        }
    }
}
