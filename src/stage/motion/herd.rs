//! The herd: all the states at one distance from the start, drawn as cows that move together.

use crate::{
    puzzle::State,
    solver::{Position, Trace},
};

/// The most states of one herd that are drawn as cows.
pub const MOST_COWS: usize = 400;

/// The states of a breadth-first search that are at one distance from the start, on their way there from the distance
/// before.
#[derive(Clone, Copy)]
pub struct Herd<'a> {
    trace: &'a Trace,
    /// The number of steps from the start.
    pub distance: usize,
    /// How far the cows are through their latest step, from 0 to 1.
    pub progress: f32,
}

/// One cow of a herd.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cow {
    pub state: State,
    /// The state that she has stepped from, or `None` at the start.
    pub origin: Option<State>,
}

impl<'a> Herd<'a> {
    pub(in crate::stage) fn new(trace: &'a Trace, distance: usize, progress: f32) -> Self {
        Self { trace, distance, progress }
    }

    /// Returns the herd when `place` states have been visited, where a fraction is part of the way to the next state.
    /// Just past the last state the herd is empty. Returns `None` unless the search visits states by distance, and that
    /// herd has been recorded.
    pub(in crate::stage) fn at(trace: &'a Trace, place: f64) -> Option<Self> {
        let past_last = place - trace.states() as f64;
        let distance = trace.distance_at(Position::new(place.ceil() as usize).min(trace.last()))?;
        let herd = trace.herd(distance)?;
        Some(if past_last > 0.0 {
            Self::new(trace, distance + 1, past_last.min(1.0) as f32)
        } else {
            let visited = place - (herd.start().get() - 1) as f64;
            Self::new(trace, distance, (visited / trace.herd_size(distance) as f64) as f32)
        })
    }

    pub fn size(self) -> usize {
        self.trace.herd_size(self.distance)
    }

    /// Returns the herd as it stood one step earlier, or `None` at the start.
    pub fn before(self) -> Option<Self> {
        Some(Self::new(self.trace, self.distance.checked_sub(1)?, 1.0))
    }

    /// Returns whether the herd is small enough to draw as cows, both before and after its step.
    pub(in crate::stage) fn can_be_drawn(self) -> bool {
        self.size() <= MOST_COWS && self.before().is_none_or(|before| before.size() <= MOST_COWS)
    }

    /// Returns the cows in the order that the search visits their states.
    pub fn cows(self) -> impl Iterator<Item = Cow> {
        let cow = move |state| Cow { state, origin: self.trace.origin(state).map(|(origin, _)| origin) };
        self.trace.herd_states(self.distance).map(cow)
    }

    /// Returns for each cell, row by row, how many states there are on it at this distance or less. `back` counts from
    /// that many steps earlier instead.
    pub(in crate::stage) fn states_per_cell(self, back: usize) -> Option<Vec<u16>> {
        let herd = self.trace.herd(self.distance.checked_sub(back)?);
        Some(self.trace.heat(herd.map_or(self.trace.last(), |herd| *herd.end())))
    }
}
