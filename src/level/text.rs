//! Reads and writes the contest's text format. The reader accepts the ways in which people paste and type it.

use super::{
    Format, Level, Loaded, Problem, grid,
    row::{Line, Row},
    wrapping::unwrapped,
};
use crate::puzzle::{Maze, Tile};

pub(super) fn write(maze: &Maze) -> String {
    match (maze.rows(), maze.columns()) {
        (rows, columns) if rows == columns => format!("{rows}\n{maze}"),
        (rows, columns) => format!("{rows} {columns}\n{maze}"),
    }
}

pub(super) fn read(text: &str) -> Result<Loaded, Problem> {
    read_bare(text).or_else(|problem| {
        let bare = unwrapped(text);
        if bare == text {
            return Err(problem);
        }
        Ok(Loaded { extras: vec!["the text around the maze"], ..read_bare(&bare)? })
    })
}

fn read_bare(text: &str) -> Result<Loaded, Problem> {
    let lines = lines(text);
    let (Some(first), Some(last)) = (lines.iter().position(Line::is_row), lines.iter().rposition(Line::is_row)) else {
        if let Some(start) = lines.iter().find(|line| line.len() == 3 && line.has_start_or_move()) {
            return Err(grid::one_column().at(start.span.clone()));
        }
        let cause = if lines.is_empty() { "no maze: this is empty" } else { "no maze was found" };
        return Err(Problem::new(cause).help("a maze is rows of three-character cells, such as `###BBBM11O12O13###`"));
    };
    let (mut before, body, after) = (&lines[..first], &lines[first..=last], &lines[last + 1..]);
    let size = before.last().map(Size::read).transpose()?.flatten();
    if size.is_some() {
        before = &before[..first - 1];
    }

    let rows = rows(body)?;
    let maze = grid::maze(&rows)?;
    check_prose(before.iter().rev(), &rows[0], "top")?;
    check_prose(after.iter(), &rows[rows.len() - 1], "bottom")?;
    if let Some(size) = size {
        size.check(&maze).map_err(|problem| problem.at(lines[first - 1].span.clone()))?;
    }

    let mut extras = Vec::new();
    if !before.is_empty() || !after.is_empty() {
        extras.push("the text around the maze");
    }
    if body.iter().any(Line::has_separators) {
        extras.push("the separators between cells");
    }
    Ok(Loaded { level: Level::new(maze), format: Format::Text, warnings: Vec::new(), extras })
}

/// Splits `text` at each `separator`, and returns the pieces that are not blank or mere formatting, such as a Markdown
/// code fence. `offset` is the byte offset of `text` in its file.
fn split(text: &str, offset: usize, separator: fn(char) -> bool) -> impl Iterator<Item = Line<'_>> {
    let mut start = offset;
    let pieces = text.split_inclusive(separator).map(move |piece| {
        start += piece.len();
        Line::new(piece.trim_end_matches(separator), start - piece.len())
    });
    pieces.filter(|line| !line.is_skipped())
}

/// Returns the lines of `text` that are not blank or mere formatting, such as a Markdown code fence. A maze that was
/// pasted on a single line is split into rows at its spaces.
fn lines(text: &str) -> Vec<Line<'_>> {
    let mut lines: Vec<_> = split(text, 0, |character| character == '\n').collect();
    let mut rows = (0..lines.len()).filter(|&index| lines[index].is_row());
    if let (Some(only), None) = (rows.next(), rows.next()) {
        let mut pieces: Vec<_> = split(lines[only].text, lines[only].span.start, char::is_whitespace).collect();
        if pieces.iter().filter(|piece| piece.is_row()).count() >= 2 {
            // A size written as `ROWS COLUMNS` was split at its space too, so join its two numbers again.
            let first = pieces.iter().position(Line::is_row).unwrap_or(0);
            let is_number = |piece: &Line| piece.text.bytes().all(|byte| byte.is_ascii_digit());
            if first >= 2 && pieces[first - 2..first].iter().all(is_number) {
                let span = pieces[first - 2].span.start..pieces[first - 1].span.end;
                pieces.splice(first - 2..first, [Line::new(&text[span.clone()], span.start)]);
            }
            lines.splice(only..=only, pieces);
        }
    }
    lines
}

