//! Counts the boards that a mistaken search would find, so that the editor can say whether the maze catches the
//! mistake.

use std::{
    fmt,
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

use crate::{
    job::{Job, Progress, Slice},
    solver::MistakenCount,
    stage::{Search, Solution},
};

/// The number of search steps that the job which counts winning boards runs at a time, in about a millisecond.
const STEPS_PER_SLICE: usize = 1 << 17;

/// An incremental count of the winning boards that a deliberately buggy search finds in one maze.
pub struct MistakeCounter {
    solution: Arc<Solution>,
    pub(in crate::stage) search: Search,
    counter: Mutex<MistakenCount>,
    count: OnceLock<usize>,
}

impl MistakeCounter {
    /// Starts counting the winning boards that `search` finds, and runs the first batch of steps, which is enough to
    /// finish a small maze.
    pub(in crate::stage) fn new(solution: Arc<Solution>, search: Search) -> Self {
        let counter = Mutex::new(MistakenCount::new(solution.maze(), search.algorithm, search.rules));
        let this = Self { solution, search, counter, count: OnceLock::new() };
        this.advance(STEPS_PER_SLICE);
        this
    }

    pub(in crate::stage) fn is_for(&self, solution: &Arc<Solution>, search: Search) -> bool {
        Arc::ptr_eq(&self.solution, solution) && self.search == search
    }

    /// Returns the number of winning boards that the deliberately buggy search finds, or `None` if it has not finished.
    pub(in crate::stage) fn count(&self) -> Option<usize> {
        self.count.get().copied()
    }

    /// Runs up to `steps` more steps of the search, and returns whether it has finished.
    fn advance(&self, steps: usize) -> bool {
        let count = self.counter.lock().unwrap_or_else(PoisonError::into_inner).advance(steps);
        count.map(|count| self.count.get_or_init(|| count)).is_some()
    }

    /// Runs the search that counts winning boards to its end, blocking this thread.
    pub fn complete(&self) {
        while !self.advance(usize::MAX) {}
    }

    pub fn job(self: Arc<Self>) -> Job<()> {
        Job::new(move || {
            if self.advance(STEPS_PER_SLICE) { Slice::Finished(()) } else { Slice::Unfinished(Progress::default()) }
        })
    }
}

impl PartialEq for MistakeCounter {
    fn eq(&self, other: &Self) -> bool {
        self.is_for(&other.solution, other.search)
    }
}

impl fmt::Debug for MistakeCounter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MistakeCounter").field("search", &self.search).finish_non_exhaustive()
    }
}
