//! The boards that the player has reached, for the map that Play mode shows.

use crate::{
    puzzle::{Board, Move},
    stage::Layers,
};

/// Every board that the player has had, and the moves that led from one to another. Undoing a step forgets nothing.
pub(super) struct Reached {
    /// Each move that has written a letter, with the board that it was written on.
    moves: Vec<(Board, Move)>,
    /// The layout of just these boards, for a level that has too many boards to keep a place for each.
    pub(super) layers: Layers,
}

impl Reached {
    pub(super) fn new(moves: Vec<(Board, Move)>) -> Self {
        let after = moves.iter().map(|&(board, play)| board.with(play.square, Some(play.mark)));
        let mut boards: Vec<_> = after.chain([Board::EMPTY]).collect();
        boards.sort_unstable();
        boards.dedup();
        Self { moves, layers: Layers::new(boards.into_iter()) }
    }

    /// Returns these boards with the one that `play` makes of `board`.
    pub(super) fn with(&self, board: Board, play: Move) -> Self {
        Self::new([&self.moves[..], &[(board, play)]].concat())
    }

    pub(super) fn has_played(&self, board: Board, play: Move) -> bool {
        self.moves.contains(&(board, play))
    }

    pub(super) fn has(&self, board: Board) -> bool {
        self.layers.slot(board).is_some()
    }
}
