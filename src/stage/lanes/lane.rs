//! One search on show: an algorithm, its rules and its trace.

use std::sync::{
    Arc, Mutex, OnceLock, PoisonError,
    atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
};

use super::{Arrangement, Disc, Layers, Solution, solution::FEW_LAYERS};
use crate::{
    job::{Job, Progress, Slice},
    memory,
    puzzle::{Board, Rules, State},
    solver::{self, Algorithm, Departure, DepartureFinder, LONGEST_SLICE, Position, SHORTEST_SLICE, Trace},
};

/// The states recorded at once, so that a small maze never waits for a job.
const HEAD_START: usize = SHORTEST_SLICE;

/// A mistaken route can be millions of steps long. Past this, it is not worth watching.
const LONGEST_MISTAKEN_ROUTE: usize = 20_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Search {
    pub algorithm: Algorithm,
    pub rules: Rules,
}

/// The true layers, with those that a mistake invents.
enum Mistaken {
    Columns(Layers),
    Disc(Disc),
}

pub struct Lane {
    solution: Arc<Solution>,
    trace: Trace,
    finder: Mutex<Option<DepartureFinder>>,
    departure: OnceLock<Departure>,
    mistaken_layers: OnceLock<Mistaken>,
    /// Its share, in bytes.
    budget: AtomicUsize,
    is_cut: AtomicBool,
}

impl Lane {
    pub fn new(solution: Arc<Solution>, search: Search) -> Self {
        Self::among(1, solution, search)
    }

    /// One of this many, which share the budget.
    pub(in crate::stage) fn among(lanes: usize, solution: Arc<Solution>, Search { algorithm, rules }: Search) -> Self {
        let trace = Trace::begin(solution.maze(), algorithm, rules);
        trace.advance(HEAD_START);
        let departure = if rules.is_mistake() { OnceLock::new() } else { Departure::Never.into() };
        Self {
            solution,
            trace,
            finder: Mutex::new(None),
            departure,
            mistaken_layers: OnceLock::new(),
            budget: AtomicUsize::new(memory::budget() / lanes),
            is_cut: AtomicBool::new(false),
        }
    }

    /// Whether it could go on as one of this many. One that was cut would get further with a larger share.
    pub(in crate::stage) fn suits(&self, lanes: usize) -> bool {
        let share = memory::budget() / lanes;
        (!self.is_cut() && self.trace.bytes() <= share) || self.budget() == share
    }

    /// These are now on show together.
    pub(in crate::stage) fn share_budget(lanes: &[Arc<Self>]) {
        lanes.iter().for_each(|lane| lane.budget.store(memory::budget() / lanes.len(), Relaxed));
    }

    /// In bytes, its share of what all recordings may take.
    pub fn budget(&self) -> usize {
        self.budget.load(Relaxed)
    }

    pub fn solution(&self) -> &Arc<Solution> {
        &self.solution
    }

    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    pub fn search(&self) -> Search {
        Search { algorithm: self.trace.algorithm(), rules: self.trace.rules() }
    }

    /// Does a slice of what is left to record, on any thread.
    pub fn work(&self) {
        self.work_within(self.budget());
    }

    /// The recording is cut where it would take more bytes than this.
    pub fn work_within(&self, budget: usize) {
        // The disc cannot be drawn without the one, while the other only labels the gallery.
        if self.solution.order.get().is_none() {
            self.solution.order.advance(self.solution.maze(), LONGEST_SLICE * 2);
        } else {
            self.solution.distances.advance(self.solution.maze(), LONGEST_SLICE);
        }
        let mut finder = self.finder.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(states) = self.room(budget, finder.as_ref()) else {
            *finder = None;
            return;
        };
        self.trace.advance(states);
        if self.departure.get().is_none()
            && let Some(departure) =
                finder.get_or_insert_with(|| DepartureFinder::new(&self.trace)).advance(&self.trace, states)
        {
            self.departure.get_or_init(|| departure);
            *finder = None;
        }
    }

    /// Does a slice of the search alone, and says whether there was room to.
    pub fn record_search(&self) -> bool {
        self.room(self.budget(), None).map(|states| self.trace.advance(states)).is_some()
    }

