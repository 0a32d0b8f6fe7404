//! Where Bessie can walk without changing her board, for each set of filled squares.
//!
//! She can always walk back over the moves that she has played, so there is one such region for a
//! set of squares, and it holds the region of each subset. Each is grown from one of those, a whole
//! row of cells at a time.

use std::ops::BitOrAssign;

use num_traits::PrimInt;

use super::letterings::MASKS;
use crate::puzzle::{Cell, Maze, Move, Square, Squares, Tile};

/// Some cells of one row, or some rows of the maze: a bit each. It must be wider than the maze is
/// long. The contest's mazes fit in `u32`, which is twice as quick as the `u128` that the largest need.
pub(super) trait Bits: PrimInt + Default + BitOrAssign {}
impl Bits for u32 {}
impl Bits for u128 {}
const _: () = assert!(Maze::MAX_SIDE < u128::BITS as usize);

#[inline(always)]
fn bit<B: Bits>(is_set: bool, index: usize) -> B {
    (if is_set { B::one() } else { B::zero() }) << index
}

/// The squares are split in two, so that two small tables can stand in for one with 512 entries.
const LOW_SQUARES: usize = 4;

/// What the count needs to know of one region.
#[derive(Clone, Copy, Default)]
pub(super) struct Region {
    /// How many cells it has. Zero until it has been flooded.
    pub(super) cells: u32,
    /// For each move on an empty square, how many cells beside the region play it.
    pub(super) exits: [u16; Move::COUNT],
    /// Where its rows begin in [`Regions::touched`].
    start: u32,
    /// The square that it has more than the region that it was grown from.
    pub(super) added: Option<Square>,
}

struct Row<B> {
    /// The cells that are not hay.
    open: B,
    /// For each set of low squares, the floor and the moves on those squares; and of high ones, the moves.
    low: [B; 1 << LOW_SQUARES],
    high: [B; MASKS >> LOW_SQUARES],
    /// For each move cell, its move's index.
    moves: [u8; Maze::MAX_SIDE],
}

impl<B: Bits> Row<B> {
    fn new(tiles: &[Tile]) -> Self {
        let mut row =
            Self { open: B::zero(), low: Default::default(), high: Default::default(), moves: [0; Maze::MAX_SIDE] };
        let mut on_square = [B::zero(); 9];
        for (column, &tile) in tiles.iter().enumerate().filter(|&(_, &tile)| tile != Tile::Wall) {
            row.open |= bit(true, column);
            match tile.as_move() {
                Some(play) => {
                    on_square[play.square.index()] |= bit(true, column);
                    row.moves[column] = play.index() as u8;
                }
                None => row.low[0] |= bit(true, column),
            }
        }
        for (table, squares) in [(&mut row.low[..], &on_square[..]), (&mut row.high[..], &on_square[LOW_SQUARES..])] {
            for set in 1..table.len() {
                table[set] = table[set & (set - 1)] | squares[set.trailing_zeros() as usize];
            }
        }
        row
    }

    /// The cells that leave a board with these squares filled as it is.
    #[inline(always)]
    fn passable(&self, filled: Squares) -> B {
        self.low[usize::from(filled) % self.low.len()] | self.high[usize::from(filled >> LOW_SQUARES) % self.high.len()]
    }
}

pub(super) struct Regions<B> {
    rows: Vec<Row<B>>,
    regions: Vec<Region>,
    /// For each flooded region, row by row, the cells in it or beside it.
    touched: Vec<B>,
    /// During a flood, the cells of the region whose neighbours have been touched.
    spread: Vec<B>,
}

