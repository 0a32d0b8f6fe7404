//! Seeded random test mazes of varied shape: open or walled, and with few moves or many, which may compete for squares.

use super::{
    contest::{Interior, LONGEST_SIDE, interior, walled},
    trials::winning_moves,
};
use crate::{
    generate::{self, SeededRng},
    puzzle::{Line, Move, Tile},
    solver,
};

/// The maximum side length of a maze that is small enough for a person to follow by eye.
pub(super) const SMALL_SIDE: usize = 7;
/// The maximum number of move tiles in a maze that is small enough for a person to follow by eye.
pub(super) const FEW_MOVES: usize = 8;
/// The probabilities, in percent, that a cell is a wall. Each random maze uses one of them.
const WALL_PERCENTAGES: [usize; 4] = [0, 15, 25, 35];
/// The number of mazes that are generated for one ordinary random test, of which the one with the most winning boards
/// is kept.
const FEW_CANDIDATES: usize = 3;
/// The number of random mazes that are generated in order to keep the one with the most winning boards, or with the
/// most states to search.
const MANY_CANDIDATES: usize = 40;
/// The number of move tiles in each of the three test mazes that are slowest to solve. The first gives the most states
/// to search, the last gives the most moves to play, and the second lies between.
const HEAVY_MOVES: [usize; 3] = [18, 54, 160];

fn answer(interior: &Interior) -> solver::Answer {
    solver::count(&walled(interior).expect("it has a start, and fits the contest"))
}

/// Returns the tiles inside the outer wall of a random maze that is `side` cells on a side, wall included. It has the
/// most winning boards of a few candidates, because most wrong programs would pass a maze with none.
pub(super) fn maze(side: usize, rng: &mut SeededRng) -> Interior {
    let shape = rng.below(WALL_PERCENTAGES.len() + 1);
    let moves = 4 + rng.below(if side <= SMALL_SIDE { FEW_MOVES - 3 } else { 9 });
    let mut one = || {
        let rooms = match WALL_PERCENTAGES.get(shape) {
            Some(&walls) => random_walls(side, walls, rng),
            None => corridors(side, rng),
        };
        with_start_and_moves(rooms, &random_moves(moves, rng), rng)
    };
    let tries = (0..FEW_CANDIDATES).map(|_| one());
    tries.max_by_key(|interior| answer(interior).count()).expect("there are tries")
}

/// Returns the tiles inside the outer wall of a random 7×7 maze that has many winning boards, and so has long walks.
pub(super) fn small_with_many_wins(rng: &mut SeededRng) -> Interior {
    let walls = rng.pick(&WALL_PERCENTAGES);
    let tries = (0..MANY_CANDIDATES)
        .map(|_| with_start_and_moves(random_walls(SMALL_SIDE, walls, rng), &random_moves(FEW_MOVES, rng), rng));
    tries.max_by_key(|interior| answer(interior).count()).expect("there are tries")
}

/// Returns `moves` move tiles: three that spell a win on a random row, column or diagonal of the board, and then random
/// others.
fn random_moves(moves: usize, rng: &mut SeededRng) -> Vec<Tile> {
    let mut tiles = winning_moves(rng.pick(&Line::all().collect::<Vec<_>>()), rng.below(2) == 0).to_vec();
    tiles.resize_with(moves, || Tile::Move(Move::from_index(rng.below(Move::COUNT))));
    tiles
}

/// Returns three mazes for testing speed, without their outer walls. They are as large as the contest allows, have no
/// inner walls, and are chosen to have very many states to search.
pub(super) fn heaviest(rng: &mut SeededRng) -> [Interior; 3] {
    HEAVY_MOVES.map(|moves| {
        let tiles: Vec<_> = Move::all().cycle().take(moves).map(Tile::Move).collect();
        let tries = (0..MANY_CANDIDATES).map(|_| with_start_and_moves(random_walls(LONGEST_SIDE, 0, rng), &tiles, rng));
        tries.max_by_key(|interior| answer(interior).states()).expect("there are tries")
    })
}

fn random_walls(side: usize, walls: usize, rng: &mut SeededRng) -> Interior {
    let mut tile = || if rng.below(100) < walls { Tile::Wall } else { Tile::Floor };
    let mut rows: Interior = (2..side).map(|_| (2..side).map(|_| tile()).collect()).collect();
    rows[rng.below(side - 2)][rng.below(side - 2)] = Tile::Floor;
    rows
}

fn corridors(side: usize, rng: &mut SeededRng) -> Interior {
    let maze = generate::labyrinth(side, rng.below(1 << 30) as u64).expect("a trial's side is a labyrinth's too");
    let bare = |tile| if tile == Tile::Wall { tile } else { Tile::Floor };
    interior(&maze).into_iter().map(|row| row.into_iter().map(bare).collect()).collect()
}

/// Places the start tile, and as many of the tiles in `moves` as fit, on random floor cells of `rows`.
fn with_start_and_moves(mut rows: Interior, moves: &[Tile], rng: &mut SeededRng) -> Interior {
    let mut floor: Vec<_> = rows.iter_mut().flatten().filter(|tile| **tile == Tile::Floor).collect();
    rng.shuffle(&mut floor);
    floor.into_iter().zip([Tile::Start].iter().chain(moves)).for_each(|(place, &tile)| *place = tile);
    rows
}
