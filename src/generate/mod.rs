//! Generates random labyrinths from a seed. The same arguments give the same maze on every platform.

mod labyrinth;
mod rng;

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
pub(crate) use rng::SeededRng;

/// The side lengths, in cells, that a generated labyrinth may have. A smaller maze is too small to hold a labyrinth.
pub const SIZES: RangeInclusive<usize> = 5..=Maze::MAX_SIDE;
/// The number of candidate mazes that [`labyrinth_with_wins`] solves before it gives up.
pub const MAX_TRIES: usize = 100_000;
/// The number of tries in a row that get no closer to the wanted number of winning boards, after which the generator
/// starts again from a new maze.
const MAX_STALE_TRIES: usize = 1_500;
/// The maximum number of times that move tiles are placed afresh on a floor plan that the user drew, in search of a
/// maze that can be won. Such a drawing can be much smaller than a labyrinth, so the first try often fails.
const MAX_PLAN_SCATTERS: usize = 2_000;

/// The source of a generated maze's walls.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Walls {
    /// A random square labyrinth with this many cells on a side.
    Labyrinth(usize),
    /// The walls that the user has drawn.
    Plan(Arc<Plan>),
}

/// The reason why no maze was generated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The size that was asked for is outside [`SIZES`].
    #[error("the size must be from {} to {}, not {size}", SIZES.start(), SIZES.end())]
    Size {
        /// The size that was asked for.
        size: usize,
    },
    /// More winning boards were asked for than any maze can have.
    #[error("no maze has more than {MOST_WINS} winning boards")]
    TooManyWins,
    /// The search ran out of tries.
    #[error(
        "found no maze with exactly {wanted} winning boards in {MAX_TRIES} tries; the closest had {closest}. Try a larger size or another seed"
    )]
    /// No labyrinth with the wanted number of winning boards was found in [`MAX_TRIES`] tries.
    NotFound {
        /// The number of winning boards that was asked for.
        wanted: usize,
        /// The number of winning boards, among all the mazes tried, that was nearest to `wanted`.
        closest: usize,
    },
    /// The same, on walls that were given.
    #[doc(hidden)]
    #[error(
        "found no way to get exactly {wanted} winning boards on this plan in {MAX_TRIES} tries; the closest had {closest}. Try another seed or a plan with more floor"
    )]
    /// No placement of move tiles on the user's floor plan gave the wanted number of winning boards in [`MAX_TRIES`]
    /// tries.
    NotOnPlan { wanted: usize, closest: usize },
}

/// A report of how far the search for a maze with an exact number of winning boards has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The number of candidate mazes that have been solved so far, up to [`MAX_TRIES`].
    pub tries: usize,
    /// The number of winning boards, among the mazes tried so far, that is nearest to the wanted number.
    pub closest: usize,
}

/// Generates a square labyrinth, `size` cells on a side, with corridors, dead ends, a few loops and randomly placed
/// move tiles such as `M11`.
///
/// # Errors
/// Fails if `size` is outside [`SIZES`].
pub fn labyrinth(size: usize, seed: u64) -> Result<Maze, GenerateError> {
    scatter(&Walls::Labyrinth(size), seed)
}

/// Generates a maze by placing move tiles on random floor cells between `walls`. On walls that the user drew, it
/// retries many times to get a maze that can be won. Fails if a labyrinth's size is outside [`SIZES`].
#[doc(hidden)]
pub fn scatter(walls: &Walls, seed: u64) -> Result<Maze, GenerateError> {
    let mut rng = SeededRng::new(seed);
    let mut maze = maze_with_moves(walls, &mut rng)?.0;
    if matches!(walls, Walls::Plan(_)) {
        for _ in 0..MAX_PLAN_SCATTERS {
            if solver::count(&maze).count() > 0 {
                break;
            }
            maze = maze_with_moves(walls, &mut rng)?.0;
        }
    }
    Ok(maze)
}

/// Generates a [`labyrinth`] that has exactly `wanted` winning boards, and calls `report` after each failed try. A
/// [`Generator`] does the same work, but can be stopped.
///
/// # Errors
/// Fails if `size` is outside [`SIZES`], or if no such maze is found in [`MAX_TRIES`] tries.
pub fn labyrinth_with_wins(
    size: usize,
    seed: u64,
    wanted: usize,
    report: impl FnMut(Progress),
) -> Result<Maze, GenerateError> {
    Generator::new(size, seed, wanted)?.finish(report)
}

/// A search for a maze with an exact number of winning boards. It does the work of [`labyrinth_with_wins`] one try at a
/// time, so that the caller can pause it or give up.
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
    rng: SeededRng,
    maze: Maze,
    /// The cells in which a move tile, such as `M11`, may be placed.
    move_cells: Vec<Cell>,
    /// The difference between the number of winning boards in `maze` and the wanted number.
    distance: usize,
    /// The number of tries since the generator last got closer to the wanted number of winning boards.
    stale_tries: usize,
    progress: Progress,
}

impl Generator {
    /// Starts a search for a labyrinth, `size` cells on a side, with exactly `wanted` winning boards.
    ///
    /// # Errors
    /// Fails if `size` is outside [`SIZES`], or if no maze has that many winning boards.
    pub fn new(size: usize, seed: u64, wanted: usize) -> Result<Self, GenerateError> {
        Self::within(Walls::Labyrinth(size), seed, wanted)
    }

