//! The place in the search, and how it moves with time.

use crate::{
    puzzle::{Board, Cell, Move, State},
    solver::{Cursor, Event, Position, Trace},
    stage::{Lane, Pace, Speed, watch::speed::is_first_visit_of_win},
};

/// Seconds between two glimpses of Bessie in a rush.
const GLIMPSE: f32 = 0.5;
/// However slow the speed, a step of hers takes no more seconds than this.
const LONGEST_GLIDE: f32 = 0.35;

/// A place in a search that may not be recorded yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Position(Position),
    Cursor(Cursor),
    End,
}

impl Target {
    /// The nearest recorded moment, and whether that is the target itself.
    pub(crate) fn resolve(self, trace: &Trace) -> (Cursor, bool) {
        let finished = trace.is_finished();
        match self {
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FlightKind {
    /// A mark flies from its cell to its square.
    Mark(Cell, Move),
    /// A new win flies from Bessie's board to the gallery.
    Win(Board),
}

/// A motion that may outlast the event that began it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    pub kind: FlightKind,
    age: f32,
}

impl Flight {
    /// Those that a step sets off.
    pub(in crate::stage) fn of_step(from: State, to: State, is_new_win: bool) -> impl Iterator<Item = Self> {
        let mark = to.board.moves().find(|play| from.board.get(play.square) != Some(play.mark));
        let kinds = [mark.map(|play| FlightKind::Mark(to.cell, play)), is_new_win.then_some(FlightKind::Win(to.board))];
        kinds.into_iter().flatten().map(|kind| Self { kind, age: 0.0 })
    }

    /// From 0 to 1; less while it waits its turn.
    pub fn progress(self) -> f32 {
        let (delay, seconds) = match self.kind {
            FlightKind::Mark(..) => (0.08, 0.32),
            FlightKind::Win(_) => (0.6, 0.4),
        };
        (self.age - delay) / seconds
    }

    pub(in crate::stage) fn age_all(flights: &mut Vec<Self>, seconds: f32) {
        flights.iter_mut().for_each(|flight| flight.age += seconds);
        flights.retain(|flight| flight.progress() < 1.0);
    }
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
    pub(in crate::stage) fn new(search: &Lane) -> Self {
        let cursor = search.trace.cursor_at(Position::FIRST);
        Self {
            cursor,
            playing: true,
            speed: Speed::suiting(search.total().unwrap_or(search.solution.answer.states())),
            speed_is_chosen: false,
            elapsed: 0.0,
            // A moment to take in the maze.
            duration: 0.6,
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

    /// Whether the maze shows the heat map rather than one layer.
    pub fn shows_heat(&self) -> bool {
        self.speed.pace == Pace::Rush || self.is_done()
    }

    /// How far Bessie is through the event's motion, from 0 to 1.
    pub fn motion(&self) -> f32 {
        let seconds = self.duration.min(1.0 / self.speed.per_second).min(LONGEST_GLIDE);
        if self.elapsed >= seconds { 1.0 } else { self.elapsed / seconds }
    }

    pub(in crate::stage) fn is_moving(&self) -> bool {
        self.playing || self.seeking.is_some() || self.motion() < 1.0 || !self.flights.is_empty()
    }

    pub(in crate::stage) fn chosen_speed(&self) -> Option<Speed> {
        self.speed_is_chosen.then_some(self.speed)
    }

    pub(in crate::stage) fn keep_speed(&mut self, speed: Option<Speed>) {
        self.speed_is_chosen = speed.is_some();
        self.speed = speed.unwrap_or(self.speed);
    }

    pub(in crate::stage) fn apply(&mut self, search: &Lane, transport: Transport) {
        let (trace, cursor) = (&search.trace, self.cursor);
        let at_visit = cursor.event == Event::Visit;
        self.until = None;
        match transport {
            Transport::Toggle if self.is_done() => {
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
            Transport::Faster => self.change_speed(self.speed.faster(search.length())),
            Transport::Slower => self.change_speed(self.speed.slower(search.length())),
            Transport::PlayTo(target, speed) => {
                (self.until, self.speed, self.playing) = (Some(target), speed, true);
                self.elapsed = self.duration;
            }
        }
    }

    pub(in crate::stage) fn tick(&mut self, search: &Lane, seconds: f32) {
        let trace = &search.trace;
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
