//! The three searches. Each can stop after any visit and go on later.

use std::{
    collections::BTreeMap,
    sync::{
        PoisonError,
        atomic::Ordering::{Relaxed, Release},
    },
};

use super::{
    bits::StateSet,
    entry::{Arrival, Entry},
    trace::{Algorithm, Position, STRIDE, Tally, Trace, Win},
};
use crate::puzzle::{Board, State, Step};

/// A state on the depth-first stack.
struct Frame {
    state: State,
    steps_tried: u8,
}

pub(super) struct Recorder {
    seen: StateSet,
    /// States that have a position. Those past `visited` are the queue.
    placed: usize,
    visited: usize,
    stack: Vec<Frame>,
    /// The flood's ways into the layers that it has yet to begin, fewer marks first.
    deferred: BTreeMap<(usize, Board), Vec<Entry>>,
    deferred_len: usize,
    heat: Box<[u16]>,
    /// Its wins are those not yet handed to the trace.
    tally: Tally,
}

impl Recorder {
    pub(super) fn new(trace: &Trace) -> Self {
        let mut this = Self {
            seen: StateSet::new(&trace.maze),
            placed: 0,
            visited: 0,
            stack: Vec::new(),
            deferred: BTreeMap::new(),
            deferred_len: 0,
            heat: vec![0; trace.maze.area()].into(),
            tally: Tally::default(),
        };
        let start = State::start(&trace.maze);
        this.is_new(trace, start);
        this.place(trace, start, Arrival::START);
        if trace.algorithm == Algorithm::Dfs {
            this.descend(trace, start);
        }
        this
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
            let from = frame.state;
            while let Some(&step) = Step::ALL.get(usize::from(frame.steps_tried)) {
                frame.steps_tried += 1;
                if let Some(next) = trace.rules.step(&trace.maze, from, step)
                    && self.seen.insert(&trace.maze, trace.rules.remembered(next))
                {
                    self.place(trace, next, Arrival::new(&trace.maze, from, step, next));
                    self.descend(trace, next);
                    continue 'stack;
                }
            }
            self.stack.pop();
        }
        false
    }

    #[inline(always)]
    fn descend(&mut self, trace: &Trace, state: State) {
        self.stack.push(Frame { state, steps_tried: 0 });
        self.visit(trace, state, self.stack.len());
    }

    /// Says whether the search has finished. The flood is this search, with every state of another
    /// layer put off until the queue runs dry.
    fn breadth_first(&mut self, trace: &Trace, until: usize) -> bool {
        let floods = trace.algorithm == Algorithm::Flood;
        while self.visited < until {
            if self.visited == self.placed && !self.begin_next_layer(trace) {
                return true;
            }
            let from = trace.entry(Position::after(self.visited)).state();
            self.visit(trace, from, self.queued() - 1);
            for step in Step::ALL {
                if let Some(next) = trace.rules.step(&trace.maze, from, step)
                    && self.is_new(trace, next)
                {
                    let arrival = Arrival::new(&trace.maze, from, step, next);
                    if floods && next.board != from.board {
                        self.defer(trace, next, arrival);
                    } else {
                        self.place(trace, next, arrival);
                    }
                }
            }
            self.tally.most_waiting = self.tally.most_waiting.max(self.queued());
        }
        false
    }

    #[inline(always)]
    fn queued(&self) -> usize {
        self.placed - self.visited + self.deferred_len
    }

    fn defer(&mut self, trace: &Trace, state: State, arrival: Arrival) {
        trace.defer(state, arrival);
        self.deferred.entry((state.board.marks(), state.board)).or_default().push(Entry::new(state, arrival));
        self.deferred_len += 1;
    }

    fn begin_next_layer(&mut self, trace: &Trace) -> bool {
        let Some((_, entries)) = self.deferred.pop_first() else {
            return false;
        };
        self.deferred_len -= entries.len();
        for entry in entries {
            self.place(trace, entry.state(), entry.arrival());
        }
        true
    }

    #[inline(always)]
    fn is_new(&mut self, trace: &Trace, state: State) -> bool {
        self.seen.insert(&trace.maze, trace.rules.remembered(state))
    }

    #[inline(always)]
    fn place(&mut self, trace: &Trace, state: State, arrival: Arrival) {
        trace.place(Position::after(self.placed), state, arrival);
        self.placed += 1;
    }

    /// Keeps the books for the next position, with this many states in the queue or stack.
    #[inline(always)]
    fn visit(&mut self, trace: &Trace, state: State, waiting: usize) {
        let position = Position::after(self.visited);
        if self.visited.is_multiple_of(STRIDE) {
            let (chunk, index) = trace.chunk(position);
            chunk.heat.get_or_init(|| self.heat.clone());
            chunk.waiting[index / STRIDE].store(waiting as u32, Relaxed);
        }
        self.visited += 1;
        self.heat[trace.maze.index(state.cell)] += 1;
        self.tally.most_waiting = self.tally.most_waiting.max(waiting);
        self.tally.winning_states += usize::from(state.board.wins());

        let span = &trace.spans[state.board.index()];
        span.last.store(position.get() as u32, Relaxed);
        if span.first.load(Relaxed) == 0 {
            span.first.store(position.get() as u32, Relaxed);
            self.tally.layers += 1;
            if state.board.wins() {
                self.tally.wins.push(Win { board: state.board, position });
            }
        }
    }
}
