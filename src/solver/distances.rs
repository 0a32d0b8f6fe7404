//! The length of a shortest route to every winning board, from one pass that keeps no trace.

use std::{
    collections::VecDeque,
    sync::{
        Mutex, OnceLock, PoisonError,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use super::bits::StateSet;
use crate::puzzle::{Board, Maze, Rules, State, Step};

struct Pass {
    seen: StateSet,
    queue: VecDeque<(State, u32)>,
}

/// Fills in as it advances, and can be read meanwhile.
pub(crate) struct Distances {
    steps: Box<[OnceLock<u32>]>,
    wins_left: AtomicUsize,
    pass: Mutex<Option<Pass>>,
}

impl Distances {
    /// Knowing the number of wins lets the pass stop at the last one.
    pub(crate) fn new(wins: usize) -> Self {
        Self {
            steps: Board::all().map(|_| OnceLock::new()).collect(),
            wins_left: AtomicUsize::new(wins),
            pass: Mutex::new(None),
        }
    }

    pub(crate) fn steps(&self, board: Board) -> Option<usize> {
        self.steps[board.index()].get().map(|&steps| steps as usize)
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.wins_left.load(Relaxed) == 0
    }

    pub(crate) fn advance(&self, maze: &Maze, states: usize) {
        let mut slot = self.pass.lock().unwrap_or_else(PoisonError::into_inner);
        if self.is_finished() {
            return;
        }
        let pass =
            slot.get_or_insert_with(|| Pass { seen: StateSet::new(maze), queue: [(State::start(maze), 0)].into() });
        for _ in 0..states {
            let Some((state, steps)) = pass.queue.pop_front() else {
                break;
            };
            for step in Step::ALL {
                let Some(next) = Rules::Correct.step(maze, state, step) else {
                    continue;
                };
                if next.board.wins() {
                    if self.steps(next.board).is_none() && self.steps[next.board.index()].set(steps + 1).is_ok() {
                        self.wins_left.fetch_sub(1, Relaxed);
                    }
                } else if pass.seen.insert(maze, next) {
                    pass.queue.push_back((next, steps + 1));
                }
            }
        }
        if self.is_finished() {
            *slot = None;
        }
    }
}
