//! The state that only the speaker sees: the presenter's window, its timer and its clock.

use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SpeakerAction {
    ShowPresenter(bool),
    TogglePresenter,
    ToggleTimer,
    ResetTimer,
    /// Sets the timer to this time, and says whether it runs on from there.
    SetTimer(Duration, bool),
    /// Scrolls the speaker's notes so that this many lines are above the top.
    ScrollNotes(usize),
    /// Reports the time since the app started. The timer cannot add up ticks, because they leave out the time that the
    /// app spends asleep.
    SetNow(Duration),
    SetClock(Clock),
    /// Reports that the system has refused to keep the display awake.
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
    /// The time that the talk's timer had counted when it last stopped.
    counted: Duration,
    /// The value of `now` when the timer last started, or `None` while it is stopped.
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
            SpeakerAction::SetTimer(time, runs) => {
                (self.counted, self.running_since) = (time, runs.then_some(self.now))
            }
            SpeakerAction::ScrollNotes(lines) => self.notes_scroll = lines,
            SpeakerAction::SetNow(now) => self.now = now,
            SpeakerAction::SetClock(clock) => self.clock = Some(clock),
            SpeakerAction::MaySleep => self.may_sleep = true,
        }
    }
}
