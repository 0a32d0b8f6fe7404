//! The walls of a labyrinth.

use super::dice::Dice;
use crate::puzzle::{Cell, Maze, Step, Tile};

/// One wall is opened into a loop for this many rooms.
const ROOMS_PER_LOOP: usize = 9;

/// Corridors one cell wide, all connected, with a start and no moves.
pub(super) fn carve(size: usize, dice: &mut Dice) -> Maze {
    let rooms = (size - 1) / 2;
    let (rows, columns) = (lattice(size, dice), lattice(size, dice));
    let mut tiles = vec![vec![Tile::Wall; size]; size];
    let mut join = |a: Cell, b: Cell| {
        let between = |lines: &[usize], a: u8, b: u8| lines[usize::from(a.min(b))]..=lines[usize::from(a.max(b))];
        for row in between(&rows, a.row, b.row) {
            tiles[row][between(&columns, a.column, b.column)].fill(Tile::Floor);
        }
    };

    // A random depth-first walk over the rooms makes long corridors and no loops.
    let first = Cell::at(dice.below(rooms), dice.below(rooms));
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
            let next = dice.pick(&fresh);
            carved[index(next)] = true;
            join(room, next);
            stack.push(next);
        }
    }
    // The first room that the walk backed out of stays a dead end.
    walls.retain(|&(room, _)| Some(room) != dead_end);
    dice.shuffle(&mut walls);
    for &(a, b) in walls.iter().take(rooms * rooms / ROOMS_PER_LOOP) {
        join(a, b);
    }

    tiles[rows[usize::from(first.row)]][columns[usize::from(first.column)]] = Tile::Start;
    let mut maze = Maze::new(&tiles).expect("a square with one start is a maze");
    wall_a_quarter(&mut maze);
    maze
}

/// The rows, or columns, that hold rooms: every other one. An even size has one thicker wall.
fn lattice(size: usize, dice: &mut Dice) -> Vec<usize> {
    let rooms = (size - 1) / 2;
    let thick_from = if size.is_multiple_of(2) { 1 + dice.below(rooms - 1) } else { rooms };
    (0..rooms).map(|room| 1 + 2 * room + usize::from(room >= thick_from)).collect()
}

/// The smallest labyrinths have too little hay inside, until a dead end is shortened.
fn wall_a_quarter(maze: &mut Maze) {
    let inside: Vec<_> = maze.cells().filter(|&cell| !maze.is_on_edge(cell)).collect();
    while inside.iter().filter(|&&cell| maze.tile(cell) == Tile::Wall).count() * 4 < inside.len() {
        let ways =
            |cell: Cell| Step::ALL.into_iter().filter(|&step| maze.tile(cell.towards(step)) != Tile::Wall).count();
        let Some(&dead_end) = inside.iter().find(|&&cell| maze.tile(cell) == Tile::Floor && ways(cell) == 1) else {
            return;
        };
        super::put(maze, dead_end, Tile::Wall);
    }
}
