//! Carves the corridors of a random labyrinth. Its "rooms" are the single cells, in every other row and column, that
//! the corridors join.

use super::rng::SeededRng;
use crate::puzzle::{Cell, Maze, Step, Tile};

/// The number of corridor junctions for each extra wall that is opened to make a loop.
const ROOMS_PER_LOOP: usize = 9;

/// Returns a square maze, `size` cells on a side, of connected corridors one cell wide. It has a start cell, but no
/// move tiles such as `M11`.
pub(super) fn carve(size: usize, rng: &mut SeededRng) -> Maze {
    let rooms = (size - 1) / 2;
    let (rows, columns) = (room_lines(size, rng), room_lines(size, rng));
    let mut tiles = vec![vec![Tile::Wall; size]; size];
    let mut join = |a: Cell, b: Cell| {
        let between = |lines: &[usize], a: u8, b: u8| lines[usize::from(a.min(b))]..=lines[usize::from(a.max(b))];
        for row in between(&rows, a.row, b.row) {
            tiles[row][between(&columns, a.column, b.column)].fill(Tile::Floor);
        }
    };

    // A random depth-first walk over the rooms makes long corridors and no loops.
    let first = Cell::at(rng.below(rooms), rng.below(rooms));
    let index = |room: Cell| usize::from(room.row) * rooms + usize::from(room.column);
    let mut carved = vec![false; rooms * rooms];
    carved[index(first)] = true;
    let (mut stack, mut walls, mut dead_end) = (vec![first], Vec::new(), None);
    while let Some(&room) = stack.last() {
        let around = Step::ALL
            .into_iter()
            .map(|step| room.towards(step))
            .filter(|next| usize::from(next.row.max(next.column)) < rooms);
        let fresh: Vec<_> = around.clone().filter(|&next| !carved[index(next)]).collect();
        if fresh.is_empty() {
            stack.pop();
            dead_end.get_or_insert(room);
            let came_from = stack.last().copied();
            walls.extend(
                around.filter(|&next| Some(next) != came_from && stack.contains(&next)).map(|next| (room, next)),
            );
        } else {
            let next = rng.pick(&fresh);
            carved[index(next)] = true;
            join(room, next);
            stack.push(next);
        }
    }
    // The first room that the walk backed out of stays a dead end.
    walls.retain(|&(room, _)| Some(room) != dead_end);
    rng.shuffle(&mut walls);
    for &(a, b) in walls.iter().take(rooms * rooms / ROOMS_PER_LOOP) {
        join(a, b);
    }

    tiles[rows[usize::from(first.row)]][columns[usize::from(first.column)]] = Tile::Start;
    let mut maze = Maze::new(&tiles).expect("a square with one start is a maze");
    fill_dead_ends(&mut maze);
    maze
}

/// Returns the indices of the rows, or of the columns, in which corridors run: every other one. If `size` is even, one
/// randomly chosen wall between them is two cells thick.
fn room_lines(size: usize, rng: &mut SeededRng) -> Vec<usize> {
    let rooms = (size - 1) / 2;
    let thick_from = if size.is_multiple_of(2) { 1 + rng.below(rooms - 1) } else { rooms };
    (0..rooms).map(|room| 1 + 2 * room + usize::from(room >= thick_from)).collect()
}

/// Turns dead ends into wall until a quarter of the cells inside the border are walls, or no dead end is left. Only the
/// smallest labyrinths need this.
fn fill_dead_ends(maze: &mut Maze) {
    let inside: Vec<_> = maze.cells().filter(|&cell| !maze.is_on_edge(cell)).collect();
    while inside.iter().filter(|&&cell| maze.tile(cell) == Tile::Wall).count() * 4 < inside.len() {
        let ways =
            |cell: Cell| Step::ALL.into_iter().filter(|&step| maze.tile(cell.towards(step)) != Tile::Wall).count();
        let Some(&dead_end) = inside.iter().find(|&&cell| maze.tile(cell) == Tile::Floor && ways(cell) == 1) else {
            return;
        };
        super::set_tile(maze, dead_end, Tile::Wall);
    }
}
