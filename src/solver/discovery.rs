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
    /// The start has no arrival, so this one's means nothing.
    pub(super) fn start(terrain: &Terrain) -> Self {
        Self { spot: terrain.start, arrival: Arrival { step: 0, change: Change::NONE } }
    }

    /// What the step with this index leads to, found with no branch. That may be hay.
    #[inline(always)]
    pub(super) fn after(terrain: &Terrain, from: Spot, step: usize) -> Self {
        let (layer, slot) = (terrain.layer(from.board), terrain.beside(from.slot, step));
        let change = layer.change(slot);
        Self { spot: layer.enter(slot, change), arrival: Arrival { step: step as u8, change } }
    }
}