    /// How many states the next slice may have. If that is none, the recording is cut for good.
    fn room(&self, budget: usize, finder: Option<&DepartureFinder>) -> Option<usize> {
        if self.is_cut() || (self.trace.is_finished() && finder.is_none()) {
            return (!self.is_cut()).then_some(LONGEST_SLICE);
        }
        let states =
            self.trace.room(budget.saturating_sub(finder.map_or(0, DepartureFinder::bytes)), memory::left_under_cap());
        self.is_cut.store(states.is_none(), Relaxed);
        states
    }

    /// Whether the recording has stopped for lack of memory.
    pub fn is_cut(&self) -> bool {
        self.is_cut.load(Relaxed)
    }

    /// Where the search on show has to stop, if that is short of its end.
    pub fn cut(&self) -> Option<Position> {
        (self.is_cut() && !self.trace.is_finished()).then(|| self.trace.last())
    }

    /// All that is left to record.
    pub fn recording(self: Arc<Self>) -> Job<()> {
        Job::new(move || {
            self.work();
            if self.is_complete() { Slice::Finished(()) } else { Slice::Unfinished(self.progress()) }
        })
    }

    pub(in crate::stage) fn progress(&self) -> Progress {
        Progress { done: self.trace.states(), total: self.length(), text: String::new() }
    }

    pub fn is_complete(&self) -> bool {
        self.solution.order.get().is_some()
            && self.solution.distances.is_finished()
            && (self.is_cut() || self.trace.is_finished() && self.departure.get().is_some())
    }

    /// Does all that is left to record, here and now.
    pub fn complete(&self) {
        while !self.is_complete() {
            self.work();
        }
    }

    /// The number of states in the whole search. A mistake's is known only once it is recorded.
    pub fn total(&self) -> Option<usize> {
        if self.trace.rules().is_mistake() {
            self.trace.is_finished().then(|| self.trace.states())
        } else {
            Some(self.solution.answer.states())
        }
    }

    /// The best guess at [`Lane::total`].
    pub fn length(&self) -> usize {
        self.total().unwrap_or_else(|| self.trace.states().max(self.solution.answer.states()))
    }

    pub fn departure(&self) -> Option<Departure> {
        self.departure.get().copied()
    }

    /// Of the true layers, and with them, once it is recorded, those that a mistake invents.
    pub fn arrangement(&self) -> Arrangement<'_> {
        let is_recorded = self.trace.rules().is_mistake() && (self.trace.is_finished() || self.is_cut());
        let Some(order) = self.solution.order.get().filter(|_| is_recorded) else {
            return if self.solution.is_large() {
                Arrangement::Disc(self.solution.disc())
            } else {
                Arrangement::Columns(self.solution.layers())
            };
        };
        match self.mistaken_layers.get_or_init(|| self.with_invented(order)) {
            Mistaken::Columns(layers) => Arrangement::Columns(layers),
            Mistaken::Disc(disc) => Arrangement::Disc(Some(disc)),
        }
    }

    fn with_invented(&self, order: &[Board]) -> Mistaken {
        let is_invented =
            |&board: &Board| !self.solution.answer.reaches_board(board) && self.trace.span(board).is_some();
        let mut invented: Vec<_> = Board::all().filter(is_invented).collect();
        if order.len() + invented.len() <= FEW_LAYERS {
            return Mistaken::Columns(Layers::new(
                Board::all().filter(|board| self.solution.answer.reaches_board(*board) || is_invented(board)),
            ));
        }
        invented.sort_by_key(|&board| self.trace.span(board).map(|span| *span.start()));
        Mistaken::Disc(Disc::new(order.iter().copied().chain(invented)))
    }

    /// A shortest route to a board, or under a mistake the search's own, if only that gets there.
    pub(super) fn route_to(&self, board: Board, rules: Rules) -> Option<Arc<[State]>> {
        let (maze, trace) = (self.solution.maze(), &self.trace);
        let start = State::start(maze);
        if self.solution.answer.reaches_board(board) {
            return Some(solver::shortest_route(maze, start, board)?.states(maze, Rules::Correct, start)?.into());
        }
        let first = trace.state(*trace.span(board)?.start()).filter(|_| rules.is_mistake())?;
        let mut states: Vec<_> = trace.way_back(first).take(LONGEST_MISTAKEN_ROUTE).collect();
        states.reverse();
        (states[0] == start).then(|| states.into())
    }
}
