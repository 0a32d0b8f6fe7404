//! A state that a search has met, and how.

use super::terrain::{Change, Spot, Terrain};
use crate::puzzle::{Maze, State, Step};

/// How a state was first reached.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Arrival {
    /// Its index in [`Step::ALL`].
    pub(super) step: u8,
    pub(super) change: Change,
}

impl Arrival {
    /// Stands in for the arrival of the start, which has none.
    pub(super) const START: Self = Self { step: 0, change: Change::NONE };

    #[inline(always)]
    pub(super) fn changes_board(self) -> bool {
        self.change != Change::NONE
    }

    pub(super) fn step(self) -> Step {
        Step::ALL[usize::from(self.step)]
    }

    /// The state that this step was taken from, given the state that it led to.
    pub(super) fn origin(self, maze: &Maze, to: State) -> State {
        let written = maze.tile(to.cell).as_move().filter(|_| self.changes_board());
        let board = written.map_or(to.board, |play| {
            to.board.with(play.square, (self.change == Change::REPLACES).then(|| play.mark.other()))
        });
        State { cell: to.cell.towards(self.step().opposite()), board }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) spot: Spot,
    pub(super) arrival: Arrival,
}

impl Entry {
    /// What the step with this index leads to.
    #[inline(always)]
    pub(super) fn after(terrain: &Terrain, from: Spot, step: usize) -> Self {
        let (spot, change) = terrain.step(from, step);
        Self { spot, arrival: Arrival { step: step as u8, change } }
    }
}
