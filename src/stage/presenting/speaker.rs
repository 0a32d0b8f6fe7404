//! What only the speaker sees: the presenter's window, its timer and its clock.

use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SpeakerAction {
    ShowPresenter(bool),
    TogglePresenter,
    ToggleTimer,
    ResetTimer,
    /// How many lines of the notes have gone off the top.
    ScrollNotes(usize),
    /// The time since the app started. A tick leaves out the time spent asleep.
    SetNow(Duration),
    SetClock(Clock),
    /// The system has refused to keep the display awake.
    MaySleep,
}

/// The local time of day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub hour: u8,
    pub minute: u8,
}

#[derive(Clone, Debug, Default)]
pub struct Speaker {
    wants_presenter: bool,
    now: Duration,
    /// What the timer had counted when it last stopped, and when it has run since.
    counted: Duration,
    running_since: Option<Duration>,
    clock: Option<Clock>,
    notes_scroll: usize,
    may_sleep: bool,
}

impl Speaker {
    pub(super) fn wants_presenter(&self) -> bool {
        self.wants_presenter
    }

    pub fn elapsed(&self) -> Duration {
        self.counted + self.running_since.map_or(Duration::ZERO, |since| self.now.saturating_sub(since))
    }

    pub fn is_timing(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn clock(&self) -> Option<Clock> {
        self.clock
    }

    pub fn notes_scroll(&self) -> usize {
        self.notes_scroll
    }

    pub fn may_sleep(&self) -> bool {
        self.may_sleep
    }

    pub(super) fn start_timer(&mut self) {
        (self.counted, self.running_since) = (Duration::ZERO, Some(self.now));
    }

    pub(super) fn apply(&mut self, action: SpeakerAction) {
        match action {
            SpeakerAction::ShowPresenter(is_wanted) => self.wants_presenter = is_wanted,
            SpeakerAction::TogglePresenter => self.wants_presenter ^= true,
            SpeakerAction::ToggleTimer => {
                (self.counted, self.running_since) = (self.elapsed(), (!self.is_timing()).then_some(self.now));
            }
            SpeakerAction::ResetTimer => {
                (self.counted, self.running_since) = (Duration::ZERO, self.running_since.and(Some(self.now)));
            }
            SpeakerAction::ScrollNotes(lines) => self.notes_scroll = lines,
            SpeakerAction::SetNow(now) => self.now = now,
            SpeakerAction::SetClock(clock) => self.clock = Some(clock),
            SpeakerAction::MaySleep => self.may_sleep = true,
        }
    }
}
