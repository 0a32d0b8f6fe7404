//! Finds shortest routes to a board or a cell, and explains why a board cannot be reached.

use super::bits;
use crate::puzzle::{Board, Cell, Maze, Move, Route, Rules, State, Step};

/// Returns a shortest route from the state `from` to the board `target`, or `None` if there is no route.
///
/// Only boards whose letters are all on `target` are searched, and there are at most 512 of those.
pub fn shortest_route(maze: &Maze, from: State, target: Board) -> Option<Route> {
    breadth_first(maze, Rules::Correct, from, |state| state.board.is_part_of(target), |state| state.board == target)
}

/// Returns a shortest route to the cell `to` that does not change the board before its last step, or `None` if there is
/// no such route.
pub(crate) fn route_keeping_board(maze: &Maze, from: State, to: Cell) -> Option<Route> {
    breadth_first(
        maze,
        Rules::Correct,
        from,
        |state| state.board == from.board || state.cell == to,
        |state| state.cell == to,
    )
}

/// Returns a shortest route to a state that `arrived` accepts, through only states that `allowed` accepts. Seen states
/// are told apart by cell and filled squares alone, so no two allowed boards may fill the same squares.
fn breadth_first(
    maze: &Maze,
    rules: Rules,
    from: State,
    allowed: impl Fn(State) -> bool,
    arrived: impl Fn(State) -> bool,
) -> Option<Route> {
    struct Visit {
        state: State,
        /// The index of the visit that this one was reached from, and the step that was taken. The first visit has
        /// `None`.
        origin: Option<(u32, Step)>,
    }

    let mut seen = vec![0; 512 * maze.area() / 64];
    let mut visits = vec![Visit { state: from, origin: None }];
    let mut head = 0;
    while !arrived(visits.get(head)?.state) {
        for step in Step::ALL {
            if let Some(next) = rules.step(maze, visits[head].state, step)
                && allowed(next)
                && bits::insert(&mut seen, usize::from(next.board.filled()) * maze.area() + maze.index(next.cell))
            {
                visits.push(Visit { state: next, origin: Some((head as u32, step)) });
            }
        }
        head += 1;
    }
    let origins = std::iter::successors(visits[head].origin, |&(index, _)| visits[index as usize].origin);
    let mut steps: Vec<_> = origins.map(|(_, step)| step).collect();
    steps.reverse();
    Some(Route(steps))
}

/// The answer to whether a board is one of a maze's winning boards: a route to it, or the first reason why it is not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The board is one of the maze's winning boards, and this is a shortest route to it.
    Reached(Route),
    /// No line of the board reads MOO or OOM.
    DoesNotWin,
    /// Whichever of the board's letters was written last, the player would already have won and stopped before it.
    NeverFirstWin,
    /// The board needs these move tiles, and the maze has none of them.
    LacksMoves(Vec<Move>),
    /// The maze has a move tile for each of the board's letters, but no walk writes all of those letters and no others.
    NoWalk,
}

/// Finds a shortest route that wins with `board`, or returns the reason why there is none.
pub fn why_not(maze: &Maze, board: Board) -> Verdict {
    let lacking: Vec<_> = board.moves().filter(|&play| maze.moves().all(|(_, other)| other != play)).collect();
    if !board.wins() {
        Verdict::DoesNotWin
    } else if !board.can_be_first_win() {
        Verdict::NeverFirstWin
    } else if !lacking.is_empty() {
        Verdict::LacksMoves(lacking)
    } else {
        shortest_route(maze, State::start(maze), board).map_or(Verdict::NoWalk, Verdict::Reached)
    }
}

/// Returns the earlier winning board that ends the shortest walk that would otherwise produce `board`. Returns `None`
/// if no walk would produce `board` even if wins did not end it, or if the shortest meets no earlier win.
pub(crate) fn blocking_win(maze: &Maze, board: Board) -> Option<Board> {
    let start = State::start(maze);
    let route =
        breadth_first(maze, Rules::NoStop, start, |state| state.board.is_part_of(board), |state| state.board == board)?;
    route
        .states(maze, Rules::NoStop, start)?
        .into_iter()
        .map(|state| state.board)
        .find(|&met| met.wins() && met != board)
}
