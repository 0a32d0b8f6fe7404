//! The fast count, which finds a maze's winning boards and counts its states without visiting the states one by one.

use super::{
    bits,
    board_set::{BoardSet, PATTERNS, WINNING},
    regions::{Bits, Region, Regions},
};
use crate::puzzle::{Board, Cell, Maze, Move, Rules, Squares, State};

/// The result of solving a maze: the boards and cells that the player can reach, and the number of reachable states,
/// which are pairs of a cell and a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The boards that can be reached, grouped and indexed by their set of filled squares.
    reached: Vec<BoardSet>,
    reached_cells: Vec<bool>,
    columns: usize,
    count: usize,
    walking_boards: usize,
    states: usize,
    winning_states: usize,
}

/// Solves `maze` from its start, with an empty board.
pub fn count(maze: &Maze) -> Answer {
    count_from(maze, State::start(maze))
}

/// Solves `maze` from the state `from`. If that cell holds a move tile for an empty square of the board, its letter is
/// written first. If the cell is a wall, nothing is reached.
pub fn count_from(maze: &Maze, from: State) -> Answer {
    count_observed(maze, from, &mut ())
}

/// Callbacks for each step of the solver that counts winning boards. Plain counting uses `()`, whose calls are compiled
/// away.
pub(super) trait Observer {
    /// Reports the reachable boards whose filled squares are exactly `pattern`, split into those that win and those
    /// that do not.
    #[inline(always)]
    fn gathered(&mut self, _pattern: Squares, _wins: BoardSet, _walking: BoardSet) {}

    /// Reports the maze cells that the player can walk without changing the boards last passed to `gathered`. It is not
    /// called if those boards all win.
    #[inline(always)]
    fn flooded<B: Bits>(&mut self, _regions: &Regions<B>, _region: &Region) {}
}

impl Observer for () {}

/// Solves `maze` from the state `from`, and reports each step to `observer`.
pub(super) fn count_observed(maze: &Maze, from: State, observer: &mut impl Observer) -> Answer {
    if maze.rows().max(maze.columns()) < u32::BITS as usize {
        count_with::<u32>(maze, from, observer)
    } else {
        count_with::<u128>(maze, from, observer)
    }
}

fn count_with<B: Bits>(maze: &Maze, from: State, observer: &mut impl Observer) -> Answer {
    let mut answer = Answer {
        reached: vec![BoardSet::default(); PATTERNS],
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
    // A move only adds a square, so in rising order each pattern comes after all the patterns that lead to it.
    for pattern in 0..PATTERNS {
        let reached = answer.reached[pattern];
        if reached.is_empty() {
            continue;
        }
        let (wins, walking) = (reached.and(&winning[pattern]), reached.without(&winning[pattern]));
        answer.count += wins.len();
        observer.gathered(pattern as Squares, wins, walking);
        if walking.is_empty() {
            continue;
        }
        let region = regions.region(pattern as Squares);
        observer.flooded(&regions, &region);
        answer.walking_boards += walking.len();
        answer.states += walking.len() * region.cells as usize;
        for (index, &exits) in region.exits.iter().enumerate() {
            if exits > 0 {
                let play = Move::from_index(index);
                let (next, boards) = (pattern | usize::from(play.square.bit()), walking.after(play));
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
    /// Returns the puzzle's answer: the number of distinct winning boards.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Returns the winning boards that can be reached, sorted.
    pub fn wins(&self) -> Vec<Board> {
        self.sorted(|pattern| self.reached[pattern].and(&WINNING[pattern]))
    }

    /// Returns every board that can be reached, winning or not, sorted.
    pub fn boards(&self) -> Vec<Board> {
        self.sorted(|pattern| self.reached[pattern])
    }

    /// Returns the number of states that can be reached, including the first state and the winning ones.
    pub fn states(&self) -> usize {
        self.states
    }

    /// Returns the number of reachable states whose board wins.
    pub fn winning_states(&self) -> usize {
        self.winning_states
    }

    /// Returns the number of reachable boards that do not win. The player can walk back to the starting cell with each
    /// of them.
    pub(crate) fn walking_boards(&self) -> usize {
        self.walking_boards
    }

    /// Returns whether some walk through the maze produces `board`.
    pub fn reaches_board(&self, board: Board) -> bool {
        self.reached[usize::from(board.filled())].contains(board)
    }

    /// Returns whether some walk enters `cell`.
    pub fn reaches_cell(&self, cell: Cell) -> bool {
        let (row, column) = (usize::from(cell.row), usize::from(cell.column));
        column < self.columns && self.reached_cells.get(row * self.columns + column) == Some(&true)
    }

    fn sorted(&self, board_set: impl Fn(usize) -> BoardSet) -> Vec<Board> {
        // A bit set gives its members in order, which is quicker than sorting thousands of boards.
        let mut members = [0; Board::COUNT.div_ceil(64)];
        for pattern in (0..PATTERNS).filter(|&pattern| !self.reached[pattern].is_empty()) {
            for board in board_set(pattern).boards(pattern as Squares) {
                bits::insert(&mut members, board.index());
            }
        }
        bits::ones(members).map(Board::from_index).collect()
    }
}
