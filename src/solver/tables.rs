//! The half of a trace that maps a state to what the search knows about it. That takes two bytes: the step that
//! discovered the state, and its rank among the visits with its board.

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
    discovery::{Arrival, Discovery},
    terrain::{Change, MAX_SLOTS, SlotState, Terrain},
};
use crate::puzzle::{Board, Cell, Maze, Rules, Tile};

/// A state's sequence number among a search's visits that have the same board, counted from 1.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Rank(pub(super) u16);

impl Rank {
    /// The placeholder for a state that has been discovered, but whose place in the order of visits is not decided yet.
    const DEFERRED: Self = Self(u16::MAX >> STEP_BITS);
}

const STEP_BITS: u32 = 2;
const _: () = assert!(Maze::MAX_SIDE * Maze::MAX_SIDE < Rank::DEFERRED.0 as usize);
/// The number of `u16` words that one group of cells with move tiles takes in a board's table of states. The first word
/// packs each cell's [`Change`] to the board, and then each cell has a word of its own.
const GROUP_WORDS: usize = u16::BITS as usize / Change::BITS + 1;
/// The height and width, in cells, of the blocks of the maze that are stored together in a board's table of states, so
/// that nearby cells share a cache line.
const PATCH_SIZE: (u8, u8) = (4, 8);

type Table = [AtomicU16];

/// The index of one cell's `u16` entry in a board's table of discovered states. It is the same for all boards.
#[derive(Clone, Copy)]
struct WordIndex(u16);

/// A record of how and when a search discovered each state, as one table for each board. A table has a `u16` for each
/// cell that is not a wall: the state's [`Rank`] in the order of visits and the step that led to it, or zero if it is
/// undiscovered. That step's [`Change`] to the board does not fit there. Only cells with move tiles have one, so each
/// group of them is preceded by a `u16` of changes.
pub(super) struct Tables {
    by_board: Box<[OnceLock<Box<Table>>]>,
    /// The index of each cell's entry in a board's table of states, indexed by the cell's index in the padded maze.
    word_indices: Box<[WordIndex; MAX_SLOTS]>,
    rules: Rules,
    /// The length, in `u16` words, of a board's table of states when it covers every cell that is not a wall.
    words: usize,
    /// The number of `u16` words that the cells with move tiles take in a board's table of states. They come first, so
    /// that the table of a board that ends the walk can omit the rest.
    move_words: usize,
    bytes: AtomicUsize,
}

impl WordIndex {
    /// The index given to walls, which is past the end of every table.
    const NONE: Self = Self(u16::MAX);

    #[inline(always)]
    fn word(self) -> usize {
        self.0.into()
    }

    /// Returns where the [`Change`] that this cell's move tile made to the board is stored: the index of the word, and
    /// the bit offset within it.
    #[inline(always)]
    fn change_location(self) -> (usize, usize) {
        (self.word() / GROUP_WORDS * GROUP_WORDS, (self.word() % GROUP_WORDS - 1) * Change::BITS)
    }
}

impl Tables {
    pub(super) fn new(maze: &Maze, terrain: &Terrain, rules: Rules) -> Self {
        let mut cells: Vec<_> = maze.cells().filter(|&cell| maze.tile(cell) != Tile::Wall).collect();
        let is_floor = |cell: Cell| maze.tile(cell).as_move().is_none();
        // Breadth-first search crosses a layer as a front, which touches fewer cache lines if each line holds a block
        // of cells and not part of a row.
        cells.sort_by_key(|&cell| (is_floor(cell), cell.row / PATCH_SIZE.0, cell.column / PATCH_SIZE.1));
        let (mut word_indices, mut words, mut move_words) = (Box::new([WordIndex::NONE; _]), 0, 0);
        for cell in cells {
            words += usize::from(!is_floor(cell) && words % GROUP_WORDS == 0);
            word_indices[terrain.slot(cell).index()] = WordIndex(words as u16);
            words += 1;
            move_words = if is_floor(cell) { move_words } else { words };
        }
        let by_board: Box<[_]> = iter::repeat_with(OnceLock::new).take(Board::COUNT).collect();
        let bytes = size_of_val(&*by_board).into();
        Self { by_board, word_indices, rules, words, move_words, bytes }
    }

