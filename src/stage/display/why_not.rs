//! Changing the board in "Why not this board?".

use crate::puzzle::{Board, Mark, Square};

const SQUARES: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhyNotEdit {
    /// Empty to M to O to empty.
    Cycle(Square),
    /// Writes on the highlighted square and moves on.
    Write(Option<Mark>),
    /// Moves back and empties that square.
    Erase,
    Clear,
}

impl WhyNotEdit {
    /// Gives the new board and the square to highlight, which is past the last once that is written.
    pub(super) fn apply(self, board: Board, highlighted: usize) -> (Board, usize) {
        let with = |index: usize, mark| Square::all().nth(index).map_or(board, |square| board.with(square, mark));
        match self {
            Self::Cycle(square) => {
                let next = match board.get(square) {
                    None => Some(Mark::M),
                    Some(Mark::M) => Some(Mark::O),
                    Some(Mark::O) => None,
                };
                (board.with(square, next), square.index())
            }
            Self::Write(mark) => (with(highlighted, mark), (highlighted + 1).min(SQUARES)),
            Self::Erase => {
                let back = highlighted.clamp(1, SQUARES) - 1;
                (with(back, None), back)
            }
            Self::Clear => (Board::EMPTY, 0),
        }
    }
}
