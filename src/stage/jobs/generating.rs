//! Generating a labyrinth, or scattering moves on a plan, as a job.

use std::{ops::ControlFlow, sync::Arc};

use super::JobResult;
use crate::{
    generate::{self, GenerateError, Generator, MAX_TRIES, Walls},
    job::{Job, Progress, Slice},
    level::Level,
    puzzle::Maze,
    stage::{Notice, Opened, Origin, words},
};

/// A new seed is short enough to note down, since it is the way to get the same maze again.
const SEEDS: u64 = 100_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub walls: Walls,
    pub seed: Option<u64>,
    pub wins: Option<usize>,
}

impl Recipe {
    /// `any_seed` serves if the recipe has none.
    pub fn job(self, any_seed: u64) -> Job<JobResult> {
        let seed = self.seed.unwrap_or(any_seed % SEEDS);
        let kind = if matches!(self.walls, Walls::Plan(_)) { "Plan" } else { "Labyrinth" };
        let maze = match self.wins {
            None => Job::once(move || generate::scatter(&self.walls, seed)),
            Some(wins) => Job::once(move || Generator::within(self.walls, seed, wins)).then(tries),
        };
        maze.map(move |maze| match maze {
            Ok(maze) => JobResult::Level(Opened {
                level: Arc::new(Level::new(maze)),
                origin: Origin::Untitled(format!("{kind}, seed {seed}")),
                warnings: Vec::new(),
            }),
            Err(error) => JobResult::Notice(Notice::warning(words::sentence(&error.to_string()))),
        })
    }
}

fn tries(mut generator: Result<Generator, GenerateError>) -> Job<Result<Maze, GenerateError>> {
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
