//! A trace: the record of the states that a search visits. It only grows, so one thread can read it while another
//! records.

use std::{
    fmt,
    sync::{
        Arc, Mutex, PoisonError, RwLock, RwLockReadGuard,
        atomic::{AtomicBool, AtomicU32, Ordering::Acquire},
    },
};

use super::{
    Algorithm, Frontier,
    log::Log,
    recorder::Recorder,
    tables::{Rank, Tables},
    terrain::{Slot, SlotState, Terrain},
};
use crate::puzzle::{Board, Cell, Maze, Route, Rules, State, Step};

/// The error from asking for a search under rules that it cannot [run under](Algorithm::runs_under).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} relies on the correct rules, so it cannot make the mistake of {}", algorithm.info().name_in_sentence, rules.description())]
#[non_exhaustive]
pub struct UnsupportedRules {
    /// The search that was asked for.
    pub algorithm: Algorithm,
    /// The rules that the search cannot run under.
    pub rules: Rules,
}

/// The maximum number of states that any maze can have: every board on every cell of the largest maze.
const MOST_STATES: usize = Board::COUNT * Maze::MAX_SIDE * Maze::MAX_SIDE;

/// A point in a recorded search, given as the number of states that have been visited. It is at least 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position(u32);

impl Position {
    /// The first point of a search, at which only the start has been visited.
    pub const FIRST: Self = Self(1);

    /// Returns the point of a search at which `visited` states have been visited. The number is clamped to the range
    /// from 1 to the most states that any maze can have.
    pub fn new(visited: usize) -> Self {
        Self(visited.clamp(1, MOST_STATES) as u32)
    }

    /// Returns the number of states that have been visited.
    #[inline]
    pub const fn get(self) -> usize {
        self.0 as usize
    }

    /// Returns the point of the search that is `by` visits later, or earlier if `by` is negative. It is never before
    /// the first visit.
    pub(crate) fn offset(self, by: isize) -> Self {
        Self::new(self.get().saturating_add_signed(by))
    }

    /// Returns the point of the search at which `states + 1` states have been visited.
    #[inline(always)]
    pub(super) const fn after(states: usize) -> Self {
        Self(states as u32 + 1)
    }
}

/// A winning board, and the point at which a search first reaches it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    /// The winning board.
    pub board: Board,
    /// The number of states that the search has visited when it first reaches this board, including the state that has
    /// it.
    pub position: Position,
}

/// The sequence numbers of a search's first and latest visits with one board. Both are zero until the first visit.
#[derive(Default)]
pub(super) struct LayerSpan {
    pub(super) first: AtomicU32,
    pub(super) last: AtomicU32,
}

/// The running totals of a search, which are counted while it is recorded.
#[derive(Default)]
pub(super) struct Statistics {
    /// The winning boards, in the order of their first visits.
    pub(super) wins: Vec<Win>,
    /// The position of the last state at each distance from the start, for a search that visits states by distance.
    pub(super) herd_ends: Vec<Position>,
    /// The number of different boards that have been visited.
    pub(super) layers: usize,
    pub(super) winning_states: usize,
    /// The largest size that the queue or stack has had.
    pub(super) most_waiting: usize,
}

impl Statistics {
    fn bytes(&self) -> usize {
        size_of_val(&*self.wins) + size_of_val(&*self.herd_ends)
    }
}

