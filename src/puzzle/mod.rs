//! The puzzle: boards, mazes, states, and the rules that take one state to the next.

mod board;
mod enum_with_all;
mod maze;
mod rules;

pub(crate) use board::Squares;
pub use board::{Board, Line, Mark, Move, ParseBoardError, Square};
pub(crate) use enum_with_all::enum_with_all;
pub use maze::{Cell, Maze, MazeError, ParseTileError, Step, Tile};
pub use rules::{ParseRouteError, Route, Rules, State};
