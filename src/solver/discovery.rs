//! A state that a search has just discovered, with the step that led to it.

use super::terrain::{Change, SlotState, Terrain};
use crate::puzzle::{Maze, State, Step};

/// The step by which a search first reached a state, and what that step did to the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Arrival {
    /// The step's direction, as an index into [`Step::ALL`].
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

    /// Returns the state that this step was taken from, given the state `to` that it led to.
    pub(super) fn origin(self, maze: &Maze, to: State) -> State {
        let written = if self.changes_board() { maze.tile(to.cell).as_move() } else { None };
        let board = written.map_or(to.board, |play| {
            to.board.with(play.square, (self.change == Change::REPLACES).then(|| play.mark.other()))
        });
        State { cell: to.cell.towards(self.step().opposite()), board }
    }
}

/// A state that a search has reached, with the step that led to it.
#[derive(Clone, Copy)]
pub(super) struct Discovery {
    pub(super) state: SlotState,
    pub(super) arrival: Arrival,
}

impl Discovery {
    /// Returns the entry for the first state of a search, at the maze's start. No step leads there, so its `arrival` is
    /// a placeholder.
    pub(super) fn start(terrain: &Terrain) -> Self {
        Self { state: terrain.start, arrival: Arrival { step: 0, change: Change::NONE } }
    }

    /// Returns the result of stepping from `from` in the direction `step`, an index into [`Step::ALL`], without
    /// branching. The resulting cell may be a wall.
    #[inline(always)]
    pub(super) fn after(terrain: &Terrain, from: SlotState, step: usize) -> Self {
        let (layer, slot) = (terrain.layer(from.board), terrain.neighbour(from.slot, step));
        let change = layer.change(slot);
        Self { state: layer.enter(slot, change), arrival: Arrival { step: step as u8, change } }
    }
}
