//! The interface through which the judge runs a user's solution, and a wrapper that remembers its answers and times.

use std::time::Duration;

use super::FailedRun;
use crate::puzzle::Maze;

/// While a failing maze is being shrunk, a run counts as too slow once it takes this many times as long as the
/// program's slowest answer so far.
const SLOW_FACTOR: u32 = 5;

/// The way in which one run of the tested program ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RunResult {
    Answer(i128),
    TimeLimit,
    MemoryLimit,
    /// The program crashed. The text says how, and is worded to follow "It", as in "ended with exit status 1".
    Crash(String),
    /// The program exited normally, but printed no line that is a whole number.
    NoAnswer,
    /// The program was stopped because it wrote too much output.
    TooMuchOutput,
}

/// The record of one run of the tested program on one maze.
#[derive(Clone, Debug)]
pub struct Run {
    pub result: RunResult,
    pub took: Duration,
    /// The first and last lines that the program wrote to standard error.
    pub errors: String,
    /// Advice that may explain a failure, such as that the program never read its input.
    pub hint: Option<String>,
}

/// The phase of testing that the judge has reached, for display in a progress bar.
#[derive(Clone, Copy, Debug)]
pub enum Progress<'a> {
    Trying {
        done: usize,
        total: usize,
        description: &'a str,
    },
    /// The judge is shrinking a failing maze, and this is the smallest so far.
    Shrinking(&'a Maze),
    FindingCause,
}

/// The error that ends judging early, because the user pressed Ctrl+C or the program cannot be run at all.
#[derive(Clone, Copy, Debug)]
pub struct Interrupted;

/// A solution to the puzzle that the judge can run.
pub trait Program {
    /// Runs the solution on `maze`, and stops it if it takes longer than `limit`.
    fn run(&mut self, maze: &Maze, limit: Duration) -> Result<Run, Interrupted>;

    /// Looks for another way to build or run the solution, as some judges would, in which it does better than in
    /// `failed`. Returns whether it has switched to one. By default there is none.
    fn switch_way(&mut self, _failed: &FailedRun, _limit: Duration) -> bool {
        false
    }

    /// Tells the user what the judge is doing. By default it shows nothing.
    fn show_progress(&mut self, _: Progress) {}
}

/// A wrapper round the tested program that checks its answers, remembers them, and counts its time against a budget.
pub(super) struct Runner<'a> {
    program: &'a mut dyn Program,
    /// The time limit for one maze.
    pub(super) limit: Duration,
    pub(super) answers: Vec<(Maze, i128)>,
    slowest: Duration,
    time_left: Duration,
}

impl<'a> Runner<'a> {
    pub(super) fn new(program: &'a mut dyn Program, limit: Duration) -> Self {
        Self { program, limit, answers: Vec::new(), slowest: Duration::ZERO, time_left: Duration::MAX }
    }

    pub(super) fn show_progress(&mut self, step: Progress) {
        self.program.show_progress(step);
    }

    pub(super) fn switch_way(&mut self, failed: &FailedRun) -> bool {
        self.program.switch_way(failed, self.limit)
    }

    /// Sets the total running time that the program's next runs may use.
    pub(super) fn set_budget(&mut self, time: Duration) {
        self.time_left = time;
    }

    pub(super) fn time_left(&self) -> Duration {
        self.time_left
    }

    pub(super) fn slowest(&self) -> Duration {
        self.slowest
    }

    /// Returns a reduced time limit, for runs that only need to show that the program is slow on a maze.
    pub(super) fn short_limit(&self) -> Duration {
        (self.slowest * SLOW_FACTOR).clamp(self.limit / 10, self.limit)
    }

    /// Runs the program on `maze`. Returns the failed run, or `None` if the program gave the right answer.
    pub(super) fn run_on(&mut self, maze: &Maze, limit: Duration) -> Result<Option<FailedRun>, Interrupted> {
        let run = self.program.run(maze, limit)?;
        self.time_left = self.time_left.saturating_sub(run.took);
        if let RunResult::Answer(answer) = run.result {
            self.slowest = self.slowest.max(run.took);
            self.answers.push((maze.clone(), answer));
        }
        Ok(FailedRun::of(maze, run))
    }
}
