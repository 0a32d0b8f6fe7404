//! The fast count: every answer about a maze that needs no trace.

use super::{
    letterings::{Letterings, MASKS, WINNING},
    regions::{Bits, Region, Regions},
};
use crate::puzzle::{Board, Cell, Maze, Move, Rules, Squares, State};

/// What can be reached in a maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The reached boards, by their filled squares.
    reached: Vec<Letterings>,
    reached_cells: Vec<bool>,
    columns: usize,
    count: usize,
    walking_boards: usize,
    states: usize,
    winning_states: usize,
}

/// Solves a maze from its start.
pub fn count(maze: &Maze) -> Answer {
    count_from(maze, State::start(maze))
}

/// Solves a maze from any state. The cell's move is played first if the board lacks it, and
/// nothing is reached from inside a wall.
pub fn count_from(maze: &Maze, from: State) -> Answer {
    count_observed(maze, from, &mut ())
}

/// It is told each step of the count. The one that the count itself uses does nothing, and is compiled away.
pub(super) trait Observer {
    /// The boards of the next pattern, before any of them walks.
    #[inline(always)]
    fn gathered(&mut self, _pattern: Squares, _wins: Letterings, _walking: Letterings) {}

    /// That pattern's region, unless all of its boards win.
    #[inline(always)]
    fn flooded<B: Bits>(&mut self, _regions: &Regions<B>, _region: &Region) {}
}

impl Observer for () {}

pub(super) fn count_observed(maze: &Maze, from: State, observer: &mut impl Observer) -> Answer {
    if maze.rows().max(maze.columns()) < u32::BITS as usize {
        count_with::<u32>(maze, from, observer)
    } else {
        count_with::<u128>(maze, from, observer)
    }
}

fn count_with<B: Bits>(maze: &Maze, from: State, observer: &mut impl Observer) -> Answer {
    let mut answer = Answer {
        reached: vec![Letterings::default(); MASKS],
        reached_cells: vec![false; maze.area()],
        columns: maze.columns(),
        count: 0,
        walking_boards: 0,
        states: 0,
        winning_states: 0,
    };
    let board = Rules::Correct.enter(from.board, maze.tile(from.cell));
    let Some(mut regions) = Regions::<B>::new(maze, from.cell, board.filled()) else {
        return answer;
    };
    answer.reached[usize::from(board.filled())].insert(board);
    if board.wins() {
        answer.reached_cells[maze.index(from.cell)] = true;
        return Answer { count: 1, states: 1, winning_states: 1, ..answer };
    }

    let winning = &*WINNING;
    // A move only adds a square, so rising order meets every board after all that lead to it.
    for mask in 0..MASKS {
        let reached = answer.reached[mask];
        if reached.is_empty() {
            continue;
        }
        let (wins, walking) = (reached.and(&winning[mask]), reached.without(&winning[mask]));
        answer.count += wins.len();
        observer.gathered(mask as Squares, wins, walking);
        if walking.is_empty() {
            continue;
        }
        let region = regions.region(mask as Squares);
        observer.flooded(&regions, &region);
        answer.walking_boards += walking.len();
        answer.states += walking.len() * region.cells as usize;
        for (index, &exits) in region.exits.iter().enumerate() {
            if exits > 0 {
                let play = Move::from_index(index);
                let (next, boards) = (mask | usize::from(play.square.bit()), walking.after(play));
                answer.winning_states += boards.and(&winning[next]).len() * usize::from(exits);
                answer.reached[next] = answer.reached[next].or(&boards);
            }
        }
    }
    answer.states += answer.winning_states;
    answer.reached_cells = regions.touched_cells(maze.columns());
    answer
}

impl Answer {
    /// The puzzle's answer: the number of distinct winning boards.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The winning boards, in order.
    pub fn wins(&self) -> Vec<Board> {
        self.sorted(|mask| self.reached[mask].and(&WINNING[mask]))
    }

    /// Every reached board, winning or not, in order.
    pub fn boards(&self) -> Vec<Board> {
        self.sorted(|mask| self.reached[mask])
    }

    /// The number of reached states, the first and the winning ones included.
    pub fn states(&self) -> usize {
        self.states
    }

    /// The number of reached states whose board wins.
    pub fn winning_states(&self) -> usize {
        self.winning_states
    }

    /// The reached boards that do not win. The first cell is visited with every one of them.
    pub(crate) fn walking_boards(&self) -> usize {
        self.walking_boards
    }

    /// Whether some walk makes this board.
    pub fn reaches_board(&self, board: Board) -> bool {
        self.reached[usize::from(board.filled())].contains(board)
    }

    /// Whether some walk enters this cell.
    pub fn reaches_cell(&self, cell: Cell) -> bool {
        let (row, column) = (usize::from(cell.row), usize::from(cell.column));
        column < self.columns && self.reached_cells.get(row * self.columns + column) == Some(&true)
    }

    fn sorted(&self, letterings: impl Fn(usize) -> Letterings) -> Vec<Board> {
        let mut boards: Vec<_> = (0..MASKS).flat_map(|mask| letterings(mask).boards(mask as Squares)).collect();
        boards.sort_unstable();
        boards
    }
}
