//! The place in the search, and how it moves with time.

use super::{Flight, Lane, Pace, Speed, speed::is_first_visit_of_win};
use crate::solver::{Cursor, Event, Position, Trace};

/// Seconds between two glimpses of Bessie in a rush.
const GLIMPSE: f32 = 0.5;
/// However slow the speed, a step of hers takes no more seconds than this.
const LONGEST_GLIDE: f32 = 0.35;
/// A moment to take in a new picture, before it moves.
const FIRST_LOOK: f32 = 0.6;

/// A place in a search that may not be recorded yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A search's first state, and before the first step of anything else.
    Start,
    Position(Position),
    Cursor(Cursor),
    End,
}

impl Target {
    /// The place in any search that has as many states visited as at a cursor.
    pub(in crate::stage) fn of(cursor: Cursor) -> Self {
        if cursor.event == Event::Done { Self::End } else { Self::Position(cursor.position) }
    }

    /// The nearest recorded moment, and whether that is the target itself.
    pub(crate) fn resolve(self, trace: &Trace) -> (Cursor, bool) {
        let finished = trace.is_finished();
        match self {
            Self::Start => (trace.cursor_at(Position::FIRST), true),
            Self::Cursor(cursor) => (cursor, true),
            Self::Position(position) if position <= trace.last() => (trace.cursor_at(position), true),
            Self::Position(position) if !finished => (trace.cursor_at(position), false),
            Self::Position(_) | Self::End => (trace.end(), finished),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Transport {
    Toggle,
    Pause,
    StateBack,
    StateForward,
    EventBack,
    EventForward,
    PreviousWin,
    NextWin,
    Seek(Target),
    Faster,
    Slower,
    /// Plays at a speed, and pauses on arrival.
    PlayTo(Target, Speed),
}

#[derive(Clone, Debug)]
pub struct Playback {
    pub cursor: Cursor,
    pub playing: bool,
    pub speed: Speed,
    speed_is_chosen: bool,
    /// The seconds that the cursor's event has been on show, and how many it gets.
    elapsed: f32,
    duration: f32,
    /// Where Bessie and her board are shown: the cursor, except that in a rush it lags.
    pub glimpse: Cursor,
    glimpse_age: f32,
    /// The part of a state that a rush has earned but not yet visited.
    carry: f64,
    /// Where a seek is going that has to follow the recording.
    pub seeking: Option<Target>,
    until: Option<Target>,
    pub flights: Vec<Flight>,
}

impl Playback {
    pub(super) fn new(lane: &Lane) -> Self {
        let cursor = lane.trace().cursor_at(Position::FIRST);
        Self {
            cursor,
            playing: true,
            speed: Speed::suiting(lane.total().unwrap_or(lane.solution().answer.states())),
            speed_is_chosen: false,
            elapsed: 0.0,
            duration: FIRST_LOOK,
            glimpse: cursor,
            glimpse_age: 0.0,
            carry: 0.0,
            seeking: None,
            until: None,
            flights: Vec::new(),
        }
    }

    pub fn is_done(&self) -> bool {
        self.cursor.event == Event::Done
    }

    /// Whether it is slow or still enough for each event to get its caption, line and flights.
    pub(in crate::stage) fn is_narrated(&self) -> bool {
        self.speed.is_narrated() || !self.playing
    }

    /// How far Bessie is through the event's motion, from 0 to 1.
    pub fn motion(&self) -> f32 {
        let seconds = self.duration.min(1.0 / self.speed.per_second).min(LONGEST_GLIDE);
        if self.elapsed >= seconds { 1.0 } else { self.elapsed / seconds }
    }

    pub(super) fn is_moving(&self) -> bool {
        self.playing || self.seeking.is_some() || self.motion() < 1.0 || !self.flights.is_empty()
    }

    pub(super) fn chosen_speed(&self) -> Option<Speed> {
        self.speed_is_chosen.then_some(self.speed)
    }

    pub(super) fn keep_speed(&mut self, speed: Option<Speed>) {
        self.speed_is_chosen = speed.is_some();
        self.speed = speed.unwrap_or(self.speed);
    }

    /// To another lane, with as many states visited.
    pub(super) fn carry_over(&mut self, lane: &Lane) {
        self.seek(lane.trace(), self.target());
        (self.elapsed, self.duration) = (LONGEST_GLIDE, FIRST_LOOK);
    }

    /// Where it is, or is on its way to, in terms that hold for any lane.
    pub(in crate::stage) fn target(&self) -> Target {
        self.seeking.unwrap_or(Target::of(self.cursor))
    }

    pub(super) fn hold_at(&mut self, lane: &Lane, target: Target) {
        self.pause_at(lane.trace(), target);
    }

    pub(super) fn apply(&mut self, lane: &Lane, transport: Transport) {
        let (trace, cursor) = (lane.trace(), self.cursor);
        let at_visit = cursor.event == Event::Visit;
        self.until = None;
        match transport {
            Transport::Toggle if self.is_done() || lane.cut() == Some(cursor.position) => {
                self.seek(trace, Target::Position(Position::FIRST));
                self.playing = true;
            }
            Transport::Toggle if !self.playing => self.playing = true,
            Transport::Toggle | Transport::Pause => {
                self.pause();
                self.seeking = None;
            }
            Transport::StateBack => {
                self.pause_at(trace, Target::Position(cursor.position.offset(-isize::from(at_visit))))
            }
            Transport::StateForward if self.is_done() => {}
            Transport::StateForward => self.step_to(trace, Target::Position(cursor.position.offset(1))),
            Transport::EventBack => self.pause_at(trace, Target::Cursor(trace.before(cursor).unwrap_or(cursor))),
            Transport::EventForward => self.step_to(trace, Target::Cursor(trace.after(cursor).unwrap_or(cursor))),
            Transport::PreviousWin => {
                let earlier =
                    trace.wins().into_iter().rfind(|win| win.position < cursor.position.offset(isize::from(!at_visit)));
                self.pause_at(trace, Target::Position(earlier.map_or(Position::FIRST, |win| win.position)));
            }
            Transport::NextWin => {
                let finished = trace.is_finished();
                let later = trace.wins().into_iter().find(|win| win.position > cursor.position);
                // A win that is not recorded yet is no reason to run to the end.
                let otherwise = if finished { Target::End } else { Target::Position(trace.last()) };
                self.pause_at(trace, later.map_or(otherwise, |win| Target::Position(win.position)));
            }
            Transport::Seek(target) => self.seek(trace, target),
            Transport::Faster => self.change_speed(self.speed.faster(lane.length())),
            Transport::Slower => self.change_speed(self.speed.slower(lane.length())),
            Transport::PlayTo(target, speed) => {
                (self.until, self.speed, self.playing) = (Some(target), speed, true);
                self.elapsed = self.duration;
            }
        }
    }

    pub(super) fn tick(&mut self, lane: &Lane, seconds: f32) {
        let trace = lane.trace();
        Flight::age_all(&mut self.flights, seconds);
        self.elapsed += seconds;
        if let Some(target) = self.seeking {
            self.seek(trace, target);
        } else if self.playing && self.speed.pace == Pace::Rush {
            self.rush(trace, seconds);
        } else {
            while self.playing && self.elapsed >= self.duration {
                if self.has_arrived() {
                    self.pause();
                } else if let Some(next) = self.speed.pace.next(trace, self.cursor) {
                    self.elapsed -= self.duration;
                    self.begin_event(trace, next);
                } else {
                    break;
                }
            }
        }
        self.elapsed = self.elapsed.min(self.duration);
        if lane.cut().is_some_and(|cut| self.cursor.position >= cut) && (self.playing || self.seeking.is_some()) {
            self.pause();
            self.seeking = None;
        }
    }

    fn rush(&mut self, trace: &Trace, seconds: f32) {
        self.carry += f64::from(self.speed.per_second) * f64::from(seconds);
        let states = self.carry.floor();
        self.carry -= states;
        if states >= 1.0 && !self.has_arrived() {
            let mut position = self.cursor.position.offset(states as isize);
            if let Some(Target::Position(until)) = self.until {
                position = position.min(until);
            }
            self.cursor = Target::Position(position).resolve(trace).0;
        }
        self.glimpse_age += seconds;
        if self.glimpse_age >= GLIMPSE {
            (self.glimpse, self.glimpse_age) = (self.cursor, 0.0);
        }
        if self.has_arrived() {
            self.pause();
        }
    }

    fn has_arrived(&self) -> bool {
        self.is_done() || matches!(self.until, Some(Target::Position(position)) if self.cursor.position >= position)
    }

    fn begin_event(&mut self, trace: &Trace, cursor: Cursor) {
        (self.cursor, self.glimpse) = (cursor, cursor);
        self.duration = self.speed.pace.beats(trace, cursor) / self.speed.per_second;
        if cursor.event == Event::Visit
            && let Some((origin, _)) = trace.origin(cursor.state)
            && self.is_narrated()
        {
            self.flights.extend(Flight::of_step(origin, cursor.state, is_first_visit_of_win(trace, cursor)));
        }
    }

    fn change_speed(&mut self, speed: Speed) {
        self.keep_speed(Some(speed));
        self.glimpse = self.cursor;
        self.elapsed = self.duration;
    }

    fn pause(&mut self) {
        (self.playing, self.until, self.glimpse) = (false, None, self.cursor);
    }

    fn pause_at(&mut self, trace: &Trace, target: Target) {
        self.pause();
        self.seek(trace, target);
    }

    /// Pauses a little further on, with the motion that playing there would have.
    fn step_to(&mut self, trace: &Trace, target: Target) {
        let before = self.cursor;
        self.pause_at(trace, target);
        if self.cursor != before {
            self.begin_event(trace, self.cursor);
            self.elapsed = 0.0;
        }
    }

    fn seek(&mut self, trace: &Trace, target: Target) {
        let (cursor, arrived) = target.resolve(trace);
        (self.cursor, self.glimpse, self.glimpse_age, self.carry) = (cursor, cursor, 0.0, 0.0);
        self.seeking = (!arrived).then_some(target);
        self.elapsed = self.duration;
        self.playing &= !self.is_done();
        self.flights.clear();
    }
}
