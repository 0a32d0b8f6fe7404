//! Replays: animations of Bessie walking a route from the start.

use std::sync::Arc;

use crate::{
    puzzle::State,
    stage::{Flight, Pose, Stepper, Target, Transport, playback::Stepping},
};

/// The speed at which a short route is replayed, in steps a second.
const SLOWEST_REPLAY: f32 = 3.5;
/// The longest time that a replay takes by default, in seconds. A long route is sped up to fit.
const LONGEST_REPLAY: f32 = 7.0;
/// The pause before a replay's first step, in seconds.
const OPENING_PAUSE_SECONDS: f32 = 0.4;
/// The route view's speed, as a fraction of a normal replay's. It is slower since there is more to look at.
const ROUTE_VIEW_SPEED_FACTOR: f32 = 0.5;
const STEPPING: Stepping = Stepping { events: 1.0, min_speed: SLOWEST_REPLAY };

/// An animation of a walk through the maze from the start cell, which is shown in place of the search.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub states: Arc<[State]>,
    stepper: Stepper,
    /// The seconds left before the first step.
    delay: f32,
    /// Whether this is the route view's own, slower replay.
    is_for_route_view: bool,
    flights: Vec<Flight>,
}

fn usual_speed(states: &[State]) -> f32 {
    (states.len() as f32 / LONGEST_REPLAY).max(SLOWEST_REPLAY)
}

impl Replay {
    fn at_speed(per_second: f32, states: Arc<[State]>) -> Self {
        let stepper = Stepper::new(states.len() - 1, per_second, STEPPING);
        Self { states, stepper, delay: OPENING_PAUSE_SECONDS, is_for_route_view: false, flights: Vec::new() }
    }

    /// Creates a replay of `states` at the usual speed. Like every replay, it stays on show until it is closed.
    pub(in crate::stage) fn new(states: Arc<[State]>) -> Self {
        Self::at_speed(usual_speed(&states), states)
    }

    /// Creates a slower replay of `states`, for the route view.
    pub(in crate::stage) fn for_route_view(states: Arc<[State]>) -> Self {
        let per_second = (usual_speed(&states) * ROUTE_VIEW_SPEED_FACTOR).round();
        Self { is_for_route_view: true, ..Self::at_speed(per_second, states) }
    }

    /// Creates a replay of `states` that takes `seconds`.
    pub(in crate::stage) fn walk(states: Arc<[State]>, seconds: f32) -> Self {
        Self::at_speed((states.len() - 1).max(1) as f32 / seconds, states)
    }

    pub(in crate::stage) fn at_end(mut self) -> Self {
        self.apply(Transport::Seek(Target::End));
        self
    }

    /// Pauses the replay after `steps` steps, where a fraction is part of the way through the next.
    pub(in crate::stage) fn hold_at(&mut self, steps: f32) {
        self.stepper.hold_at(steps);
        self.delay = 0.0;
    }

    pub fn stepper(&self) -> &Stepper {
        &self.stepper
    }

    pub fn steps(&self) -> usize {
        self.states.len() - 1
    }

    /// Returns the number of steps that have been started, including any that is in progress.
    pub fn steps_begun(&self) -> usize {
        self.stepper.begun()
    }

    /// Returns the numbers, counted from 1, of the steps that change the board by writing a letter.
    pub fn moves(&self) -> Vec<usize> {
        (1..=self.steps()).filter(|&step| self.states[step].board != self.states[step - 1].board).collect()
    }

    pub(in crate::stage) fn is_for_route_view(&self) -> bool {
        self.is_for_route_view
    }

    pub(in crate::stage) fn is_moving(&self) -> bool {
        self.stepper.is_moving() || !self.flights.is_empty()
    }

    /// Applies a playback control, such as pause or seek.
    pub(in crate::stage) fn apply(&mut self, transport: Transport) {
        let before = self.steps_begun();
        self.stepper.apply(transport, &self.moves());
        self.delay = 0.0;
        if self.steps_begun() != before {
            self.flights.clear();
        }
        if matches!(transport, Transport::StateForward | Transport::EventForward) {
            self.launch_flights(before);
        }
    }

    pub(in crate::stage) fn tick(&mut self, seconds: f32) {
        let (before, waited) = (self.steps_begun(), seconds.min(self.delay));
        self.delay -= waited;
        self.stepper.tick(seconds - waited);
        Flight::age_all(&mut self.flights, seconds);
        self.launch_flights(before);
    }

    /// Starts the animations of the latest step, such as a letter flying to the board, if more than `before` steps have
    /// now been started.
    fn launch_flights(&mut self, before: usize) {
        let now = self.steps_begun();
        if now > before {
            self.flights.extend(Flight::of_step(self.states[now - 1], self.states[now], false));
        }
    }

    pub(in crate::stage) fn pose(&self) -> Pose {
        // On a slow walk Bessie takes each step at the normal speed, and then waits.
        let brisk = if self.stepper.is_playing() { SLOWEST_REPLAY / self.stepper.per_second() } else { 1.0 };
        let motion = (self.stepper.part() * brisk.max(1.0)).min(1.0);
        Pose::walking(self.states[..=self.steps_begun()].iter().rev().copied(), motion, &self.flights)
    }
}
