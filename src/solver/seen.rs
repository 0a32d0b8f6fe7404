//! A search's memory: a bit for each slot of each layer.

use prefetch_index::prefetch_index;

use super::{
    bits,
    terrain::{Spot, Terrain},
};
use crate::puzzle::{Board, Maze, Rules, Tile};

/// Hay counts as seen, so a search has one question to ask of a neighbour, and not two.
pub(super) struct Seen {
    words: Vec<u64>,
    /// Zero for a search that does not remember the board.
    bits_a_layer: usize,
    /// A layer with nothing seen but its hay.
    hay: Box<[u64]>,
    /// By board. Doing them all at once would touch up to 25 MB that most mazes never need.
    has_hay: Box<[bool; Board::COUNT]>,
}

#[cold]
#[inline(never)]
fn add_hay(layer: &mut [u64], hay: &[u64]) {
    layer.iter_mut().zip(hay).for_each(|(word, hay)| *word |= hay);
}

impl Seen {
    /// With only the start seen.
    pub(super) fn new(maze: &Maze, terrain: &Terrain, rules: Rules) -> Self {
        let mut hay = vec![0; terrain.slots.div_ceil(64)].into_boxed_slice();
        for cell in maze.cells().filter(|&cell| maze.tile(cell) != Tile::Wall) {
            bits::insert(&mut hay, terrain.slot(cell).index());
        }
        hay.iter_mut().for_each(|word| *word = !*word);
        let words_a_layer = if rules.remembers_board() { hay.len() } else { 0 };
        let words = vec![0; hay.len() + words_a_layer * (Board::COUNT - 1)];
        let mut this = Self { words, bits_a_layer: words_a_layer * 64, hay, has_hay: Box::new([false; _]) };
        this.insert(terrain.start);
        this.prepare(terrain.start.board);
        this
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.words)
    }

    /// This must come before any step from a state of the layer.
    #[inline(always)]
    pub(super) fn prepare(&mut self, board: Board) {
        if !self.has_hay[board.index()] {
            self.has_hay[board.index()] = true;
            add_hay(&mut self.words[board.index() * self.bits_a_layer / 64..], &self.hay);
        }
    }

    #[inline(always)]
    fn bit(&self, spot: Spot) -> usize {
        spot.board.index() * self.bits_a_layer + spot.slot.index()
    }

    #[inline(always)]
    pub(super) fn contains(&self, spot: Spot) -> bool {
        bits::contains(&self.words, self.bit(spot))
    }

    /// Says whether it was new.
    #[inline(always)]
    pub(super) fn insert(&mut self, spot: Spot) -> bool {
        let bit = self.bit(spot);
        bits::insert(&mut self.words, bit)
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, spot: Spot) {
        prefetch_index(&self.words, self.bit(spot) / 64);
    }
}
