//! From a state to what a search knows of it, in two bytes: how it was met, and its rank in its layer.

use std::{
    iter,
    sync::{
        OnceLock,
        atomic::{
            AtomicU16, AtomicUsize,
            Ordering::{Acquire, Relaxed, Release},
        },
    },
};

use prefetch_index::prefetch_index;

use super::{
    entry::{Arrival, Entry},
    terrain::{Change, Slot, Spot, Terrain},
};
use crate::puzzle::{Board, Maze, Rules};

/// How many states of its layer have been visited once this one has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Rank(pub(super) u16);

impl Rank {
    /// For a state that the flood has met, but not yet given its turn.
    const DEFERRED: Self = Self(u16::MAX >> STEP_BITS);
}

const STEP_BITS: u32 = 2;
const _: () = assert!(Maze::MAX_SIDE * Maze::MAX_SIDE < Rank::DEFERRED.0 as usize);
/// The move slots whose changes share a word.
const GROUP: usize = u16::BITS as usize / Change::BITS;

type Table = [AtomicU16];

/// A table for each layer that has been met. It has a word for each slot, with the rank and the step, or zero.
/// An arrival's [`Change`] does not fit there, and only a move cell has one, so a word of those leads each group.
pub(super) struct Tables {
    by_board: Box<[OnceLock<Box<Table>>]>,
    rules: Rules,
    slots: usize,
    move_slots: usize,
    bytes: AtomicUsize,
}

/// A move slot's word of changes, and its place in that.
fn place_of_change(slot: Slot) -> (usize, usize) {
    (slot.index() / GROUP * (GROUP + 1), slot.index() % GROUP * Change::BITS)
}

impl Tables {
    pub(super) fn new(terrain: &Terrain, rules: Rules) -> Self {
        let by_board: Box<[_]> = iter::repeat_with(OnceLock::new).take(Board::COUNT).collect();
        let bytes = size_of_val(&*by_board).into();
        Self { by_board, rules, slots: terrain.cells.len(), move_slots: terrain.move_slots, bytes }
    }

    pub(super) fn bytes(&self) -> usize {
        self.bytes.load(Relaxed)
    }

    pub(super) fn most_bytes_a_layer(&self) -> usize {
        self.word(self.slots) * size_of::<AtomicU16>()
    }

    /// Where a slot's own word is.
    #[inline(always)]
    fn word(&self, slot: usize) -> usize {
        slot + slot.min(self.move_slots) / GROUP + 1
    }

    #[inline(always)]
    fn table(&self, board: Board) -> &Table {
        self.by_board[board.index()].get_or_init(|| {
            let words = self.word(if self.rules.stops(board) { self.move_slots } else { self.slots });
            self.bytes.fetch_add(words * size_of::<AtomicU16>(), Relaxed);
            iter::repeat_with(AtomicU16::default).take(words).collect()
        })
    }

    /// Only the recorder writes, so no two writes race.
    #[inline(always)]
    fn write(&self, table: &Table, Entry { spot, arrival }: Entry, rank: Rank) {
        if arrival.changes_board() {
            let (word, shift) = place_of_change(spot.slot);
            table[word].store(table[word].load(Relaxed) | u16::from(arrival.change.0) << shift, Relaxed);
        }
        table[self.word(spot.slot.index())].store(rank.0 << STEP_BITS | u16::from(arrival.step), Release);
    }

    /// Gives states the next ranks in their layers. `ranks` has the last that was given, by board.
    #[inline(never)]
    pub(super) fn place(&self, entries: &[Entry], ranks: &mut [u16]) {
        for &entry in entries {
            let rank = &mut ranks[entry.spot.board.index()];
            *rank += 1;
            self.write(self.table(entry.spot.board), entry, Rank(*rank));
        }
    }

    /// Asks for the part of a table round a state, and for the way to a later one's table.
    #[inline(always)]
    pub(super) fn prefetch(&self, spot: Spot, later: Board) {
        prefetch_index(&self.by_board, later.index());
        if let Some(table) = self.by_board[spot.board.index()].get() {
            prefetch_index(table, self.word(spot.slot.index()));
        }
    }

    /// Notes how a state was met, ahead of placing it.
    pub(super) fn defer(&self, entry: Entry) {
        self.write(self.table(entry.spot.board), entry, Rank::DEFERRED);
    }

    /// The table of a state that has been met, and its word there.
    #[inline]
    fn find(&self, spot: Spot) -> Option<(&Table, u16)> {
        let table = self.by_board[spot.board.index()].get()?;
        let word = table.get(self.word(spot.slot.index()))?.load(Acquire);
        (word != 0).then_some((table, word))
    }

    /// It has none until it has been placed.
    #[inline]
    pub(super) fn rank(&self, spot: Spot) -> Option<Rank> {
        Some(Rank(self.find(spot)?.1 >> STEP_BITS)).filter(|&rank| rank != Rank::DEFERRED)
    }

    #[inline]
    pub(super) fn arrival(&self, spot: Spot) -> Option<Arrival> {
        let ((table, word), (place, shift)) = (self.find(spot)?, place_of_change(spot.slot));
        let changes = if spot.slot.index() < self.move_slots { table[place].load(Relaxed) >> shift } else { 0 };
        let change = Change((changes % (1 << Change::BITS)) as u8);
        Some(Arrival { step: (word % (1 << STEP_BITS)) as u8, change })
    }
}
