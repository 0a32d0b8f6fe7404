//! Labyrinths from a seed. The same arguments give the same maze on every platform.

mod dice;
mod labyrinth;

use std::ops::RangeInclusive;

use crate::{
    puzzle::{Cell, Maze, Move, Tile},
    solver::{self, MOST_WINS},
};
use dice::Dice;

/// The sizes that can be generated. Smaller mazes have no room for a labyrinth.
pub const SIZES: RangeInclusive<usize> = 5..=Maze::MAX_SIDE;
/// How many mazes [`labyrinth_with_wins`] solves before it gives up.
pub const MAX_TRIES: usize = 100_000;
/// Tries without getting closer, after which other walls are a better bet.
const PATIENCE: usize = 1_500;

/// Why no maze was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The size is not one of [`SIZES`].
    #[error("the size must be from {} to {}, not {size}", SIZES.start(), SIZES.end())]
    Size {
        /// The size that was asked for.
        size: usize,
    },
    /// No maze has that many winning boards.
    #[error("no maze has more than {MOST_WINS} winning boards")]
    TooManyWins,
    /// The search ran out of tries.
    #[error(
        "found no maze with exactly {wanted} winning boards in {MAX_TRIES} tries; the closest had {closest}. Try a larger size or another seed"
    )]
    NotFound {
        /// The number that was asked for.
        wanted: usize,
        /// The nearest number that a try had.
        closest: usize,
    },
}

/// How far [`labyrinth_with_wins`] has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The mazes solved so far, up to [`MAX_TRIES`].
    pub tries: usize,
    /// The number of winning boards nearest to the one wanted.
    pub closest: usize,
}

/// A square labyrinth with corridors, dead ends, a few loops and scattered moves.
///
/// # Errors
/// If the size is not one of [`SIZES`].
pub fn labyrinth(size: usize, seed: u64) -> Result<Maze, GenerateError> {
    Ok(furnished(size, &mut Dice::new(seed))?.0)
}

/// A [`labyrinth`] with exactly this many winning boards.
///
/// # Errors
/// If the size is not one of [`SIZES`], or no such maze turns up in [`MAX_TRIES`] tries.
pub fn labyrinth_with_wins(
    size: usize,
    seed: u64,
    wanted: usize,
    mut report: impl FnMut(Progress),
) -> Result<Maze, GenerateError> {
    if wanted > MOST_WINS {
        return Err(GenerateError::TooManyWins);
    }
    let mut dice = Dice::new(seed);
    let (mut maze, mut places) = furnished(size, &mut dice)?;
    let (mut miss, mut closest, mut stale) = (usize::MAX, usize::MAX, 0);
    // Hill climbing: change the moves a little, and keep what is no further off.
    for tries in 1..=MAX_TRIES {
        let changed = changed(&maze, &places, &mut dice);
        let wins = solver::count(&changed).count();
        if wins == wanted {
            return Ok(changed);
        }
        closest = std::cmp::min_by_key(closest, wins, |wins| wins.abs_diff(wanted));
        report(Progress { tries, closest });
        stale = if wins.abs_diff(wanted) < miss { 0 } else { stale + 1 };
        if wins.abs_diff(wanted) <= miss {
            (maze, miss) = (changed, wins.abs_diff(wanted));
        }
        if stale == PATIENCE {
            (maze, places) = furnished(size, &mut dice)?;
            miss = usize::MAX;
        }
    }
    Err(GenerateError::NotFound { wanted, closest })
}

/// A labyrinth with its start and moves, and the cells where a move may stand.
fn furnished(size: usize, dice: &mut Dice) -> Result<(Maze, Vec<Cell>), GenerateError> {
    if !SIZES.contains(&size) {
        return Err(GenerateError::Size { size });
    }
    let mut maze = labyrinth::carve(size, dice);
    let mut places: Vec<_> = maze.cells().filter(|&cell| maze.tile(cell) == Tile::Floor).collect();
    dice.shuffle(&mut places);
    // Dealt from a deck, so that every square gets its turn.
    let mut deck: Vec<_> = Move::all().collect();
    dice.shuffle(&mut deck);
    let moves = (places.len() / 5).max(places.len().min(8));
    for (&cell, &play) in places[..moves].iter().zip(deck.iter().cycle()) {
        put(&mut maze, cell, Tile::Move(play));
    }
    Ok((maze, places))
}

fn changed(maze: &Maze, places: &[Cell], dice: &mut Dice) -> Maze {
    let mut maze = maze.clone();
    let moves: Vec<_> = maze.moves().map(|(cell, _)| cell).collect();
    let play = Tile::Move(Move::from_index(dice.below(Move::COUNT)));
    let anywhere = dice.pick(places);
    let existing = if moves.is_empty() { anywhere } else { dice.pick(&moves) };
    match dice.below(4) {
        0 => put(&mut maze, anywhere, play),
        1 => put(&mut maze, existing, play),
        2 => put(&mut maze, existing, Tile::Floor),
        _ => {
            let tiles = (maze.tile(anywhere), maze.tile(existing));
            put(&mut maze, existing, tiles.0);
            put(&mut maze, anywhere, tiles.1);
        }
    }
    maze
}

fn put(maze: &mut Maze, cell: Cell, tile: Tile) {
    maze.set(cell, tile).expect("the generator changes only inner cells, and never the start");
}
