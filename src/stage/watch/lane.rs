//! What is known of the maze on show, and the search of it that is being watched.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use crate::{
    puzzle::{Board, Maze, Rules},
    solver::{self, Algorithm, Answer, Departure, DepartureFinder, Distances, Trace},
    stage::Layers,
};

/// The states in a slice of work: about a millisecond's worth.
const SLICE: usize = 1 << 15;
/// The states recorded at once, so that a small maze never waits for a worker.
const HEAD_START: usize = 512;

/// What holds for a maze whichever search is watched.
pub struct Solution {
    pub maze: Maze,
    pub answer: Answer,
    pub wins: Vec<Board>,
    distances: Distances,
    layers: OnceLock<Layers>,
}

impl Solution {
    pub fn new(maze: &Maze) -> Self {
        let answer = solver::count(maze);
        Self {
            maze: maze.clone(),
            wins: answer.wins(),
            distances: Distances::new(answer.count()),
            answer,
            layers: OnceLock::new(),
        }
    }

    /// The boards that win here and not in another maze, in order.
    pub fn wins_not_in(&self, other: &Self) -> Vec<Board> {
        self.wins.iter().copied().filter(|&board| !other.answer.reaches_board(board)).collect()
    }

    /// The length of a shortest route to a winning board, once the worker has found it.
    pub fn steps(&self, board: Board) -> Option<usize> {
        self.distances.steps(board)
    }
}

pub struct Lane {
    pub solution: Arc<Solution>,
    pub trace: Trace,
    finder: Mutex<Option<DepartureFinder>>,
    departure: OnceLock<Departure>,
    mistaken_layers: OnceLock<Layers>,
}

impl Lane {
    pub fn new(solution: Arc<Solution>, algorithm: Algorithm, rules: Rules) -> Self {
        let trace = Trace::begin(&solution.maze, algorithm, rules);
        trace.advance(HEAD_START);
        let departure = if rules.is_mistake() { OnceLock::new() } else { Departure::Never.into() };
        Self { solution, trace, finder: Mutex::new(None), departure, mistaken_layers: OnceLock::new() }
    }

    /// Does a slice of what is left to record, on any thread.
    pub fn work(&self) {
        self.trace.advance(SLICE);
        self.solution.distances.advance(&self.solution.maze, SLICE);
        let mut finder = self.finder.lock().unwrap_or_else(PoisonError::into_inner);
        if self.departure.get().is_none()
            && let Some(departure) =
                finder.get_or_insert_with(|| DepartureFinder::new(&self.trace)).advance(&self.trace, SLICE)
        {
            self.departure.get_or_init(|| departure);
            *finder = None;
        }
    }

    pub fn is_complete(&self) -> bool {
        self.trace.is_finished() && self.solution.distances.is_finished() && self.departure.get().is_some()
    }

    /// Does all that is left to record, here and now.
    pub fn complete(&self) {
        while !self.is_complete() {
            self.work();
        }
    }

    /// The number of states in the whole search. A mistake's is known only once it is recorded.
    pub fn total(&self) -> Option<usize> {
        if self.trace.rules().is_mistake() {
            self.trace.is_finished().then(|| self.trace.states())
        } else {
            Some(self.solution.answer.states())
        }
    }

    /// The best guess at [`Lane::total`].
    pub fn length(&self) -> usize {
        self.total().unwrap_or_else(|| self.trace.states().max(self.solution.answer.states()))
    }

    pub fn departure(&self) -> Option<Departure> {
        self.departure.get().copied()
    }

    /// The true layers, and with them, once it is recorded, those that a mistake invents.
    pub fn layers(&self) -> &Layers {
        let answer = &self.solution.answer;
        if self.trace.rules().is_mistake() && self.trace.is_finished() {
            let reached = |&board: &Board| answer.reaches_board(board) || self.trace.span(board).is_some();
            self.mistaken_layers.get_or_init(|| Layers::new(Board::all().filter(reached)))
        } else {
            self.solution.layers.get_or_init(|| Layers::new(Board::all().filter(|&board| answer.reaches_board(board))))
        }
    }
}