    /// Starts a search for a maze between `walls` with exactly `wanted` winning boards. Fails as [`Generator::new`]
    /// does.
    #[doc(hidden)]
    pub fn within(walls: Walls, seed: u64, wanted: usize) -> Result<Self, GenerateError> {
        if wanted > MOST_WINS {
            return Err(GenerateError::TooManyWins);
        }
        let mut rng = SeededRng::new(seed);
        let (maze, move_cells) = maze_with_moves(&walls, &mut rng)?;
        let progress = Progress { tries: 0, closest: usize::MAX };
        Ok(Self { walls, wanted, rng, maze, move_cells, distance: usize::MAX, stale_tries: 0, progress })
    }

    pub(crate) fn finish(mut self, mut report: impl FnMut(Progress)) -> Result<Maze, GenerateError> {
        loop {
            match self.advance()? {
                ControlFlow::Break(maze) => return Ok(maze),
                ControlFlow::Continue(progress) => report(progress),
            }
        }
    }

    /// Tries one more maze. Returns `Break` with the maze if it has the wanted number of winning boards, and otherwise
    /// `Continue` with the progress so far.
    ///
    /// # Errors
    /// Fails once [`MAX_TRIES`] tries have been made.
    pub fn advance(&mut self) -> Result<ControlFlow<Maze, Progress>, GenerateError> {
        let (wanted, Progress { tries, closest }) = (self.wanted, self.progress);
        if tries == MAX_TRIES {
            return Err(match self.walls {
                Walls::Labyrinth(_) => GenerateError::NotFound { wanted, closest },
                Walls::Plan(_) => GenerateError::NotOnPlan { wanted, closest },
            });
        }
        // This is hill climbing: change the moves a little, and keep the change unless the count is further from the
        // goal.
        let changed = mutate(&self.maze, &self.move_cells, &mut self.rng);
        let wins = solver::count(&changed).count();
        let distance = wins.abs_diff(wanted);
        if distance == 0 {
            return Ok(ControlFlow::Break(changed));
        }
        self.progress =
            Progress { tries: tries + 1, closest: std::cmp::min_by_key(closest, wins, |wins| wins.abs_diff(wanted)) };
        self.stale_tries = if distance < self.distance { 0 } else { self.stale_tries + 1 };
        if distance <= self.distance {
            (self.maze, self.distance) = (changed, distance);
        }
        if self.stale_tries == MAX_STALE_TRIES {
            (self.maze, self.move_cells) = maze_with_moves(&self.walls, &mut self.rng)?;
            self.distance = usize::MAX;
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

/// Returns a maze that has `walls` and a start cell but no move tiles, with the cells in which such a tile may be
/// placed.
fn maze_without_moves(walls: &Walls, rng: &mut SeededRng) -> Result<(Maze, Vec<Cell>), GenerateError> {
    let (maze, mut move_cells) = match walls {
        &Walls::Labyrinth(size) if !SIZES.contains(&size) => return Err(GenerateError::Size { size }),
        &Walls::Labyrinth(size) => {
            let maze = labyrinth::carve(size, rng);
            let cells = maze.cells().collect();
            (maze, cells)
        }
        Walls::Plan(plan) => {
            let (mut maze, reachable_cells) = (plan.maze().clone(), plan.reachable_cells());
            if !plan.has_start() {
                set_tile(&mut maze, rng.pick(&reachable_cells), Tile::Start);
            }
            (maze, reachable_cells)
        }
    };
    move_cells.retain(|&cell| maze.tile(cell) == Tile::Floor);
    Ok((maze, move_cells))
}

/// Returns a maze that has `walls`, a start cell and random move tiles, with the cells in which such a tile may be
/// placed.
fn maze_with_moves(walls: &Walls, rng: &mut SeededRng) -> Result<(Maze, Vec<Cell>), GenerateError> {
    let (mut maze, mut move_cells) = maze_without_moves(walls, rng)?;
    rng.shuffle(&mut move_cells);
    // The moves are dealt in turn from a shuffled list of all eighteen, so that they cover the board's squares evenly.
    let mut deck: Vec<_> = Move::all().collect();
    rng.shuffle(&mut deck);
    let moves = (move_cells.len() / 5).max(move_cells.len().min(8));
    for (&cell, &play) in move_cells[..moves].iter().zip(deck.iter().cycle()) {
        set_tile(&mut maze, cell, Tile::Move(play));
    }
    Ok((maze, move_cells))
}

/// Returns a copy of `maze` with one random change: a move tile is added, replaced, removed or put in another cell.
fn mutate(maze: &Maze, move_cells: &[Cell], rng: &mut SeededRng) -> Maze {
    let mut maze = maze.clone();
    let moves: Vec<_> = maze.moves().map(|(cell, _)| cell).collect();
    let play = Tile::Move(Move::from_index(rng.below(Move::COUNT)));
    let anywhere = rng.pick(move_cells);
    let existing = if moves.is_empty() { anywhere } else { rng.pick(&moves) };
    match rng.below(4) {
        0 => set_tile(&mut maze, anywhere, play),
        1 => set_tile(&mut maze, existing, play),
        2 => set_tile(&mut maze, existing, Tile::Floor),
        _ => {
            let tiles = (maze.tile(anywhere), maze.tile(existing));
            set_tile(&mut maze, existing, tiles.0);
            set_tile(&mut maze, anywhere, tiles.1);
        }
    }
    maze
}

fn set_tile(maze: &mut Maze, cell: Cell, tile: Tile) {
    maze.set(cell, tile).expect("the generator changes only cells of the maze, and never covers the start");
}