impl<B: Bits> Regions<B> {
    /// Floods the first region, around a cell that must be passable. There is none in hay.
    pub(super) fn new(maze: &Maze, from: Cell, filled: Squares) -> Option<Self> {
        if maze.tile(from) == Tile::Wall {
            return None;
        }
        let mut touched = Vec::with_capacity(MASKS * maze.rows());
        touched.resize(maze.rows(), B::zero());
        touched[usize::from(from.row)] = bit(true, from.column.into());
        let mut this = Self {
            rows: maze.tile_rows().map(Row::new).collect(),
            regions: vec![Region::default(); MASKS],
            touched,
            spread: vec![B::zero(); maze.rows()],
        };
        this.flood(filled, bit(true, from.row.into()));
        Some(this)
    }

    /// The region of these squares, grown from the largest known region of one square fewer.
    pub(super) fn region(&mut self, filled: Squares) -> Region {
        let without = |square: Square| filled & !square.bit();
        if self.regions[usize::from(filled)].cells == 0
            && let Some(added) = Square::all().max_by_key(|&square| self.regions[usize::from(without(square))].cells)
        {
            let base = self.regions[usize::from(without(added))];
            let mut region = Region { start: self.touched.len() as u32, added: Some(added), ..base };
            region.exits[added.index() * 2..][..2].fill(0);
            self.regions[usize::from(filled)] = region;
            self.touched.extend_from_within(base.start as usize..base.start as usize + self.rows.len());

            let mut unsettled = B::zero();
            for ((row, &touched), spread) in
                self.rows.iter().zip(&self.touched[region.start as usize..]).zip(&mut self.spread).rev()
            {
                *spread = touched & row.passable(without(added));
                unsettled = unsettled << 1 | bit(touched & row.passable(filled) != *spread, 0);
            }
            self.flood(filled, unsettled);
        }
        self.regions[usize::from(filled)]
    }

    /// Spreads a region from these rows, which have touched cells that it has yet to take in.
    fn flood(&mut self, filled: Squares, mut unsettled: B) {
        let region = &mut self.regions[usize::from(filled)];
        let touched = &mut self.touched[region.start as usize..];
        while !unsettled.is_zero() {
            let index = unsettled.trailing_zeros() as usize;
            let free = self.rows[index].passable(filled) & !self.spread[index];
            let (mut taken, mut widened) = (B::zero(), touched[index]);
            while widened & free != taken {
                taken = widened & free;
                widened = taken << 1 | taken | taken >> 1;
            }
            self.spread[index] |= taken;
            region.cells += taken.count_ones();

            for (beside, cells) in [(index.wrapping_sub(1), taken), (index + 1, taken), (index, widened)] {
                let Some(row) = self.rows.get(beside) else {
                    continue;
                };
                let (new, passable) = (cells & row.open & !touched[beside], row.passable(filled));
                touched[beside] |= new;
                unsettled |= bit(!(new & passable).is_zero(), beside);
                let mut exits = new & !passable;
                while !exits.is_zero() {
                    region.exits[usize::from(row.moves[exits.trailing_zeros() as usize])] += 1;
                    exits = exits & (exits - B::one());
                }
            }
            unsettled = unsettled & !bit::<B>(true, index);
        }
    }

    /// Row by row, the cells of a region and the cells beside it that lead out of it.
    pub(super) fn rows_of(&self, region: &Region, filled: Squares) -> Vec<[u128; 2]> {
        let touched = self.rows.iter().zip(&self.touched[region.start as usize..]);
        let widened = |cells: B| cells.to_u128().unwrap_or_default();
        touched
            .map(|(row, &touched)| [touched & row.passable(filled), touched & !row.passable(filled)].map(widened))
            .collect()
    }

    /// For each cell, row by row, whether it is in or beside any region flooded so far.
    pub(super) fn touched_cells(&self, columns: usize) -> Vec<bool> {
        let mut any = vec![B::zero(); self.rows.len()];
        for touched in self.touched.chunks(self.rows.len()) {
            any.iter_mut().zip(touched).for_each(|(any, &row)| *any |= row);
        }
        any.into_iter()
            .flat_map(|row: B| (0..columns).map(move |column| row >> column & B::one() == B::one()))
            .collect()
    }
}
