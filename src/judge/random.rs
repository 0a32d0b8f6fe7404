//! Seeded mazes of varied shape: open or walled, with few moves or many, that compete for squares or do not.

use super::{
    contest::{Inside, LONGEST_SIDE, inside, walled},
    trials::spelling,
};
use crate::{
    generate::{self, Dice},
    puzzle::{Line, Move, Tile},
    solver,
};

/// A maze within both of these can be followed by eye.
pub(super) const SMALL_SIDE: usize = 7;
pub(super) const FEW_MOVES: usize = 8;
/// In a hundred cells.
const WALLS: [usize; 4] = [0, 15, 25, 35];
/// Each is the best of so many.
const TRIES: (usize, usize) = (3, 40);
/// The moves of the heaviest mazes: the most states, a middle way, and the most moves to play.
const HEAVY_MOVES: [usize; 3] = [18, 54, 160];

fn answer(inside: &Inside) -> solver::Answer {
    solver::count(&walled(inside).expect("it has a start, and fits the contest"))
}

/// A maze with no win would pass most wrong programs.
pub(super) fn maze(side: usize, dice: &mut Dice) -> Inside {
    let shape = dice.below(WALLS.len() + 1);
    let moves = 4 + dice.below(if side <= SMALL_SIDE { FEW_MOVES - 3 } else { 9 });
    let mut one = || {
        let rooms = match WALLS.get(shape) {
            Some(&walls) => scattered(side, walls, dice),
            None => corridors(side, dice),
        };
        furnished(rooms, &deck(moves, dice), dice)
    };
    let tries = (0..TRIES.0).map(|_| one());
    tries.max_by_key(|inside| answer(inside).count()).expect("there are tries")
}

/// A small maze with many wins, and so with long walks.
pub(super) fn rich(dice: &mut Dice) -> Inside {
    let walls = dice.pick(&WALLS);
    let tries = (0..TRIES.1).map(|_| furnished(scattered(SMALL_SIDE, walls, dice), &deck(FEW_MOVES, dice), dice));
    tries.max_by_key(|inside| answer(inside).count()).expect("there are tries")
}

/// The moves of one winning line, and then any others.
fn deck(moves: usize, dice: &mut Dice) -> Vec<Tile> {
    let mut deck = spelling(dice.pick(&Line::all().collect::<Vec<_>>()), dice.below(2) == 0).to_vec();
    deck.resize_with(moves, || Tile::Move(Move::from_index(dice.below(Move::COUNT))));
    deck
}

pub(super) fn heaviest(dice: &mut Dice) -> [Inside; 3] {
    HEAVY_MOVES.map(|moves| {
        let deck: Vec<_> = Move::all().cycle().take(moves).map(Tile::Move).collect();
        let tries = (0..TRIES.1).map(|_| furnished(scattered(LONGEST_SIDE, 0, dice), &deck, dice));
        tries.max_by_key(|inside| answer(inside).states()).expect("there are tries")
    })
}

fn scattered(side: usize, walls: usize, dice: &mut Dice) -> Inside {
    let mut tile = || if dice.below(100) < walls { Tile::Wall } else { Tile::Floor };
    let mut rows: Inside = (2..side).map(|_| (2..side).map(|_| tile()).collect()).collect();
    rows[dice.below(side - 2)][dice.below(side - 2)] = Tile::Floor;
    rows
}

fn corridors(side: usize, dice: &mut Dice) -> Inside {
    let maze = generate::labyrinth(side, dice.below(1 << 30) as u64).expect("a trial's side is a labyrinth's too");
    let bare = |tile| if tile == Tile::Wall { tile } else { Tile::Floor };
    inside(&maze).into_iter().map(|row| row.into_iter().map(bare).collect()).collect()
}

/// With a start, and as many of the moves as there is floor for.
fn furnished(mut rows: Inside, moves: &[Tile], dice: &mut Dice) -> Inside {
    let mut floor: Vec<_> = rows.iter_mut().flatten().filter(|tile| **tile == Tile::Floor).collect();
    dice.shuffle(&mut floor);
    floor.into_iter().zip([Tile::Start].iter().chain(moves)).for_each(|(place, &tile)| *place = tile);
    rows
}
