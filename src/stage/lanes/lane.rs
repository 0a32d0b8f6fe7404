//! One search on show: an algorithm, its rules and its trace.

use std::sync::{
    Arc, Mutex, OnceLock, PoisonError,
    atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
};

use super::solution::FEW_LAYERS;
use crate::{
    job::{Job, Progress, Slice},
    memory,
    puzzle::{Board, Rules, State},
    solver::{self, Algorithm, FirstWrongStep, FirstWrongStepFinder, LONGEST_SLICE, Position, SHORTEST_SLICE, Trace},
    stage::{Arrangement, Disc, Layers, Solution},
};

/// The number of states that are recorded as soon as a search is created, so that a small maze never has to wait for a
/// background job.
const INITIAL_STATES: usize = SHORTEST_SLICE;

/// The maximum length, in states, of a replayed route that only a deliberately buggy search can take. Such a route can
/// be millions of steps long, which is not worth watching.
const LONGEST_MISTAKEN_ROUTE: usize = 20_000;

/// A choice of search: the algorithm, and the rules that it follows, which may contain a deliberate mistake.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Search {
    pub algorithm: Algorithm,
    pub rules: Rules,
}

/// The chart layout of the boards for a deliberately buggy search. It has the boards that are really reachable,
/// together with those that only the bug reaches.
enum MistakenArrangement {
    Columns(Layers),
    Disc(Disc),
}

/// One search of one maze, with its trace: the record of the states that it visits. The trace is recorded a slice at a
/// time, possibly on another thread, while the part recorded so far is shown.
pub struct Lane {
    solution: Arc<Solution>,
    trace: Trace,
    /// The comparison that finds the first step at which a deliberately buggy search differs from the correct one. It
    /// is dropped once it has finished.
    finder: Mutex<Option<FirstWrongStepFinder>>,
    first_wrong_step: OnceLock<FirstWrongStep>,
    mistaken_layers: OnceLock<MistakenArrangement>,
    /// This search's share of the memory for recording visited states, in bytes.
    budget: AtomicUsize,
    /// Whether recording has stopped for lack of memory.
    is_cut: AtomicBool,
}

impl Lane {
    pub fn new(solution: Arc<Solution>, search: Search) -> Self {
        Self::with_shared_budget(1, solution, search)
    }

    /// Creates a lane, which is one recorded search. It gets an equal share of a memory budget that is divided among
    /// `lanes` searches.
    pub(in crate::stage) fn with_shared_budget(
        lanes: usize,
        solution: Arc<Solution>,
        Search { algorithm, rules }: Search,
    ) -> Self {
        let trace = Trace::begin(solution.maze(), algorithm, rules);
        trace.advance(INITIAL_STATES);
        let first_wrong_step = if rules.is_mistake() { OnceLock::new() } else { FirstWrongStep::Never.into() };
        Self {
            solution,
            trace,
            finder: Mutex::new(None),
            first_wrong_step,
            mistaken_layers: OnceLock::new(),
            budget: AtomicUsize::new(memory::budget() / lanes),
            is_cut: AtomicBool::new(false),
        }
    }

    /// Returns whether this recorded search can be reused as one of `lanes` searches that share the memory budget. It
    /// cannot if it is too large for the new share, or if it ran out of memory under a different share, since a larger
    /// one would let it record more.
    pub(in crate::stage) fn fits_shared_budget(&self, lanes: usize) -> bool {
        let share = memory::budget() / lanes;
        (!self.is_cut() && self.trace.bytes() <= share) || self.budget() == share
    }

    /// Divides the memory budget equally among the searches in `lanes`, which are about to be shown side by side.
    pub(in crate::stage) fn share_budget(lanes: &[Arc<Self>]) {
        lanes.iter().for_each(|lane| lane.budget.store(memory::budget() / lanes.len(), Relaxed));
    }

    /// Returns this search's share of the memory that all recorded searches may use, in bytes.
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

    /// Does one slice of the remaining work of recording the search, within its memory budget. Any thread may call
    /// this.
    pub fn work(&self) {
        self.work_within(self.budget());
    }

    /// Does one slice of the remaining work of recording the search. Recording stops permanently if it would need more
    /// than `budget` bytes.
    pub fn work_within(&self, budget: usize) {
        // The order of the layers comes first, since the disc cannot be drawn without it. The distances only label the
        // gallery.
        if self.solution.order.get().is_none() {
            self.solution.order.advance(self.solution.maze(), LONGEST_SLICE * 2);
        } else {
            self.solution.distances.advance(self.solution.maze(), LONGEST_SLICE);
        }
        let mut finder = self.finder.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(states) = self.next_slice_size(budget, finder.as_ref()) else {
            *finder = None;
            return;
        };
        self.trace.advance(states);
        if self.first_wrong_step.get().is_none()
            && let Some(first_wrong_step) =
                finder.get_or_insert_with(|| FirstWrongStepFinder::new(&self.trace)).advance(&self.trace, states)
        {
            self.first_wrong_step.get_or_init(|| first_wrong_step);
            *finder = None;
        }
    }

    /// Records one more slice of the states that the search visits, without the other background work that
    /// [`Self::work`] does. Returns `false` if there is no memory for it.
    pub fn record_search(&self) -> bool {
        self.next_slice_size(self.budget(), None).map(|states| self.trace.advance(states)).is_some()
    }

