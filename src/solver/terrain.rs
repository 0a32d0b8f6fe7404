//! A maze and its rules compiled into look-up tables, for searches that take hundreds of millions of steps. The tables
//! are filled in by asking [`Rules`], and assume only that a move changes no square but its own.

use std::sync::OnceLock;

use prefetch_index::prefetch_index;

use crate::puzzle::{Board, Cell, Maze, Move, Rules, State, Tile};

/// The number of cells in the largest maze, including the border of walls that pads it. Every [`Slot`] is less than
/// this.
pub(super) const MAX_SLOTS: usize = (Maze::MAX_SIDE + 2) * (Maze::MAX_SIDE + 1);

/// A cell's index in a flat, padded copy of the maze. The cells are numbered row by row, with a row of wall above and
/// below the maze and one wall cell after each row. So a step is one addition, and a search need not read memory to
/// know where it leads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Slot(pub(super) u16);

impl Slot {
    #[inline(always)]
    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

/// A state in the form that the searches' inner loops use: a board, and a cell given as its index in the padded maze.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct SlotState {
    pub(super) slot: Slot,
    pub(super) board: Board,
}

/// The effect that one step has on the board: none, writing on an empty square, or replacing a letter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Change(pub(super) u8);

impl Change {
    pub(super) const BITS: usize = 2;
    pub(super) const NONE: Self = Self(0);
    const WRITES: Self = Self(1);
    pub(super) const REPLACES: Self = Self(2);
}

/// A kind of maze tile, encoded as the bit offset in a [`BoardEffects`] of the [`Change`] that it makes to a board. All
/// the tiles that write no letter share one code.
#[derive(Clone, Copy)]
struct TileCode(u8);

impl TileCode {
    fn of(tile: Tile) -> Self {
        Self((tile.as_move().map_or(Move::COUNT, Move::index) * Change::BITS) as u8)
    }

    /// Returns the index in [`Terrain::additions`] of the amount to add to a board's number when this tile makes
    /// `change` to the board.
    #[inline(always)]
    fn addition(self, change: Change) -> usize {
        usize::from(self.0.wrapping_mul(2) | change.0)
    }
}

/// The effect that each kind of tile has on one board, packed as a two-bit [`Change`] for each [`TileCode`]. The top
/// bit is set if this board ends the walk. Storing the resulting boards would take five times the memory, and so miss
/// the cache.
#[derive(Clone, Copy)]
struct BoardEffects(u64);

/// Builds the table of what each tile does to each board under `rules`, indexed by board.
fn effects(rules: Rules) -> Vec<BoardEffects> {
    let of_board = |board: Board| {
        let change = |tile: Tile| match rules.enter(board, tile) {
            after if after == board => Change::NONE,
            after if after.filled() == board.filled() => Change::REPLACES,
            _ => Change::WRITES,
        };
        let changes = Move::all().map(Tile::Move).map(|tile| u64::from(change(tile).0) << TileCode::of(tile).0);
        BoardEffects(changes.sum::<u64>() | u64::from(rules.stops(board)) << 63)
    };
    Board::all().map(of_board).collect()
}

/// Returns the table that [`effects`] builds for `rules`. Each table is built once, when it is first needed.
fn cached_effects(rules: Rules) -> &'static [BoardEffects] {
    static CORRECT: OnceLock<Vec<BoardEffects>> = OnceLock::new();
    static CELLS_ONLY: OnceLock<Vec<BoardEffects>> = OnceLock::new();
    static NO_STOP: OnceLock<Vec<BoardEffects>> = OnceLock::new();
    static OVERWRITE: OnceLock<Vec<BoardEffects>> = OnceLock::new();
    let cache = match rules {
        Rules::Correct => &CORRECT,
        Rules::CellsOnly => &CELLS_ONLY,
        Rules::NoStop => &NO_STOP,
        Rules::Overwrite => &OVERWRITE,
    };
    cache.get_or_init(|| effects(rules))
}

