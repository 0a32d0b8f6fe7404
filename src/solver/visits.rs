//! What has been visited by a position. A layer's states are visited in the order of their ranks, so a count for
//! each layer says it all.

use std::{
    ops::Range,
    sync::{Arc, PoisonError},
};

use super::{
    Position, Trace,
    tables::Rank,
    terrain::{Slot, Spot},
};
use crate::puzzle::{Board, Cell, State};

/// The states that have been visited by some position.
pub struct Visited<'a> {
    trace: &'a Trace,
    /// By board.
    layers: Arc<[u16]>,
}

/// The boards that one cell has been visited with, in the order of the visits. Counting them is cheap, while
/// finding a position takes a scan, so that is done only for those that are asked for.
pub struct Visits<'a> {
    trace: &'a Trace,
    slot: Option<Slot>,
    until: Position,
    /// In the order of the boards.
    ranks: Vec<(Board, Rank)>,
}

fn count_within(ranks: &[(Board, Rank)], layers: &[u16]) -> usize {
    ranks.iter().filter(|(board, rank)| rank.0 <= layers[board.index()]).count()
}

impl Visited<'_> {
    /// Whether it is one of them.
    #[inline]
    pub fn contains(&self, state: State) -> bool {
        self.trace.rank(state).is_some_and(|rank| rank.0 <= self.layers[state.board.index()])
    }
}

impl Visits<'_> {
    /// How many there are.
    pub fn count(&self) -> usize {
        self.ranks.len()
    }

    /// How many have happened by a position.
    pub fn count_until(&self, position: Position) -> usize {
        count_within(&self.ranks, &self.trace.visited(position).layers)
    }

    /// Leaves out the visits with some boards.
    pub fn retain(&mut self, keeps: impl Fn(Board) -> bool) {
        self.ranks.retain(|&(board, _)| keeps(board));
    }

    /// Those with these indices, as far as there are any.
    pub fn get(&self, indices: Range<usize>) -> Vec<(Position, Board)> {
        let (log, end, mut found) = (&self.trace.log, indices.end.min(self.count()), Vec::new());
        while let (next, Some(slot)) = (indices.start + found.len(), self.slot)
            && next < end
        {
            let (chunk, layers) = log.last_checkpoint(self.until, |layers| count_within(&self.ranks, layers) <= next);
            let mut visits = log.visits(chunk, slot);
            visits.retain(|(_, board)| self.ranks.binary_search_by_key(board, |&(board, _)| board).is_ok());
            found.extend(visits.into_iter().skip(next - count_within(&self.ranks, layers)).take(end - next));
        }
        found
    }
}

#[doc(hidden)]
impl Trace {
    /// The states that have been visited by a position.
    pub fn visited(&self, until: Position) -> Visited<'_> {
        // A frame asks this many times, of one position.
        let (until, mut latest) = (until.min(self.last()), self.latest.lock().unwrap_or_else(PoisonError::into_inner));
        latest.take_if(|(position, _)| *position != until);
        Visited { trace: self, layers: latest.get_or_insert_with(|| (until, self.log.layers(until).into())).1.clone() }
    }

    /// The visits to a cell, up to a position.
    pub fn visits(&self, cell: Cell, until: Position) -> Visits<'_> {
        let (until, slot) = (until.min(self.last()), self.slot(cell));
        let layers = self.visited(until).layers;
        let ranks = Board::all().filter_map(|board| Some((board, self.tables.rank(Spot { slot: slot?, board })?)));
        let ranks = ranks.filter(|(board, rank)| rank.0 <= layers[board.index()]).collect();
        Visits { trace: self, slot, until, ranks }
    }
}
