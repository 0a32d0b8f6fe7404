//! A maze and its rules as look-up tables, for searches that take hundreds of millions of steps.
//! What they say comes from [`Rules`], which stays the only place that knows a rule.

use std::sync::LazyLock;

use super::bits;
use crate::puzzle::{Board, Cell, Maze, Move, Rules, State, Step, Tile};

/// In rows and columns.
const PATCH: (u8, u8) = (4, 8);

/// An open cell's number. Move cells come first, since a layer that stops the walk has no others.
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

/// Where a step leads. Hay leads back to the same slot, which a search has always seen.
#[derive(Clone, Copy)]
struct Exit {
    slot: Slot,
    /// Where the move that is there stands in [`Outcomes`].
    shift: u16,
    /// What each [`Change`] adds to the board's index.
    additions: [u16; 1 << Change::BITS],
}

/// For one board, each move's [`Change`], and then no move's. The top bit says whether a walk stops there.
/// Whole boards would take five times the room, and so miss the cache.
#[derive(Clone, Copy)]
struct Outcomes(u64);

fn outcomes(rules: Rules) -> Vec<Outcomes> {
    let of_board = |board: Board| {
        let change = |play: Move| match rules.enter(board, Tile::Move(play)) {
            after if after == board => Change::NONE,
            after if after.filled() == board.filled() => Change::REPLACES,
            _ => Change::WRITES,
        };
        let changes = Move::all().map(|play| u64::from(change(play).0) << (play.index() * Change::BITS));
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

impl Exit {
    fn new(slot: Slot, entered: Option<Move>) -> Self {
        let additions = entered.map_or_else(Default::default, |Move { square, mark }| {
            let [own, other] = [mark, mark.other()].map(|mark| Board::EMPTY.with(square, Some(mark)).index() as u16);
            [0, own, own.wrapping_sub(other), 0]
        });
        Self { slot, shift: (entered.map_or(Move::COUNT, Move::index) * Change::BITS) as u16, additions }
    }
}

pub(super) struct Terrain {
    /// By slot.
    pub(super) cells: Vec<Cell>,
    exits: Vec<[Exit; 4]>,
    /// By board.
    outcomes: &'static [Outcomes],
    /// Zero for a search that does not remember the board.
    bits_a_layer: usize,
    pub(super) start: Spot,
    pub(super) cells_of_move: [Vec<Cell>; Move::COUNT],
    pub(super) move_slots: usize,
    /// By cell, row by row.
    slots: Vec<Option<Slot>>,
}

impl Terrain {
    pub(super) fn new(maze: &Maze, rules: Rules) -> Self {
        let mut cells_of_move: [Vec<Cell>; Move::COUNT] = Default::default();
        maze.moves().for_each(|(cell, play)| cells_of_move[play.index()].push(cell));
        let mut cells = cells_of_move.concat();
        let move_slots = cells.len();
        cells.extend(maze.cells().filter(|&cell| matches!(maze.tile(cell), Tile::Floor | Tile::Start)));
        // Breadth-first search crosses a layer as a front, which meets fewer cache lines if those are patches.
        let patch = |cell: &Cell| (cell.row / PATCH.0, cell.column / PATCH.1, cell.row, cell.column);
        cells[..move_slots].sort_unstable_by_key(patch);
        cells[move_slots..].sort_unstable_by_key(patch);
        let mut slots = vec![None; maze.area()];
        cells.iter().zip(0..).for_each(|(&cell, slot)| slots[maze.index(cell)] = Some(Slot(slot)));

        let exits = |(&cell, own): (&Cell, u16)| {
            Step::ALL.map(|step| {
                let next = rules.step(maze, State { cell, board: Board::EMPTY }, step).map(|next| next.cell);
                let slot = next.and_then(|next| slots[maze.index(next)]).unwrap_or(Slot(own));
                Exit::new(slot, next.and_then(|next| maze.tile(next).as_move()))
            })
        };
        let exits = cells.iter().zip(0..).map(exits).collect();
        let start = Spot { slot: slots[maze.index(maze.start())].expect("the start is open"), board: Board::EMPTY };
        let bits_a_layer = if rules.remembers_board() { cells.len() } else { 0 };
        Self {
            cells,
            exits,
            bits_a_layer,
            start,
            outcomes: &OUTCOMES[rules as usize],
            cells_of_move,
            move_slots,
            slots,
        }
    }

    /// A search's memory: a bit for each slot of each layer, with only the start's set.
    pub(super) fn only_start_seen(&self) -> Vec<u64> {
        let mut seen = vec![0; (Board::COUNT * self.cells.len()).div_ceil(64)];
        bits::insert(&mut seen, self.start.slot.index());
        seen
    }

    /// Where the step with this index leads, if the walk goes on.
    #[inline(always)]
    pub(super) fn step(&self, from: Spot, step: usize) -> (Spot, Change) {
        let Exit { slot, shift, ref additions } = self.exits[from.slot.index()][step];
        let change = (self.outcomes[from.board.index()].0 >> (shift % 64)) as usize % additions.len();
        let board = (from.board.index() as u16).wrapping_add(additions[change]);
        (Spot { slot, board: Board::from_index(board.into()) }, Change(change as u8))
    }

    #[inline(always)]
    pub(super) fn stops(&self, board: Board) -> bool {
        self.outcomes[board.index()].0 >> 63 != 0
    }

    /// A state's bit in a search's memory.
    #[inline(always)]
    pub(super) fn bit(&self, spot: Spot) -> usize {
        spot.board.index() * self.bits_a_layer + spot.slot.index()
    }

    #[inline]
    pub(super) fn slot(&self, maze: &Maze, cell: Cell) -> Option<Slot> {
        if maze.contains(cell) { self.slots[maze.index(cell)] } else { None }
    }

    #[inline]
    pub(super) fn state(&self, spot: Spot) -> State {
        State { cell: self.cells[spot.slot.index()], board: spot.board }
    }
}
