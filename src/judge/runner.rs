//! A solution, as something that can be run on a maze; and all that it has answered.

use std::time::Duration;

use super::Fault;
use crate::puzzle::Maze;

/// A program that has taken this many times its slowest answer on a smaller maze is not worth waiting for.
const PATIENCE: u32 = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Answer(i128),
    TimeLimit,
    /// With how, to follow "It".
    Crash(String),
    NoAnswer,
    /// It was stopped for the size of its output.
    Flood,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub took: Duration,
    /// The end of its standard error.
    pub errors: String,
    /// What else was noticed that may explain a failure.
    pub hint: Option<String>,
}

/// What the judge is doing.
#[derive(Clone, Copy, Debug)]
pub enum Step<'a> {
    Trying {
        done: usize,
        total: usize,
        what: &'a str,
    },
    /// With the smallest failing maze so far.
    Shrinking(&'a Maze),
    SeekingCause,
}

/// The user has asked to stop.
#[derive(Clone, Copy, Debug)]
pub struct Interrupted;

pub trait Program {
    fn run(&mut self, maze: &Maze, limit: Duration) -> Result<Run, Interrupted>;

    fn tell(&mut self, _: Step) {}
}

/// Runs a program, and keeps its answers and its time.
pub(super) struct Examiner<'a> {
    program: &'a mut dyn Program,
    pub(super) limit: Duration,
    pub(super) answers: Vec<(Maze, i128)>,
    slowest: Duration,
    left: Duration,
}

impl<'a> Examiner<'a> {
    pub(super) fn new(program: &'a mut dyn Program, limit: Duration) -> Self {
        Self { program, limit, answers: Vec::new(), slowest: Duration::ZERO, left: Duration::MAX }
    }

    pub(super) fn tell(&mut self, step: Step) {
        self.program.tell(step);
    }

    /// Sets the budget for what follows.
    pub(super) fn allow(&mut self, time: Duration) {
        self.left = time;
    }

    pub(super) fn left(&self) -> Duration {
        self.left
    }

    pub(super) fn slowest(&self) -> Duration {
        self.slowest
    }

    /// A limit for runs that only have to show that they are slow.
    pub(super) fn short_limit(&self) -> Duration {
        (self.slowest * PATIENCE).clamp(self.limit / 10, self.limit)
    }

    /// What went wrong on a maze, if anything did.
    pub(super) fn examine(&mut self, maze: &Maze, limit: Duration) -> Result<Option<Fault>, Interrupted> {
        let run = self.program.run(maze, limit)?;
        self.left = self.left.saturating_sub(run.took);
        if let Ending::Answer(answer) = run.ending {
            self.slowest = self.slowest.max(run.took);
            self.answers.push((maze.clone(), answer));
        }
        Ok(Fault::of(maze, run))
    }
}
