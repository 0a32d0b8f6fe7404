//! Sets of boards that fill the same squares, 512 bits each.

use std::{array, sync::LazyLock};

use super::bits;
use crate::puzzle::{Board, Mark, Move, Square, Squares};

/// How many sets of squares there are.
pub(super) const MASKS: usize = 512;

/// Boards with the same squares filled. A board's bit is the set of its squares that hold an O.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Letterings([u64; 8]);

/// For each set of filled squares, the letterings that win.
pub(super) static WINNING: LazyLock<Vec<Letterings>> = LazyLock::new(|| {
    let mut table = vec![Letterings::default(); MASKS];
    for board in Board::all().filter(|board| board.wins()) {
        table[usize::from(board.filled())].insert(board);
    }
    table
});

impl Letterings {
    pub(super) fn insert(&mut self, board: Board) {
        bits::insert(&mut self.0, board.os().into());
    }

    pub(super) fn contains(&self, board: Board) -> bool {
        bits::contains(&self.0, board.os().into())
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// These boards after a move on a square that they all leave empty.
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

    /// The members, given the squares that they fill.
    pub(super) fn boards(self, filled: Squares) -> impl Iterator<Item = Board> {
        bits::ones(self.0).map(move |os| {
            Square::all().filter(|square| filled & square.bit() != 0).fold(Board::EMPTY, |board, square| {
                let mark = if os as Squares & square.bit() == 0 { Mark::M } else { Mark::O };
                board.with(square, Some(mark))
            })
        })
    }
}
