//! One line of a trace, in 32 bits.

use crate::puzzle::{Board, Cell, Mark, Maze, State, Step};

/// How a state was first reached: the step, and what its cell's square held before.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Arrival(pub(super) u32);

impl Arrival {
    pub(super) const BITS: u32 = 4;
    /// Stands in for the arrival of the start, which has none.
    pub(super) const START: Self = Self(0);

    #[inline(always)]
    pub(super) fn new(maze: &Maze, from: State, step: Step, to: State) -> Self {
        let replaced = match maze.tile(to.cell).as_move() {
            Some(play) => from.board.get(play.square).map_or(0, |mark| mark as u32 + 1),
            None => 0,
        };
        Self(replaced << 2 | step as u32)
    }

    pub(super) fn step(self) -> Step {
        Step::ALL[self.0 as usize & 3]
    }

    /// The state that this step was taken from, given the state that it led to.
    pub(super) fn origin(self, maze: &Maze, to: State) -> State {
        let replaced = (self.0 as usize >> 2).checked_sub(1).map(|mark| Mark::ALL[mark]);
        let board = maze.tile(to.cell).as_move().map_or(to.board, |play| to.board.with(play.square, replaced));
        State { cell: to.cell.towards(self.step().opposite()), board }
    }
}

/// A state and its [`Arrival`].
#[derive(Clone, Copy)]
pub(super) struct Entry(pub(super) u32);

const SIDE: u32 = Maze::MAX_SIDE as u32;
/// The number of states in the largest maze.
pub(super) const MOST_STATES: usize = Board::COUNT * Maze::MAX_SIDE * Maze::MAX_SIDE;
const _: () = assert!(MOST_STATES < 1 << (u32::BITS - Arrival::BITS));

impl Entry {
    #[inline(always)]
    pub(super) fn new(state: State, arrival: Arrival) -> Self {
        let index =
            (state.board.index() as u32 * SIDE + u32::from(state.cell.row)) * SIDE + u32::from(state.cell.column);
        Self(index << Arrival::BITS | arrival.0)
    }

    #[inline(always)]
    pub(super) fn state(self) -> State {
        let index = self.0 >> Arrival::BITS;
        State {
            cell: Cell { row: (index / SIDE % SIDE) as u8, column: (index % SIDE) as u8 },
            board: Board::from_index((index / (SIDE * SIDE)) as usize),
        }
    }

    #[inline(always)]
    pub(super) fn arrival(self) -> Arrival {
        Arrival(self.0 & ((1 << Arrival::BITS) - 1))
    }
}
