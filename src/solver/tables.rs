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
    terrain::{Change, SLOTS, Spot, Terrain},
};
use crate::puzzle::{Board, Cell, Maze, Rules, Tile};

/// How many states of its layer have been visited once this one has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Rank(pub(super) u16);

impl Rank {
    /// For a state that the flood has met, but not yet given its turn.
    const DEFERRED: Self = Self(u16::MAX >> STEP_BITS);
}

const STEP_BITS: u32 = 2;
const _: () = assert!(Maze::MAX_SIDE * Maze::MAX_SIDE < Rank::DEFERRED.0 as usize);
/// The words of the move cells whose changes share a word, with that word first.
const GROUP: usize = u16::BITS as usize / Change::BITS + 1;
/// In rows and columns.
const PATCH: (u8, u8) = (4, 8);

type Table = [AtomicU16];

/// Where a cell's own word is in every table.
#[derive(Clone, Copy)]
struct Place(u16);

/// A table for each layer that has been met. It has a word for each open cell, with the rank and the step, or zero.
/// An arrival's [`Change`] does not fit there, and only a move cell has one, so a word of those leads each group.
pub(super) struct Tables {
    by_board: Box<[OnceLock<Box<Table>>]>,
    /// By slot.
    places: Box<[Place; SLOTS]>,
    rules: Rules,
    words: usize,
    /// Move cells come first, since a layer that stops the walk has no others.
    move_words: usize,
    bytes: AtomicUsize,
}

impl Place {
    /// Hay's, which no table has.
    const NONE: Self = Self(u16::MAX);

    #[inline(always)]
    fn word(self) -> usize {
        self.0.into()
    }

    /// A move cell's word of changes, and its shift in that.
    #[inline(always)]
    fn of_change(self) -> (usize, usize) {
        (self.word() / GROUP * GROUP, (self.word() % GROUP - 1) * Change::BITS)
    }
}

impl Tables {
    pub(super) fn new(maze: &Maze, terrain: &Terrain, rules: Rules) -> Self {
        let mut cells: Vec<_> = maze.cells().filter(|&cell| maze.tile(cell) != Tile::Wall).collect();
        let is_floor = |cell: Cell| maze.tile(cell).as_move().is_none();
        // Breadth-first search crosses a layer as a front, which meets fewer cache lines if those are patches.
        cells.sort_by_key(|&cell| (is_floor(cell), cell.row / PATCH.0, cell.column / PATCH.1));
        let (mut places, mut words, mut move_words) = (Box::new([Place::NONE; _]), 0, 0);
        for cell in cells {
            words += usize::from(!is_floor(cell) && words % GROUP == 0);
            places[terrain.slot(cell).index()] = Place(words as u16);
            words += 1;
            move_words = if is_floor(cell) { move_words } else { words };
        }
        let by_board: Box<[_]> = iter::repeat_with(OnceLock::new).take(Board::COUNT).collect();
        let bytes = size_of_val(&*by_board).into();
        Self { by_board, places, rules, words, move_words, bytes }
    }

    pub(super) fn bytes(&self) -> usize {
        self.bytes.load(Relaxed)
    }

    pub(super) fn most_bytes_a_layer(&self) -> usize {
        self.words * size_of::<AtomicU16>()
    }

    #[inline(always)]
    fn table(&self, board: Board) -> &Table {
        self.by_board[board.index()].get_or_init(|| {
            let words = if self.rules.stops(board) { self.move_words } else { self.words };
            self.bytes.fetch_add(words * size_of::<AtomicU16>(), Relaxed);
            iter::repeat_with(AtomicU16::default).take(words).collect()
        })
    }

    /// Only the recorder writes, so no two writes race.
    #[inline(always)]
    fn write(&self, table: &Table, Entry { spot, arrival }: Entry, rank: Rank) {
        let place = self.places[spot.slot.index()];
        if arrival.changes_board() {
            let (word, shift) = place.of_change();
            table[word].store(table[word].load(Relaxed) | u16::from(arrival.change.0) << shift, Relaxed);
        }
        table[place.word()].store(rank.0 << STEP_BITS | u16::from(arrival.step), Release);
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
            prefetch_index(table, self.places[spot.slot.index()].word());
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
        let word = table.get(self.places[spot.slot.index()].word())?.load(Acquire);
        (word != 0).then_some((table, word))
    }

    /// It has none until it has been placed.
    #[inline]
    pub(super) fn rank(&self, spot: Spot) -> Option<Rank> {
        Some(Rank(self.find(spot)?.1 >> STEP_BITS)).filter(|&rank| rank != Rank::DEFERRED)
    }

    #[inline]
    pub(super) fn arrival(&self, spot: Spot) -> Option<Arrival> {
        let ((table, word), place) = (self.find(spot)?, self.places[spot.slot.index()]);
        let changes = (place.word() < self.move_words).then(|| place.of_change());
        let changes = changes.map_or(0, |(word, shift)| table[word].load(Relaxed) >> shift);
        let change = Change((changes % (1 << Change::BITS)) as u8);
        Some(Arrival { step: (word % (1 << STEP_BITS)) as u8, change })
    }
}
