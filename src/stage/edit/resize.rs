//! The shapes of mazes in the editor: a new one, and one with a row or column more or fewer.

use crate::puzzle::{Maze, Step, Tile};

/// The editor shrinks no side below this.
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

/// The maze with a row or column more or fewer. A wall along that edge stays the edge.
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
