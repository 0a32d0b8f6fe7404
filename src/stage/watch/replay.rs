//! A route, walked from the start.

use std::sync::Arc;

use super::{Flight, Pose};
use crate::puzzle::State;

const SLOWEST_REPLAY: f32 = 3.5;
/// A long route is hurried to take no more seconds than this.
const LONGEST_REPLAY: f32 = 7.0;
/// Seconds before the first step, and after the last.
const REPLAY_PAUSES: (f32, f32) = (0.4, 1.6);

/// A walk from the start, shown in place of the search.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub states: Arc<[State]>,
    per_second: f32,
    clock: f32,
    /// Whether Bessie stays at its end, instead of returning to the search.
    stays: bool,
    flights: Vec<Flight>,
}

impl Replay {
    pub(super) fn new(states: Arc<[State]>) -> Self {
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

    pub(super) fn is_over(&self) -> bool {
        !self.stays && self.clock >= self.seconds() + REPLAY_PAUSES.1
    }

    pub(in crate::stage) fn tick(&mut self, seconds: f32) {
        let before = self.steps_begun();
        self.clock += seconds;
        Flight::age_all(&mut self.flights, seconds);
        let now = self.steps_begun();
        if now > before {
            self.flights.extend(Flight::of_step(self.states[now - 1], self.states[now], false));
        }
    }

    pub(in crate::stage) fn pose(&self) -> Pose {
        let begun = self.steps_begun();
        let part = if self.clock >= self.seconds() { 1.0 } else { self.clock * self.per_second - (begun as f32 - 1.0) };
        // On a slow walk she steps briskly and then waits.
        let motion = (part * (SLOWEST_REPLAY / self.per_second).max(1.0)).clamp(0.0, 1.0);
        Pose::walking(self.states[..=begun].iter().rev().copied(), motion, &self.flights)
    }
}
