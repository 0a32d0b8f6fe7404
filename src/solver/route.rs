//! Shortest routes, and why a board has none.

use super::bits;
use crate::puzzle::{Board, Cell, Maze, Move, Route, Rules, State, Step};

/// A shortest route from a state to a board, if there is one.
///
/// It searches only the boards that are part of the target, of which there are at most 512.
pub fn shortest_route(maze: &Maze, from: State, target: Board) -> Option<Route> {
    breadth_first(maze, Rules::Correct, from, |state| state.board.is_part_of(target), |state| state.board == target)
}

/// A shortest route to a cell that plays no move on the way, other than that cell's own.
pub(crate) fn quiet_route(maze: &Maze, from: State, to: Cell) -> Option<Route> {
    breadth_first(
        maze,
        Rules::Correct,
        from,
        |state| state.board == from.board || state.cell == to,
        |state| state.cell == to,
    )
}

/// No two `allowed` boards may fill the same squares.
fn breadth_first(
    maze: &Maze,
    rules: Rules,
    from: State,
    allowed: impl Fn(State) -> bool,
    arrived: impl Fn(State) -> bool,
) -> Option<Route> {
    struct Visit {
        state: State,
        /// The index of the visit that this one came from, and the step taken.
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

/// Whether a board is one of a maze's winning boards, and the first reason why not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It is, by this shortest route.
    Reached(Route),
    /// No line reads MOO or OOM.
    DoesNotWin,
    /// Whichever mark came last, Bessie would have won and stopped before it.
    NeverFirstWin,
    /// The maze has no cell with these moves.
    LacksMoves(Vec<Move>),
    /// The maze has the moves, but no walk plays them all and no others.
    NoWalk,
}

/// Finds a route to a winning board, or says why there is none.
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

/// The win that stops Bessie on the shortest walk that would otherwise make a board, if there is such a walk.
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
