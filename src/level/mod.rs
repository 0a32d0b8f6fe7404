//! Levels, read from and written to the contest's text and RON.

mod built_in;
mod diagnostic;
mod grid;
mod plan;
mod ron_level;
pub(crate) mod ron_source;
mod row;
pub(crate) mod source;
mod text;

pub use built_in::{built_in, built_in_names};
pub use diagnostic::Diagnostic;
pub(crate) use diagnostic::{Problem, printable};
#[doc(hidden)]
pub use plan::Plan;

use crate::puzzle::{Maze, Tile};
use source::Source;

/// The most bytes that a level file or stream may hold: 1 MiB.
pub const MAX_BYTES: usize = 1 << 20;

/// A maze with its name, description and expected answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// What the level is called. It may be empty.
    pub name: String,
    /// The point that the level makes. It may be empty.
    pub description: String,
    /// The number of winning boards, as the level's author gave it.
    pub expected: Option<usize>,
    /// The maze.
    pub maze: Maze,
}

impl Level {
    /// A level that is only a maze.
    pub fn new(maze: Maze) -> Self {
        Self { name: String::new(), description: String::new(), expected: None, maze }
    }

    /// The level in a format. Text holds only the maze.
    pub fn write(&self, format: Format) -> String {
        match format {
            Format::Text => text::write(&self.maze),
            Format::Ron => ron_level::write(self),
        }
    }
}

/// A way to write a level down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The contest's input.
    Text,
    /// RON, version 1.
    Ron,
}

/// A level, and what else its file had to say.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Loaded {
    /// The level.
    pub level: Level,
    /// The format that the content turned out to be in.
    pub format: Format,
    /// What may be a mistake, though the level could be read.
    pub warnings: Vec<Diagnostic>,
    /// What the file holds that writing the level again would lose.
    pub(crate) extras: Vec<&'static str>,
}

/// Reads a level in whichever format and encoding it is. Messages call the file `name`.
///
/// # Errors
/// If the bytes are not exactly one maze. The error names the place and the cause.
///
/// ```
/// let error = maze_tac_toe::level::read(b"###BBBM14###", "barn.txt").unwrap_err();
/// assert_eq!(error.line_and_column(), Some((1, 7)));
/// ```
pub fn read(bytes: &[u8], name: &str) -> Result<Loaded, Diagnostic> {
    let source = Source::decode(bytes, name)?;
    let read = if ron_level::is_ron(&source.text) { ron_level::read } else { text::read };
    let as_plan = || {
        Problem::new("this is a plan, drawn one character a cell, and not yet a level")
            .help("`maze-tac-toe generate --walls FILE` keeps its walls and scatters moves on it")
    };
    let mut loaded = read(&source.text)
        .map_err(|problem| source.error(if plan::is_meant(&source.text) { as_plan() } else { problem }))?;

    let maze = &loaded.level.maze;
    if let Some(cell) = maze.cells().find(|&cell| maze.is_on_edge(cell) && maze.tile(cell) != Tile::Wall) {
        let problem = Problem::new(format!("the maze has an open edge at cell {cell}"))
            .help("everything outside counts as wall; if this is a paste, check that it is whole");
        loaded.warnings.push(source.error(problem).into_warning());
    }
    Ok(loaded)
}
