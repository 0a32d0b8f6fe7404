//! The three searches. Each can stop after any visit and go on later.

use std::{
    collections::BTreeSet,
    sync::{
        PoisonError,
        atomic::Ordering::{Relaxed, Release},
    },
};

use super::{
    bits,
    entry::{Arrival, Entry},
    terrain::{Spot, Terrain},
    trace::{Algorithm, LAYER_STRIDE, Position, STRIDE, Tally, Trace, Win},
};
use crate::puzzle::{Board, Rules};

/// How many states of a queue are expanded before what they lead to is placed. Keeping the two
/// loops apart leaves the first with no branch that is hard to predict.
const BATCH: usize = 511;
/// Room for four from each, and one more.
const FOUND: usize = (BATCH + 1) * 4;

/// A state on the depth-first stack.
struct Frame {
    spot: Spot,
    steps_tried: u8,
}

/// The flood's ways into the layers that it has yet to begin.
#[derive(Default)]
struct Deferred {
    /// By board.
    entries: Vec<Vec<Entry>>,
    /// With their numbers of marks, so that fewer come first.
    boards: BTreeSet<(usize, Board)>,
}

pub(super) struct Recorder {
    seen: Vec<u64>,
    /// States that have been met, that have a position, and that have been visited.
    met: usize,
    placed: usize,
    visited: usize,
    stack: Vec<Frame>,
    deferred: Deferred,
    /// By slot.
    heat: Box<[u16]>,
    /// By board.
    layers: Box<[u16]>,
    /// Its wins are those not yet handed to the trace.
    tally: Tally,
}

#[inline(always)]
fn entry(rules: Rules, from: Board, step: usize, to: Spot) -> Entry {
    let arrival = Arrival::new(step, from, to.board);
    Entry::new(to, if rules == Rules::Overwrite { arrival.replacing(from, to.board) } else { arrival })
}

/// Some states from the front of a queue, and the new states that they lead to.
struct Batch {
    from: Vec<Spot>,
    found: [Entry; FOUND],
    /// How many have been found after each of `from`.
    found_after: [u16; BATCH],
}

impl Batch {
    /// Says how many states it has found. Whether one is new cannot be predicted, so nothing here
    /// branches on it. As a function of its own, it gets to keep the tables in registers.
    #[inline(never)]
    fn expand(&mut self, terrain: &Terrain, rules: Rules, seen: &mut [u64]) -> usize {
        let mut count = 0;
        for (&from, found_after) in self.from.iter().zip(&mut self.found_after) {
            if !rules.stops(from.board) {
                let next = [terrain.step(from, 0), terrain.step(from, 1), terrain.step(from, 2), terrain.step(from, 3)];
                // All four are read before any is written, so that no read waits for a write.
                let is_new = |step: usize| (!seen[next[step].1 / 64] >> (next[step].1 % 64) & 1) as usize;
                let new = [is_new(0), is_new(1), is_new(2), is_new(3)];
                for step in 0..4 {
                    let (to, bit) = next[step];
                    self.found[count % FOUND] = entry(rules, from.board, step, to);
                    count += new[step];
                    seen[bit / 64] |= 1 << (bit % 64);
                }
            }
            *found_after = count as u16;
        }
        count
    }
}

impl Recorder {
    pub(super) fn new(trace: &Trace) -> Self {
        let start = trace.terrain.start;
        let mut this = Self {
            seen: trace.terrain.only_start_seen(),
            met: 1,
            placed: 0,
            visited: 0,
            stack: Vec::new(),
            deferred: Deferred::default(),
            heat: vec![0; trace.terrain.cells.len()].into(),
            layers: vec![0; Board::COUNT].into(),
            tally: Tally::default(),
        };
        this.place(trace, Entry::new(start, Arrival::START));
        match trace.algorithm {
            Algorithm::Dfs => this.descend(trace, start),
            Algorithm::Flood => this.deferred.entries.resize(Board::COUNT, Vec::new()),
            Algorithm::Bfs => {}
        }
        this
    }

    pub(super) fn bytes(&self) -> usize {
        let deferred: usize = self.deferred.entries.iter().map(Vec::capacity).sum();
        // To double, a stack needs its old room and its new at once.
        size_of_val(&*self.seen) + self.stack.capacity() * size_of::<Frame>() * 3 + deferred * size_of::<Entry>()
    }

    pub(super) fn advance(&mut self, trace: &Trace, states: usize) {
        let until = self.visited.saturating_add(states);
        let finished = match trace.algorithm {
            Algorithm::Dfs => self.depth_first(trace, until),
            Algorithm::Bfs | Algorithm::Flood => self.breadth_first(trace, until),
        };

        let mut tally = trace.tally.write().unwrap_or_else(PoisonError::into_inner);
        tally.wins.append(&mut self.tally.wins);
        *tally = Tally { wins: std::mem::take(&mut tally.wins), ..self.tally };
        // What follows a visit is known only once the next one is.
        trace.recorded.store((self.visited - usize::from(!finished)) as u32, Release);
        trace.finished.store(finished, Release);
    }

