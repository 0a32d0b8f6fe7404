//! States and routes, and the rules that take one state to the next, with or without a mistake.

use std::{fmt, str::FromStr};

use super::{Board, Cell, Maze, Step, Tile, enum_with_all};

/// One moment of a walk through the maze: the player's cell, and the 3×3 board after any letter from that cell has been
/// written on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State {
    /// The maze cell that the player stands on.
    pub cell: Cell,
    /// The 3×3 board, with the letters that the player has written on it so far.
    pub board: Board,
}

impl State {
    /// Returns the state in which every walk begins: on the maze's start, with an empty board.
    pub fn start(maze: &Maze) -> Self {
        Self { cell: maze.start(), board: Board::EMPTY }
    }
}

enum_with_all! {
    /// The rules that a search follows: the puzzle's real rules, or a variant that deliberately has one common bug.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Rules {
        /// The puzzle's real rules, with no deliberate bug.
        #[default]
        Correct,
        /// A deliberate bug: the search marks only cells as seen, so it never returns to a cell with a different board.
        CellsOnly,
        /// A deliberate bug: the player keeps walking after the board has won.
        NoStop,
        /// A deliberate bug: a move tile overwrites a letter that is already on the board.
        Overwrite,
    }

    /// Every set of rules: the correct ones, and then each deliberately buggy variant.
    #[doc(hidden)]
    pub const ALL;
}

impl Rules {
    /// Returns the state after taking `step` from `from`, or `None` if a wall is in the way or the walk has already
    /// ended in a win.
    #[inline(always)]
    pub fn step(self, maze: &Maze, from: State, step: Step) -> Option<State> {
        let cell = from.cell.towards(step);
        match maze.tile(cell) {
            Tile::Wall => None,
            _ if self.stops(from.board) => None,
            tile => Some(State { cell, board: self.enter(from.board, tile) }),
        }
    }

    /// Returns what `board` becomes when the player steps onto `tile`, which may write a letter on it.
    #[inline(always)]
    pub(crate) fn enter(self, board: Board, tile: Tile) -> Board {
        match tile {
            Tile::Move(play) if self.overwrites() || !board.is_filled(play.square) => {
                board.with(play.square, Some(play.mark))
            }
            _ => board,
        }
    }

    /// Returns whether, under these rules, a move tile overwrites a letter that is already on the board.
    #[inline(always)]
    fn overwrites(self) -> bool {
        match self {
            Self::Overwrite => true,
            Self::Correct | Self::CellsOnly | Self::NoStop => false,
        }
    }

    /// Returns whether `board` ends the player's walk, as a winning board does under the correct rules.
    #[inline(always)]
    pub(crate) fn stops(self, board: Board) -> bool {
        match self {
            Self::NoStop => false,
            Self::Correct | Self::CellsOnly | Self::Overwrite => board.wins(),
        }
    }

    /// Returns the board to use in the key of a search's set of seen states. That is `board` itself, or the empty board
    /// under the deliberate bug of remembering only cells.
    #[cfg(not(target_family = "wasm"))]
    #[inline(always)]
    pub(crate) fn remembered_board(self, board: Board) -> Board {
        if self.remembers_board() { board } else { Board::EMPTY }
    }

    /// Returns whether a search tells apart two visits to one cell that have different boards.
    #[inline(always)]
    pub(crate) fn remembers_board(self) -> bool {
        match self {
            Self::CellsOnly => false,
            Self::Correct | Self::NoStop | Self::Overwrite => true,
        }
    }

    pub(crate) fn is_mistake(self) -> bool {
        self != Self::Correct
    }

    /// Returns a phrase for what a search does under these rules, such as "walking on after a win". It is worded to
    /// follow "the mistake of".
    pub(crate) const fn description(self) -> &'static str {
        match self {
            Self::Correct => "following the rules",
            Self::CellsOnly => "remembering only the cell",
            Self::NoStop => "walking on after a win",
            Self::Overwrite => "overwriting filled squares",
        }
    }
}

/// A walk through the maze, as a list of steps. It prints as their compass initials, such as `SEEEE`, and parses from
/// them in upper or lower case, ignoring spaces.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Route(pub Vec<Step>);

impl Route {
    /// Returns the states along the walk, starting with `from`, or `None` if `rules` do not allow one of the steps.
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

/// The error from parsing text that is not a [`Route`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{}` is not a step: a route is made of N, E, S and W", letter.escape_debug())]
#[non_exhaustive]
pub struct ParseRouteError {
    /// The first character that is not one of the directions `N`, `E`, `S` and `W`.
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
