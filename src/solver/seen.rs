//! The set of states that a search has seen, with one bit for each cell and board.

use prefetch_index::prefetch_index;

use super::{
    bits,
    terrain::{SlotState, Terrain},
};
use crate::puzzle::{Board, Maze, Rules, Tile};

/// The set of states that a search has seen. Walls count as seen, so one test rules out both a wall and an old state.
pub(super) struct Seen {
    words: Vec<u64>,
    /// The distance in bits from one board's part of `words` to the next. It is zero if the search does not remember
    /// the board, so that all boards share one part.
    bits_per_layer: usize,
    /// A bit mask of the maze's walls, which is copied into each board's part of the set so that walls count as seen.
    hay: Box<[u64]>,
    /// Whether the walls have been marked for each board, indexed by board. They are marked on first use, because
    /// marking them all would touch up to 25 MB that most mazes never need.
    has_hay: Box<[bool; Board::COUNT]>,
}

#[cold]
#[inline(never)]
fn add_hay(layer: &mut [u64], hay: &[u64]) {
    layer.iter_mut().zip(hay).for_each(|(word, hay)| *word |= hay);
}

impl Seen {
    /// Returns a set in which only the maze's start has been seen.
    pub(super) fn new(maze: &Maze, terrain: &Terrain, rules: Rules) -> Self {
        let mut hay = vec![0; terrain.slots.div_ceil(64)].into_boxed_slice();
        for cell in maze.cells().filter(|&cell| maze.tile(cell) != Tile::Wall) {
            bits::insert(&mut hay, terrain.slot(cell).index());
        }
        hay.iter_mut().for_each(|word| *word = !*word);
        let words_per_layer = if rules.remembers_board() { hay.len() } else { 0 };
        let words = vec![0; hay.len() + words_per_layer * (Board::COUNT - 1)];
        let mut this = Self { words, bits_per_layer: words_per_layer * 64, hay, has_hay: Box::new([false; _]) };
        this.insert(terrain.start);
        this.prepare(terrain.start.board);
        this
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.words)
    }

    /// Marks the walls as seen for `board`. Call this before trying any step from a state with that board.
    #[inline(always)]
    pub(super) fn prepare(&mut self, board: Board) {
        if !self.has_hay[board.index()] {
            self.has_hay[board.index()] = true;
            add_hay(&mut self.words[board.index() * self.bits_per_layer / 64..], &self.hay);
        }
    }

    #[inline(always)]
    fn bit(&self, state: SlotState) -> usize {
        state.board.index() * self.bits_per_layer + state.slot.index()
    }

    #[inline(always)]
    pub(super) fn contains(&self, state: SlotState) -> bool {
        bits::contains(&self.words, self.bit(state))
    }

    /// Marks `state` as seen, and returns whether it had not been seen before.
    #[inline(always)]
    pub(super) fn insert(&mut self, state: SlotState) -> bool {
        let bit = self.bit(state);
        bits::insert(&mut self.words, bit)
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, state: SlotState) {
        prefetch_index(&self.words, self.bit(state) / 64);
    }
}