/// The record of a search: the states in the order that it visits them, each with the state that it was reached from.
///
/// ```
/// use maze_tac_toe::{level, puzzle::Rules, solver::{Algorithm, Trace}};
///
/// let sample = level::built_in("sample").expect("a built-in level");
/// let trace = Trace::record(&sample.maze, Algorithm::Bfs, Rules::Correct);
/// assert_eq!(trace.states(), 353);
/// let first = trace.wins()[0];
/// assert_eq!(trace.route(first.position).expect("recorded").to_string(), "SEEEE");
/// ```
pub struct Trace {
    pub(super) maze: Maze,
    pub(super) algorithm: Algorithm,
    pub(super) rules: Rules,
    pub(super) log: Log,
    pub(super) tables: Tables,
    pub(super) terrain: Box<Terrain>,
    /// The sequence numbers of the first and the latest visit with each board, indexed by board.
    pub(super) spans: Box<[LayerSpan]>,
    pub(super) statistics: RwLock<Statistics>,
    /// The number of visits that have been published for other threads to query. While the search runs, it is one less
    /// than the number written.
    pub(super) recorded: AtomicU32,
    pub(super) finished: AtomicBool,
    /// The running search, or `None` once it has finished.
    recorder: Mutex<Option<Recorder>>,
    /// A cache for [`Trace::visited`]: the point of the search that it was last called with, and the number of visits
    /// with each board by then.
    pub(super) cached_layer_visits: Mutex<Option<(Position, Arc<[u16]>)>>,
}

impl Trace {
    /// Runs a whole search, and returns the record of its visits. If `algorithm` cannot [run
    /// under](Algorithm::runs_under) `rules`, breadth-first search runs in its place. [`Trace::try_record`] returns an
    /// error instead.
    pub fn record(maze: &Maze, algorithm: Algorithm, rules: Rules) -> Self {
        let trace = Self::begin(maze, algorithm, rules);
        trace.advance(usize::MAX);
        trace
    }

    /// Runs a whole search, and returns the record of its visits. Unlike [`Trace::record`], this never substitutes
    /// another search.
    ///
    /// # Errors
    /// Fails if `algorithm` cannot run under `rules`.
    pub fn try_record(maze: &Maze, algorithm: Algorithm, rules: Rules) -> Result<Self, UnsupportedRules> {
        Self::try_begin(maze, algorithm, rules).inspect(|trace| trace.advance(usize::MAX))
    }

    /// Starts a search, which [`Trace::advance`] continues. Unlike [`Trace::begin`], this never substitutes another
    /// search.
    ///
    /// # Errors
    /// Fails if `algorithm` cannot run under `rules`.
    pub fn try_begin(maze: &Maze, algorithm: Algorithm, rules: Rules) -> Result<Self, UnsupportedRules> {
        if algorithm.runs_under(rules) {
            Ok(Self::begin(maze, algorithm, rules))
        } else {
            Err(UnsupportedRules { algorithm, rules })
        }
    }

    /// Starts the search that [`Trace::record`] would run, and records only its first few states. Call
    /// [`Trace::advance`] to continue it.
    pub fn begin(maze: &Maze, algorithm: Algorithm, rules: Rules) -> Self {
        let terrain = Terrain::new(maze, rules);
        let mut trace = Self {
            maze: maze.clone(),
            algorithm: if algorithm.runs_under(rules) { algorithm } else { Algorithm::Bfs },
            rules,
            log: Log::new(Board::COUNT * maze.area()),
            tables: Tables::new(maze, &terrain, rules),
            terrain,
            spans: Board::all().map(|_| LayerSpan::default()).collect(),
            statistics: RwLock::default(),
            recorded: AtomicU32::new(0),
            finished: AtomicBool::new(false),
            recorder: Mutex::new(None),
            cached_layer_visits: Mutex::new(None),
        };
        trace.recorder = Mutex::new(Some(Recorder::new(&trace)));
        trace.advance(2);
        trace
    }

    /// Records up to `states` more visits. Other threads may read the recording meanwhile.
    pub fn advance(&self, states: usize) {
        let mut recorder = self.recorder.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(running) = recorder.as_mut() {
            running.advance(self, states);
        }
        if self.is_finished() {
            *recorder = None;
        }
    }

    /// Returns whether the search has visited every state that it can reach.
    pub fn is_finished(&self) -> bool {
        self.finished.load(Acquire)
    }

    /// Returns the number of states that have been recorded so far.
    pub fn states(&self) -> usize {
        self.recorded.load(Acquire) as usize
    }

    /// Returns the state of the search's visit number `position`, or `None` if the recording has not got that far.
    pub fn state(&self, position: Position) -> Option<State> {
        (position.get() <= self.states()).then(|| self.state_at(position))
    }

