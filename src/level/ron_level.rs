//! Reads and writes levels in the RON format, version 1.

use serde::Deserialize;

use super::{Format, Level, Loaded, Problem, grid, ron_source::RonSource, row::Line};
use crate::puzzle::{Maze, Tile};

const VERSION: u32 = 1;
const FIELDS: [&str; 5] = ["version", "name", "description", "expected", "maze"];

#[derive(Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
struct LevelFile {
    #[serde(rename = "version")]
    _version: Option<u32>,
    name: Option<String>,
    description: Option<String>,
    expected: Option<usize>,
    maze: Vec<String>,
}

/// Returns whether `text` should be read as RON: it contains `maze: [`, or opens a struct with one of a level's fields.
pub(super) fn is_ron(text: &str) -> bool {
    let opens_list =
        |rest: &str| rest.trim_start().strip_prefix(':').is_some_and(|rest| rest.trim_start().starts_with('['));
    text.split("maze").skip(1).any(opens_list) || RonSource::new(text).opens_with(&FIELDS)
}

pub(super) fn read(text: &str) -> Result<Loaded, Problem> {
    let source = RonSource::new(text);
    let file: LevelFile = source.parse("level", VERSION)?;
    let maze = plain_maze(&file.maze).map_or_else(|| typed_maze(&file.maze, &source), Ok)?;
    let level = Level {
        name: file.name.unwrap_or_default(),
        description: file.description.unwrap_or_default(),
        expected: file.expected,
        maze,
    };
    let extras = if source.has_comments { vec!["the comments"] } else { Vec::new() };
    Ok(Loaded { level, format: Format::Ron, warnings: Vec::new(), extras })
}

/// Returns the maze whose `rows` are just as the program writes them, or `None` if they are anything else. This is many
/// times as quick as [`typed_maze`], which matters for a set of a hundred large levels.
fn plain_maze(rows: &[String]) -> Option<Maze> {
    let tiles = |row: &String| {
        let (cells, rest) = row.as_bytes().as_chunks::<3>();
        rest.is_empty().then(|| cells.iter().map(|cell| Tile::parse(cell.map(char::from))).collect())?
    };
    Maze::new(&rows.iter().map(tiles).collect::<Option<Vec<Vec<_>>>>()?).ok()
}

/// Reads the `strings` of `source` as people type them, and points at whatever is wrong with them.
fn typed_maze(strings: &[String], source: &RonSource) -> Result<Maze, Problem> {
    let list = source.root().field("maze");
    let mut items = list.into_iter().flat_map(|list| list.items());

    let mut rows = Vec::new();
    for string in strings {
        let item = items.next();
        let whole = item.and_then(|item| item.span());
        let row = match item.and_then(|item| item.literal_start(string)) {
            Some(start) => Line::new(string, start).row()?,
            // Escapes shift the columns, so the best that a message can do is mark the whole string.
            None => Line::new(string, 0)
                .row()
                .map_err(|problem| problem.at(whole.clone()))?
                .moved_to(whole.unwrap_or_default()),
        };
        if !row.cells.is_empty() {
            rows.push(row);
        }
    }
    if rows.is_empty() {
        return Err(Problem::new("no maze: the list of rows is empty").at(list.and_then(|list| list.span())));
    }
    grid::maze(&rows)
}

pub(super) fn write(level: &Level) -> String {
    let mut text = format!("(\n    version: {VERSION},\n");
    for (field, value) in [("name", &level.name), ("description", &level.description)] {
        if !value.is_empty() {
            // RON reads Rust's string escapes. The `ron` crate's writer would also escape every apostrophe, which is
            // harder to read and would change the files that are written.
            text += &format!("    {field}: {value:?},\n");
        }
    }
    if let Some(expected) = level.expected {
        text += &format!("    expected: {expected},\n");
    }
    let rows: String = level.maze.text_rows().map(|row| format!("        \"{row}\",\n")).collect();
    text + "    maze: [\n" + &rows + "    ],\n)\n"
}
