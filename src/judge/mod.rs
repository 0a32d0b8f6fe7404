//! Tests a user's solution to the puzzle: tries mazes on it, shrinks the first that it fails, and names the likely bug.
//! This module starts no process itself, but runs the solution through the [`Program`] trait.

mod cause;
mod contest;
mod model;
mod random;
mod runner;
mod shrink;
mod trials;

use std::time::Duration;

pub use {
    cause::Cause,
    contest::{LONGEST_SIDE, fit_for_contest},
    model::Model,
    runner::{Interrupted, Program, Progress, Run, RunResult},
    trials::{Trial, trials},
};

use crate::{puzzle::Maze, solver};
use runner::Runner;

/// The total running time of the tested program that may be spent on shrinking a failing maze. A run that has begun is
/// allowed to finish.
const SHRINK_BUDGET: Duration = Duration::from_secs(14);
/// The total running time of the tested program that may be spent on identifying its bug. A run that has begun is
/// allowed to finish.
const CAUSE_BUDGET: Duration = Duration::from_secs(5);

/// A run in which the tested program did not give the right answer, with the maze that it was given.
#[derive(Clone, Debug)]
pub struct FailedRun {
    pub maze: Maze,
    /// The right answer: the maze's number of winning boards.
    pub expected: usize,
    pub run: Run,
}

/// Everything that the judge has found out about a program that fails.
#[derive(Clone, Debug)]
pub struct Failure {
    /// The description of the first maze that the program failed, and the length of that maze's side.
    pub first: (String, usize),
    /// The smallest maze that was found on which the program fails in the same way.
    pub smallest: FailedRun,
    /// Whether the search for a smaller failing maze ran until it had nothing left to try, and was not cut short by its
    /// time limit or by the user.
    pub is_minimal: bool,
    /// The known bug that predicts every answer that the program gave, or `None` if the judge cannot be sure of one.
    pub model: Option<Model>,
}

/// The conclusion that the judge reaches about a program.
#[derive(Clone, Debug)]
pub enum Finding {
    /// The program was right on every maze. The duration is that of its slowest run.
    Accepted(Duration),
    Failed(Box<Failure>),
    /// Judging stopped before any maze had failed, because the user interrupted it or the program could not be run.
    Interrupted,
}

#[derive(Clone, Debug)]
pub struct Judgement {
    /// The number of test mazes that were run, including the one that failed. Later runs, such as those that look for a
    /// smaller failing maze, are not counted.
    pub tried: usize,
    pub finding: Finding,
}

impl FailedRun {
    /// Checks `run` against the right answer for `maze`, and returns `None` if the program was right.
    fn of(maze: &Maze, run: Run) -> Option<Self> {
        let expected = solver::count(maze).count();
        (run.result != RunResult::Answer(expected as i128)).then(|| Self { maze: maze.clone(), expected, run })
    }

    /// Returns whether two runs failed in the same way. An answer that is too high differs from one that is too low,
    /// and two crashes are alike only if they ended with the same status or signal.
    fn fails_like(&self, other: &Self) -> bool {
        match (&self.run.result, &other.run.result) {
            (RunResult::Answer(a), RunResult::Answer(b)) => {
                (*a > self.expected as i128) == (*b > other.expected as i128)
            }
            (a, b) => a == b,
        }
    }
}

/// Runs `program` on each of `trials` until one fails, and then shrinks that maze and looks for the bug. `limit` is the
/// time allowed for one maze.
pub fn judge(program: &mut dyn Program, trials: &[Trial], limit: Duration) -> Judgement {
    let mut runner = Runner::new(program, limit);
    for (done, trial) in trials.iter().enumerate() {
        runner.show_progress(Progress::Trying { done, total: trials.len(), description: &trial.description });
        let finding = match runner.run_on(&trial.maze, limit) {
            Ok(None) => continue,
            // The mazes so far were passed in the old way, so they are all tried again.
            Ok(Some(failed_run)) if runner.switch_way(&failed_run) => return judge(program, trials, limit),
            Ok(Some(failed_run)) => Finding::Failed(Box::new(explain(&mut runner, trials, trial, failed_run))),
            Err(Interrupted) => return Judgement { tried: done, finding: Finding::Interrupted },
        };
        return Judgement { tried: done + 1, finding };
    }
    Judgement { tried: trials.len(), finding: Finding::Accepted(runner.slowest()) }
}

fn explain(runner: &mut Runner, trials: &[Trial], first: &Trial, failed_run: FailedRun) -> Failure {
    runner.set_budget(SHRINK_BUDGET);
    let (smallest, is_minimal) = shrink::shrink(runner, failed_run);
    runner.set_budget(CAUSE_BUDGET);
    let is_answer = matches!(smallest.run.result, RunResult::Answer(_));
    let model = if is_answer { cause::find(runner, trials) } else { None };
    Failure { first: (first.description.clone(), first.maze.rows()), smallest, is_minimal, model }
}