    /// Says whether the search has finished.
    fn depth_first(&mut self, trace: &Trace, until: usize) -> bool {
        'stack: while self.visited < until {
            let Some(frame) = self.stack.last_mut() else {
                return true;
            };
            let from = frame.spot;
            for step in usize::from(frame.steps_tried)..4 {
                let (next, bit) = trace.terrain.step(from, step);
                if bits::insert(&mut self.seen, bit) {
                    frame.steps_tried = step as u8 + 1;
                    self.place(trace, entry(trace.rules, from.board, step, next));
                    self.descend(trace, next);
                    continue 'stack;
                }
            }
            self.stack.pop();
        }
        false
    }

    #[inline(always)]
    fn descend(&mut self, trace: &Trace, spot: Spot) {
        self.stack.push(Frame { spot, steps_tried: if trace.rules.stops(spot.board) { 4 } else { 0 } });
        self.tally.most_waiting = self.tally.most_waiting.max(self.stack.len());
        self.visit(trace, spot, self.stack.len());
    }

    /// Says whether the search has finished. The flood is this search, with every state of another
    /// layer put off until the queue runs dry.
    fn breadth_first(&mut self, trace: &Trace, until: usize) -> bool {
        let mut batch = Batch { from: Vec::with_capacity(BATCH), found: [Entry(0); FOUND], found_after: [0; BATCH] };
        while self.visited < until {
            if self.visited == self.placed && !self.begin_next_layer(trace) {
                return true;
            }
            let size = BATCH.min(until.min(self.placed) - self.visited);
            batch.from.clear();
            batch.from.extend(trace.entries_from(Position::after(self.visited)).take(size).map(Entry::spot));
            let found = batch.expand(&trace.terrain, trace.rules, &mut self.seen);

            let met_before = self.met;
            for (&from, &found) in batch.from.iter().zip(&batch.found_after) {
                self.visit(trace, from, self.met - self.visited - 1);
                self.met = met_before + usize::from(found);
                self.tally.most_waiting = self.tally.most_waiting.max(self.met - self.visited);
            }
            if trace.algorithm == Algorithm::Bfs {
                trace.place_all(Position::after(self.placed), &batch.found[..found]);
                self.placed += found;
                continue;
            }
            for &entry in &batch.found[..found] {
                if entry.arrival().changes_board() {
                    self.defer(trace, entry);
                } else {
                    self.place(trace, entry);
                }
            }
        }
        false
    }

    fn defer(&mut self, trace: &Trace, entry: Entry) {
        trace.defer(entry);
        let board = entry.spot().board;
        if self.deferred.entries[board.index()].is_empty() {
            self.deferred.boards.insert((board.marks(), board));
        }
        self.deferred.entries[board.index()].push(entry);
    }

    fn begin_next_layer(&mut self, trace: &Trace) -> bool {
        let Some((_, board)) = self.deferred.boards.pop_first() else {
            return false;
        };
        for entry in std::mem::take(&mut self.deferred.entries[board.index()]) {
            self.place(trace, entry);
        }
        true
    }

    #[inline(always)]
    fn place(&mut self, trace: &Trace, entry: Entry) {
        trace.place(Position::after(self.placed), entry);
        self.placed += 1;
    }

    /// Keeps the books for the next position, with this many states in the queue or stack.
    #[inline(always)]
    fn visit(&mut self, trace: &Trace, spot: Spot, waiting: usize) {
        let position = Position::after(self.visited);
        if self.visited.is_multiple_of(STRIDE) {
            let (chunk, index) = trace.chunk(position);
            chunk.heat.get_or_init(|| trace.own(self.heat.clone()));
            if self.visited.is_multiple_of(LAYER_STRIDE) {
                chunk.layers.get_or_init(|| trace.own(self.layers.clone()));
            }
            chunk.waiting[index / STRIDE].store(waiting as u32, Relaxed);
        }
        self.visited += 1;
        self.heat[usize::from(spot.slot.0)] += 1;
        self.layers[spot.board.index()] += 1;
        self.tally.winning_states += usize::from(spot.board.wins());

        let span = &trace.spans[spot.board.index()];
        span.last.store(position.get() as u32, Relaxed);
        if span.first.load(Relaxed) == 0 {
            span.first.store(position.get() as u32, Relaxed);
            self.tally.layers += 1;
            if spot.board.wins() {
                self.tally.wins.push(Win { board: spot.board, position });
            }
        }
    }
}
