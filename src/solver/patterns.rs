//! The steps that the fast count takes, kept so that they can be shown. There is one for each set of filled squares
//! that a reachable board has.

// These items are hidden from the library's documentation, so they need not all have a comment.
#![allow(missing_docs)]

use super::{
    board_set::BoardSet,
    count::{Observer, count_observed},
    regions::{Bits, Region, Regions},
};
use crate::puzzle::{Board, Cell, Maze, Move, Square, Squares, State};

/// The set of squares that a board has filled, whatever their letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pattern(Squares);

/// One step of the solver that counts winning boards. It handles all the reachable boards that have the same squares
/// filled.
#[derive(Clone, Debug, PartialEq)]
pub struct PatternStep {
    pub pattern: Pattern,
    pub wins: Vec<Board>,
    /// The reachable boards with this step's filled squares that do not win, so that the walk continues from them.
    pub walking: Vec<Board>,
    /// The maze cells that the player can walk without changing this step's boards, or `None` if those boards all win.
    pub flood: Option<Flood>,
}

/// The region of the maze that the player can walk without writing a new letter, given which squares of the board are
/// already filled.
#[derive(Clone, Debug, PartialEq)]
pub struct Flood {
    /// The number of cells in the region.
    pub cells: usize,
    /// The move tiles next to this region of the maze that would fill another square of the board.
    pub exits: Vec<Move>,
    /// Two bit sets for each row of the maze: the region's cells, and the adjacent cells that would write a new letter
    /// on the board.
    rows: Vec<[u128; 2]>,
}

impl Pattern {
    pub(crate) const COUNT: usize = 512;

    pub fn of(board: Board) -> Self {
        Self(board.filled())
    }

    pub fn has(self, square: Square) -> bool {
        self.0 & square.bit() != 0
    }

    pub fn with(self, square: Square) -> Self {
        Self(self.0 | square.bit())
    }

    /// Returns the number of filled squares.
    pub fn squares(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

impl PatternStep {
    /// Returns the number of cells that this step's flood walks, or 0 if it needs no flood.
    pub fn cells(&self) -> usize {
        self.flood.as_ref().map_or(0, |flood| flood.cells)
    }
}

impl Flood {
    fn bit(&self, cell: Cell, kind: usize) -> bool {
        self.rows
            .get(usize::from(cell.row))
            .is_some_and(|row| row[kind].checked_shr(cell.column.into()).is_some_and(|bits| bits & 1 == 1))
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.bit(cell, 0)
    }

    /// Returns whether `cell` is next to the region and holds a move tile that would fill another square of the board.
    pub fn is_exit(&self, cell: Cell) -> bool {
        self.bit(cell, 1)
    }
}

impl Observer for Vec<PatternStep> {
    fn gathered(&mut self, pattern: Squares, wins: BoardSet, walking: BoardSet) {
        let [wins, walking] = [wins, walking].map(|boards| boards.boards(pattern).collect());
        self.push(PatternStep { pattern: Pattern(pattern), wins, walking, flood: None });
    }

    fn flooded<B: Bits>(&mut self, regions: &Regions<B>, region: &Region) {
        if let Some(PatternStep { pattern, flood, .. }) = self.last_mut() {
            *flood = Some(Flood {
                cells: region.cells as usize,
                exits: Move::all().filter(|play| region.exits[play.index()] > 0).collect(),
                rows: regions.rows_of(region, pattern.0),
            });
        }
    }
}

/// Counts the winning boards of `maze`, and returns the solver's steps: one for each reachable set of filled squares,
/// in ascending order of the set's bit mask.
pub fn pattern_steps(maze: &Maze) -> Vec<PatternStep> {
    let mut steps = Vec::new();
    count_observed(maze, State::start(maze), &mut steps);
    steps
}
