//! Sets of boards that all have the same squares filled. Each set takes 512 bits.

use std::{array, sync::LazyLock};

use super::bits;
use crate::puzzle::{Board, Mark, Move, Squares};

/// The number of different sets of filled squares that a board can have: 2⁹.
pub(super) const PATTERNS: usize = 512;

/// A bit set of boards that all have the same squares filled. A board's index in it is the nine-bit mask of the squares
/// that hold an O.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct BoardSet([u64; 8]);

/// The winning boards, grouped and indexed by their set of filled squares.
pub(super) static WINNING: LazyLock<Vec<BoardSet>> = LazyLock::new(|| {
    let mut table = vec![BoardSet::default(); PATTERNS];
    for board in Board::all().filter(|board| board.wins()) {
        table[usize::from(board.filled())].insert(board);
    }
    table
});

impl BoardSet {
    pub(super) fn insert(&mut self, board: Board) {
        bits::insert(&mut self.0, board.o_squares().into());
    }

    pub(super) fn contains(&self, board: Board) -> bool {
        bits::contains(&self.0, board.o_squares().into())
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Returns these boards with the letter of `play` written on each. The square that it writes on must be empty on
    /// all of them.
    #[inline]
    pub(super) fn after(&self, play: Move) -> Self {
        let distance = usize::from(play.square.bit());
        match play.mark {
            Mark::M => *self,
            // The square's bit is clear in every member, so nothing carries between words.
            Mark::O if distance < 64 => Self(self.0.map(|word| word << distance)),
            Mark::O => Self(array::from_fn(|index| self.0[index ^ (distance / 64)])),
        }
    }

    #[inline]
    pub(super) fn or(&self, other: &Self) -> Self {
        Self(array::from_fn(|index| self.0[index] | other.0[index]))
    }

    #[inline]
    pub(super) fn and(&self, other: &Self) -> Self {
        Self(array::from_fn(|index| self.0[index] & other.0[index]))
    }

    #[inline]
    pub(super) fn without(&self, other: &Self) -> Self {
        Self(array::from_fn(|index| self.0[index] & !other.0[index]))
    }

    /// Returns the boards in the set. The set does not store which squares they fill, so the caller passes `filled`.
    pub(super) fn boards(self, filled: Squares) -> impl Iterator<Item = Board> {
        bits::ones(self.0).map(move |o_squares| Board::from_squares(filled, o_squares as Squares))
    }
}
