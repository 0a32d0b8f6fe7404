//! Playback of a search: the current place in its trace, and how time and the controls move that place.

use crate::{
    solver::{Cursor, Event, Position, Trace},
    stage::{Detail, Flight, Lane, Speed, Target, Transport, playback::is_first_visit_of_win},
};

/// The time between updates of the walking character's drawn position when playback is too fast to follow, in seconds.
const RUSH_REDRAW_SECONDS: f32 = 0.5;
/// The maximum duration of the animation of a step from one cell to the next, in seconds, however slow the playback is.
const LONGEST_STEP_SECONDS: f32 = 0.35;
/// The time for which a new search stands still before it moves, in seconds, so that the viewer can take it in.
const OPENING_PAUSE_SECONDS: f32 = 0.6;

/// The playback state of a search: its current event, its speed, and the animations in progress.
#[derive(Clone, Debug)]
pub struct Playback {
    pub cursor: Cursor,
    pub playing: bool,
    pub speed: Speed,
    /// Whether the user chose `speed`. If not, it was picked automatically.
    speed_is_chosen: bool,
    /// The time for which the current event has been on show, in seconds.
    elapsed: f32,
    /// The time for which the current event is to be shown in all, in seconds.
    duration: f32,
    /// The point in the search at which Bessie, the cow who walks the maze, and her board are drawn. It equals
    /// `cursor`, except at high speed, when it is updated only now and then.
    pub drawn_cursor: Cursor,
    drawn_cursor_age: f32,
    /// The fraction of a state that is left over from the last tick at high speed, and is added to the next tick.
    partial_state: f64,
    /// The target of a seek that is waiting for the recording to reach it, or `None` if no seek is waiting.
    pub seeking: Option<Target>,
    /// The place at which playback will pause by itself, if one has been set.
    until: Option<Target>,
    pub flights: Vec<Flight>,
}

impl Playback {
    pub(in crate::stage) fn new(lane: &Lane) -> Self {
        let cursor = lane.trace().cursor_at(Position::FIRST);
        Self {
            cursor,
            playing: true,
            speed: Speed::suiting(lane.total().unwrap_or(lane.solution().answer.states())),
            speed_is_chosen: false,
            elapsed: 0.0,
            duration: OPENING_PAUSE_SECONDS,
            drawn_cursor: cursor,
            drawn_cursor_age: 0.0,
            partial_state: 0.0,
            seeking: None,
            until: None,
            flights: Vec::new(),
        }
    }

    pub fn is_done(&self) -> bool {
        self.cursor.event == Event::Done
    }

    /// Returns whether playback is paused, or slow enough for each event to get its own highlighted line of pseudocode
    /// and animations.
    pub(in crate::stage) fn is_narrated(&self) -> bool {
        self.speed.is_narrated() || !self.playing
    }

    /// Returns whether playback is paused, or slow enough for each event's own caption to be read.
    pub fn is_readable(&self) -> bool {
        self.speed.is_readable() || !self.playing
    }

    /// Returns the progress of the character's movement for the current search event, from 0 to 1.
    pub fn motion(&self) -> f32 {
        let seconds = self.duration.min(1.0 / self.speed.per_second).min(LONGEST_STEP_SECONDS);
        if self.elapsed >= seconds { 1.0 } else { self.elapsed / seconds }
    }

    pub(in crate::stage) fn is_moving(&self) -> bool {
        self.playing || self.seeking.is_some() || self.motion() < 1.0 || !self.flights.is_empty()
    }

    pub(in crate::stage) fn chosen_speed(&self) -> Option<Speed> {
        self.speed_is_chosen.then_some(self.speed)
    }

    /// Sets the speed that the user chose. With `None`, the current speed stays and counts as automatic.
    pub(in crate::stage) fn set_chosen_speed(&mut self, speed: Option<Speed>) {
        self.speed_is_chosen = speed.is_some();
        self.speed = speed.unwrap_or(self.speed);
    }

    /// Switches playback to the search `lane`, at the point where it has visited the same number of states.
    pub(in crate::stage) fn switch_lane(&mut self, lane: &Lane) {
        self.seek(lane.trace(), self.target());
        (self.elapsed, self.duration) = (LONGEST_STEP_SECONDS, OPENING_PAUSE_SECONDS);
    }

    /// Returns the playback position, or the target of a pending seek, in a form that can be used with any search.
    pub(in crate::stage) fn target(&self) -> Target {
        self.seeking.unwrap_or(Target::of(self.cursor))
    }

    pub(in crate::stage) fn hold_at(&mut self, lane: &Lane, target: Target) {
        self.pause_at(lane.trace(), target);
    }

    pub(in crate::stage) fn apply(&mut self, lane: &Lane, transport: Transport) {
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

    pub(in crate::stage) fn tick(&mut self, lane: &Lane, seconds: f32) {
        let trace = lane.trace();
        Flight::age_all(&mut self.flights, seconds);
        self.elapsed += seconds;
        if let Some(target) = self.seeking {
            self.seek(trace, target);
        } else if self.playing && self.speed.detail == Detail::Rush {
            self.rush(trace, seconds);
        } else {
            while self.playing && self.elapsed >= self.duration {
                if self.has_arrived() {
                    self.pause();
                } else if let Some(next) = self.speed.detail.next(trace, self.cursor) {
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

    /// Advances by `seconds` at a speed too fast to follow, jumping over states without animating their events.
    fn rush(&mut self, trace: &Trace, seconds: f32) {
        self.partial_state += f64::from(self.speed.per_second) * f64::from(seconds);
        let states = self.partial_state.floor();
        self.partial_state -= states;
        if states >= 1.0 && !self.has_arrived() {
            let mut position = self.cursor.position.offset(states as isize);
            if let Some(Target::Position(until)) = self.until {
                position = position.min(until);
            }
            self.cursor = Target::Position(position).resolve(trace).0;
        }
        self.drawn_cursor_age += seconds;
        if self.drawn_cursor_age >= RUSH_REDRAW_SECONDS {
            (self.drawn_cursor, self.drawn_cursor_age) = (self.cursor, 0.0);
        }
        if self.has_arrived() {
            self.pause();
        }
    }

    fn has_arrived(&self) -> bool {
        self.is_done() || matches!(self.until, Some(Target::Position(position)) if self.cursor.position >= position)
    }

    fn begin_event(&mut self, trace: &Trace, cursor: Cursor) {
        (self.cursor, self.drawn_cursor) = (cursor, cursor);
        self.duration = self.speed.detail.relative_duration(trace, cursor) / self.speed.per_second;
        if cursor.event == Event::Visit
            && let Some((origin, _)) = trace.origin(cursor.state)
            && self.is_narrated()
        {
            self.flights.extend(Flight::of_step(origin, cursor.state, is_first_visit_of_win(trace, cursor)));
        }
    }

    fn change_speed(&mut self, speed: Speed) {
        self.set_chosen_speed(Some(speed));
        self.drawn_cursor = self.cursor;
        self.elapsed = self.duration;
    }

    fn pause(&mut self) {
        (self.playing, self.until, self.drawn_cursor) = (false, None, self.cursor);
    }

    fn pause_at(&mut self, trace: &Trace, target: Target) {
        self.pause();
        self.seek(trace, target);
    }

    /// Moves forward to `target` and pauses there, animating that event as normal playback would.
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
        (self.cursor, self.drawn_cursor, self.drawn_cursor_age, self.partial_state) = (cursor, cursor, 0.0, 0.0);
        self.seeking = (!arrived).then_some(target);
        self.elapsed = self.duration;
        self.playing &= !self.is_done();
        self.flights.clear();
    }
}