    /// Returns how many states the next slice of recording may hold. Returns `None`, and stops the recording for good,
    /// if no more fit in `budget` bytes.
    fn next_slice_size(&self, budget: usize, finder: Option<&FirstWrongStepFinder>) -> Option<usize> {
        if self.is_cut() || (self.trace.is_finished() && finder.is_none()) {
            return (!self.is_cut()).then_some(LONGEST_SLICE);
        }
        let states = self.trace.next_slice_size(
            budget.saturating_sub(finder.map_or(0, FirstWrongStepFinder::bytes)),
            memory::address_space_left(),
        );
        self.is_cut.store(states.is_none(), Relaxed);
        states
    }

    /// Returns whether recording has stopped for lack of memory.
    pub fn is_cut(&self) -> bool {
        self.is_cut.load(Relaxed)
    }

    /// Returns the number of states that were recorded if memory ran out before the search ended, and otherwise `None`.
    pub fn cut(&self) -> Option<Position> {
        (self.is_cut() && !self.trace.is_finished()).then(|| self.trace.last())
    }

    /// Returns a background job that records the rest of the search, a slice at a time.
    pub fn recording(self: Arc<Self>) -> Job<()> {
        Job::new(move || {
            self.work();
            if self.is_complete() { Slice::Finished(()) } else { Slice::Unfinished(self.progress()) }
        })
    }

    pub(in crate::stage) fn progress(&self) -> Progress {
        Progress { done: self.trace.states(), total: self.length(), text: String::new() }
    }

    /// Returns whether the trace will grow no more, because the search has finished or memory has run out.
    pub fn is_recorded(&self) -> bool {
        self.trace.is_finished() || self.is_cut()
    }

    /// Returns whether no recording work is left, because it has all been done or memory has run out.
    pub fn is_complete(&self) -> bool {
        self.solution.order.get().is_some()
            && self.solution.distances.is_finished()
            && (self.is_cut() || self.trace.is_finished() && self.first_wrong_step.get().is_some())
    }

    /// Does all of the remaining recording work on this thread, and returns when it is finished.
    pub fn complete(&self) {
        while !self.is_complete() {
            self.work();
        }
    }

    /// Returns the number of states in the whole search. For a deliberately buggy search it is `None` until recording
    /// has finished.
    pub fn total(&self) -> Option<usize> {
        if self.trace.rules().is_mistake() {
            self.trace.is_finished().then(|| self.trace.states())
        } else {
            Some(self.solution.answer.states())
        }
    }

    /// Returns the number of states in the whole search, or the best estimate so far if that is not yet known.
    pub fn length(&self) -> usize {
        self.total().unwrap_or_else(|| self.trace.states().max(self.solution.answer.states()))
    }

    /// Returns where this search first differs from the correct one, or `None` if that is not yet known.
    pub fn first_wrong_step(&self) -> Option<FirstWrongStep> {
        self.first_wrong_step.get().copied()
    }

    /// Returns the chart layout of the reachable boards: cards in columns, or dots on a disc if there are many. Boards
    /// that only a deliberately buggy search reaches are added once that search has been recorded.
    pub fn arrangement(&self) -> Arrangement<'_> {
        let is_recorded = self.trace.rules().is_mistake() && self.is_recorded();
        let (true, Some(order)) = (is_recorded, self.solution.order.get()) else {
            return self.solution.arrangement();
        };
        match self.mistaken_layers.get_or_init(|| self.arrange_with_invented(order)) {
            MistakenArrangement::Columns(layers) => Arrangement::Columns(layers),
            MistakenArrangement::Disc(disc) => Arrangement::Disc(Some(disc)),
        }
    }

    /// Returns a chart layout of the reachable boards, which `order` lists, together with the boards that this search
    /// reaches only because of its deliberate bug.
    fn arrange_with_invented(&self, order: &[Board]) -> MistakenArrangement {
        let is_invented =
            |&board: &Board| !self.solution.answer.reaches_board(board) && self.trace.span(board).is_some();
        let mut invented: Vec<_> = Board::all().filter(is_invented).collect();
        if order.len() + invented.len() <= FEW_LAYERS {
            return MistakenArrangement::Columns(Layers::new(
                Board::all().filter(|board| self.solution.answer.reaches_board(*board) || is_invented(board)),
            ));
        }
        invented.sort_by_key(|&board| self.trace.span(board).map(|span| *span.start()));
        MistakenArrangement::Disc(Disc::new(order.iter().copied().chain(invented)))
    }

    /// Returns the states of a shortest route to `board`. If only the deliberately buggy `rules` reach the board, it
    /// returns the route that the search took. Returns `None` if there is no route, or the buggy one is too long to
    /// show.
    pub(in crate::stage) fn route_to(&self, board: Board, rules: Rules) -> Option<Arc<[State]>> {
        let (maze, trace) = (self.solution.maze(), &self.trace);
        let start = State::start(maze);
        if self.solution.answer.reaches_board(board) {
            return Some(solver::shortest_route(maze, start, board)?.states(maze, Rules::Correct, start)?.into());
        }
        if !rules.is_mistake() {
            return None;
        }
        let first = trace.state(*trace.span(board)?.start())?;
        let mut states: Vec<_> = trace.way_back(first).take(LONGEST_MISTAKEN_ROUTE).collect();
        states.reverse();
        (states[0] == start).then(|| states.into())
    }
}
