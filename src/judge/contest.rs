//! Builds mazes that the contest could set: square, 3 to 25 cells on a side, and walled all round.

use crate::puzzle::{Maze, Tile};

/// The maximum number of rows, and of columns, in a maze of the programming contest that the puzzle comes from.
pub const LONGEST_SIDE: usize = 25;

/// The tiles inside a maze's outer wall, row by row.
pub(super) type Interior = Vec<Vec<Tile>>;

/// Puts a wall round `interior`, and pads it to a square with more wall below or to the right. Returns `None` if it
/// does not have exactly one start, or if the result is too large for the contest.
pub(super) fn walled(interior: &[Vec<Tile>]) -> Option<Maze> {
    let side = interior.iter().map(Vec::len).max()?.max(interior.len()) + 2;
    let mut rows = vec![vec![Tile::Wall; side]; side];
    for (row, tiles) in rows[1..].iter_mut().zip(interior) {
        row[1..=tiles.len()].copy_from_slice(tiles);
    }
    if side <= LONGEST_SIDE { Maze::new(&rows).ok() } else { None }
}

/// Returns the tiles inside the outer wall of `maze`, which must be walled all round.
pub(super) fn interior(maze: &Maze) -> Interior {
    maze.tile_rows().skip(1).take(maze.rows() - 2).map(|row| row[1..row.len() - 1].to_vec()).collect()
}

pub(super) fn transposed(rows: &[Vec<Tile>]) -> Interior {
    (0..rows.first().map_or(0, Vec::len)).map(|column| rows.iter().map(|row| row[column]).collect()).collect()
}

/// Returns `rows` without the rows and columns of solid wall at their edges.
pub(super) fn cropped(rows: &[Vec<Tile>]) -> Interior {
    let crop = |rows: &[Vec<Tile>]| {
        let is_open = |row: &Vec<Tile>| row.iter().any(|&tile| tile != Tile::Wall);
        let kept = rows.iter().position(is_open).zip(rows.iter().rposition(is_open));
        transposed(kept.map_or(&[], |(first, last)| &rows[first..=last]))
    };
    crop(&crop(rows))
}

/// Returns `maze` in the form that the programming contest requires: square, and walled all round. Its answer is
/// unchanged. Returns `None` if it would be larger than the contest allows.
pub fn fit_for_contest(maze: &Maze) -> Option<Maze> {
    let is_walled = maze.cells().all(|cell| !maze.is_on_edge(cell) || maze.tile(cell) == Tile::Wall);
    if is_walled && maze.rows() == maze.columns() && maze.rows() <= LONGEST_SIDE {
        return Some(maze.clone());
    }
    walled(&cropped(&maze.tile_rows().map(<[Tile]>::to_vec).collect::<Interior>()))
}

/// Returns the row and column of each cell, in order, of a corridor that winds back and forth along every other row of
/// a square with this `side`.
pub(super) fn winding_path(side: usize) -> Vec<(usize, usize)> {
    let mut path = Vec::new();
    for row in (0..side).step_by(2) {
        let column = |step: usize| if row % 4 == 0 { step } else { side - 1 - step };
        path.extend((0..side).map(|step| (row, column(step))));
        if row + 1 < side {
            path.push((row + 1, column(side - 1)));
        }
    }
    path
}

/// Returns a square grid of walls with `tiles` laid along a corridor that winds back and forth, or `None` if they do
/// not fit.
pub(super) fn lay_along_winding_path(tiles: &[Tile], side: usize) -> Option<Interior> {
    let (path, mut rows) = (winding_path(side), vec![vec![Tile::Wall; side]; side]);
    path.iter().zip(tiles).for_each(|(&(row, column), &tile)| rows[row][column] = tile);
    (tiles.len() <= path.len()).then_some(rows)
}
