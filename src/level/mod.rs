//! Reads and writes levels, in the contest's text format and in RON.

mod built_in;
mod diagnostic;
mod grid;
mod plan;
mod ron_level;
pub(crate) mod ron_source;
mod row;
pub(crate) mod source;
mod text;
mod wrapping;

pub use built_in::{built_in, built_in_names};
pub use diagnostic::Diagnostic;
#[cfg(not(target_family = "wasm"))]
pub(crate) use diagnostic::printable;
pub(crate) use diagnostic::{Problem, Span};
#[doc(hidden)]
pub use plan::Plan;

use crate::puzzle::{Maze, Tile};
use source::Source;

/// The maximum size of a level file or stream, in bytes: 1 MiB.
pub const MAX_BYTES: usize = 1 << 20;

/// A maze with its name, description and expected number of winning boards.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// The level's name. It may be empty.
    pub name: String,
    /// A sentence or two about what the level shows. It may be empty.
    pub description: String,
    /// The number of winning boards that the level's author expects, if the file gives one.
    pub expected: Option<usize>,
    /// The level's maze.
    pub maze: Maze,
}

impl Level {
    /// Creates a level from `maze`, with no name, description or expected number of winning boards.
    pub fn new(maze: Maze) -> Self {
        Self { name: String::new(), description: String::new(), expected: None, maze }
    }

    /// Returns the contents of a file that holds the level in `format`. The text format keeps only the maze.
    pub fn write(&self, format: Format) -> String {
        match format {
            Format::Text => text::write(&self.maze),
            Format::Ron => ron_level::write(self),
        }
    }
}

/// A file format for levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The input format of the programming contest that the puzzle comes from: a size, and then rows of three-character
    /// cells.
    Text,
    /// The RON format, version 1, which also holds the name, the description and the expected number of winning boards.
    Ron,
}

/// The result of reading a level file: the level, the format that it was in, and any warnings.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Loaded {
    /// The level that was read.
    pub level: Level,
    /// The format that was detected from the file's content.
    pub format: Format,
    /// Warnings about things that may be mistakes, but did not stop the level from being read.
    pub warnings: Vec<Diagnostic>,
    /// Phrases, such as "the comments", that name the parts of the file that would be lost if the level were saved over
    /// it.
    pub(crate) extras: Vec<&'static str>,
}

impl Loaded {
    /// Returns `level` as if it had been read from a clean RON file.
    pub(crate) fn of(level: Level) -> Self {
        Self { level, format: Format::Ron, warnings: Vec::new(), extras: Vec::new() }
    }
}

/// Reads a level from a file's bytes, and detects their format and encoding. `name` is the file's name in messages.
///
/// # Errors
/// Fails if the bytes do not hold exactly one valid maze. The error gives the place and the cause.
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
        .map_err(|problem| source.error(if plan::looks_like_plan(&source.text) { as_plan() } else { problem }))?;
    add_warnings(&mut loaded, &source);
    Ok(loaded)
}

/// Reads the level in RON that is the part `span` of `source`.
pub(crate) fn read_within(source: &Source, span: Span) -> Result<Loaded, Diagnostic> {
    let read = ron_level::read(&source.text[span.clone()]);
    let mut loaded = read.map_err(|problem| source.error(problem.shifted(span.start)))?;
    add_warnings(&mut loaded, source);
    Ok(loaded)
}

/// Returns whether `text` has a row of a maze, so that it was meant as a level even if it cannot be read as one.
pub(crate) fn has_maze_row(text: &str) -> bool {
    text.lines().map(|line| row::Line::new(line, 0)).any(|line| line.is_row() && line.has_start_or_move())
}

/// Adds to `loaded`, which was read from `source`, the warnings that apply to a level in any format.
fn add_warnings(loaded: &mut Loaded, source: &Source) {
    let Level { name, description, maze, .. } = &loaded.level;
    if let Some(cell) = maze.cells().find(|&cell| maze.is_on_edge(cell) && maze.tile(cell) != Tile::Wall) {
        let problem = Problem::new(format!("the maze has an open edge at cell {cell}"))
            .help("everything outside counts as wall; if this is a paste, check that it is whole");
        loaded.warnings.push(source.error(problem).into_warning());
    }
    let texts = [("name", name), ("description", description)];
    if let Some(warning) = texts.into_iter().find_map(|(what, text)| source.warning_if_misread(what, text)) {
        loaded.warnings.push(warning);
        loaded.extras.push("the bytes that are not UTF-8");
    }
}
