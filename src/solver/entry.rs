//! One line of a trace, in 32 bits.

use super::terrain::{Slot, Spot};
use crate::puzzle::{Board, Maze, State, Step};

/// How a state was first reached: the step, whether it wrote a mark, and whether that replaced one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Arrival(pub(super) u32);

impl Arrival {
    pub(super) const BITS: u32 = 4;
    /// Stands in for the arrival of the start, which has none.
    pub(super) const START: Self = Self(0);
    const WROTE: u32 = 1 << 2;
    const REPLACED: u32 = 1 << 3;

    /// The step is its index in [`Step::ALL`].
    #[inline(always)]
    pub(super) fn new(step: usize, from: Board, to: Board) -> Self {
        Self(step as u32 | (u32::from(from != to) * Self::WROTE))
    }

    /// Notes whether what was written took the place of the other mark.
    #[inline(always)]
    pub(super) fn replacing(self, from: Board, to: Board) -> Self {
        Self(self.0 | (u32::from(from != to && from.filled() == to.filled()) * Self::REPLACED))
    }

    #[inline(always)]
    pub(super) fn changes_board(self) -> bool {
        self.0 & Self::WROTE != 0
    }

    pub(super) fn step(self) -> Step {
        Step::ALL[self.0 as usize & 3]
    }

    /// The state that this step was taken from, given the state that it led to.
    pub(super) fn origin(self, maze: &Maze, to: State) -> State {
        let written = maze.tile(to.cell).as_move().filter(|_| self.changes_board());
        let board = written.map_or(to.board, |play| {
            to.board.with(play.square, (self.0 & Self::REPLACED != 0).then(|| play.mark.other()))
        });
        State { cell: to.cell.towards(self.step().opposite()), board }
    }
}

/// A state and its [`Arrival`].
#[derive(Clone, Copy)]
pub(super) struct Entry(pub(super) u32);

const MOST_SLOTS: u32 = (Maze::MAX_SIDE * Maze::MAX_SIDE) as u32;
/// The number of states in the largest maze.
pub(super) const MOST_STATES: usize = Board::COUNT * MOST_SLOTS as usize;
const _: () = assert!(MOST_STATES < 1 << (u32::BITS - Arrival::BITS));

impl Entry {
    #[inline(always)]
    pub(super) fn new(spot: Spot, arrival: Arrival) -> Self {
        Self((spot.board.index() as u32 * MOST_SLOTS + u32::from(spot.slot.0)) << Arrival::BITS | arrival.0)
    }

    #[inline(always)]
    pub(super) fn spot(self) -> Spot {
        let index = self.0 >> Arrival::BITS;
        Spot { slot: Slot((index % MOST_SLOTS) as u16), board: Board::from_index((index / MOST_SLOTS) as usize) }
    }

    #[inline(always)]
    pub(super) fn arrival(self) -> Arrival {
        Arrival(self.0 & ((1 << Arrival::BITS) - 1))
    }
}