    pub(super) fn bytes(&self) -> usize {
        self.bytes.load(Relaxed)
    }

    pub(super) fn most_bytes_per_layer(&self) -> usize {
        self.words * size_of::<AtomicU16>()
    }

    /// Returns the table of the discovered states that have `board`, and allocates it on first use.
    #[inline(always)]
    fn table(&self, board: Board) -> &Table {
        self.by_board[board.index()].get_or_init(|| {
            let words = if self.rules.stops(board) { self.move_words } else { self.words };
            self.bytes.fetch_add(words * size_of::<AtomicU16>(), Relaxed);
            iter::repeat_with(AtomicU16::default).take(words).collect()
        })
    }

    /// Stores in `table` the step that discovered a state, and `rank`, its sequence number among the visits with its
    /// board. Only one thread writes, so no two writes race.
    #[inline(always)]
    fn write(&self, table: &Table, Discovery { state, arrival }: Discovery, rank: Rank) {
        let index = self.word_indices[state.slot.index()];
        if arrival.changes_board() {
            let (word, shift) = index.change_location();
            table[word].store(table[word].load(Relaxed) | u16::from(arrival.change.0) << shift, Relaxed);
        }
        table[index.word()].store(rank.0 << STEP_BITS | u16::from(arrival.step), Release);
    }

    /// Records how each state was discovered, and gives it the next sequence number among the states with its board.
    /// `ranks` holds the last number that was assigned for each board.
    #[inline(never)]
    pub(super) fn assign_ranks(&self, discoveries: &[Discovery], ranks: &mut [u16]) {
        for &discovery in discoveries {
            let rank = &mut ranks[discovery.state.board.index()];
            *rank += 1;
            self.write(self.table(discovery.state.board), discovery, Rank(*rank));
        }
    }

    /// Asks the processor to fetch two things into its cache: the table entry for `state`, and the pointer to the table
    /// of the board `later`.
    #[inline(always)]
    pub(super) fn prefetch(&self, state: SlotState, later: Board) {
        prefetch_index(&self.by_board, later.index());
        if let Some(table) = self.by_board[state.board.index()].get() {
            prefetch_index(table, self.word_indices[state.slot.index()].word());
        }
    }

    /// Records how a state was discovered, without yet giving it a place in the order of visits.
    pub(super) fn defer(&self, discovery: Discovery) {
        self.write(self.table(discovery.state.board), discovery, Rank::DEFERRED);
    }

    /// Returns the table for the state's board and the state's packed entry in it, or `None` if the state is
    /// undiscovered.
    #[inline]
    fn find(&self, state: SlotState) -> Option<(&Table, u16)> {
        let table = self.by_board[state.board.index()].get()?;
        let word = table.get(self.word_indices[state.slot.index()].word())?.load(Acquire);
        (word != 0).then_some((table, word))
    }

    /// Returns the state's sequence number among the visits with its board, or `None` if it has not been assigned one.
    #[inline]
    pub(super) fn rank(&self, state: SlotState) -> Option<Rank> {
        Some(Rank(self.find(state)?.1 >> STEP_BITS)).filter(|&rank| rank != Rank::DEFERRED)
    }

    /// Returns the step that discovered `state`, or `None` if the state is undiscovered.
    #[inline]
    pub(super) fn arrival(&self, state: SlotState) -> Option<Arrival> {
        let ((table, word), index) = (self.find(state)?, self.word_indices[state.slot.index()]);
        let changes = if index.word() < self.move_words {
            let (word, shift) = index.change_location();
            table[word].load(Relaxed) >> shift
        } else {
            0
        };
        let change = Change((changes % (1 << Change::BITS)) as u8);
        Some(Arrival { step: (word % (1 << STEP_BITS)) as u8, change })
    }
}
