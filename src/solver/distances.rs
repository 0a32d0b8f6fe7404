//! Finds the length of a shortest route to every winning board, with a breadth-first search that records no trace.

use std::{
    collections::VecDeque,
    sync::{
        Mutex, OnceLock, PoisonError,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use super::{
    discovery::Discovery,
    seen::Seen,
    terrain::{SlotState, Terrain},
};
use crate::puzzle::{Board, Maze, Rules};

struct RunningSearch {
    terrain: Box<Terrain>,
    seen: Seen,
    /// The waiting states, each with its distance from the start in steps.
    queue: VecDeque<(SlotState, u32)>,
}

/// The length of a shortest route to each winning board of a maze. It is filled in incrementally, and other threads may
/// read it meanwhile.
pub(crate) struct Distances {
    steps: Box<[OnceLock<u32>]>,
    wins_left: AtomicUsize,
    search: Mutex<Option<RunningSearch>>,
}

impl Distances {
    /// Prepares to find the distances. `wins` is the number of winning boards, so that the search can stop at the last.
    pub(crate) fn new(wins: usize) -> Self {
        Self {
            steps: Board::all().map(|_| OnceLock::new()).collect(),
            wins_left: AtomicUsize::new(wins),
            search: Mutex::new(None),
        }
    }

    /// Returns the number of steps in a shortest route to the winning `board`, or `None` if none has been found so far.
    pub(crate) fn steps(&self, board: Board) -> Option<usize> {
        self.steps[board.index()].get().map(|&steps| steps as usize)
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.wins_left.load(Relaxed) == 0
    }

    /// Visits up to `states` more states. Every call must be given the same maze.
    pub(crate) fn advance(&self, maze: &Maze, states: usize) {
        let mut running = self.search.lock().unwrap_or_else(PoisonError::into_inner);
        if self.is_finished() {
            return;
        }
        let RunningSearch { terrain, seen, queue } = running.get_or_insert_with(|| {
            let terrain = Terrain::new(maze, Rules::Correct);
            RunningSearch {
                seen: Seen::new(maze, &terrain, Rules::Correct),
                queue: [(terrain.start, 0)].into(),
                terrain,
            }
        });
        for _ in 0..states {
            let Some((from, steps)) = queue.pop_front() else {
                break;
            };
            if !from.board.wins() {
                seen.prepare(from.board);
                for next in (0..4).map(|step| Discovery::after(terrain, from, step)) {
                    if seen.insert(next.state) {
                        queue.push_back((next.state, steps + 1));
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
