//! Writes a search's visits into its trace, a batch at a time. Each task is a short loop of its own, which keeps that
//! work out of the search's inner loop.

use std::sync::{
    PoisonError,
    atomic::Ordering::{Relaxed, Release},
};

use super::{
    discovery::Discovery,
    log::{self, BATCH_SIZE, Run, VisitCounts},
    terrain::{Slot, SlotState},
    trace::{Position, Statistics, Trace, Win},
};
use crate::puzzle::Board;

/// The only writer of a [`Trace`], the record of a search. It holds the running totals that other threads cannot see
/// yet.
pub(super) struct TraceWriter {
    /// The number of visits that have been written.
    pub(super) visited: usize,
    /// For each board, the last sequence number that was given to a state with that board.
    ranks: Box<[u16]>,
    counts: VisitCounts,
    /// The search's running totals. Its lists hold only the entries winning boards that have not been published to the shared
    /// [`Trace`] yet.
    pub(super) statistics: Statistics,
}

impl TraceWriter {
    pub(super) fn new(slots: usize) -> Self {
        let counts = VisitCounts { heat: vec![0; slots].into(), layers: vec![0; Board::COUNT].into() };
        Self { visited: 0, ranks: counts.layers.clone(), counts, statistics: Statistics::default() }
    }

    /// Returns the maximum number of states that the next call of [`Self::visit`] may be given, so that it does not
    /// cross a multiple of [`BATCH_SIZE`].
    pub(super) fn room_in_batch(&self) -> usize {
        BATCH_SIZE - self.visited % BATCH_SIZE
    }

    /// Records how each state was discovered, and numbers it next among the states with its board. The states with one
    /// board must later be visited in the order that they were numbered.
    pub(super) fn assign_ranks(&mut self, trace: &Trace, discoveries: &[Discovery]) {
        trace.tables.assign_ranks(discoveries, &mut self.ranks);
    }

    /// Appends `states` to the recording `trace` as the search's next visits. `waiting` is the size of the queue or
    /// stack at the first of them.
    #[inline(never)]
    pub(super) fn visit(&mut self, trace: &Trace, states: &[SlotState], waiting: usize) {
        let Some(&SlotState { mut board, .. }) = states.first() else {
            return;
        };
        let (first, mut last_run) = (Position::after(self.visited), 0);
        let (start, mut slots, mut runs) =
            (log::index_in_chunk(first), [Slot(0); BATCH_SIZE], [Run { board, last: 0 }; BATCH_SIZE]);
        for ((state, slot), index) in states.iter().zip(&mut slots).zip(start..) {
            last_run += usize::from(state.board != board);
            (*slot, board) = (state.slot, state.board);
            runs[last_run % BATCH_SIZE] = Run { board, last: index as u16 };
        }
        let (slots, runs) = (&slots[..states.len()], &runs[..=last_run]);
        trace.log.append(first, slots, runs, &self.counts, waiting);

        slots.iter().for_each(|slot| self.counts.heat[slot.index()] += 1);
        for (board, indices) in log::run_ranges(runs, start) {
            self.visit_layer(trace, board, indices.len());
        }
    }

    /// Adds `states` consecutive visits with `board` to the running totals.
    #[inline(always)]
    fn visit_layer(&mut self, trace: &Trace, board: Board, states: usize) {
        let (span, visits) = (&trace.spans[board.index()], &mut self.counts.layers[board.index()]);
        span.last.store((self.visited + states) as u32, Relaxed);
        if *visits == 0 {
            let position = Position::after(self.visited);
            span.first.store(position.get() as u32, Relaxed);
            self.statistics.layers += 1;
            if board.wins() {
                self.statistics.wins.push(Win { board, position });
            }
        }
        *visits += states as u16;
        self.statistics.winning_states += usize::from(board.wins()) * states;
        self.visited += states;
    }

    /// Makes the visits that have been written visible to the threads that read the recording `trace`.
    pub(super) fn publish(&mut self, trace: &Trace, finished: bool) {
        let mut statistics = trace.statistics.write().unwrap_or_else(PoisonError::into_inner);
        statistics.wins.append(&mut self.statistics.wins);
        statistics.herd_ends.append(&mut self.statistics.herd_ends);
        let (wins, herd_ends) = (std::mem::take(&mut statistics.wins), std::mem::take(&mut statistics.herd_ends));
        *statistics = Statistics { wins, herd_ends, ..self.statistics };
        // The last visit is held back until the search finishes, because the events after a visit are known only once
        // the next visit is.
        trace.recorded.store((self.visited - usize::from(!finished)) as u32, Release);
        trace.finished.store(finished, Release);
    }
}
