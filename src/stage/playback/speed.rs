//! How fast a search plays, and how much of it is shown at that speed.

use crate::{
    solver::{Cursor, Event, Trace},
    stage::words,
};

/// How much of a search is shown as it plays, from the slowest and most detailed to the fastest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    /// Every event is shown, each with its caption.
    Events,
    /// The character glides from state to state. The events in which the search only tries a neighbouring cell are
    /// skipped.
    Glide,
    /// Playback is too fast to follow. The maze is a heat map, and the character's position is redrawn only now and
    /// then.
    Rush,
}

/// The playback speed of a search. Speeds are ordered by their level of detail, and then by rate.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Speed {
    pub detail: Detail,
    /// The playback rate: events a second at [`Detail::Events`], and states a second otherwise.
    pub per_second: f32,
}

/// The highest rate at which every event is shown, in events a second.
const FASTEST_EVENTS: f32 = 4.0;
/// The highest rate at which each event's own caption can be read, in events a second.
const READING_RATE: f32 = 0.25;
/// The maximum playback rate at which each step through the maze is animated, in states a second.
const FASTEST_GLIDE: f32 = 12.0;
/// The time that a whole search takes to play at the top speed, in seconds.
const SHORTEST_RUN: f32 = 2.0;
/// The time that a search takes to play by default if it is too long to follow step by step, in seconds.
const USUAL_RUN: f32 = 30.0;

impl Speed {
    const fn new(detail: Detail, per_second: f32) -> Self {
        Self { detail, per_second }
    }

    /// Returns the speeds that the user can choose for a search of `states` states, slowest first.
    fn choices(states: usize) -> Vec<Self> {
        let top = (states as f32 / SHORTEST_RUN).ceil();
        let slow = [READING_RATE, 1.0, 2.0, FASTEST_EVENTS].map(|rate| Self::new(Detail::Events, rate));
        let gliding = [2.0, 4.0, 6.0, FASTEST_GLIDE].map(|rate| Self::new(Detail::Glide, rate));
        let round = (1..9).flat_map(|power| [3.0, 5.0, 10.0, 20.0].map(|digit| digit * 10_f32.powi(power)));
        let rushing = round.take_while(|&rate| rate * 1.2 < top).chain((top > FASTEST_GLIDE).then_some(top));
        slow.into_iter().chain(gliding).chain(rushing.map(|rate| Self::new(Detail::Rush, rate))).collect()
    }

    /// Returns the default speed for a search of `states` states.
    pub fn suiting(states: usize) -> Self {
        match states {
            0..=60 => Self::new(Detail::Glide, 2.0),
            61..=200 => Self::new(Detail::Glide, 4.0),
            201..=400 => Self::new(Detail::Glide, 6.0),
            401..=750 => Self::new(Detail::Glide, FASTEST_GLIDE),
            _ => {
                let off = |speed: &Self| (speed.per_second * USUAL_RUN / states as f32).ln().abs();
                let rushing = Self::choices(states).into_iter().filter(|speed| speed.detail == Detail::Rush);
                rushing.min_by(|a, b| off(a).total_cmp(&off(b))).unwrap_or(Self::fastest(states))
            }
        }
    }

    pub fn fastest(states: usize) -> Self {
        Self::choices(states).pop().unwrap_or(Self::new(Detail::Glide, FASTEST_GLIDE))
    }

    /// Returns the speed that plays `states` states in `seconds`, or `None` if that is slow enough to animate each
    /// step.
    pub fn to_rush(seconds: f32, states: usize) -> Option<Self> {
        Some(Self::new(Detail::Rush, states.max(1) as f32 / seconds)).filter(|speed| speed.per_second > FASTEST_GLIDE)
    }

    /// Returns the speed that plays `stretch`, a part of a search, in `seconds`, with as much detail as that time
    /// allows.
    pub fn to_take(seconds: f32, stretch: &Stretch) -> Self {
        let at = |detail| Self::new(detail, stretch.relative_duration(detail) / seconds);
        Self::to_rush(seconds, stretch.to.saturating_sub(stretch.from.position.get()))
            .or_else(|| Some(at(Detail::Events)).filter(|speed| speed.per_second <= FASTEST_EVENTS))
            .unwrap_or_else(|| at(Detail::Glide))
    }

