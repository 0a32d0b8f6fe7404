//! The facts about a maze that are the same for every search, such as its winning boards.

use std::sync::{Arc, OnceLock};

use crate::{
    level::Level,
    puzzle::{Board, Maze, Move, State},
    solver::{self, Answer, Distances, Flood, LayerOrder, Pattern, PatternStep},
    stage::{Arrangement, Disc, Layers, MazeKey},
};

/// The maximum number of reachable boards that are drawn as cards in columns. A level with more has them drawn as dots
/// on a round chart.
pub(in crate::stage) const FEW_LAYERS: usize = 200;

/// The winning boards of one maze, with other facts that all of its searches share. The costly facts are computed
/// later, when they are first needed or while a search is recorded.
pub struct Solution {
    /// The level whose maze was solved. It is shared with the document, so that the maze is not copied.
    level: Arc<Level>,
    pub key: MazeKey,
    pub answer: Answer,
    pub wins: Vec<Board>,
    pub(in crate::stage) distances: Distances,
    pub(in crate::stage) order: LayerOrder,
    layers: OnceLock<Layers>,
    disc: OnceLock<Disc>,
    steps: OnceLock<Vec<PatternStep>>,
}

impl Solution {
    pub fn new(level: &Arc<Level>) -> Self {
        let answer = solver::count(&level.maze);
        Self {
            level: level.clone(),
            key: MazeKey::of(&level.maze),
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

    /// Returns the winning boards of this maze that `other`'s maze does not reach, in sorted order.
    pub fn wins_not_in(&self, other: &Self) -> Vec<Board> {
        self.wins.iter().copied().filter(|&board| !other.answer.reaches_board(board)).collect()
    }

    /// Returns the number of steps in a shortest route to the winning `board`, or `None` if that has not been worked
    /// out yet.
    pub fn steps(&self, board: Board) -> Option<usize> {
        self.distances.steps(board)
    }

    /// Returns whether the maze has too many layers (reachable boards) to draw each as a card.
    pub fn is_large(&self) -> bool {
        self.layer_count() > FEW_LAYERS
    }

    pub fn layer_count(&self) -> usize {
        self.answer.walking_boards() + self.answer.count()
    }

    /// Returns the steps of the fast count, the algorithm that counts winning boards without a search. Each step
    /// handles all the boards that have the same squares filled.
    pub fn pattern_steps(&self) -> &[PatternStep] {
        self.steps.get_or_init(|| solver::pattern_steps(self.maze()))
    }

    /// Returns, for each set of filled squares, the number of cells that can be reached with a non-winning board that
    /// has those squares filled. The number is 0 if there is no such board.
    pub(in crate::stage) fn layer_sizes(&self) -> [usize; Pattern::COUNT] {
        let mut sizes = [0; Pattern::COUNT];
        self.pattern_steps().iter().for_each(|step| sizes[step.pattern.index()] = step.cells());
        sizes
    }

    /// Returns the layout of the disc chart, which has one dot for each reachable board. Returns `None` until the order
    /// of the boards has been computed.
    pub(in crate::stage) fn disc(&self) -> Option<&Disc> {
        let order = self.order.get()?;
        Some(self.disc.get_or_init(|| Disc::new(order.iter().copied())))
    }

    /// Returns the number of cells that all the fast count's floods walk, with each flood counted whole.
    pub fn flooded_cells(&self) -> usize {
        self.pattern_steps().iter().map(PatternStep::cells).sum()
    }

    /// Returns the layout of the layers that the correct rules reach: in columns, or as a disc of dots if there are many.
    pub(in crate::stage) fn arrangement(&self) -> Arrangement<'_> {
        if self.is_large() { Arrangement::Disc(self.disc()) } else { Arrangement::Columns(self.layers()) }
    }

    /// Returns the region in which Bessie can walk with `board`, or `None` if that board wins or cannot be reached.
    fn flood_of(&self, board: Board) -> Option<&Flood> {
        let (steps, is_walked) = (self.pattern_steps(), self.answer.reaches_board(board) && !board.wins());
        let index = steps.binary_search_by_key(&Pattern::of(board), |step| step.pattern).ok()?;
        if is_walked { steps[index].flood.as_ref() } else { None }
    }

    /// Returns whether Bessie can be in `state` with a board that does not win.
    pub(in crate::stage) fn can_walk(&self, state: State) -> bool {
        self.flood_of(state.board).is_some_and(|flood| flood.contains(state.cell))
    }

    /// Returns whether Bessie can make the move `play` next when she has `board`.
    pub(in crate::stage) fn has_exit(&self, board: Board, play: Move) -> bool {
        self.flood_of(board).is_some_and(|flood| flood.exits.contains(&play))
    }

    pub(in crate::stage) fn layers(&self) -> &Layers {
        self.layers.get_or_init(|| Layers::new(Board::all().filter(|&board| self.answer.reaches_board(board))))
    }
}
