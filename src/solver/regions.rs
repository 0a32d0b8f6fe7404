//! The regions of the fast count: for each set of filled squares, the cells that Bessie can walk without changing her
//! board.
//!
//! She can always walk back over the moves that she has played. So each set of squares has exactly one region, and
//! that region contains the region of each subset. A region is grown from a subset's, a whole row of cells at a time.

use std::ops::BitOrAssign;

use num_traits::PrimInt;

use super::board_set::PATTERNS;
use crate::puzzle::{Cell, Maze, Move, Square, Squares, Tile};

/// An integer that is used as a bit set of one row's cells, or of the maze's rows. It must have more bits than the maze
/// has rows or columns. The contest's mazes fit in `u32`, which is twice as fast as the `u128` that the largest mazes
/// need.
pub(super) trait Bits: PrimInt + Default + BitOrAssign {}
impl Bits for u32 {}
impl Bits for u128 {}
const _: () = assert!(Maze::MAX_SIDE < u128::BITS as usize);

#[inline(always)]
fn bit<B: Bits>(is_set: bool, index: usize) -> B {
    (if is_set { B::one() } else { B::zero() }) << index
}

/// The number of board squares in the low bits of a nine-bit mask of squares. A mask is looked up in two parts, so that
/// two small tables can replace one with 512 entries.
const LOW_SQUARES: usize = 4;

/// A summary of the maze cells that the player can walk without writing a new letter, given which squares of the board
/// are already filled.
#[derive(Clone, Copy, Default)]
pub(super) struct Region {
    /// The number of cells in the region. It is zero until the region has been flood-filled.
    pub(super) cells: u32,
    /// For each of the eighteen move tiles, the number of cells next to the region that hold it. Tiles for board
    /// squares that are already filled count as zero.
    pub(super) exits: [u16; Move::COUNT],
    /// The index in [`Regions::touched`] of this region's first row.
    start: u32,
}

/// One row of the maze, as bit sets with a bit for each column.
struct Row<B> {
    /// The cells that are not walls.
    open: B,
    /// The floor cells, and the cells whose move tile is for a filled square among the board's first [`LOW_SQUARES`].
    /// It is indexed by the mask of which of those squares are filled.
    low: [B; 1 << LOW_SQUARES],
    /// The cells whose move tile is for a filled square after the board's first [`LOW_SQUARES`]. It is indexed by the
    /// mask of which of those later squares are filled.
    high: [B; PATTERNS >> LOW_SQUARES],
    /// For each column, the index in [`Move::all`] of the cell's move tile. It is meaningless where the cell has no
    /// such tile.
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

    /// Returns the cells of this row that the player can enter without changing a board that has the squares `filled`.
    #[inline(always)]
    fn passable(&self, filled: Squares) -> B {
        self.low[usize::from(filled) % self.low.len()] | self.high[usize::from(filled >> LOW_SQUARES) % self.high.len()]
    }
}

/// A cache of one maze's flood fills. For each set of filled board squares, it holds the region that the player can
/// walk without writing a new letter.
pub(super) struct Regions<B> {
    rows: Vec<Row<B>>,
    regions: Vec<Region>,
    /// The cells in or next to each region that has been computed, as one bit mask for each row of the maze. The
    /// regions are stored one after another.
    touched: Vec<B>,
    /// The cells of the region being flood-filled whose neighbours have already been added to `touched`, row by row.
    expanded: Vec<B>,
}

impl<B: Bits> Regions<B> {
    /// Flood-fills the first region: the cells that can be walked from `from` without changing a board that has the
    /// squares `filled`. Returns `None` if `from` is a wall. Any move tile there must be for a filled square.
    pub(super) fn new(maze: &Maze, from: Cell, filled: Squares) -> Option<Self> {
        if maze.tile(from) == Tile::Wall {
            return None;
        }
        let mut touched = Vec::with_capacity(PATTERNS * maze.rows());
        touched.resize(maze.rows(), B::zero());
        touched[usize::from(from.row)] = bit(true, from.column.into());
        let mut this = Self {
            rows: maze.tile_rows().map(Row::new).collect(),
            regions: vec![Region::default(); PATTERNS],
            touched,
            expanded: vec![B::zero(); maze.rows()],
        };
        this.flood(filled, bit(true, from.row.into()));
        Some(this)
    }

    /// Returns the region of the maze that can be walked without changing a board that has the squares `filled`. If it
    /// is new, it is grown from the largest known region that has one filled square fewer.
    pub(super) fn region(&mut self, filled: Squares) -> Region {
        let without = |square: Square| filled & !square.bit();
        if self.regions[usize::from(filled)].cells == 0
            && let Some(added) = Square::all().max_by_key(|&square| self.regions[usize::from(without(square))].cells)
        {
            let base = self.regions[usize::from(without(added))];
            let mut region = Region { start: self.touched.len() as u32, ..base };
            region.exits[added.index() * 2..][..2].fill(0);
            self.regions[usize::from(filled)] = region;
            self.touched.extend_from_within(base.start as usize..base.start as usize + self.rows.len());

            let mut pending_rows = B::zero();
            for ((row, &touched), expanded) in
                self.rows.iter().zip(&self.touched[region.start as usize..]).zip(&mut self.expanded).rev()
            {
                *expanded = touched & row.passable(without(added));
                pending_rows = pending_rows << 1 | bit(touched & row.passable(filled) != *expanded, 0);
            }
            self.flood(filled, pending_rows);
        }
        self.regions[usize::from(filled)]
    }

    /// Flood-fills the region that can be walked without changing a board that has the squares `filled`. `pending_rows`
    /// has a bit for each row that has passable cells next to the region but not yet in it.
    fn flood(&mut self, filled: Squares, mut pending_rows: B) {
        let region = &mut self.regions[usize::from(filled)];
        let touched = &mut self.touched[region.start as usize..];
        while !pending_rows.is_zero() {
            let index = pending_rows.trailing_zeros() as usize;
            let free = self.rows[index].passable(filled) & !self.expanded[index];
            let (mut taken, mut widened) = (B::zero(), touched[index]);
            while widened & free != taken {
                taken = widened & free;
                widened = taken << 1 | taken | taken >> 1;
            }
            self.expanded[index] |= taken;
            region.cells += taken.count_ones();

            for (beside, cells) in [(index.wrapping_sub(1), taken), (index + 1, taken), (index, widened)] {
                let Some(row) = self.rows.get(beside) else {
                    continue;
                };
                let (new, passable) = (cells & row.open & !touched[beside], row.passable(filled));
                touched[beside] |= new;
                pending_rows |= bit(!(new & passable).is_zero(), beside);
                let mut exits = new & !passable;
                while !exits.is_zero() {
                    region.exits[usize::from(row.moves[exits.trailing_zeros() as usize])] += 1;
                    exits = exits & (exits - B::one());
                }
            }
            pending_rows = pending_rows & !bit::<B>(true, index);
        }
    }

    /// Returns two bit sets for each row of the maze: the cells in `region`, and the adjacent cells that would write a
    /// new letter on a board with the squares `filled`.
    pub(super) fn rows_of(&self, region: &Region, filled: Squares) -> Vec<[u128; 2]> {
        let touched = self.rows.iter().zip(&self.touched[region.start as usize..]);
        let widened = |cells: B| cells.to_u128().unwrap_or_default();
        touched
            .map(|(row, &touched)| [touched & row.passable(filled), touched & !row.passable(filled)].map(widened))
            .collect()
    }

    /// Returns for each cell, row by row, whether it is in or next to any walkable region that has been computed so
    /// far.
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
