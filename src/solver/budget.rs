//! Recording within a budget of memory, and within what the system will still give.

use std::hint::black_box;

use super::{Algorithm, Trace, UnsupportedRules};
use crate::puzzle::{Maze, Rules};

/// The most states between two looks at the memory. They take about a millisecond.
pub(crate) const LONGEST_SLICE: usize = 1 << 15;
pub(crate) const SHORTEST_SLICE: usize = 512;
/// What the rest of a program must still be able to get once a recording has stopped.
const HEADROOM: usize = 96 << 20;
/// What the next slice may take, from the most that one can need down to the least that is worth going on for.
const ASKED: [usize; 3] = [1 << 30, 128 << 20, 32 << 20];

/// Why a search was not recorded to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// The search cannot run under the rules.
    #[error(transparent)]
    Rules(#[from] UnsupportedRules),
    /// The budget was used up, or the system had no more to give.
    #[error("there is not enough memory to record this search: it stopped after {states} states")]
    #[non_exhaustive]
    Memory {
        /// How far it had come.
        states: usize,
    },
}

/// What the system would give now, besides this many bytes. Asking touches no page, so it takes microseconds.
fn spare(besides: usize) -> usize {
    // A tab's memory never shrinks, so there the asking would use it up.
    if cfg!(target_family = "wasm") {
        return usize::MAX;
    }
    let is_given = |&bytes: &usize| black_box(&mut Vec::<u8>::new()).try_reserve_exact(bytes + besides).is_ok();
    ASKED.into_iter().find(is_given).unwrap_or(0)
}

impl Trace {
    /// Runs a whole search, in about this many bytes at most. Where [`Trace::record`] would abort for lack of
    /// memory, this stops.
    ///
    /// # Errors
    /// If the search cannot run under the rules, or the memory runs out. No part of a trace is given back.
    ///
    /// ```
    /// use maze_tac_toe::{level, puzzle::Rules, solver::{Algorithm, RecordError, Trace}};
    ///
    /// let maze = level::built_in("stampede").expect("a built-in level").maze;
    /// let cut = Trace::record_within(&maze, Algorithm::Dfs, Rules::Correct, 5_000_000);
    /// assert!(matches!(cut, Err(RecordError::Memory { .. })));
    /// ```
    pub fn record_within(maze: &Maze, algorithm: Algorithm, rules: Rules, budget: usize) -> Result<Self, RecordError> {
        let trace = Self::try_begin(maze, algorithm, rules)?;
        while !trace.is_finished() {
            trace.advance(trace.room(budget, None).ok_or(RecordError::Memory { states: trace.states() })?);
        }
        Ok(trace)
    }

    /// How many states the next slice may have, if there is room for any. `unused` is all that the program can still
    /// get, if that is known.
    pub(crate) fn room(&self, budget: usize, unused: Option<usize>) -> Option<usize> {
        let needed = self.recorder_bytes() + HEADROOM;
        let spare = unused.map_or_else(|| spare(needed), |unused| unused.saturating_sub(needed));
        let left = budget.saturating_sub(self.working_bytes()).min(spare);
        (left > 0).then(|| (left / self.most_bytes_a_state()).clamp(SHORTEST_SLICE, LONGEST_SLICE))
    }
}
