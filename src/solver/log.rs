//! From a position to its state: two bytes for each slot, and four for each run that stays in one layer.
//! Checkpoints make any position as cheap to ask about as any other.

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
    terrain::{Slot, Spot},
};
use crate::puzzle::Board;

/// The states between two checkpoints of the heat map and of the layers. An index among them is a `u16`.
const CHUNK: usize = 1 << u16::BITS;
/// The states between two checkpoints of the size of the queue or stack.
pub(super) const STRIDE: usize = 128;

/// States that follow one another in one layer.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub(super) board: Board,
    /// The index of the last of them in their chunk.
    pub(super) last: u16,
}

/// The visits up to some position.
#[derive(Clone)]
pub(super) struct Totals {
    /// By slot.
    pub(super) heat: Box<[u16]>,
    /// By board.
    pub(super) layers: Box<[u16]>,
}

struct Chunk {
    before: Totals,
    /// The recorder holds this only to copy a stride in.
    states: RwLock<States>,
}

struct States {
    slots: Vec<Slot>,
    runs: Vec<Run>,
    /// The size of the queue or stack at every [`STRIDE`]th visit.
    waiting: Vec<u32>,
}

pub(super) struct Log {
    chunks: Box<[OnceLock<Chunk>]>,
    bytes: AtomicUsize,
}

/// Each run's board and its indices, for runs that begin at `first`.
pub(super) fn spread(runs: &[Run], mut first: usize) -> impl Iterator<Item = (Board, Range<usize>)> {
    runs.iter().map(move |run| {
        let end = usize::from(run.last) + 1;
        (run.board, std::mem::replace(&mut first, end)..end)
    })
}

/// Where a position is in its chunk.
pub(super) fn index_of(position: Position) -> usize {
    (position.get() - 1) % CHUNK
}

impl States {
    fn bytes(&self) -> usize {
        self.slots.capacity() * size_of::<Slot>()
            + self.runs.capacity() * size_of::<Run>()
            + self.waiting.capacity() * size_of::<u32>()
    }

    fn run_of(&self, index: usize) -> usize {
        self.runs.partition_point(|run| usize::from(run.last) < index)
    }
}

impl Log {
    pub(super) fn new(most_states: usize) -> Self {
        let chunks: Box<[_]> = iter::repeat_with(OnceLock::new).take(most_states / CHUNK + 1).collect();
        Self { bytes: size_of_val(&*chunks).into(), chunks }
    }

    pub(super) fn bytes(&self) -> usize {
        self.bytes.load(Relaxed)
    }

    /// Adds states that all lie in one stride. The totals and the size of the queue are those at the first.
    pub(super) fn append(&self, first: Position, slots: &[Slot], runs: &[Run], before: &Totals, waiting: usize) {
        let chunk = self.chunks[(first.get() - 1) / CHUNK].get_or_init(|| {
            let states = States { slots: Vec::with_capacity(CHUNK), runs: Vec::new(), waiting: Vec::new() };
            self.bytes.fetch_add(size_of_val(&*before.heat) + size_of_val(&*before.layers) + states.bytes(), Relaxed);
            Chunk { before: before.clone(), states: RwLock::new(states) }
        });
        let mut states = chunk.states.write().unwrap_or_else(PoisonError::into_inner);
        let bytes = states.bytes();
        states.slots.extend_from_slice(slots);
        states.runs.extend_from_slice(runs);
        if index_of(first).is_multiple_of(STRIDE) {
            states.waiting.push(waiting as u32);
        }
        if states.slots.len() == CHUNK {
            states.runs.shrink_to_fit();
        }
        self.bytes.store(self.bytes() + states.bytes() - bytes, Relaxed);
    }

    /// The totals before a recorded position's chunk, the chunk's states, and the position's index among them.
    fn open(&self, position: Position) -> (&Totals, RwLockReadGuard<'_, States>, usize) {
        let chunk = self.chunks[(position.get() - 1) / CHUNK].get().expect("the position is recorded");
        (&chunk.before, chunk.states.read().unwrap_or_else(PoisonError::into_inner), index_of(position))
    }

    pub(super) fn spot(&self, position: Position) -> Spot {
        let (_, states, index) = self.open(position);
        Spot { slot: states.slots[index], board: states.runs[states.run_of(index)].board }
    }

    /// The size of the queue or stack at the start of a position's stride.
    pub(super) fn waiting(&self, position: Position) -> usize {
        let (_, states, index) = self.open(position);
        states.waiting[index / STRIDE] as usize
    }

    /// The visits to each slot, up to and including a position.
    pub(super) fn heat(&self, position: Position) -> Vec<u16> {
        let (before, states, index) = self.open(position);
        let mut heat = before.heat.to_vec();
        states.slots[..=index].iter().for_each(|slot| heat[slot.index()] += 1);
        heat
    }

    /// The same for each layer.
    pub(super) fn layers(&self, position: Position) -> Vec<u16> {
        let (before, states, index) = self.open(position);
        let mut layers = before.layers.to_vec();
        for (board, indices) in spread(&states.runs[..=states.run_of(index)], 0) {
            layers[board.index()] += (indices.end.min(index + 1) - indices.start) as u16;
        }
        layers
    }

    /// The start of the last chunk up to `until` that is early enough, with the visits to each layer before it.
    /// The first chunk must be.
    pub(super) fn last_checkpoint(&self, until: Position, is_early: impl Fn(&[u16]) -> bool) -> (Position, &[u16]) {
        let chunks = &self.chunks[..until.get().div_ceil(CHUNK)];
        let early = chunks.partition_point(|chunk| chunk.get().is_some_and(|chunk| is_early(&chunk.before.layers)));
        let first = Position::after((early - 1) * CHUNK);
        (first, &self.open(first).0.layers)
    }

    /// The visits to a slot in the chunk that begins at a position.
    pub(super) fn visits(&self, first: Position, slot: Slot) -> Vec<(Position, Board)> {
        let (_, states, _) = self.open(first);
        let indices = states.slots.iter().enumerate().filter(|(_, other)| **other == slot);
        indices.map(|(index, _)| (first.offset(index as isize), states.runs[states.run_of(index)].board)).collect()
    }
}
