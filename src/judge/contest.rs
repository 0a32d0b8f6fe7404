//! The mazes that the contest could set: square, 3 to 25 a side, and walled all round.

use crate::puzzle::{Maze, Tile};

pub const LONGEST_SIDE: usize = 25;

/// What lies within the outer wall, row by row.
pub(super) type Inside = Vec<Vec<Tile>>;

/// Walled, and filled out to a square with more wall below or to the right. It needs one start.
pub(super) fn walled(inside: &[Vec<Tile>]) -> Option<Maze> {
    let side = inside.iter().map(Vec::len).max()?.max(inside.len()) + 2;
    let mut rows = vec![vec![Tile::Wall; side]; side];
    for (row, tiles) in rows[1..].iter_mut().zip(inside) {
        row[1..=tiles.len()].copy_from_slice(tiles);
    }
    Maze::new(&rows).ok().filter(|_| side <= LONGEST_SIDE)
}

/// Of a maze that is walled.
pub(super) fn inside(maze: &Maze) -> Inside {
    maze.tile_rows().skip(1).take(maze.rows() - 2).map(|row| row[1..row.len() - 1].to_vec()).collect()
}

pub(super) fn transposed(rows: &[Vec<Tile>]) -> Inside {
    (0..rows.first().map_or(0, Vec::len)).map(|column| rows.iter().map(|row| row[column]).collect()).collect()
}

/// Without the rows and columns of solid wall at its edges.
pub(super) fn cropped(rows: &[Vec<Tile>]) -> Inside {
    let crop = |rows: &[Vec<Tile>]| {
        let is_open = |row: &Vec<Tile>| row.iter().any(|&tile| tile != Tile::Wall);
        let kept = rows.iter().position(is_open).zip(rows.iter().rposition(is_open));
        transposed(kept.map_or(&[], |(first, last)| &rows[first..=last]))
    };
    crop(&crop(rows))
}

/// The maze, with any wall that it lacks. Its answer is the same. `None` if that makes it too large.
pub fn fit_for_contest(maze: &Maze) -> Option<Maze> {
    let is_walled = maze.cells().all(|cell| !maze.is_on_edge(cell) || maze.tile(cell) == Tile::Wall);
    if is_walled && maze.rows() == maze.columns() && maze.rows() <= LONGEST_SIDE {
        return Some(maze.clone());
    }
    walled(&cropped(&maze.tile_rows().map(<[Tile]>::to_vec).collect::<Inside>()))
}

/// The cells of a corridor that winds back and forth through a square, by rows.
pub(super) fn winding(side: usize) -> Vec<(usize, usize)> {
    let mut path = Vec::new();
    for row in (0..side).step_by(2) {
        let column = |step: usize| if row % 4 == 0 { step } else { side - 1 - step };
        path.extend((0..side).map(|step| (row, column(step))));
        path.extend((row + 1 < side).then(|| (row + 1, column(side - 1))));
    }
    path
}

/// Some tiles laid along that corridor, if it has room for them.
pub(super) fn wound(tiles: &[Tile], side: usize) -> Option<Inside> {
    let (path, mut rows) = (winding(side), vec![vec![Tile::Wall; side]; side]);
    path.iter().zip(tiles).for_each(|(&(row, column), &tile)| rows[row][column] = tile);
    (tiles.len() <= path.len()).then_some(rows)
}
