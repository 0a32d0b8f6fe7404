//! A maze and its rules as look-up tables, for searches that take hundreds of millions of steps.
//! What they say comes from [`Rules`], which stays the only place that knows a rule.

use std::sync::LazyLock;

use prefetch_index::prefetch_index;

use crate::puzzle::{Board, Cell, Maze, Move, Rules, State, Tile};

/// Enough for the largest maze.
pub(super) const SLOTS: usize = (Maze::MAX_SIDE + 2) * (Maze::MAX_SIDE + 1);

/// A cell's number, row by row, with a row of hay above and below and one cell of it after each row.
/// So a step is an addition, and a search need not wait for memory to know where it leads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Slot(pub(super) u16);

impl Slot {
    #[inline(always)]
    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

/// A state, with its cell as a slot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Spot {
    pub(super) slot: Slot,
    pub(super) board: Board,
}

/// What a step does to the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Change(pub(super) u8);

impl Change {
    pub(super) const BITS: usize = 2;
    pub(super) const NONE: Self = Self(0);
    const WRITES: Self = Self(1);
    pub(super) const REPLACES: Self = Self(2);
}

/// A tile, as the place of its [`Change`] in [`Outcomes`].
#[derive(Clone, Copy)]
struct Ground(u8);

impl Ground {
    fn of(tile: Tile) -> Self {
        Self((tile.as_move().map_or(Move::COUNT, Move::index) * Change::BITS) as u8)
    }

    /// Where a change that writes or replaces is in [`Terrain::additions`].
    #[inline(always)]
    fn addition(self, change: Change) -> usize {
        usize::from(self.0.wrapping_mul(2) | change.0)
    }
}

/// For one board, the [`Change`] on each [`Ground`]. The top bit says whether a walk stops there.
/// Whole boards would take five times the room, and so miss the cache.
#[derive(Clone, Copy)]
struct Outcomes(u64);

fn outcomes(rules: Rules) -> Vec<Outcomes> {
    let of_board = |board: Board| {
        let change = |tile: Tile| match rules.enter(board, tile) {
            after if after == board => Change::NONE,
            after if after.filled() == board.filled() => Change::REPLACES,
            _ => Change::WRITES,
        };
        let changes = Move::all().map(Tile::Move).map(|tile| u64::from(change(tile).0) << Ground::of(tile).0);
        Outcomes(changes.sum::<u64>() | u64::from(rules.stops(board)) << 63)
    };
    Board::all().map(of_board).collect()
}

static OUTCOMES: [LazyLock<Vec<Outcomes>>; 4] = [
    LazyLock::new(|| outcomes(Rules::Correct)),
    LazyLock::new(|| outcomes(Rules::CellsOnly)),
    LazyLock::new(|| outcomes(Rules::NoStop)),
    LazyLock::new(|| outcomes(Rules::Overwrite)),
];

pub(super) struct Terrain {
    /// By slot.
    grounds: [Ground; SLOTS],
    /// What each change on each ground adds to the board's index.
    additions: [u16; 1 << u8::BITS],
    /// By board.
    outcomes: &'static [Outcomes],
    /// The slots of a row.
    pitch: u16,
    pub(super) slots: usize,
    pub(super) start: Spot,
    pub(super) cells_of_move: [Vec<Cell>; Move::COUNT],
}

/// The terrain as it is with one board.
#[derive(Clone, Copy)]
pub(super) struct Layer<'a> {
    terrain: &'a Terrain,
    board: Board,
    outcomes: Outcomes,
}

impl Terrain {
    pub(super) fn new(maze: &Maze, rules: Rules) -> Box<Self> {
        let (pitch, slots) = (maze.columns() + 1, (maze.rows() + 2) * (maze.columns() + 1));
        let mut this = Box::new(Self {
            grounds: [Ground::of(Tile::Wall); _],
            additions: [0; _],
            outcomes: &OUTCOMES[rules as usize],
            pitch: pitch as u16,
            slots,
            start: Spot { slot: Slot(0), board: Board::EMPTY },
            cells_of_move: Default::default(),
        });
        this.start.slot = this.slot(maze.start());
        for cell in maze.cells() {
            this.grounds[this.slot(cell).index()] = Ground::of(maze.tile(cell));
        }
        for play @ Move { square, mark } in Move::all() {
            let [own, other] = [mark, mark.other()].map(|mark| Board::EMPTY.with(square, Some(mark)).index() as u16);
            let ground = Ground::of(Tile::Move(play));
            this.additions[ground.addition(Change::WRITES)] = own;
            this.additions[ground.addition(Change::REPLACES)] = own.wrapping_sub(other);
        }
        maze.moves().for_each(|(cell, play)| this.cells_of_move[play.index()].push(cell));
        this
    }

    #[inline(always)]
    pub(super) fn layer(&self, board: Board) -> Layer<'_> {
        Layer { terrain: self, board, outcomes: self.outcomes[board.index()] }
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, board: Board) {
        prefetch_index(self.outcomes, board.index());
    }

    /// Where the step with this index leads.
    #[inline(always)]
    pub(super) fn beside(&self, slot: Slot, step: usize) -> Slot {
        Slot(slot.0.wrapping_add([self.pitch.wrapping_neg(), 1, self.pitch, u16::MAX][step]))
    }

    /// For a cell of the maze.
    #[inline]
    pub(super) fn slot(&self, cell: Cell) -> Slot {
        Slot((u16::from(cell.row) + 1) * self.pitch + u16::from(cell.column))
    }

    #[inline]
    pub(super) fn state(&self, Spot { slot, board }: Spot) -> State {
        State { cell: Cell::at((slot.0 / self.pitch - 1).into(), (slot.0 % self.pitch).into()), board }
    }
}

impl Layer<'_> {
    #[inline(always)]
    pub(super) fn stops(self) -> bool {
        self.outcomes.0 >> 63 != 0
    }

    /// What entering a slot does.
    #[inline(always)]
    pub(super) fn change(self, slot: Slot) -> Change {
        Change((self.outcomes.0 >> (self.terrain.grounds[slot.index()].0 % 64)) as u8 % (1 << Change::BITS))
    }

    /// The state on entering a slot, found with no branch.
    #[inline(always)]
    pub(super) fn enter(self, slot: Slot, change: Change) -> Spot {
        let addition = self.terrain.additions[self.terrain.grounds[slot.index()].addition(change)];
        Spot { slot, board: Board::from_index((self.board.index() as u16).wrapping_add(addition).into()) }
    }
}
