//! The length of a shortest route to every winning board, from one pass that keeps no trace.

use std::{
    collections::VecDeque,
    sync::{
        Mutex, OnceLock, PoisonError,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use super::{
    entry::Entry,
    seen::Seen,
    terrain::{Spot, Terrain},
};
use crate::puzzle::{Board, Maze, Rules};

struct Pass {
    terrain: Box<Terrain>,
    seen: Seen,
    /// Each state with its distance.
    queue: VecDeque<(Spot, u32)>,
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
        let mut running = self.pass.lock().unwrap_or_else(PoisonError::into_inner);
        if self.is_finished() {
            return;
        }
        let Pass { terrain, seen, queue } = running.get_or_insert_with(|| {
            let terrain = Terrain::new(maze, Rules::Correct);
            Pass { seen: Seen::new(maze, &terrain, Rules::Correct), queue: [(terrain.start, 0)].into(), terrain }
        });
        for _ in 0..states {
            let Some((from, steps)) = queue.pop_front() else {
                break;
            };
            if !from.board.wins() {
                seen.prepare(from.board);
                for next in (0..4).map(|step| Entry::after(terrain, from, step)) {
                    if seen.insert(next.spot) {
                        queue.push_back((next.spot, steps + 1));
                    }
                }
            } else if self.steps(from.board).is_none() {
                self.steps[from.board.index()].get_or_init(|| steps);
                self.wins_left.fetch_sub(1, Relaxed);
            }
        }
        if self.is_finished() {
            *running = None;
        }
    }
}
