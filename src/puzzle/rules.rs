//! States, and the one function that takes a step.

use std::{fmt, str::FromStr};

use super::{Board, Cell, Maze, Step, Tile};

/// A cell, and the board after that cell's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State {
    /// Where Bessie stands.
    pub cell: Cell,
    /// What she carries.
    pub board: Board,
}

impl State {
    /// Bessie on the start with an empty board.
    pub fn start(maze: &Maze) -> Self {
        Self { cell: maze.start(), board: Board::EMPTY }
    }
}

/// The puzzle's rules, or those rules with one classic mistake.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// The puzzle as it is set.
    #[default]
    Correct,
    /// The search remembers cells, not states, so it never returns to a cell with another board.
    CellsOnly,
    /// Bessie walks on after a win.
    NoStop,
    /// A move replaces the mark on a filled square.
    Overwrite,
}

impl Rules {
    /// The state after one step, or `None` if hay is in the way or Bessie has stopped.
    #[inline(always)]
    pub fn step(self, maze: &Maze, from: State, step: Step) -> Option<State> {
        let cell = from.cell.towards(step);
        match maze.tile(cell) {
            Tile::Wall => None,
            _ if self.stops(from.board) => None,
            tile => Some(State { cell, board: self.enter(from.board, tile) }),
        }
    }

    /// The board after entering a tile.
    #[inline(always)]
    pub(crate) fn enter(self, board: Board, tile: Tile) -> Board {
        match tile {
            Tile::Move(play) if self == Self::Overwrite || !board.is_filled(play.square) => {
                board.with(play.square, Some(play.mark))
            }
            _ => board,
        }
    }

    /// Whether a walk ends on this board.
    #[inline(always)]
    pub(crate) fn stops(self, board: Board) -> bool {
        self != Self::NoStop && board.wins()
    }

    /// What a search remembers of the board, besides the cell, of a state that it has met.
    #[inline(always)]
    pub(crate) fn remembered(self, board: Board) -> Board {
        if self.remembers_board() { board } else { Board::EMPTY }
    }

    #[inline(always)]
    pub(crate) fn remembers_board(self) -> bool {
        self != Self::CellsOnly
    }

    pub(crate) fn is_mistake(self) -> bool {
        self != Self::Correct
    }

    /// What a search under these rules does, to follow "the mistake of".
    pub(crate) const fn habit(self) -> &'static str {
        match self {
            Self::Correct => "following the rules",
            Self::CellsOnly => "remembering only the cell",
            Self::NoStop => "walking on after a win",
            Self::Overwrite => "overwriting filled squares",
        }
    }
}

/// A walk, as its steps. It prints as their letters, `SEEEE`, and parses from them in either case, with any spaces.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Route(pub Vec<Step>);

impl Route {
    /// The states along the walk, `from` first, or `None` if a step breaks the rules.
    pub fn states(&self, maze: &Maze, rules: Rules, from: State) -> Option<Vec<State>> {
        let mut states = vec![from];
        let mut state = from;
        for &step in &self.0 {
            state = rules.step(maze, state, step)?;
            states.push(state);
        }
        Some(states)
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|step| write!(f, "{}", step.letter()))
    }
}

/// The text is not a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{}` is not a step: a route is made of N, E, S and W", letter.escape_debug())]
#[non_exhaustive]
pub struct ParseRouteError {
    /// The first character that is not a step.
    pub letter: char,
}

impl FromStr for Route {
    type Err = ParseRouteError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let step = |letter: char| {
            Step::ALL
                .into_iter()
                .find(|step| step.letter() == letter.to_ascii_uppercase())
                .ok_or(ParseRouteError { letter })
        };
        text.chars().filter(|letter| !letter.is_whitespace()).map(step).collect::<Result<_, _>>().map(Self)
    }
}