    pub fn seconds_for(self, stretch: &Stretch) -> f32 {
        stretch.relative_duration(self.detail) / self.per_second
    }

    pub(in crate::stage) fn faster(self, states: usize) -> Self {
        Self::choices(states).into_iter().find(|&speed| speed > self).unwrap_or(self)
    }

    pub(in crate::stage) fn slower(self, states: usize) -> Self {
        Self::choices(states).into_iter().rfind(|&speed| speed < self).unwrap_or(self)
    }

    /// Returns whether this speed is slow enough for the viewer to follow a flying letter and the lit line of pseudocode.
    pub fn is_narrated(self) -> bool {
        self < Self::new(Detail::Glide, 8.0)
    }

    /// Returns whether this speed is slow enough for the viewer to read a caption for every event.
    pub fn is_readable(self) -> bool {
        self <= Self::new(Detail::Events, READING_RATE)
    }

    /// Returns the speed as text, such as "6 states/s".
    pub fn label(self) -> String {
        if self.is_readable() {
            return format!("{:.0} s an event", 1.0 / self.per_second);
        }
        let rate = self.per_second.round().max(1.0) as usize;
        let unit = if self.detail == Detail::Events { "event" } else { "state" };
        format!("{} {unit}{}/s", words::rounded(rate), if rate == 1 { "" } else { "s" })
    }
}

/// A continuous part of a search, whose playing time is to be measured or set.
pub struct Stretch<'a> {
    pub trace: &'a Trace,
    pub from: Cursor,
    /// The number of states that have been visited at the end of the stretch.
    pub to: usize,
    /// Whether the stretch goes on past the visit numbered `to`, to the end of the search.
    pub to_end: bool,
}

impl Stretch<'_> {
    /// Returns how long this part of the search takes to play at `detail`, in units of one ordinary event. Except at
    /// [`Detail::Rush`], this first records the search as far as the end of the part.
    fn relative_duration(&self, detail: Detail) -> f32 {
        let Self { trace, from, to, to_end } = *self;
        if detail == Detail::Rush {
            return to.saturating_sub(from.position.get()).max(1) as f32;
        }
        trace.advance((to + 2).saturating_sub(trace.states()));
        let next =
            |cursor: &Cursor| if to_end || cursor.position.get() < to { detail.next(trace, *cursor) } else { None };
        std::iter::successors(Some(from), next)
            .skip(1)
            .map(|cursor| detail.relative_duration(trace, cursor))
            .sum::<f32>()
            .max(1.0)
    }
}

impl Detail {
    /// Returns the next search event after `cursor` that is shown at this level of detail, or `None` if no more have
    /// been recorded.
    pub(in crate::stage) fn next(self, trace: &Trace, cursor: Cursor) -> Option<Cursor> {
        let mut events = std::iter::successors(trace.after(cursor), |&cursor| trace.after(cursor));
        events.find(|next| self == Self::Events || !matches!(next.event, Event::Try(..)))
    }

    /// Returns how long the event at `cursor` is shown at this level of detail, as a multiple of an ordinary event's time.
    pub(in crate::stage) fn relative_duration(self, trace: &Trace, cursor: Cursor) -> f32 {
        let finds_win = is_first_visit_of_win(trace, cursor);
        match (self, cursor.event) {
            (Self::Events, _) if finds_win => 2.0,
            (Self::Glide, _) if finds_win => 5.0,
            (Self::Glide, Event::BackUp(_)) => 1.0 / 3.0,
            _ => 1.0,
        }
    }
}

/// Returns whether the event at `cursor` is the search's first visit to a winning board.
pub(in crate::stage) fn is_first_visit_of_win(trace: &Trace, cursor: Cursor) -> bool {
    let board = cursor.state.board;
    cursor.event == Event::Visit
        && board.wins()
        && trace.span(board).is_some_and(|span| *span.start() == cursor.position)
}