    /// Returns the winning boards that have been recorded so far, in the order that the search found them.
    pub fn wins(&self) -> Vec<Win> {
        // The wins are counted before the lock is taken. Holding two read locks at once would deadlock with a recorder
        // that began to wait between them.
        let recorded = self.wins_until(self.last());
        self.statistics().wins[..recorded].to_vec()
    }

    /// Returns the route by which the search reached the state of its visit number `position`, or `None` if the
    /// recording has not got that far.
    pub fn route(&self, position: Position) -> Option<Route> {
        let mut state = self.state(position)?;
        let mut steps = Vec::new();
        while let Some((origin, step)) = self.origin(state) {
            steps.push(step);
            state = origin;
        }
        steps.reverse();
        Some(Route(steps))
    }

    /// Returns the memory that the recorded data takes, in bytes. The running search's own memory is not included.
    #[doc(hidden)]
    pub fn bytes(&self) -> usize {
        self.log.bytes() + self.tables.bytes() + size_of_val(&*self.spans) + self.statistics().bytes()
    }

    /// Returns the memory that the recorded data and the running search take, in bytes. It includes the extra memory
    /// that the search's stack or queue needs in order to grow.
    pub(crate) fn working_bytes(&self) -> usize {
        self.bytes() + self.recorder_bytes()
    }

    pub(super) fn recorder_bytes(&self) -> usize {
        self.recorder.lock().unwrap_or_else(PoisonError::into_inner).as_ref().map_or(0, Recorder::bytes)
    }

    /// Returns the maximum memory that recording one visit can take, in bytes. At worst, each of the four neighbours
    /// has a new board, and so needs a new table.
    pub(crate) fn most_bytes_per_state(&self) -> usize {
        Step::ALL.len() * self.tables.most_bytes_per_layer()
    }

    pub(crate) fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// Returns whether the search keeps its unfinished states on a stack, and not in a queue.
    pub(super) fn has_stack(&self) -> bool {
        match self.algorithm.info().frontier {
            Frontier::Stack => true,
            Frontier::Queue => false,
        }
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    /// Returns the sequence number of the last visit that has been recorded.
    pub(crate) fn last(&self) -> Position {
        Position::new(self.states())
    }

    /// Returns how many winning boards have been found in the search's first `position` visits.
    pub(crate) fn wins_until(&self, position: Position) -> usize {
        self.statistics().wins.partition_point(|win| win.position <= position)
    }

    /// Returns where `state` comes among the visits with its board, or `None` if the search has not decided that yet.
    #[inline]
    pub(super) fn rank(&self, state: State) -> Option<Rank> {
        self.tables.rank(self.slot_state(state)?)
    }

    /// Returns the state and the step from which the search discovered `state`. Returns `None` for the start, and for a
    /// state that has not been discovered.
    pub(crate) fn origin(&self, state: State) -> Option<(State, Step)> {
        let arrival = self.tables.arrival(self.slot_state(state).filter(|&state| state != self.terrain.start)?)?;
        Some((arrival.origin(&self.maze, state), arrival.step()))
    }

    pub(super) fn statistics(&self) -> RwLockReadGuard<'_, Statistics> {
        self.statistics.read().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns the state of the search's visit number `position`, which must have been recorded.
    pub(super) fn state_at(&self, position: Position) -> State {
        self.terrain.state(self.log.state(position))
    }

    #[inline]
    pub(super) fn slot(&self, cell: Cell) -> Option<Slot> {
        self.maze.contains(cell).then(|| self.terrain.slot(cell))
    }

    #[inline]
    fn slot_state(&self, State { cell, board }: State) -> Option<SlotState> {
        Some(SlotState { slot: self.slot(cell)?, board })
    }
}

impl fmt::Debug for Trace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Trace")
            .field("algorithm", &self.algorithm)
            .field("rules", &self.rules)
            .field("states", &self.states())
            .finish_non_exhaustive()
    }
}
