//! Writes what a search does into its trace. Each job here is a short loop of its own, which keeps it out of the
//! search's way.

use std::sync::{
    PoisonError,
    atomic::Ordering::{Relaxed, Release},
};

use super::{
    entry::Entry,
    log::{self, Run, STRIDE, Totals},
    terrain::{Slot, Spot},
    trace::{Position, Tally, Trace, Win},
};
use crate::puzzle::Board;

pub(super) struct Ledger {
    pub(super) visited: usize,
    /// By board, the last rank that was given.
    ranks: Box<[u16]>,
    totals: Totals,
    /// Its wins are those not yet handed to the trace.
    pub(super) tally: Tally,
}

impl Ledger {
    pub(super) fn new(slots: usize) -> Self {
        let totals = Totals { heat: vec![0; slots].into(), layers: vec![0; Board::COUNT].into() };
        Self { visited: 0, ranks: totals.layers.clone(), totals, tally: Tally::default() }
    }

    /// The most that the next call of [`Self::visit`] may be given.
    pub(super) fn room(&self) -> usize {
        STRIDE - self.visited % STRIDE
    }

    /// Gives states their turns. They must be visited in this order.
    pub(super) fn place(&mut self, trace: &Trace, entries: &[Entry]) {
        trace.tables.place(entries, &mut self.ranks);
    }

    /// Gives states the next positions. At the first, this many are in the queue or stack.
    #[inline(never)]
    pub(super) fn visit(&mut self, trace: &Trace, spots: &[Spot], waiting: usize) {
        let Some(&Spot { mut board, .. }) = spots.first() else {
            return;
        };
        let (first, mut last_run) = (Position::after(self.visited), 0);
        let (start, mut slots, mut runs) = (log::index_of(first), [Slot(0); STRIDE], [Run { board, last: 0 }; STRIDE]);
        for ((spot, slot), index) in spots.iter().zip(&mut slots).zip(start..) {
            last_run += usize::from(spot.board != board);
            (*slot, board) = (spot.slot, spot.board);
            runs[last_run % STRIDE] = Run { board, last: index as u16 };
        }
        let (slots, runs) = (&slots[..spots.len()], &runs[..=last_run]);
        trace.log.append(first, slots, runs, &self.totals, waiting);

        slots.iter().for_each(|slot| self.totals.heat[slot.index()] += 1);
        for (board, indices) in log::spread(runs, start) {
            self.visit_layer(trace, board, indices.len());
        }
    }

    #[inline(always)]
    fn visit_layer(&mut self, trace: &Trace, board: Board, states: usize) {
        let (span, visits) = (&trace.spans[board.index()], &mut self.totals.layers[board.index()]);
        span.last.store((self.visited + states) as u32, Relaxed);
        if *visits == 0 {
            let position = Position::after(self.visited);
            span.first.store(position.get() as u32, Relaxed);
            self.tally.layers += 1;
            self.tally.wins.extend(board.wins().then_some(Win { board, position }));
        }
        *visits += states as u16;
        self.tally.winning_states += usize::from(board.wins()) * states;
        self.visited += states;
    }

    /// Lets the trace's readers see all that has been written.
    pub(super) fn publish(&mut self, trace: &Trace, finished: bool) {
        let mut tally = trace.tally.write().unwrap_or_else(PoisonError::into_inner);
        tally.wins.append(&mut self.tally.wins);
        *tally = Tally { wins: std::mem::take(&mut tally.wins), ..self.tally };
        // What follows a visit is known only once the next one is.
        trace.recorded.store((self.visited - usize::from(!finished)) as u32, Release);
        trace.finished.store(finished, Release);
    }
}
