//! The three searches. Each can stop after any visit and go on later.

use std::collections::{BTreeSet, VecDeque};

use super::{
    depth_first::Stack,
    entry::Entry,
    ledger::Ledger,
    log::STRIDE,
    seen::Seen,
    terrain::Spot,
    trace::{Algorithm, Trace},
};
use crate::puzzle::Board;

/// How many states ahead a queue asks for the memory that it will need.
const AHEAD: usize = 8;
/// The steps from a stride of states.
const STEPS: usize = STRIDE * 4;

/// The flood's ways into the layers that it has yet to begin.
#[derive(Default)]
struct Deferred {
    /// By board.
    entries: Vec<Vec<Entry>>,
    /// With their numbers of marks, so that fewer come first.
    boards: BTreeSet<(usize, Board)>,
    count: usize,
}

/// Some states that are visited together, and the new states that are met meanwhile.
struct Batch {
    visited: [Spot; STRIDE],
    found: [Entry; STEPS],
}

pub(super) struct Recorder {
    seen: Seen,
    stack: Stack,
    queue: VecDeque<Spot>,
    deferred: Deferred,
    batch: Box<Batch>,
    ledger: Ledger,
}

impl Batch {
    /// Meets all that some states of a queue lead to. It says how many are new, and by how many at most the queue
    /// has grown meanwhile. Whether a state is new cannot be predicted, so nothing here branches on it.
    #[inline(never)]
    fn expand(&mut self, size: usize, trace: &Trace, seen: &mut Seen) -> (usize, usize) {
        let (terrain, mut found, mut growth) = (&*trace.terrain, 0_usize, 0);
        for (index, &from) in self.visited[..size].iter().enumerate() {
            // A queue hops between layers, and would spend half of its time waiting for them.
            let ahead = self.visited[(index + AHEAD) % STRIDE];
            seen.prefetch(ahead);
            terrain.prefetch(ahead.board);
            trace.tables.prefetch(from, ahead.board);
            if !terrain.layer(from.board).stops() {
                seen.prepare(from.board);
                let after = |step| Entry::after(terrain, from, step);
                for entry in [after(0), after(1), after(2), after(3)] {
                    self.found[found % STEPS] = entry;
                    found += usize::from(seen.insert(entry.spot));
                }
                growth = found.saturating_sub(index).max(growth);
            }
        }
        (found, growth)
    }
}

impl Recorder {
    pub(super) fn new(trace: &Trace) -> Self {
        let start @ Entry { spot, .. } = Entry::start(&trace.terrain);
        let mut this = Self {
            seen: Seen::new(&trace.maze, &trace.terrain, trace.rules),
            stack: Stack::new(&trace.terrain),
            queue: VecDeque::new(),
            deferred: Deferred::default(),
            batch: Box::new(Batch { visited: [spot; STRIDE], found: [start; STEPS] }),
            ledger: Ledger::new(trace.terrain.slots),
        };
        this.ledger.place(trace, &[start]);
        if trace.algorithm == Algorithm::Dfs {
            this.ledger.visit(trace, &[spot], 1);
        } else {
            this.queue.push_back(spot);
        }
        if trace.algorithm == Algorithm::Flood {
            this.deferred.entries.resize(Board::COUNT, Vec::new());
        }
        this
    }

    pub(super) fn bytes(&self) -> usize {
        let deferred: usize = self.deferred.entries.iter().map(Vec::capacity).sum();
        let waiting = self.stack.bytes() + self.queue.capacity() * size_of::<Spot>();
        // To double, a stack or a queue needs its old room and its new at once.
        self.seen.bytes() + waiting * 3 + deferred * size_of::<Entry>()
    }

    pub(super) fn advance(&mut self, trace: &Trace, states: usize) {
        let (until, mut finished) = (self.ledger.visited.saturating_add(states), false);
        while self.ledger.visited < until && !finished {
            let most = self.ledger.room().min(until - self.ledger.visited);
            finished = match trace.algorithm {
                Algorithm::Dfs => self.depth_first(trace, most),
                Algorithm::Bfs | Algorithm::Flood => self.breadth_first(trace, most),
            };
        }
        self.ledger.publish(trace, finished);
    }

    /// Visits up to this many states, and says whether the search has finished.
    fn depth_first(&mut self, trace: &Trace, most: usize) -> bool {
        let Self { seen, stack, batch, ledger, .. } = self;
        // The ledger wants the stack's size at the first of them.
        let [first] = stack.advance(&trace.terrain, seen, &mut batch.found[..1]) else {
            return true;
        };
        let depth = stack.depth_of(first.spot);
        let count = 1 + stack.advance(&trace.terrain, seen, &mut batch.found[1..most]).len();
        let found = &batch.found[..count];
        batch.visited.iter_mut().zip(found).for_each(|(spot, entry)| *spot = entry.spot);
        ledger.tally.most_waiting = stack.deepest;
        ledger.place(trace, found);
        ledger.visit(trace, &batch.visited[..count], depth);
        count < most
    }

    /// The same. The flood is this search, with every state of another layer put off until the queue runs dry.
    fn breadth_first(&mut self, trace: &Trace, most: usize) -> bool {
        if self.queue.is_empty() && !self.begin_next_layer(trace) {
            return true;
        }
        let Self { seen, queue, deferred, batch, ledger, .. } = self;
        let (size, waiting) = (most.min(queue.len()), queue.len() + deferred.count - 1);
        batch.visited.iter_mut().zip(queue.drain(..size)).for_each(|(place, spot)| *place = spot);
        let (mut count, growth) = batch.expand(size, trace, seen);
        ledger.tally.most_waiting = ledger.tally.most_waiting.max(waiting + growth);
        ledger.visit(trace, &batch.visited[..size], waiting);
        if trace.algorithm == Algorithm::Flood {
            count = deferred.take_from(&mut batch.found[..count], trace);
        }
        ledger.place(trace, &batch.found[..count]);
        queue.extend(batch.found[..count].iter().map(|entry| entry.spot));
        false
    }

    fn begin_next_layer(&mut self, trace: &Trace) -> bool {
        let Some((_, board)) = self.deferred.boards.pop_first() else {
            return false;
        };
        let entries = std::mem::take(&mut self.deferred.entries[board.index()]);
        self.deferred.count -= entries.len();
        self.ledger.place(trace, &entries);
        self.queue.extend(entries.iter().map(|entry| entry.spot));
        true
    }
}

impl Deferred {
    /// Takes the entries that lead to another layer, moves the rest to the front, and says how many those are.
    fn take_from(&mut self, found: &mut [Entry], trace: &Trace) -> usize {
        let mut kept = 0;
        for index in 0..found.len() {
            let entry @ Entry { spot: Spot { board, .. }, arrival } = found[index];
            if arrival.changes_board() {
                trace.tables.defer(entry);
                if self.entries[board.index()].is_empty() {
                    self.boards.insert((board.marks(), board));
                }
                self.entries[board.index()].push(entry);
            } else {
                found[kept] = entry;
                kept += 1;
            }
        }
        self.count += found.len() - kept;
        kept
    }
}
