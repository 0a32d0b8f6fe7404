//! The place in something that goes step by step, such as a route. It takes the same controls as a search.

use super::{Target, Transport};

const SPEEDS: (f32, f32) = (0.125, 256.0);
/// Far enough into a step for it to have begun.
const JUST_BEGUN: f32 = 1e-3;

/// How a step is taken by hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Gait {
    /// The events in a step.
    pub(super) events: f32,
    /// The fewest steps a second.
    pub(super) least_speed: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stepper {
    /// In steps: 2.5 is half way through the third.
    at: f32,
    length: usize,
    playing: bool,
    per_second: f32,
    /// Where it is to stop, whether it is playing or only finishing a step.
    goal: Option<f32>,
    gait: Gait,
}

impl Stepper {
    pub(super) fn new(length: usize, per_second: f32, gait: Gait) -> Self {
        Self { at: 0.0, length, playing: length > 0, per_second, goal: None, gait }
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

    /// How many steps have been begun.
    pub fn begun(&self) -> usize {
        self.at.ceil() as usize
    }

    /// How far through the latest step it is: above 0, and at most 1.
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

    pub(super) fn is_moving(&self) -> bool {
        self.playing || self.goal.is_some()
    }

    pub(super) fn tick(&mut self, seconds: f32) {
        if self.is_moving() {
            let speed = if self.playing { self.per_second } else { self.per_second.max(self.gait.least_speed) };
            let goal = self.goal.unwrap_or(self.length as f32);
            self.at = (self.at + speed * seconds).min(goal);
            if self.at == goal {
                self.hold_at(goal);
            }
        }
    }

    fn hold_at(&mut self, at: f32) {
        (self.at, self.playing, self.goal) = (at.clamp(0.0, self.length as f32), false, None);
    }

    /// To the end of the next step, or event, with the motion that playing there would have.
    fn go_on(&mut self, per_step: f32) {
        let from =
            if self.goal.is_some() { (self.at * per_step).ceil() } else { (self.at * per_step).floor() } / per_step;
        self.hold_at(from.max(self.at));
        if !self.is_done() {
            let goal = from + 1.0 / per_step;
            (self.at, self.goal) = ((self.at + JUST_BEGUN).min(goal), Some(goal));
        }
    }

    /// `stops` are the steps that stand for a search's wins, in order.
    pub(super) fn apply(&mut self, transport: Transport, stops: &[usize]) {
        let (begun, events) = (self.begun(), self.gait.events);
        match transport {
            Transport::Toggle if self.is_done() => (self.at, self.playing) = (0.0, self.length > 0),
            Transport::Toggle if !self.playing => (self.playing, self.goal) = (true, None),
            // What is under way is finished first.
            Transport::Toggle | Transport::Pause => {
                self.playing = false;
                self.goal = Some((self.at * events).ceil() / events).filter(|&goal| goal > self.at);
            }
            Transport::StateBack => self.hold_at(begun as f32 - 1.0),
            Transport::EventBack => self.hold_at(((self.at * events).ceil() - 1.0) / events),
            Transport::StateForward => self.go_on(1.0),
            Transport::EventForward => self.go_on(events),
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
            Transport::Faster => self.per_second = (self.per_second * 2.0).min(SPEEDS.1.max(self.per_second)),
            Transport::Slower => self.per_second = (self.per_second / 2.0).max(SPEEDS.0.min(self.per_second)),
            Transport::PlayTo(target, speed) => {
                let goal = (self.steps_to(target) as f32).max(self.at);
                (self.goal, self.per_second, self.playing) = (Some(goal), speed.per_second, true);
            }
        }
    }
}
