//! Makes the maze of a new level, and adds or removes a maze's rows and columns.

use crate::puzzle::{Maze, Step, Tile};

/// The minimum number of rows or columns that the editor can shrink a maze to.
const SMALLEST_SIDE: usize = 3;
const NEW_LEVEL_SIDE: usize = 7;

pub(super) fn empty_room() -> Maze {
    let inside = 1..NEW_LEVEL_SIDE - 1;
    let tile = |row, column| if inside.contains(&row) && inside.contains(&column) { Tile::Floor } else { Tile::Wall };
    let mut rows: Vec<Vec<_>> =
        (0..NEW_LEVEL_SIDE).map(|row| (0..NEW_LEVEL_SIDE).map(|column| tile(row, column)).collect()).collect();
    rows[1][1] = Tile::Start;
    Maze::new(&rows).expect("a square with one start is a maze")
}

/// Returns `maze` with a row or a column added (south, east) or removed (north, west). A wall along the bottom or right
/// edge stays at the edge. An error is a message for the user.
pub(super) fn resized(maze: &Maze, step: Step) -> Result<Maze, String> {
    let transposed = |lines: &[Vec<Tile>]| {
        (0..lines[0].len()).map(|index| lines.iter().map(|line| line[index]).collect()).collect::<Vec<Vec<_>>>()
    };
    let by_rows = matches!(step, Step::North | Step::South);
    let mut lines: Vec<_> = maze.tile_rows().map(<[Tile]>::to_vec).collect();
    if !by_rows {
        lines = transposed(&lines);
    }
    let is_walled = lines[lines.len() - 1].iter().all(|&tile| tile == Tile::Wall);
    let end = lines.len() - usize::from(is_walled);
    if matches!(step, Step::South | Step::East) {
        let (beside, last) = (&lines[end - 1], lines[0].len() - 1);
        let tile =
            |index| if (index == 0 || index == last) && beside[index] == Tile::Wall { Tile::Wall } else { Tile::Floor };
        lines.insert(end, (0..=last).map(tile).collect());
    } else if lines.len() <= SMALLEST_SIDE {
        return Err("The maze is as small as it gets.".to_owned());
    } else if lines.remove(end - 1).contains(&Tile::Start) {
        return Err("That would remove the start. Move the start first.".to_owned());
    }
    Maze::new(&if by_rows { lines } else { transposed(&lines) })
        .map_err(|_| format!("A maze has at most {} rows and columns.", Maze::MAX_SIDE))
}
