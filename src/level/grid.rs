//! Builds a maze from parsed rows, with the checks that the text and RON formats share.

use super::{Problem, row::Row};
use crate::puzzle::{Maze, Tile};

/// Returns the error for a maze that is too large. `what` begins the message, as in "this row has 120 cells".
pub(super) fn over_the_limit(what: &str) -> Problem {
    Problem::new(format!("{what}, over the limit of {max} rows and {max} columns", max = Maze::MAX_SIDE))
}

pub(super) fn one_column() -> Problem {
    Problem::new("this maze has only one column, and a maze needs at least two").help("add `###` to each row")
}

pub(super) fn maze(rows: &[Row]) -> Result<Maze, Problem> {
    if let Some(extra) = rows.get(Maze::MAX_SIDE) {
        return Err(over_the_limit(&format!("this maze has {} rows", rows.len())).at(extra.span.clone()));
    }
    for row in rows {
        if let Some((_, extra)) = row.cells.get(Maze::MAX_SIDE) {
            return Err(over_the_limit(&format!("this row has {} cells", row.cells.len())).at(extra.clone()));
        }
    }
    if let Some((row, usual)) = odd_one_out(rows, |row| row.cells.len()) {
        return Err(Problem::new(format!("this row has {} cells, but others have {usual}", row.cells.len()))
            .at(row.span.clone())
            .help("every row needs the same number of cells"));
    }
    if let Some(row) = rows.iter().find(|row| row.cells.len() == 1) {
        return Err(one_column().at(row.span.clone()));
    }
    if let Some((row, _)) = odd_one_out(rows, |row| row.indent) {
        return Err(Problem::new(
            "this row does not line up with the others: it starts after another number of empty fields",
        )
        .at(row.span.clone())
        .help("write `...` for floor"));
    }

    let mut starts = rows.iter().flat_map(|row| &row.cells).filter(|(tile, _)| *tile == Tile::Start);
    let first_row = rows.first().map(|row| row.span.clone());
    if starts.next().is_none() {
        return Err(Problem::new("this maze has no start")
            .at(first_row)
            .help("write `BBB` in the cell where Bessie starts"));
    }
    if let Some((_, second)) = starts.next() {
        return Err(Problem::new("this is a second `BBB`")
            .at(second.clone())
            .help("a file holds one maze, with one start"));
    }
    let tiles: Vec<Vec<Tile>> = rows.iter().map(|row| row.cells.iter().map(|&(tile, _)| tile).collect()).collect();
    Maze::new(&tiles).map_err(|error| Problem::new(error.to_string()).at(first_row))
}

/// Returns the first row whose `measure` differs from the most common value, with that common value. If two values are
/// equally common, the one in the earlier row counts as the common one.
fn odd_one_out(rows: &[Row], measure: impl Fn(&Row) -> usize) -> Option<(&Row, usize)> {
    let usual =
        rows.iter().rev().map(&measure).max_by_key(|&value| rows.iter().filter(|row| measure(row) == value).count())?;
    Some((rows.iter().find(|row| measure(row) != usual)?, usual))
}
