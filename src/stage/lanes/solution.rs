//! What holds for a maze whichever search is watched.

use std::sync::{Arc, OnceLock};

use super::{Disc, Layers};
use crate::{
    level::Level,
    puzzle::{Board, Maze},
    solver::{self, Answer, Distances, LayerOrder, Pattern, PatternStep},
};

/// Up to this many layers can be followed by eye, as cards in columns. More go on the disc.
pub(super) const FEW_LAYERS: usize = 200;

pub struct Solution {
    /// Shared with the document, for its maze.
    level: Arc<Level>,
    pub answer: Answer,
    pub wins: Vec<Board>,
    pub(super) distances: Distances,
    pub(super) order: LayerOrder,
    layers: OnceLock<Layers>,
    disc: OnceLock<Disc>,
    steps: OnceLock<Vec<PatternStep>>,
}

impl Solution {
    pub fn new(level: &Arc<Level>) -> Self {
        let answer = solver::count(&level.maze);
        Self {
            level: level.clone(),
            wins: answer.wins(),
            distances: Distances::new(answer.count()),
            order: LayerOrder::new(answer.walking_boards() + answer.count()),
            answer,
            layers: OnceLock::new(),
            disc: OnceLock::new(),
            steps: OnceLock::new(),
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

    /// Whether its layers are too many to follow by eye.
    pub fn is_large(&self) -> bool {
        self.layer_count() > FEW_LAYERS
    }

    pub fn layer_count(&self) -> usize {
        self.answer.walking_boards() + self.answer.count()
    }

    pub fn pattern_steps(&self) -> &[PatternStep] {
        self.steps.get_or_init(|| solver::pattern_steps(self.maze()))
    }

    /// By pattern, the states in a layer that does not win. It is none for a pattern that no such layer has.
    pub(in crate::stage) fn layer_sizes(&self) -> [usize; Pattern::COUNT] {
        let mut sizes = [0; Pattern::COUNT];
        self.pattern_steps()
            .iter()
            .for_each(|step| sizes[step.pattern.index()] = step.flood.as_ref().map_or(0, |flood| flood.cells));
        sizes
    }

    pub(super) fn disc(&self) -> Option<&Disc> {
        let order = self.order.get()?;
        Some(self.disc.get_or_init(|| Disc::new(order.iter().copied())))
    }

    pub(super) fn layers(&self) -> &Layers {
        self.layers.get_or_init(|| Layers::new(Board::all().filter(|&board| self.answer.reaches_board(board))))
    }
}
