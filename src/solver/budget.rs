//! Records a search within a budget of memory, and stops before the system would refuse an allocation.

use std::hint::black_box;

use super::{Algorithm, Trace, UnsupportedRules};
use crate::puzzle::{Maze, Rules};

/// The maximum number of states that a search records between two checks of the free memory. Recording them takes about
/// a millisecond.
pub(crate) const LONGEST_SLICE: usize = 1 << 15;
/// The minimum number of states that a search records between two checks of the free memory.
pub(crate) const SHORTEST_SLICE: usize = 512;
/// The memory that must still be free for the rest of the program after a recording has stopped, in bytes.
const HEADROOM: usize = 96 << 20;
/// The sizes of the trial allocations that measure the free memory, in bytes. They run from the most that a search can
/// need between two checks down to the least with which it is worth continuing.
const PROBE_SIZES: [usize; 3] = [1 << 30, 128 << 20, 32 << 20];

/// The reason why a search was not recorded to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// The search cannot run under the rules that were asked for.
    #[error(transparent)]
    Rules(#[from] UnsupportedRules),
    /// The memory budget was used up, or the system had no more memory to give.
    #[error("there is not enough memory to record this search: it stopped after {states} states")]
    #[non_exhaustive]
    Memory {
        /// The number of states that had been recorded when the search stopped.
        states: usize,
    },
}

/// Returns the largest of [`PROBE_SIZES`] that could be allocated now on top of `besides` bytes, or 0 if none could. A
/// trial allocation touches no page, so it takes microseconds.
fn allocatable_bytes(besides: usize) -> usize {
    // A browser tab's memory never shrinks, so there a trial allocation would use it up.
    if cfg!(target_family = "wasm") {
        return usize::MAX;
    }
    let can_allocate = |&bytes: &usize| black_box(&mut Vec::<u8>::new()).try_reserve_exact(bytes + besides).is_ok();
    PROBE_SIZES.into_iter().find(can_allocate).unwrap_or(0)
}

impl Trace {
    /// Runs a whole search in at most about `budget` bytes of memory, and returns the record of its visits. Where
    /// [`Trace::record`] would abort for lack of memory, this returns an error.
    ///
    /// # Errors
    /// Fails if `algorithm` cannot run under `rules`, or if the memory runs out. No partial trace is returned.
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
            trace.advance(trace.next_slice_size(budget, None).ok_or(RecordError::Memory { states: trace.states() })?);
        }
        Ok(trace)
    }

    /// Returns how many more states may be recorded before the memory is checked again, or `None` if recording must
    /// stop. `budget` is the maximum size of this recording, in bytes. `unused` is the number of bytes that the whole
    /// program can still allocate, if the caller knows it.
    pub(crate) fn next_slice_size(&self, budget: usize, unused: Option<usize>) -> Option<usize> {
        let needed = self.recorder_bytes() + HEADROOM;
        let spare = unused.map_or_else(|| allocatable_bytes(needed), |unused| unused.saturating_sub(needed));
        let left = budget.saturating_sub(self.working_bytes()).min(spare);
        (left > 0).then(|| (left / self.most_bytes_per_state()).clamp(SHORTEST_SLICE, LONGEST_SLICE))
    }
}
