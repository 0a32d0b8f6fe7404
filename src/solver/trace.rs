//! The record of a search. It only grows, so one thread can read it while another records.

use std::{
    fmt,
    sync::{
        Arc, Mutex, PoisonError, RwLock, RwLockReadGuard,
        atomic::{AtomicBool, AtomicU32, Ordering::Acquire},
    },
};

use super::{
    log::Log,
    recorder::Recorder,
    tables::{Rank, Tables},
    terrain::{Slot, Spot, Terrain},
};
use crate::puzzle::{Board, Cell, Maze, Route, Rules, State, Step};

/// The order in which a search visits the states. Each tries neighbours north, east, south, west.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// Depth-first: Bessie walks on while she can, and backs up when she cannot.
    #[default]
    Dfs,
    /// Breadth-first: by distance from the start, so its routes are shortest.
    Bfs,
    /// One whole layer at a time, fewer marks first.
    Flood,
}

impl Algorithm {
    /// Every search.
    pub const ALL: [Self; 3] = [Self::Dfs, Self::Bfs, Self::Flood];

    /// Whether the search can run under these rules. The flood relies on the order of the layers,
    /// which only the correct rules promise.
    pub fn runs_under(self, rules: Rules) -> bool {
        self != Self::Flood || !rules.is_mistake()
    }

    pub(crate) const fn title(self) -> &'static str {
        ["Depth-first", "Breadth-first", "Flood"][self as usize]
    }
}

/// A search cannot [run under](Algorithm::runs_under) the rules that were asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the flood relies on the correct rules, so it cannot make the mistake of {}", rules.habit())]
#[non_exhaustive]
pub struct UnsupportedRules {
    /// The search that was asked for.
    pub algorithm: Algorithm,
    /// The rules that it cannot run under.
    pub rules: Rules,
}

/// The number of states in the largest maze.
const MOST_STATES: usize = Board::COUNT * Maze::MAX_SIDE * Maze::MAX_SIDE;

/// How many states of a trace have been visited, from 1 to all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position(u32);

impl Position {
    /// Only the start has been visited.
    pub const FIRST: Self = Self(1);

    /// The position with this many states visited, or the nearest that a trace can have.
    pub fn new(visited: usize) -> Self {
        Self(visited.clamp(1, MOST_STATES) as u32)
    }

    /// The number of states visited.
    #[inline]
    pub const fn get(self) -> usize {
        self.0 as usize
    }

    pub(crate) fn offset(self, by: isize) -> Self {
        Self::new(self.get().saturating_add_signed(by))
    }

    #[inline(always)]
    pub(super) const fn after(states: usize) -> Self {
        Self(states as u32 + 1)
    }
}

/// A winning board, and when the search first visits it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    /// The board.
    pub board: Board,
    /// The position of its first state.
    pub position: Position,
}

/// When a layer is visited; zero for never so far.
#[derive(Default)]
pub(super) struct Span {
    pub(super) first: AtomicU32,
    pub(super) last: AtomicU32,
}

/// What is known only by counting along the way.
#[derive(Default)]
pub(super) struct Tally {
    pub(super) wins: Vec<Win>,
    pub(super) layers: usize,
    pub(super) winning_states: usize,
    pub(super) most_waiting: usize,
}

/// The states in the order that a search visits them, each with where it came from.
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
    pub(super) spans: Box<[Span]>,
    pub(super) tally: RwLock<Tally>,
    /// The positions about which every question can be answered.
    pub(super) recorded: AtomicU32,
    pub(super) finished: AtomicBool,
    recorder: Mutex<Option<Recorder>>,
    /// The visits to each layer at the position that was last asked about.
    pub(super) latest: Mutex<Option<(Position, Arc<[u16]>)>>,
}

impl Trace {
    /// Runs a whole search. One that cannot [run under](Algorithm::runs_under) the rules goes
    /// breadth-first instead; [`Trace::try_record`] refuses it.
    pub fn record(maze: &Maze, algorithm: Algorithm, rules: Rules) -> Self {
        let trace = Self::begin(maze, algorithm, rules);
        trace.advance(usize::MAX);
        trace
    }

    /// Runs a whole search, and never another in its place.
    ///
    /// # Errors
    /// If the search cannot run under the rules.
    pub fn try_record(maze: &Maze, algorithm: Algorithm, rules: Rules) -> Result<Self, UnsupportedRules> {
        Self::try_begin(maze, algorithm, rules).inspect(|trace| trace.advance(usize::MAX))
    }

