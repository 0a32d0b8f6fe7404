//! A maze and its rules as look-up tables, for searches that take hundreds of millions of steps.
//! Both tables are filled in by [`Rules`], which stays the only place that knows a rule.

use std::sync::LazyLock;

use super::bits;
use crate::puzzle::{Board, Cell, Maze, Move, Rules, State, Step, Tile};

/// An open cell's number. Move cells come first, since a layer that stops the walk has no others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Slot(pub(super) u16);

/// A state, with its cell as a slot.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub(super) slot: Slot,
    pub(super) board: Board,
}

/// Where a step leads. Hay leads back to the same slot, which a search has always seen.
#[derive(Clone, Copy)]
struct Exit {
    slot: Slot,
    /// The move that is there, as an index into [`Outcomes`].
    entered: u8,
}

/// One board after each move, and last, after none.
type Outcomes = [Board; Move::COUNT + 1];

fn outcomes(rules: Rules) -> Vec<Outcomes> {
    let tile = |index| if index < Move::COUNT { Tile::Move(Move::from_index(index)) } else { Tile::Floor };
    Board::all().map(|board| std::array::from_fn(|index| rules.enter(board, tile(index)))).collect()
}

static OUTCOMES: [LazyLock<Vec<Outcomes>>; 4] = [
    LazyLock::new(|| outcomes(Rules::Correct)),
    LazyLock::new(|| outcomes(Rules::CellsOnly)),
    LazyLock::new(|| outcomes(Rules::NoStop)),
    LazyLock::new(|| outcomes(Rules::Overwrite)),
];

pub(super) struct Terrain {
    /// By slot.
    pub(super) cells: Vec<Cell>,
    exits: Vec<[Exit; 4]>,
    /// By board.
    outcomes: &'static [Outcomes],
    rules: Rules,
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
        let mut slots = vec![None; maze.area()];
        cells.iter().zip(0..).for_each(|(&cell, slot)| slots[maze.index(cell)] = Some(Slot(slot)));

        let exits = |(&cell, own): (&Cell, u16)| {
            Step::ALL.map(|step| {
                let next = rules.step(maze, State { cell, board: Board::EMPTY }, step).map(|next| next.cell);
                let entered = next.and_then(|next| maze.tile(next).as_move()).map_or(Move::COUNT, Move::index);
                Exit {
                    slot: next.and_then(|next| slots[maze.index(next)]).unwrap_or(Slot(own)),
                    entered: entered as u8,
                }
            })
        };
        let exits = cells.iter().zip(0..).map(exits).collect();
        let start = Spot { slot: slots[maze.index(maze.start())].expect("the start is open"), board: Board::EMPTY };
        Self { cells, exits, rules, start, outcomes: &OUTCOMES[rules as usize], cells_of_move, move_slots, slots }
    }

    /// A search's memory: a bit for each slot of each layer, with only the start's set.
    pub(super) fn only_start_seen(&self) -> Vec<u64> {
        let mut seen = vec![0; (Board::COUNT * self.cells.len()).div_ceil(64)];
        bits::insert(&mut seen, self.start.slot.0.into());
        seen
    }

    /// Where the step with this index leads, and that state's bit in a search's memory.
    #[inline(always)]
    pub(super) fn step(&self, from: Spot, step: usize) -> (Spot, usize) {
        let Exit { slot, entered } = self.exits[usize::from(from.slot.0)][step];
        let board = self.outcomes[from.board.index()][usize::from(entered)];
        (Spot { slot, board }, self.bit(Spot { slot, board }))
    }

    #[inline(always)]
    fn bit(&self, spot: Spot) -> usize {
        self.rules.remembered(spot.board).index() * self.cells.len() + usize::from(spot.slot.0)
    }

    #[inline]
    pub(super) fn slot(&self, maze: &Maze, cell: Cell) -> Option<Slot> {
        if maze.contains(cell) { self.slots[maze.index(cell)] } else { None }
    }

    #[inline]
    pub(super) fn state(&self, spot: Spot) -> State {
        State { cell: self.cells[usize::from(spot.slot.0)], board: spot.board }
    }
}
