//! The half of a trace that maps a position to its state. It takes two bytes for each visit's cell, and four for each
//! run of visits with one board. Checkpoints make any position as cheap to ask about as any other.

use std::{
    iter,
    ops::Range,
    sync::{
        OnceLock, PoisonError, RwLock, RwLockReadGuard,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use super::{
    Position,
    terrain::{Slot, SlotState},
};
use crate::puzzle::Board;

/// The number of visits in one chunk of a search's log. Each chunk begins with a checkpoint: the number of earlier
/// visits to each cell and with each board. An index within a chunk fits in a `u16`.
const CHUNK_SIZE: usize = 1 << u16::BITS;
/// The maximum number of visits that are appended to a search's log at once. The size of the queue or stack is saved
/// once in this many visits.
pub(super) const BATCH_SIZE: usize = 128;

/// A run of consecutive visits that all have the same board.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub(super) board: Board,
    /// The index of the run's last visit within its chunk of the log.
    pub(super) last: u16,
}

/// The number of visits to each cell and with each board, up to some point in a search.
#[derive(Clone)]
pub(super) struct VisitCounts {
    /// The number of visits to each cell, indexed by [`Slot`], the cell's index in the padded maze.
    pub(super) heat: Box<[u16]>,
    /// The number of visits with each board, indexed by board.
    pub(super) layers: Box<[u16]>,
}

/// Up to [`CHUNK_SIZE`] consecutive visits, with the counts of all the visits before them.
struct Chunk {
    before: VisitCounts,
    /// The chunk's visits. The recorder holds the write lock only while it copies one batch in.
    states: RwLock<ChunkStates>,
}

struct ChunkStates {
    slots: Vec<Slot>,
    runs: Vec<Run>,
    /// The size of the queue or stack at the first visit of each batch of [`BATCH_SIZE`] visits.
    waiting: Vec<u32>,
}

/// The states that a search has visited, in order, stored in chunks that never move.
pub(super) struct Log {
    chunks: Box<[OnceLock<Chunk>]>,
    bytes: AtomicUsize,
}

/// Returns each run's board with the range of indices that it covers. The first run begins at the index `first`.
pub(super) fn run_ranges(runs: &[Run], mut first: usize) -> impl Iterator<Item = (Board, Range<usize>)> {
    runs.iter().map(move |run| {
        let end = usize::from(run.last) + 1;
        (run.board, std::mem::replace(&mut first, end)..end)
    })
}

/// Returns the index of visit number `position` within its chunk of the log.
pub(super) fn index_in_chunk(position: Position) -> usize {
    (position.get() - 1) % CHUNK_SIZE
}

impl ChunkStates {
    fn bytes(&self) -> usize {
        self.slots.capacity() * size_of::<Slot>()
            + self.runs.capacity() * size_of::<Run>()
            + self.waiting.capacity() * size_of::<u32>()
    }

    /// Returns the index in `runs` of the run that contains the visit at `index`.
    fn run_of(&self, index: usize) -> usize {
        self.runs.partition_point(|run| usize::from(run.last) < index)
    }
}

impl Log {
    pub(super) fn new(most_states: usize) -> Self {
        let chunks: Box<[_]> = iter::repeat_with(OnceLock::new).take(most_states / CHUNK_SIZE + 1).collect();
        Self { bytes: size_of_val(&*chunks).into(), chunks }
    }

    pub(super) fn bytes(&self) -> usize {
        self.bytes.load(Relaxed)
    }

    /// Appends visits, given as their cells in `slots` and their boards in `runs`. They start at visit number `first`,
    /// and must not cross a multiple of [`BATCH_SIZE`]. `before` counts all the earlier visits, and `waiting` is the
    /// size of the queue or stack at `first`.
    pub(super) fn append(&self, first: Position, slots: &[Slot], runs: &[Run], before: &VisitCounts, waiting: usize) {
        let chunk = self.chunks[(first.get() - 1) / CHUNK_SIZE].get_or_init(|| {
            let states = ChunkStates { slots: Vec::with_capacity(CHUNK_SIZE), runs: Vec::new(), waiting: Vec::new() };
            self.bytes.fetch_add(size_of_val(&*before.heat) + size_of_val(&*before.layers) + states.bytes(), Relaxed);
            Chunk { before: before.clone(), states: RwLock::new(states) }
        });
        let mut states = chunk.states.write().unwrap_or_else(PoisonError::into_inner);
        let bytes = states.bytes();
        states.slots.extend_from_slice(slots);
        states.runs.extend_from_slice(runs);
        if index_in_chunk(first).is_multiple_of(BATCH_SIZE) {
            states.waiting.push(waiting as u32);
        }
        if states.slots.len() == CHUNK_SIZE {
            states.runs.shrink_to_fit();
        }
        self.bytes.store(self.bytes() + states.bytes() - bytes, Relaxed);
    }

    /// Locks the chunk that holds visit number `position`, which must have been recorded. Returns the visit counts
    /// before the chunk, the chunk's visits, and the index of `position` among them.
    fn read_chunk(&self, position: Position) -> (&VisitCounts, RwLockReadGuard<'_, ChunkStates>, usize) {
        let chunk = self.chunks[(position.get() - 1) / CHUNK_SIZE].get().expect("the position is recorded");
        (&chunk.before, chunk.states.read().unwrap_or_else(PoisonError::into_inner), index_in_chunk(position))
    }

    pub(super) fn state(&self, position: Position) -> SlotState {
        let (_, states, index) = self.read_chunk(position);
        SlotState { slot: states.slots[index], board: states.runs[states.run_of(index)].board }
    }

    /// Returns the size of the queue or stack at the first visit of the batch that contains visit number `position`.
    pub(super) fn waiting(&self, position: Position) -> usize {
        let (_, states, index) = self.read_chunk(position);
        states.waiting[index / BATCH_SIZE] as usize
    }

    /// Returns the number of visits to each cell among the search's first `position` visits, indexed by [`Slot`].
    pub(super) fn heat(&self, position: Position) -> Vec<u16> {
        let (before, states, index) = self.read_chunk(position);
        let mut heat = before.heat.to_vec();
        states.slots[..=index].iter().for_each(|slot| heat[slot.index()] += 1);
        heat
    }

    /// Returns the number of visits with each board among the search's first `position` visits, indexed by board.
    pub(super) fn layers(&self, position: Position) -> Vec<u16> {
        let (before, states, index) = self.read_chunk(position);
        let mut layers = before.layers.to_vec();
        for (board, indices) in run_ranges(&states.runs[..=states.run_of(index)], 0) {
            layers[board.index()] += (indices.end.min(index + 1) - indices.start) as u16;
        }
        layers
    }

    /// Finds the last chunk of the log, up to the one that holds visit number `until`, whose checkpoint satisfies
    /// `is_early`. Returns the number of that chunk's first visit, and its checkpoint: the number of earlier visits
    /// with each board. `is_early` must accept the first checkpoint, and must reject all those after one that it
    /// rejects.
    pub(super) fn last_checkpoint(&self, until: Position, is_early: impl Fn(&[u16]) -> bool) -> (Position, &[u16]) {
        let chunks = &self.chunks[..until.get().div_ceil(CHUNK_SIZE)];
        let early = chunks.partition_point(|chunk| chunk.get().is_some_and(|chunk| is_early(&chunk.before.layers)));
        let first = Position::after((early - 1) * CHUNK_SIZE);
        (first, &self.read_chunk(first).0.layers)
    }

    /// Returns the sequence number and board of each visit to the cell `slot`, within the chunk of the log that begins
    /// at visit number `first`.
    pub(super) fn visits(&self, first: Position, slot: Slot) -> Vec<(Position, Board)> {
        let (_, states, _) = self.read_chunk(first);
        let indices = states.slots.iter().enumerate().filter(|(_, other)| **other == slot);
        indices.map(|(index, _)| (first.offset(index as isize), states.runs[states.run_of(index)].board)).collect()
    }
}
