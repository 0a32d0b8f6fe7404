//! How fast a search plays, and how much of it is shown at that speed.

use crate::{
    solver::{Cursor, Event, Trace},
    stage::words,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pace {
    /// Every event, each with its caption.
    Events,
    /// Bessie glides from state to state, and the events that add none are skipped.
    Glide,
    /// Too fast to follow her: a heat map, and a glimpse of her now and then.
    Rush,
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Speed {
    pub pace: Pace,
    /// Events at the slowest pace, and otherwise states.
    pub per_second: f32,
}

const FASTEST_EVENTS: f32 = 4.0;
const FASTEST_GLIDE: f32 = 12.0;
/// At the top speed the whole search takes this many seconds.
const SHORTEST_RUN: f32 = 2.0;
/// What a search too long to follow takes by default, in seconds.
const USUAL_RUN: f32 = 30.0;

impl Speed {
    const fn new(pace: Pace, per_second: f32) -> Self {
        Self { pace, per_second }
    }

    /// The speeds on offer for a search of this length, slowest first.
    fn ladder(states: usize) -> Vec<Self> {
        let top = (states as f32 / SHORTEST_RUN).ceil();
        let slow = [1.0, 2.0, FASTEST_EVENTS].map(|rate| Self::new(Pace::Events, rate));
        let gliding = [2.0, 4.0, 6.0, FASTEST_GLIDE].map(|rate| Self::new(Pace::Glide, rate));
        let round = (1..9).flat_map(|power| [3.0, 5.0, 10.0, 20.0].map(|digit| digit * 10_f32.powi(power)));
        let rushing = round.take_while(|&rate| rate * 1.2 < top).chain((top > FASTEST_GLIDE).then_some(top));
        slow.into_iter().chain(gliding).chain(rushing.map(|rate| Self::new(Pace::Rush, rate))).collect()
    }

    /// The speed that suits a search of this length.
    pub fn suiting(states: usize) -> Self {
        match states {
            0..=60 => Self::new(Pace::Glide, 2.0),
            61..=200 => Self::new(Pace::Glide, 4.0),
            201..=400 => Self::new(Pace::Glide, 6.0),
            401..=750 => Self::new(Pace::Glide, FASTEST_GLIDE),
            _ => {
                let off = |speed: &Self| (speed.per_second * USUAL_RUN / states as f32).ln().abs();
                let rushing = Self::ladder(states).into_iter().filter(|speed| speed.pace == Pace::Rush);
                rushing.min_by(|a, b| off(a).total_cmp(&off(b))).unwrap_or(Self::fastest(states))
            }
        }
    }

    pub fn fastest(states: usize) -> Self {
        Self::ladder(states).pop().unwrap_or(Self::new(Pace::Glide, FASTEST_GLIDE))
    }

    /// The rate that plays this many states in this many seconds, if that is too fast to follow.
    pub fn to_rush(seconds: f32, states: usize) -> Option<Self> {
        Some(Self::new(Pace::Rush, states.max(1) as f32 / seconds)).filter(|speed| speed.per_second > FASTEST_GLIDE)
    }

    /// The slowest pace, and the rate, that play a stretch of a search in this many seconds.
    pub fn to_take(seconds: f32, stretch: &Stretch) -> Self {
        let at = |pace| Self::new(pace, stretch.beats(pace) / seconds);
        Self::to_rush(seconds, stretch.to.saturating_sub(stretch.from.position.get()))
            .or_else(|| Some(at(Pace::Events)).filter(|speed| speed.per_second <= FASTEST_EVENTS))
            .unwrap_or_else(|| at(Pace::Glide))
    }

    pub fn seconds_for(self, stretch: &Stretch) -> f32 {
        stretch.beats(self.pace) / self.per_second
    }

    pub(super) fn faster(self, states: usize) -> Self {
        Self::ladder(states).into_iter().find(|&speed| speed > self).unwrap_or(self)
    }

    pub(super) fn slower(self, states: usize) -> Self {
        Self::ladder(states).into_iter().rfind(|&speed| speed < self).unwrap_or(self)
    }

    /// Whether a sentence for every event could still be read.
    pub fn is_narrated(self) -> bool {
        self < Self::new(Pace::Glide, 8.0)
    }

    /// Such as "6 states/s".
    pub fn label(self) -> String {
        let rate = self.per_second.round().max(1.0) as usize;
        let unit = if self.pace == Pace::Events { "event" } else { "state" };
        format!("{} {unit}{}/s", words::rounded(rate), if rate == 1 { "" } else { "s" })
    }
}

/// A part of a search.
pub struct Stretch<'a> {
    pub trace: &'a Trace,
    pub from: Cursor,
    /// The number of states visited at its end.
    pub to: usize,
    /// Whether it goes on past that visit to the end of the search.
    pub to_end: bool,
}

impl Stretch<'_> {
    /// How long it is at a pace. Short of a rush, that takes recording it.
    fn beats(&self, pace: Pace) -> f32 {
        let Self { trace, from, to, to_end } = *self;
        if pace == Pace::Rush {
            return to.saturating_sub(from.position.get()).max(1) as f32;
        }
        trace.advance((to + 2).saturating_sub(trace.states()));
        let next = |cursor: &Cursor| pace.next(trace, *cursor).filter(|_| to_end || cursor.position.get() < to);
        std::iter::successors(Some(from), next).skip(1).map(|cursor| pace.beats(trace, cursor)).sum::<f32>().max(1.0)
    }
}

impl Pace {
    /// The next event that is shown at this pace.
    pub(super) fn next(self, trace: &Trace, cursor: Cursor) -> Option<Cursor> {
        let mut events = std::iter::successors(trace.after(cursor), |&cursor| trace.after(cursor));
        events.find(|next| self == Self::Events || !matches!(next.event, Event::Try(..)))
    }

    /// How long an event is on show, where a plain one takes 1.
    pub(super) fn beats(self, trace: &Trace, cursor: Cursor) -> f32 {
        let finds_win = is_first_visit_of_win(trace, cursor);
        match (self, cursor.event) {
            (Self::Events, _) if finds_win => 2.0,
            (Self::Glide, _) if finds_win => 5.0,
            (Self::Glide, Event::BackUp(_)) => 1.0 / 3.0,
            _ => 1.0,
        }
    }
}

pub(in crate::stage) fn is_first_visit_of_win(trace: &Trace, cursor: Cursor) -> bool {
    let board = cursor.state.board;
    cursor.event == Event::Visit
        && board.wins()
        && trace.span(board).is_some_and(|span| *span.start() == cursor.position)
}
