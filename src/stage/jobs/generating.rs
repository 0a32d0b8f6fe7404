//! The job that generates a labyrinth, or scatters random moves among given walls.

use std::{ops::ControlFlow, sync::Arc};

use crate::{
    generate::{self, GenerateError, Generator, MAX_TRIES, Walls},
    job::{Job, Progress, Slice},
    level::Level,
    puzzle::Maze,
    stage::{Opened, Origin, words},
};

/// The upper bound on a seed that the app picks. It keeps the seed short enough to note down, since the seed is the way
/// to get the same maze again.
const NEW_SEED_LIMIT: u64 = 100_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GenerateRequest {
    pub walls: Walls,
    pub seed: Option<u64>,
    pub wins: Option<usize>,
}

impl GenerateRequest {
    /// Returns the job that generates the level. `any_seed` supplies the seed if the request has none.
    pub fn job(self, any_seed: u64) -> Job<Result<Opened, GenerateError>> {
        let seed = self.seed.unwrap_or(any_seed % NEW_SEED_LIMIT);
        let kind = if matches!(self.walls, Walls::Plan(_)) { "Plan" } else { "Labyrinth" };
        let maze = match self.wins {
            None => Job::once(move || generate::scatter(&self.walls, seed)),
            Some(wins) => Job::once(move || Generator::within(self.walls, seed, wins)).then(run_generator),
        };
        maze.map(move |maze| {
            Ok(Opened {
                level: Arc::new(Level::new(maze?)),
                origin: Origin::Untitled(format!("{kind}, seed {seed}")),
                warnings: Vec::new(),
            })
        })
    }
}

fn run_generator(mut generator: Result<Generator, GenerateError>) -> Job<Result<Maze, GenerateError>> {
    Job::new(move || match generator.as_mut().map_err(|error| *error).and_then(Generator::advance) {
        Ok(ControlFlow::Continue(generate::Progress { tries, closest })) => {
            let [done, most, closest] =
                [words::grouped(tries), words::grouped(MAX_TRIES), words::counted(closest, "win")];
            let text = format!("{done} of {most} tries, the closest with {closest}");
            Slice::Unfinished(Progress { done: tries, total: MAX_TRIES, text })
        }
        Ok(ControlFlow::Break(maze)) => Slice::Finished(Ok(maze)),
        Err(error) => Slice::Finished(Err(error)),
    })
}
