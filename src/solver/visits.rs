//! Says which states a search has visited by a given position. The states with one board are visited in the order of
//! their ranks, so a state has been visited if its rank is within that board's number of visits.

use std::{
    ops::Range,
    sync::{Arc, PoisonError},
};

use super::{
    Position, Trace,
    tables::Rank,
    terrain::{Slot, SlotState},
};
use crate::puzzle::{Board, Cell, State};

/// The set of states that a search has visited by some point in its run.
pub struct Visited<'a> {
    trace: &'a Trace,
    /// The number of visits with each board, indexed by board.
    layers: Arc<[u16]>,
}

/// The visits that a search has made to one cell, in order. Counting them is cheap. Finding when they happened takes a
/// scan of the recording, so [`Visits::get`] does that only for a range of them.
pub struct Visits<'a> {
    trace: &'a Trace,
    /// The cell's index in the padded maze, or `None` if the cell is outside the maze.
    slot: Option<Slot>,
    until: Position,
    /// The board of each visit, with the visit's sequence number among those with that board. It is sorted by board.
    ranks: Vec<(Board, Rank)>,
}

/// Returns how many of the visits in `ranks` have happened. Each is a board and a sequence number among the visits with
/// that board, and `layers` holds each board's number of visits so far.
fn count_within(ranks: &[(Board, Rank)], layers: &[u16]) -> usize {
    ranks.iter().filter(|(board, rank)| rank.0 <= layers[board.index()]).count()
}

impl Visited<'_> {
    /// Returns whether `state` has been visited.
    #[inline]
    pub fn contains(&self, state: State) -> bool {
        self.trace.rank(state).is_some_and(|rank| rank.0 <= self.layers[state.board.index()])
    }
}

impl Visits<'_> {
    /// Returns the number of visits to the cell.
    pub fn count(&self) -> usize {
        self.ranks.len()
    }

    /// Returns how many of these visits to one cell are among the search's first `position` visits.
    pub fn count_until(&self, position: Position) -> usize {
        count_within(&self.ranks, &self.trace.visited(position).layers)
    }

    /// Keeps only the visits whose board `keeps` accepts.
    pub fn retain(&mut self, keeps: impl Fn(Board) -> bool) {
        self.ranks.retain(|&(board, _)| keeps(board));
    }

    /// Returns when each visit happened in the search, and its board, for the visits to this cell with these indices.
    /// Index 0 is the earliest, and indices past the last visit are ignored.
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
    /// Returns the set of the first `until` states that the search visits.
    pub fn visited(&self, until: Position) -> Visited<'_> {
        // The counts are cached, because one frame asks about the same position many times.
        let (until, mut cached_layer_visits) =
            (until.min(self.last()), self.cached_layer_visits.lock().unwrap_or_else(PoisonError::into_inner));
        cached_layer_visits.take_if(|(position, _)| *position != until);
        Visited {
            trace: self,
            layers: cached_layer_visits.get_or_insert_with(|| (until, self.log.layers(until).into())).1.clone(),
        }
    }

    /// Returns the visits to `cell` among the search's first `until` visits.
    pub fn visits(&self, cell: Cell, until: Position) -> Visits<'_> {
        let (until, slot) = (until.min(self.last()), self.slot(cell));
        let layers = self.visited(until).layers;
        let ranks = Board::all().filter_map(|board| Some((board, self.tables.rank(SlotState { slot: slot?, board })?)));
        let ranks = ranks.filter(|(board, rank)| rank.0 <= layers[board.index()]).collect();
        Visits { trace: self, slot, until, ranks }
    }
}
