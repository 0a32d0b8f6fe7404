//! The fast count's steps, as it takes them: one for each pattern that some board has.

// It is hidden, and so no part of the library.
#![allow(missing_docs)]

use super::{
    count::{Observer, count_observed},
    letterings::Letterings,
    regions::{Bits, Region, Regions},
};
use crate::puzzle::{Board, Cell, Maze, Move, Square, Squares, State};

/// Which squares of a board are filled, whatever their letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pattern(Squares);

#[derive(Clone, Debug, PartialEq)]
pub struct PatternStep {
    pub pattern: Pattern,
    pub wins: Vec<Board>,
    /// The boards that walk on.
    pub walking: Vec<Board>,
    /// There is none if every board wins.
    pub flood: Option<Flood>,
}

/// Where all the boards of a pattern can walk.
#[derive(Clone, Debug, PartialEq)]
pub struct Flood {
    pub cells: usize,
    /// The smaller pattern whose region it began with.
    pub grown_from: Option<Pattern>,
    /// The moves that lead out of it.
    pub exits: Vec<Move>,
    /// Row by row, its cells and those of its exits.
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

    pub fn squares(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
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

    pub fn is_exit(&self, cell: Cell) -> bool {
        self.bit(cell, 1)
    }
}

impl Observer for Vec<PatternStep> {
    fn gathered(&mut self, pattern: Squares, wins: Letterings, walking: Letterings) {
        let [wins, walking] = [wins, walking].map(|boards| boards.boards(pattern).collect());
        self.push(PatternStep { pattern: Pattern(pattern), wins, walking, flood: None });
    }

    fn flooded<B: Bits>(&mut self, regions: &Regions<B>, region: &Region) {
        if let Some(PatternStep { pattern, flood, .. }) = self.last_mut() {
            *flood = Some(Flood {
                cells: region.cells as usize,
                grown_from: region.added.map(|added| Pattern(pattern.0 & !added.bit())),
                exits: Move::all().filter(|play| region.exits[play.index()] > 0).collect(),
                rows: regions.rows_of(region, pattern.0),
            });
        }
    }
}

/// In rising order of their patterns.
pub fn pattern_steps(maze: &Maze) -> Vec<PatternStep> {
    let mut steps = Vec::new();
    count_observed(maze, State::start(maze), &mut steps);
    steps
}