fn rows(body: &[Line]) -> Result<Vec<Row>, Problem> {
    let (mut rows, mut has_start) = (Vec::new(), false);
    for line in body {
        if !line.is_row() {
            if has_start && rows.last().is_some_and(is_all_hay) {
                return Err(Problem::new("a second maze seems to follow this line")
                    .at(line.span.clone())
                    .help("put each maze in a file of its own"));
            }
            if line.valid_cells() == 0 {
                return Err(Problem::new("this line is inside the maze, but is not a row of cells")
                    .at(line.span.clone())
                    .help("move it above or below the maze"));
            }
        }
        let row = line.row()?;
        has_start |= row.cells.iter().any(|(tile, _)| *tile == Tile::Start);
        rows.push(row);
    }
    Ok(rows)
}

fn is_all_hay(row: &Row) -> bool {
    row.cells.iter().all(|(tile, _)| *tile == Tile::Wall)
}

/// Checks that the text above or below a maze can be ignored, that is, that it cannot be a mistyped row of the maze.
/// `prose` gives the lines, nearest first. `edge` is the maze's row next to them, and `side` is "top" or "bottom".
fn check_prose<'a>(prose: impl Iterator<Item = &'a Line<'a>>, edge: &Row, side: &str) -> Result<(), Problem> {
    let near: Vec<_> = prose.take(2).collect();
    let Some(nearest) = near.first() else {
        return Ok(());
    };
    // A typo in a narrow row leaves too few cells for it to count as a row, and a stray line end splits a row in two.
    // So test the nearest line alone, and then the nearest two together.
    let is_damaged_row = (1..=near.len()).any(|count| {
        let length: usize = near[..count].iter().map(|line| line.len()).sum();
        let cells: usize = near[..count].iter().map(|line| line.valid_cells()).sum();
        length.abs_diff(edge.cells.len() * 3) <= 1 && cells + 1 >= edge.cells.len()
    });
    if is_damaged_row {
        let fallback = || Problem::new("this looks like part of a row of cells").at(nearest.span.clone());
        Err(nearest.row().err().unwrap_or_else(fallback))
    } else if is_all_hay(edge) {
        Ok(())
    } else {
        Err(Problem::new(format!("this line is not a row of cells, and the maze's {side} row is open"))
            .at(nearest.span.clone())
            .help("if it is a row, mend it: a cell is three characters; if not, delete it or close the maze with a row of `###`"))
    }
}

/// The size of a maze, as declared on the line above its rows.
struct Size {
    rows: usize,
    columns: usize,
}

impl Size {
    /// Parses a line of the form `N`, `ROWS COLUMNS` or `ROWSxCOLUMNS`. Returns `None` for any other line, and an error
    /// if the size is over the limit.
    fn read(line: &Line) -> Result<Option<Self>, Problem> {
        let text = line.words().collect::<Vec<_>>().join(" ").replacen(['x', 'X', '×'], " ", 1);
        let numbers: Vec<_> = text.split_whitespace().collect();
        let (&[rows @ columns] | &[rows, columns]) = &numbers[..] else {
            return Ok(None);
        };
        if !numbers.iter().all(|number| number.bytes().all(|byte| byte.is_ascii_digit())) {
            return Ok(None);
        }
        let side = |number: &str| number.parse().ok().filter(|&side| side <= Maze::MAX_SIDE);
        match (side(rows), side(columns)) {
            (Some(rows), Some(columns)) => Ok(Some(Self { rows, columns })),
            _ => Err(grid::over_the_limit("this size is too large").at(line.span.clone())),
        }
    }

    fn check(&self, maze: &Maze) -> Result<(), Problem> {
        for (what, declared, found) in [("rows", self.rows, maze.rows()), ("columns", self.columns, maze.columns())] {
            if declared != found {
                return Err(Problem::new(format!("the size says {declared} {what}, but the maze has {found}"))
                    .help("check that the maze is whole, then correct or delete the size"));
            }
        }
        Ok(())
    }
}
