//! The count of the mistake that a maze is being made to catch.

use std::{
    fmt,
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

use crate::{
    job::{Job, Progress, Slice},
    solver::MistakenCount,
    stage::{JobResult, Search, Solution},
};

/// About a millisecond's worth.
const SLICE: usize = 1 << 17;

pub struct Aim {
    solution: Arc<Solution>,
    pub(in crate::stage) search: Search,
    counter: Mutex<MistakenCount>,
    count: OnceLock<usize>,
}

impl Aim {
    /// A small maze is counted at once.
    pub(in crate::stage) fn new(solution: Arc<Solution>, search: Search) -> Self {
        let counter = Mutex::new(MistakenCount::new(solution.maze(), search.algorithm, search.rules));
        let this = Self { solution, search, counter, count: OnceLock::new() };
        this.advance(SLICE);
        this
    }

    pub(in crate::stage) fn is_for(&self, solution: &Arc<Solution>, search: Search) -> bool {
        Arc::ptr_eq(&self.solution, solution) && self.search == search
    }

    pub(in crate::stage) fn count(&self) -> Option<usize> {
        self.count.get().copied()
    }

    fn advance(&self, steps: usize) -> bool {
        let count = self.counter.lock().unwrap_or_else(PoisonError::into_inner).advance(steps);
        count.map(|count| self.count.get_or_init(|| count)).is_some()
    }

    /// Does all that is left, here and now.
    pub fn complete(&self) {
        while !self.advance(usize::MAX) {}
    }

    pub fn job(self: Arc<Self>) -> Job<JobResult> {
        Job::new(move || {
            if self.advance(SLICE) {
                Slice::Finished(JobResult::Nothing)
            } else {
                Slice::Unfinished(Progress::default())
            }
        })
    }
}

impl PartialEq for Aim {
    fn eq(&self, other: &Self) -> bool {
        self.is_for(&other.solution, other.search)
    }
}

impl fmt::Debug for Aim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Aim").field("search", &self.search).finish_non_exhaustive()
    }
}
