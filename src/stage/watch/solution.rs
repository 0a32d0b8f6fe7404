//! What holds for a maze whichever search is watched.

use std::sync::{Arc, OnceLock};

use super::Layers;
use crate::{
    level::Level,
    puzzle::{Board, Maze},
    solver::{self, Answer, Distances},
};

pub struct Solution {
    /// Shared with the document, for its maze.
    level: Arc<Level>,
    pub answer: Answer,
    pub wins: Vec<Board>,
    pub(super) distances: Distances,
    layers: OnceLock<Layers>,
}

impl Solution {
    pub fn new(level: &Arc<Level>) -> Self {
        let answer = solver::count(&level.maze);
        Self {
            level: level.clone(),
            wins: answer.wins(),
            distances: Distances::new(answer.count()),
            answer,
            layers: OnceLock::new(),
        }
    }

    pub fn maze(&self) -> &Maze {
        &self.level.maze
    }

    /// The boards that win here and not in another maze, in order.
    pub fn wins_not_in(&self, other: &Self) -> Vec<Board> {
        self.wins.iter().copied().filter(|&board| !other.answer.reaches_board(board)).collect()
    }

    /// The length of a shortest route to a winning board, once recording has found it.
    pub fn steps(&self, board: Board) -> Option<usize> {
        self.distances.steps(board)
    }

    pub(super) fn layers(&self) -> &Layers {
        self.layers.get_or_init(|| Layers::new(Board::all().filter(|&board| self.answer.reaches_board(board))))
    }
}
