//! Playback of a fixed number of steps, such as those of a route. It takes the same controls as a search.

use crate::stage::{Target, Transport};

/// The lowest and highest speeds that the slower and faster controls go to, in steps a second.
const SPEED_LIMITS: (f32, f32) = (0.125, 256.0);
/// A small fraction of a step, which is added to the position so that the step counts as started.
const JUST_BEGUN: f32 = 1e-3;

/// The settings for moving through steps one at a time with the playback controls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::stage) struct Stepping {
    /// The number of events that a step is divided into, for the controls that move by one event.
    pub(in crate::stage) events: f32,
    /// The lowest speed at which a single step is animated while playback is paused, in steps a second.
    pub(in crate::stage) min_speed: f32,
}

/// The playback state of a fixed number of steps, such as a route's: the position, the speed and whether it plays.
#[derive(Clone, Debug, PartialEq)]
pub struct Stepper {
    /// The current position, in steps. For example, 2.5 is halfway through the third step.
    at: f32,
    length: usize,
    playing: bool,
    per_second: f32,
    /// The position at which to stop, whether playing or only finishing a step. With `None`, playback runs to the end.
    goal: Option<f32>,
    stepping: Stepping,
}

impl Stepper {
    pub(in crate::stage) fn new(length: usize, per_second: f32, stepping: Stepping) -> Self {
        Self { at: 0.0, length, playing: length > 0, per_second, goal: None, stepping }
    }

    pub fn length(&self) -> usize {
        self.length
    }

    pub fn is_playing(&self) -> bool {
        self.playing
    }

    pub fn per_second(&self) -> f32 {
        self.per_second
    }

    /// Returns the number of steps that have been started, including any that is in progress.
    pub fn begun(&self) -> usize {
        self.at.ceil() as usize
    }

    /// Returns the fraction of the latest step that is done, which is above 0 and at most 1.
    pub fn part(&self) -> f32 {
        1.0 - (self.at.ceil() - self.at)
    }

    pub fn is_done(&self) -> bool {
        self.at >= self.length as f32
    }

    pub fn steps_to(&self, target: Target) -> usize {
        match target {
            Target::Start => 0,
            Target::Position(position) => position.get().min(self.length),
            Target::Cursor(_) | Target::End => self.length,
        }
    }

    pub(in crate::stage) fn is_moving(&self) -> bool {
        self.playing || self.goal.is_some()
    }

    pub(in crate::stage) fn tick(&mut self, seconds: f32) {
        if self.is_moving() {
            let speed = if self.playing { self.per_second } else { self.per_second.max(self.stepping.min_speed) };
            let goal = self.goal.unwrap_or(self.length as f32);
            self.at = (self.at + speed * seconds).min(goal);
            if self.at == goal {
                self.hold_at(goal);
            }
        }
    }

    pub(in crate::stage) fn hold_at(&mut self, at: f32) {
        (self.at, self.playing, self.goal) = (at.clamp(0.0, self.length as f32), false, None);
    }

    /// Animates to the next stopping point, and pauses there. `per_step` is the number of stopping points in each step.
    fn step_forward(&mut self, per_step: f32) {
        let from =
            if self.goal.is_some() { (self.at * per_step).ceil() } else { (self.at * per_step).floor() } / per_step;
        self.hold_at(from.max(self.at));
        if !self.is_done() {
            let goal = from + 1.0 / per_step;
            (self.at, self.goal) = ((self.at + JUST_BEGUN).min(goal), Some(goal));
        }
    }

    /// Applies a playback control. `stops` are the steps at which "next win" and "previous win" stop, in ascending
    /// order.
    pub(in crate::stage) fn apply(&mut self, transport: Transport, stops: &[usize]) {
        let (begun, events) = (self.begun(), self.stepping.events);
        match transport {
            Transport::Toggle if self.is_done() => (self.at, self.playing) = (0.0, self.length > 0),
            Transport::Toggle if !self.playing => (self.playing, self.goal) = (true, None),
            // The event in progress is finished before playback stops.
            Transport::Toggle | Transport::Pause => {
                self.playing = false;
                self.goal = Some((self.at * events).ceil() / events).filter(|&goal| goal > self.at);
            }
            Transport::StateBack => self.hold_at(begun as f32 - 1.0),
            Transport::EventBack => self.hold_at(((self.at * events).ceil() - 1.0) / events),
            Transport::StateForward => self.step_forward(1.0),
            Transport::EventForward => self.step_forward(events),
            Transport::PreviousWin => {
                self.hold_at(stops.iter().rfind(|&&stop| stop < begun).map_or(0.0, |&stop| stop as f32))
            }
            Transport::NextWin => {
                self.hold_at(*stops.iter().find(|&&stop| stop > begun).unwrap_or(&self.length) as f32)
            }
            Transport::Seek(target) => {
                (self.at, self.goal) = (self.steps_to(target) as f32, None);
                self.playing &= !self.is_done();
            }
            Transport::Faster => self.per_second = (self.per_second * 2.0).min(SPEED_LIMITS.1.max(self.per_second)),
            Transport::Slower => self.per_second = (self.per_second / 2.0).max(SPEED_LIMITS.0.min(self.per_second)),
            Transport::PlayTo(target, speed) => {
                let goal = (self.steps_to(target) as f32).max(self.at);
                (self.goal, self.per_second, self.playing) = (Some(goal), speed.per_second, true);
            }
        }
    }
}
