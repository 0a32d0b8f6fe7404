//! Labyrinths from a seed. The same arguments give the same maze on every platform.

mod dice;
mod labyrinth;

use std::{
    fmt,
    ops::{ControlFlow, RangeInclusive},
    sync::Arc,
};

use crate::{
    level::Plan,
    puzzle::{Cell, Maze, Move, Tile},
    solver::{self, MOST_WINS},
};
pub(crate) use dice::Dice;

/// The sizes that can be generated. Smaller mazes have no room for a labyrinth.
pub const SIZES: RangeInclusive<usize> = 5..=Maze::MAX_SIDE;
/// How many mazes [`labyrinth_with_wins`] solves before it gives up.
pub const MAX_TRIES: usize = 100_000;
/// Tries without getting closer, after which other walls are a better bet.
const PATIENCE: usize = 1_500;
/// How often a plan's moves are dealt, for a deal that has a win. A plan can be much smaller than a labyrinth.
const DEALS: usize = 2_000;

/// Where a maze's walls come from.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Walls {
    /// Of this size.
    Labyrinth(usize),
    Plan(Arc<Plan>),
}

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
    /// The same, on walls that were given.
    #[doc(hidden)]
    #[error(
        "found no way to get exactly {wanted} winning boards on this plan in {MAX_TRIES} tries; the closest had {closest}. Try another seed or a plan with more floor"
    )]
    NotOnPlan { wanted: usize, closest: usize },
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
    scatter(&Walls::Labyrinth(size), seed)
}

#[doc(hidden)]
pub fn scatter(walls: &Walls, seed: u64) -> Result<Maze, GenerateError> {
    let mut dice = Dice::new(seed);
    let mut maze = furnished(walls, &mut dice)?.0;
    if matches!(walls, Walls::Plan(_)) {
        for _ in 0..DEALS {
            if solver::count(&maze).count() > 0 {
                break;
            }
            maze = furnished(walls, &mut dice)?.0;
        }
    }
    Ok(maze)
}

/// A [`labyrinth`] with exactly this many winning boards. A [`Generator`] does the same and can be stopped.
///
/// # Errors
/// If the size is not one of [`SIZES`], or no such maze turns up in [`MAX_TRIES`] tries.
pub fn labyrinth_with_wins(
    size: usize,
    seed: u64,
    wanted: usize,
    report: impl FnMut(Progress),
) -> Result<Maze, GenerateError> {
    Generator::new(size, seed, wanted)?.finish(report)
}

/// [`labyrinth_with_wins`], a try at a time, so that the caller can pause it or give up.
///
/// ```
/// use std::ops::ControlFlow;
/// use maze_tac_toe::generate::Generator;
///
/// let mut generator = Generator::new(5, 1, 500)?;
/// while let ControlFlow::Continue(progress) = generator.advance()? {
///     if progress.tries == 10 {
///         break;
///     }
/// }
/// # Ok::<(), maze_tac_toe::generate::GenerateError>(())
/// ```
pub struct Generator {
    walls: Walls,
    wanted: usize,
    dice: Dice,
    maze: Maze,
    /// The cells where a move may stand.
    places: Vec<Cell>,
    /// How far the count of `maze` is from the one wanted, and the tries since that last shrank.
    miss: usize,
    stale: usize,
    progress: Progress,
}

impl Generator {
    /// Carves the first labyrinth.
    ///
    /// # Errors
    /// If the size is not one of [`SIZES`], or no maze has that many winning boards.
    pub fn new(size: usize, seed: u64, wanted: usize) -> Result<Self, GenerateError> {
        Self::within(Walls::Labyrinth(size), seed, wanted)
    }

    #[doc(hidden)]
    pub fn within(walls: Walls, seed: u64, wanted: usize) -> Result<Self, GenerateError> {
        if wanted > MOST_WINS {
            return Err(GenerateError::TooManyWins);
        }
        let mut dice = Dice::new(seed);
        let (maze, places) = furnished(&walls, &mut dice)?;
        let progress = Progress { tries: 0, closest: usize::MAX };
        Ok(Self { walls, wanted, dice, maze, places, miss: usize::MAX, stale: 0, progress })
    }

    pub(crate) fn finish(mut self, mut report: impl FnMut(Progress)) -> Result<Maze, GenerateError> {
        loop {
            match self.advance()? {
                ControlFlow::Break(maze) => return Ok(maze),
                ControlFlow::Continue(progress) => report(progress),
            }
        }
    }

    /// Solves one more maze, and breaks with it if it has the count that is wanted.
    ///
    /// # Errors
    /// Once [`MAX_TRIES`] tries have failed.
    pub fn advance(&mut self) -> Result<ControlFlow<Maze, Progress>, GenerateError> {
        let (wanted, Progress { tries, closest }) = (self.wanted, self.progress);
        if tries == MAX_TRIES {
            return Err(match self.walls {
                Walls::Labyrinth(_) => GenerateError::NotFound { wanted, closest },
                Walls::Plan(_) => GenerateError::NotOnPlan { wanted, closest },
            });
        }
        // Hill climbing: change the moves a little, and keep what is no further off.
        let changed = changed(&self.maze, &self.places, &mut self.dice);
        let wins = solver::count(&changed).count();
        let miss = wins.abs_diff(wanted);
        if miss == 0 {
            return Ok(ControlFlow::Break(changed));
        }
        self.progress =
            Progress { tries: tries + 1, closest: std::cmp::min_by_key(closest, wins, |wins| wins.abs_diff(wanted)) };
        self.stale = if miss < self.miss { 0 } else { self.stale + 1 };
        if miss <= self.miss {
            (self.maze, self.miss) = (changed, miss);
        }
        if self.stale == PATIENCE {
            (self.maze, self.places) = furnished(&self.walls, &mut self.dice)?;
            self.miss = usize::MAX;
        }
        Ok(ControlFlow::Continue(self.progress))
    }
}

impl fmt::Debug for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Generator")
            .field("wanted", &self.wanted)
            .field("progress", &self.progress)
            .finish_non_exhaustive()
    }
}

/// The walls with a start, and the cells where a move may stand.
fn bare(walls: &Walls, dice: &mut Dice) -> Result<(Maze, Vec<Cell>), GenerateError> {
    let (maze, mut places) = match walls {
        &Walls::Labyrinth(size) if !SIZES.contains(&size) => return Err(GenerateError::Size { size }),
        &Walls::Labyrinth(size) => {
            let maze = labyrinth::carve(size, dice);
            let cells = maze.cells().collect();
            (maze, cells)
        }
        Walls::Plan(plan) => {
            let (mut maze, room) = (plan.maze().clone(), plan.room());
            if !plan.has_start() {
                put(&mut maze, dice.pick(&room), Tile::Start);
            }
            (maze, room)
        }
    };
    places.retain(|&cell| maze.tile(cell) == Tile::Floor);
    Ok((maze, places))
}

/// The same, with moves.
fn furnished(walls: &Walls, dice: &mut Dice) -> Result<(Maze, Vec<Cell>), GenerateError> {
    let (mut maze, mut places) = bare(walls, dice)?;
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
    maze.set(cell, tile).expect("the generator changes only cells of the maze, and never covers the start");
}
