//! A route, walked from the start.

use std::sync::Arc;

use super::{Flight, Pose, Stepper, Target, Transport, stepper::Gait};
use crate::puzzle::State;

const SLOWEST_REPLAY: f32 = 3.5;
/// A long route is hurried to take no more seconds than this.
const LONGEST_REPLAY: f32 = 7.0;
/// Seconds before the first step, and after the last.
const REPLAY_PAUSES: (f32, f32) = (0.4, 1.6);
/// The route view has more to take in, and goes at this part of the speed.
const UNHURRIED: f32 = 0.5;
const GAIT: Gait = Gait { events: 1.0, least_speed: SLOWEST_REPLAY };

/// A walk from the start, shown in place of the search.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub states: Arc<[State]>,
    stepper: Stepper,
    /// The seconds left before it begins, and before it ends. With no end, Bessie stays instead of returning to the search.
    delay: f32,
    lingers: Option<f32>,
    flights: Vec<Flight>,
}

fn usual_speed(states: &[State]) -> f32 {
    (states.len() as f32 / LONGEST_REPLAY).max(SLOWEST_REPLAY)
}

impl Replay {
    fn at_speed(per_second: f32, states: Arc<[State]>) -> Self {
        let stepper = Stepper::new(states.len() - 1, per_second, GAIT);
        Self { states, stepper, delay: REPLAY_PAUSES.0, lingers: None, flights: Vec::new() }
    }

    pub(super) fn new(states: Arc<[State]>) -> Self {
        Self { lingers: Some(REPLAY_PAUSES.1), ..Self::at_speed(usual_speed(&states), states) }
    }

    /// For the route view.
    pub(super) fn lasting(states: Arc<[State]>) -> Self {
        Self::at_speed((usual_speed(&states) * UNHURRIED).round(), states)
    }

    /// A walk that takes this long and then stays.
    pub(in crate::stage) fn walk(states: Arc<[State]>, seconds: f32) -> Self {
        Self::at_speed((states.len() - 1).max(1) as f32 / seconds, states)
    }

    pub(in crate::stage) fn at_end(mut self) -> Self {
        self.apply(Transport::Seek(Target::End));
        self
    }

    pub fn stepper(&self) -> &Stepper {
        &self.stepper
    }

    pub fn steps(&self) -> usize {
        self.states.len() - 1
    }

    /// How many steps have been begun.
    pub fn steps_begun(&self) -> usize {
        self.stepper.begun()
    }

    /// The steps that write a mark, and so lead to another layer.
    pub fn moves(&self) -> Vec<usize> {
        (1..=self.steps()).filter(|&step| self.states[step].board != self.states[step - 1].board).collect()
    }

    pub(super) fn stays(&self) -> bool {
        self.lingers.is_none()
    }

    pub(in crate::stage) fn is_moving(&self) -> bool {
        self.lingers.is_some() || self.stepper.is_moving() || !self.flights.is_empty()
    }

    pub(super) fn is_over(&self) -> bool {
        self.lingers.is_some_and(|left| left <= 0.0)
    }

    /// Once it has been taken in hand, it stays until it is closed.
    pub(super) fn apply(&mut self, transport: Transport) {
        let before = self.steps_begun();
        self.stepper.apply(transport, &self.moves());
        (self.delay, self.lingers) = (0.0, None);
        if self.steps_begun() != before {
            self.flights.clear();
        }
        if matches!(transport, Transport::StateForward | Transport::EventForward) {
            self.set_off_flights(before);
        }
    }

    pub(in crate::stage) fn tick(&mut self, seconds: f32) {
        let (before, waited) = (self.steps_begun(), seconds.min(self.delay));
        self.lingers = self.lingers.map(|left| if self.stepper.is_done() { left - seconds } else { left });
        self.delay -= waited;
        self.stepper.tick(seconds - waited);
        Flight::age_all(&mut self.flights, seconds);
        self.set_off_flights(before);
    }

    fn set_off_flights(&mut self, before: usize) {
        let now = self.steps_begun();
        if now > before {
            self.flights.extend(Flight::of_step(self.states[now - 1], self.states[now], false));
        }
    }

    pub(in crate::stage) fn pose(&self) -> Pose {
        // On a slow walk she steps briskly and then waits.
        let brisk = if self.stepper.is_playing() { SLOWEST_REPLAY / self.stepper.per_second() } else { 1.0 };
        let motion = (self.stepper.part() * brisk.max(1.0)).min(1.0);
        Pose::walking(self.states[..=self.steps_begun()].iter().rev().copied(), motion, &self.flights)
    }
}