    /// Records the start of a search, and never of another in its place.
    ///
    /// # Errors
    /// If the search cannot run under the rules.
    pub fn try_begin(maze: &Maze, algorithm: Algorithm, rules: Rules) -> Result<Self, UnsupportedRules> {
        algorithm
            .runs_under(rules)
            .then(|| Self::begin(maze, algorithm, rules))
            .ok_or(UnsupportedRules { algorithm, rules })
    }

    /// Records the start of the search that [`Trace::record`] runs, for [`Trace::advance`] to go on with.
    pub fn begin(maze: &Maze, algorithm: Algorithm, rules: Rules) -> Self {
        let terrain = Terrain::new(maze, rules);
        let mut trace = Self {
            maze: maze.clone(),
            algorithm: if algorithm.runs_under(rules) { algorithm } else { Algorithm::Bfs },
            rules,
            log: Log::new(Board::COUNT * maze.area()),
            tables: Tables::new(maze, &terrain, rules),
            terrain,
            spans: Board::all().map(|_| Span::default()).collect(),
            tally: RwLock::default(),
            recorded: AtomicU32::new(0),
            finished: AtomicBool::new(false),
            recorder: Mutex::new(None),
            latest: Mutex::new(None),
        };
        trace.recorder = Mutex::new(Some(Recorder::new(&trace)));
        trace.advance(2);
        trace
    }

    /// Visits up to this many more states. Other threads may read the trace meanwhile.
    pub fn advance(&self, states: usize) {
        let mut recorder = self.recorder.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(running) = recorder.as_mut() {
            running.advance(self, states);
        }
        if self.is_finished() {
            *recorder = None;
        }
    }

    /// Whether the search has visited every state that it can reach.
    pub fn is_finished(&self) -> bool {
        self.finished.load(Acquire)
    }

    /// The number of states recorded so far.
    pub fn states(&self) -> usize {
        self.recorded.load(Acquire) as usize
    }

    /// The state visited at a position, if it is recorded.
    pub fn state(&self, position: Position) -> Option<State> {
        (position.get() <= self.states()).then(|| self.state_at(position))
    }

    /// The winning boards recorded so far, in the order of their discovery.
    pub fn wins(&self) -> Vec<Win> {
        // Counted first: taking the lock twice would deadlock with a recorder waiting in between.
        let recorded = self.wins_until(self.last());
        self.tally().wins[..recorded].to_vec()
    }

    /// The search's route to the state at a position, if it is recorded.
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

    /// The memory that the record takes.
    #[doc(hidden)]
    pub fn bytes(&self) -> usize {
        self.log.bytes() + self.tables.bytes() + size_of_val(&*self.spans) + size_of_val(&*self.tally().wins)
    }

    /// The memory that the record and its recorder take, and may take while the stack grows.
    pub(crate) fn working_bytes(&self) -> usize {
        self.bytes() + self.recorder_bytes()
    }

    pub(super) fn recorder_bytes(&self) -> usize {
        self.recorder.lock().unwrap_or_else(PoisonError::into_inner).as_ref().map_or(0, Recorder::bytes)
    }

    /// The most that one visit adds: a table for the layer of each neighbour.
    pub(crate) fn most_bytes_a_state(&self) -> usize {
        Step::ALL.len() * self.tables.most_bytes_a_layer()
    }

    pub(crate) fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    /// The last recorded position.
    pub(crate) fn last(&self) -> Position {
        Position::new(self.states())
    }

    /// How many winning boards have been found at a position.
    pub(crate) fn wins_until(&self, position: Position) -> usize {
        self.tally().wins.partition_point(|win| win.position <= position)
    }

    /// A state has one once the search has settled its turn.
    #[inline]
    pub(super) fn rank(&self, state: State) -> Option<Rank> {
        self.tables.rank(self.spot(state)?)
    }

    /// The state and step from which the search first met a state. The start has none.
    pub(crate) fn origin(&self, state: State) -> Option<(State, Step)> {
        let arrival = self.tables.arrival(self.spot(state).filter(|&spot| spot != self.terrain.start)?)?;
        Some((arrival.origin(&self.maze, state), arrival.step()))
    }

    pub(super) fn tally(&self) -> RwLockReadGuard<'_, Tally> {
        self.tally.read().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn state_at(&self, position: Position) -> State {
        self.terrain.state(self.log.spot(position))
    }

    #[inline]
    pub(super) fn slot(&self, cell: Cell) -> Option<Slot> {
        self.maze.contains(cell).then(|| self.terrain.slot(cell))
    }

    #[inline]
    fn spot(&self, State { cell, board }: State) -> Option<Spot> {
        Some(Spot { slot: self.slot(cell)?, board })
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
