//! What the controls move through: the search, a route, or the fast count.

use super::{Mode, Stage, Stepper, Target, words};
use crate::solver::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    State,
    Step,
    Pattern,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Timeline {
    pub unit: Unit,
    pub now: usize,
    /// The last place, as well as that is known.
    pub length: usize,
    /// The same, if it is known and may be told.
    pub total: Option<usize>,
    /// How far it can be shown, while that is not all the way.
    pub recorded: Option<usize>,
    /// Its wins, or a route's moves.
    pub marks: Vec<usize>,
    pub is_playing: bool,
    pub is_done: bool,
    /// Such as "6 states/s".
    pub speed: String,
}

impl Unit {
    pub fn name(self) -> &'static str {
        match self {
            Self::State => "state",
            Self::Step => "step",
            Self::Pattern => "pattern",
        }
    }
}

impl Timeline {
    /// A search has visited a state before it begins.
    pub fn first(&self) -> usize {
        usize::from(self.unit == Unit::State)
    }

    /// Where a place is along it, from 0 to 1.
    pub fn part(&self, place: usize) -> f32 {
        (place.saturating_sub(self.first()) as f32 / self.length.saturating_sub(self.first()).max(1) as f32).min(1.0)
    }

    /// What lies at a part of the way along it.
    pub fn targets(&self) -> impl Fn(f32) -> Target + Send + Sync + use<> {
        let (first, length) = (self.first(), self.length);
        move |part| match (f64::from(part) * length.saturating_sub(first) as f64).round() as usize + first {
            _ if part >= 1.0 => Target::End,
            0 => Target::Start,
            place => Target::Position(Position::new(place)),
        }
    }

    /// Such as "12 / 353 states".
    pub fn in_words(&self, place: usize) -> String {
        match self.total {
            Some(total) => format!("{} / {}", words::grouped(place), words::counted(total, self.unit.name())),
            None => words::counted(place, self.unit.name()),
        }
    }

    fn of(unit: Unit, stepper: &Stepper, length: usize, marks: Vec<usize>) -> Self {
        let speed = match stepper.per_second() {
            rate @ ..0.75 => format!("{:.0} s a {}", 1.0 / rate, unit.name()),
            rate => format!("{}/s", words::counted(rate.round() as usize, unit.name())),
        };
        let (now, is_playing, is_done) = (stepper.begun().min(length), stepper.is_playing(), stepper.is_done());
        Self { unit, now, length, total: Some(length), recorded: None, marks, is_playing, is_done, speed }
    }
}

impl Stage {
    /// Play and Edit have one only during a replay.
    pub fn has_timeline(&self) -> bool {
        self.mode == Mode::Watch || self.watch.focus().replay().is_some()
    }

    /// What plays in place of the search, if anything does.
    pub fn stepper(&self) -> Option<&Stepper> {
        self.watch.counting().or(self.watch.focus().replay().map(|replay| replay.stepper()))
    }

    pub fn timeline(&self) -> Timeline {
        let (figures, lane, playback) = (self.figures(), self.lead(), self.watch.playback());
        if let Some(stepper) = self.watch.counting() {
            let timeline = Timeline::of(Unit::Pattern, stepper, stepper.length() - 1, figures.patterns_with_wins());
            return Timeline { total: timeline.total.filter(|_| !figures.are_hidden()), ..timeline };
        } else if let Some(replay) = self.watch.focus().replay() {
            return Timeline::of(Unit::Step, replay.stepper(), replay.steps(), replay.moves());
        }
        let search = Timeline {
            unit: Unit::State,
            now: lane.cursor.position.get(),
            length: lane.length(),
            total: figures.total_states(),
            recorded: lane.recorded().map(Position::get),
            marks: figures.win_positions().map(Position::get).collect(),
            is_playing: playback.playing,
            is_done: lane.is_done(),
            speed: playback.speed.label(),
        };
        if self.mode != Mode::Watch || self.shows_search() {
            return search;
        }
        // The route view, on a level with no route.
        let (recorded, marks, speed) = Default::default();
        Timeline {
            unit: Unit::Step,
            now: 0,
            length: 0,
            total: Some(0),
            recorded,
            marks,
            is_playing: false,
            is_done: true,
            speed,
        }
    }

    /// As a link or a beat would say it.
    pub(super) fn place_on_timeline(&self) -> Target {
        match self.stepper().filter(|_| !self.shows_search()) {
            None if self.shows_search() => self.watch.playback().target(),
            Some(stepper) if stepper.begun() >= stepper.length() => Target::End,
            Some(stepper) if stepper.begun() > 0 => Target::Position(Position::new(stepper.begun())),
            _ => Target::Start,
        }
    }

    pub(super) fn paused_at(&self) -> Option<Target> {
        let is_paused = if self.shows_search() {
            !self.watch.playback().playing
        } else {
            self.stepper().is_some_and(|stepper| !stepper.is_playing())
        };
        (self.mode == Mode::Watch && is_paused).then(|| self.place_on_timeline())
    }
}