/// A maze and its rules as look-up tables, from which a search can take a step without branching.
pub(super) struct Terrain {
    /// The tile in each cell, indexed by the cell's [`Slot`] in the padded maze.
    tile_codes: [TileCode; MAX_SLOTS],
    /// For each tile and each change that it can make to a board, the amount to add, with wrapping, to the board's
    /// base-3 number.
    additions: [u16; 1 << u8::BITS],
    /// The effect of each tile on each board, indexed by board.
    effects: &'static [BoardEffects],
    /// The row stride of the padded maze: the number of columns, and one wall cell after them.
    slots_per_row: u16,
    /// The number of cells in this maze, including the walls that pad it.
    pub(super) slots: usize,
    pub(super) start: SlotState,
    /// For each of the eighteen move tiles, such as `M13`, the cells that hold it. It is in the order of [`Move::all`].
    pub(super) cells_of_move: [Vec<Cell>; Move::COUNT],
}

/// A view of the maze's look-up tables for one board. It says what entering each cell does to that board.
#[derive(Clone, Copy)]
pub(super) struct Layer<'a> {
    terrain: &'a Terrain,
    board: Board,
    effects: BoardEffects,
}

impl Terrain {
    pub(super) fn new(maze: &Maze, rules: Rules) -> Box<Self> {
        let (slots_per_row, slots) = (maze.columns() + 1, (maze.rows() + 2) * (maze.columns() + 1));
        let mut this = Box::new(Self {
            tile_codes: [TileCode::of(Tile::Wall); _],
            additions: [0; _],
            effects: cached_effects(rules),
            slots_per_row: slots_per_row as u16,
            slots,
            start: SlotState { slot: Slot(0), board: Board::EMPTY },
            cells_of_move: Default::default(),
        });
        this.start.slot = this.slot(maze.start());
        for cell in maze.cells() {
            this.tile_codes[this.slot(cell).index()] = TileCode::of(maze.tile(cell));
        }
        for play @ Move { square, mark } in Move::all() {
            let [own, other] = [mark, mark.other()].map(|mark| Board::EMPTY.with(square, Some(mark)).index() as u16);
            let code = TileCode::of(Tile::Move(play));
            this.additions[code.addition(Change::WRITES)] = own;
            this.additions[code.addition(Change::REPLACES)] = own.wrapping_sub(other);
        }
        maze.moves().for_each(|(cell, play)| this.cells_of_move[play.index()].push(cell));
        this
    }

    #[inline(always)]
    pub(super) fn layer(&self, board: Board) -> Layer<'_> {
        Layer { terrain: self, board, effects: self.effects[board.index()] }
    }

    /// Asks the processor to fetch the table entry for `board` into its cache.
    #[inline(always)]
    pub(super) fn prefetch(&self, board: Board) {
        prefetch_index(self.effects, board.index());
    }

    /// Returns the index of the cell next to the cell `slot` in the direction `step`, which is an index into
    /// `Step::ALL`.
    #[inline(always)]
    pub(super) fn neighbour(&self, slot: Slot, step: usize) -> Slot {
        Slot(slot.0.wrapping_add([self.slots_per_row.wrapping_neg(), 1, self.slots_per_row, u16::MAX][step]))
    }

    /// Returns the index of `cell` in the flat, padded copy of the maze. The cell must be inside the maze.
    #[inline]
    pub(super) fn slot(&self, cell: Cell) -> Slot {
        Slot((u16::from(cell.row) + 1) * self.slots_per_row + u16::from(cell.column))
    }

    #[inline]
    pub(super) fn state(&self, SlotState { slot, board }: SlotState) -> State {
        State { cell: Cell::at((slot.0 / self.slots_per_row - 1).into(), (slot.0 % self.slots_per_row).into()), board }
    }
}

impl Layer<'_> {
    /// Returns whether this board ends the player's walk, as a winning board does under the correct rules.
    #[inline(always)]
    pub(super) fn stops(self) -> bool {
        self.effects.0 >> 63 != 0
    }

    /// Returns the effect that entering the cell `slot` has on this board.
    #[inline(always)]
    pub(super) fn change(self, slot: Slot) -> Change {
        Change((self.effects.0 >> (self.terrain.tile_codes[slot.index()].0 % 64)) as u8 % (1 << Change::BITS))
    }

    /// Returns the state after entering the cell `slot`, without branching. `change` must be what [`Self::change`]
    /// returns for it.
    #[inline(always)]
    pub(super) fn enter(self, slot: Slot, change: Change) -> SlotState {
        let addition = self.terrain.additions[self.terrain.tile_codes[slot.index()].addition(change)];
        SlotState { slot, board: Board::from_index((self.board.index() as u16).wrapping_add(addition).into()) }
    }
}
