//! The record of a search. It only grows, so one thread can read it while another records.

use std::{
    fmt,
    sync::{
        Mutex, OnceLock, PoisonError, RwLock, RwLockReadGuard,
        atomic::{
            AtomicBool, AtomicU32, AtomicUsize,
            Ordering::{Acquire, Relaxed, Release},
        },
    },
};

use super::{
    entry::{Arrival, Entry, MOST_STATES},
    recorder::Recorder,
    terrain::{Spot, Terrain},
};
use crate::puzzle::{Board, Maze, Route, Rules, State, Step};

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

/// The states in a [`Chunk`], and so between two checkpoints of the heat map.
pub(super) const CHUNK: usize = 1 << 15;
/// The states between two checkpoints of the layers, which are larger.
pub(super) const LAYER_STRIDE: usize = CHUNK * 2;
/// The states between two checkpoints of the size of the queue or stack.
pub(super) const STRIDE: usize = 128;
/// Marks a table value as an [`Arrival`]: the flood has met the state, but not yet placed it.
const DEFERRED: u32 = 1 << 31;

pub(super) struct Chunk {
    entries: Box<[AtomicU32]>,
    /// The size of the queue or stack at every [`STRIDE`]th visit.
    pub(super) waiting: Box<[AtomicU32]>,
    /// The visits to each slot before this chunk.
    pub(super) heat: OnceLock<Box<[u16]>>,
    /// The visits to each layer before this chunk, if it begins at a multiple of [`LAYER_STRIDE`].
    pub(super) layers: OnceLock<Box<[u16]>>,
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
    chunks: Box<[OnceLock<Chunk>]>,
    /// For each reached layer, the position of each of its states, by slot.
    tables: Box<[OnceLock<Box<[AtomicU32]>>]>,
    pub(super) terrain: Terrain,
    pub(super) spans: Box<[Span]>,
    pub(super) tally: RwLock<Tally>,
    /// The positions about which every question can be answered.
    pub(super) recorded: AtomicU32,
    pub(super) finished: AtomicBool,
    recorder: Mutex<Option<Recorder>>,
    /// The bytes in its chunks and tables.
    grown: AtomicUsize,
}

fn defaults<T: Default>(len: usize) -> Box<[T]> {
    std::iter::repeat_with(T::default).take(len).collect()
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
            chunks: defaults(Board::COUNT * terrain.cells.len() / CHUNK + 1),
            tables: defaults(Board::COUNT),
            terrain,
            spans: defaults(Board::COUNT),
            tally: RwLock::default(),
            recorded: AtomicU32::new(0),
            finished: AtomicBool::new(false),
            recorder: Mutex::new(None),
            grown: AtomicUsize::new(0),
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
        let fixed = size_of_val(&*self.chunks) + size_of_val(&*self.tables) + size_of_val(&*self.spans);
        self.grown.load(Relaxed) + fixed + size_of_val(&*self.tally().wins)
    }

    /// Counts a new part of the record.
    pub(super) fn own<T>(&self, part: Box<[T]>) -> Box<[T]> {
        self.grown.fetch_add(size_of_val(&*part), Relaxed);
        part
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
        Step::ALL.len() * self.terrain.cells.len() * size_of::<AtomicU32>()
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

    /// When a state is visited, if the search has settled that.
    #[inline]
    pub(crate) fn position_of(&self, state: State) -> Option<Position> {
        let value = self.table_value(state)?;
        (value & DEFERRED == 0).then_some(Position(value))
    }

    /// The state and step from which the search first met a state. The start has none.
    pub(crate) fn origin(&self, state: State) -> Option<(State, Step)> {
        let arrival = match self.table_value(state)? {
            1 => return None,
            value if value & DEFERRED != 0 => Arrival(value & !DEFERRED),
            value => self.entry(Position(value)).arrival(),
        };
        Some((arrival.origin(&self.maze, state), arrival.step()))
    }

    pub(super) fn tally(&self) -> RwLockReadGuard<'_, Tally> {
        self.tally.read().unwrap_or_else(PoisonError::into_inner)
    }

    /// The chunk that holds a position, and the position's index in it.
    #[inline(always)]
    pub(super) fn chunk(&self, position: Position) -> (&Chunk, usize) {
        let index = position.get() - 1;
        let chunk = self.chunks[index / CHUNK].get_or_init(|| Chunk {
            entries: self.own(defaults(CHUNK)),
            waiting: self.own(defaults(CHUNK / STRIDE)),
            heat: OnceLock::new(),
            layers: OnceLock::new(),
        });
        (chunk, index % CHUNK)
    }

    #[inline(always)]
    pub(super) fn entry(&self, position: Position) -> Entry {
        let (chunk, index) = self.chunk(position);
        Entry(chunk.entries[index].load(Relaxed))
    }

    #[inline]
    pub(super) fn state_at(&self, position: Position) -> State {
        self.terrain.state(self.entry(position).spot())
    }

    /// The entries of a position's chunk, up to and including that position.
    pub(super) fn entries_through(&self, position: Position) -> impl Iterator<Item = Entry> {
        let (chunk, index) = self.chunk(position);
        chunk.entries[..=index].iter().map(|entry| Entry(entry.load(Relaxed)))
    }

    /// The entries of a position's chunk, from that position on. Only the placed ones mean anything.
    pub(super) fn entries_from(&self, position: Position) -> impl Iterator<Item = Entry> {
        let (chunk, index) = self.chunk(position);
        chunk.entries[index..].iter().map(|entry| Entry(entry.load(Relaxed)))
    }

    /// Gives a state its position.
    #[inline(always)]
    pub(super) fn place(&self, position: Position, entry: Entry) {
        let (chunk, index) = self.chunk(position);
        chunk.entries[index].store(entry.0, Relaxed);
        self.table_slot(entry.spot()).store(position.0, Release);
    }

    /// Gives states the positions from this one on.
    pub(super) fn place_all(&self, mut first: Position, mut entries: &[Entry]) {
        while !entries.is_empty() {
            let (chunk, index) = self.chunk(first);
            let (run, rest) = entries.split_at(entries.len().min(CHUNK - index));
            run.iter().zip(&chunk.entries[index..]).for_each(|(entry, place)| place.store(entry.0, Relaxed));
            run.iter()
                .zip(first.0..)
                .for_each(|(entry, position)| self.table_slot(entry.spot()).store(position, Release));
            (first, entries) = (Position(first.0 + run.len() as u32), rest);
        }
    }

    /// Notes how a state was met, ahead of placing it.
    pub(super) fn defer(&self, entry: Entry) {
        self.table_slot(entry.spot()).store(DEFERRED | entry.arrival().0, Release);
    }

    #[inline(always)]
    fn table_slot(&self, Spot { slot, board }: Spot) -> &AtomicU32 {
        let slots = || if self.rules.stops(board) { self.terrain.move_slots } else { self.terrain.cells.len() };
        &self.tables[board.index()].get_or_init(|| self.own(defaults(slots())))[usize::from(slot.0)]
    }

    #[inline]
    fn table_value(&self, state: State) -> Option<u32> {
        let slot = self.terrain.slot(&self.maze, state.cell)?;
        let value = self.tables[state.board.index()].get()?.get(usize::from(slot.0))?.load(Acquire);
        (value != 0).then_some(value)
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
