//! The data that the timeline shows for whatever is playing: a search, a route or the fast count.

use crate::{
    solver::Position,
    stage::{Playing, Stage, Stepper, Steps, Target, words},
};

/// What a timeline counts, in the words that the playback controls use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit {
    /// The noun for one place on the timeline, as in "12 / 353 states".
    pub name: &'static str,
    /// The noun for the thing that is played, as in "Play the search".
    pub whole: &'static str,
    /// Whether the ticks on the timeline mark winning boards. If not, they mark steps that write a letter on the board.
    pub marks_wins: bool,
}

/// The data that the timeline bar shows about whatever is playing. Places along it are counted in `unit`.
#[derive(Clone, Debug, PartialEq)]
pub struct Timeline {
    pub unit: Unit,
    /// The place that playback has reached.
    pub now: usize,
    /// The last place on the timeline, or the best estimate of it so far.
    pub length: usize,
    /// The length to show as a number, or `None` if it is not yet known or the answer is hidden.
    pub total: Option<usize>,
    /// The last place that has been recorded, or `None` if the whole length is available.
    pub recorded: Option<usize>,
    /// The places that get a tick on the timeline, in rising order: wins, or for a route, the steps that write a letter.
    pub marks: Vec<usize>,
    pub is_playing: bool,
    pub is_done: bool,
    /// The playback speed as text, such as "6 states/s".
    pub speed: String,
}

impl Unit {
    pub const STATE: Self = Self { name: "state", whole: "search", marks_wins: true };
    /// The unit of a race against the fast count, in which a state counts as one cell walked.
    pub const CELL: Self = Self { name: "cell", ..Self::STATE };
    pub const STEP: Self = Self { name: "step", whole: "route", marks_wins: false };
}

impl Timeline {
    /// Returns the first place on the timeline. It is 1 for a search, which begins with its first state visited, and
    /// otherwise 0.
    pub fn first(&self) -> usize {
        usize::from([Unit::STATE, Unit::CELL].contains(&self.unit))
    }

    /// Returns how far along the timeline `place` is, from 0 to 1.
    pub fn part(&self, place: usize) -> f32 {
        (place.saturating_sub(self.first()) as f32 / self.length.saturating_sub(self.first()).max(1) as f32).min(1.0)
    }

    /// Returns a function that turns a fraction of the timeline's length, from 0 to 1, into a place to seek to.
    pub fn targets(&self) -> impl Fn(f32) -> Target + Send + Sync + use<> {
        let (first, length) = (self.first(), self.length);
        move |part| match (f64::from(part) * length.saturating_sub(first) as f64).round() as usize + first {
            _ if part >= 1.0 => Target::End,
            0 => Target::Start,
            place => Target::Position(Position::new(place)),
        }
    }

    /// Returns `place` as text, such as "12 / 353 states", or "12 states" if the total is not shown.
    pub fn in_words(&self, place: usize) -> String {
        match self.total {
            Some(total) => format!("{} / {}", words::grouped(place), words::counted(total, self.unit.name)),
            None => words::counted(place, self.unit.name),
        }
    }

    fn of(unit: Unit, stepper: &Stepper, length: usize, marks: Vec<usize>) -> Self {
        let speed = match stepper.per_second() {
            rate @ ..0.75 => format!("{:.0} s a {}", 1.0 / rate, unit.name),
            rate => format!("{}/s", words::counted(rate.round() as usize, unit.name)),
        };
        let (now, is_playing, is_done) = (stepper.begun().min(length), stepper.is_playing(), stepper.is_done());
        Self { unit, now, length, total: Some(length), recorded: None, marks, is_playing, is_done, speed }
    }
}

impl Playing {
    /// Returns the data for the timeline bar: the length, the playback position and the speed of what is playing.
    pub(in crate::stage) fn timeline(&self, stage: &Stage) -> Timeline {
        let (results, steps) = (stage.results(), stage.view_on_show().steps());
        let unit = steps.map_or(Unit::STEP, Steps::unit);
        match self {
            Self::Search => {
                let (lane, playback) = (stage.primary_lane(), stage.watch.playback());
                Timeline {
                    unit: if stage.watch.fast_count_lane().is_some() { Unit::CELL } else { Unit::STATE },
                    now: lane.cursor.position.get(),
                    length: lane.length(),
                    total: results.total_states(),
                    recorded: lane.recorded().map(Position::get),
                    marks: results.win_positions().map(Position::get).collect(),
                    is_playing: playback.playing,
                    is_done: lane.is_done(),
                    speed: playback.speed.label(),
                }
            }
            Self::Replay(replay) => Timeline::of(unit, replay.stepper(), replay.steps(), replay.moves()),
            Self::Steps(stepper) => {
                let length = stepper.length() - usize::from(steps.is_some_and(Steps::has_ending));
                let total = if results.are_hidden() { None } else { Some(length) };
                Timeline { total, ..Timeline::of(unit, stepper, length, results.steps_with_wins()) }
            }
            Self::Nothing => Timeline {
                unit,
                now: 0,
                length: 0,
                total: Some(0),
                recorded: None,
                marks: Vec::new(),
                is_playing: false,
                is_done: true,
                speed: String::new(),
            },
        }
    }
}
