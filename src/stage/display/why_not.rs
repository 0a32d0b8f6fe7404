//! The edits that the user can make to the board in the "Why not this board?" overlay.

use crate::puzzle::{Board, Mark, Square};

const SQUARES: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhyNotEdit {
    /// Changes a square of the 3×3 board from empty to M, from M to O, or from O to empty.
    Cycle(Square),
    /// Writes a letter on the highlighted square, or empties it if given `None`, and highlights the next square.
    Write(Option<Mark>),
    /// Highlights the previous square and empties it.
    Erase,
    Clear,
}

impl WhyNotEdit {
    /// Returns the edited board and the index of the square to highlight next. The index is 9 after the last square has
    /// been written.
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
