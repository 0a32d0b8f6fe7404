//! Testing someone's solution: mazes to try on it, the smallest that it fails, and why. It starts no process.

mod cause;
mod contest;
mod model;
mod program;
mod random;
mod shrink;
mod trials;

use std::time::Duration;

pub use {
    cause::Cause,
    contest::{LONGEST_SIDE, fit_for_contest},
    model::Model,
    program::{Ending, Interrupted, Program, Run, Step},
    trials::{Trial, trials},
};

use crate::{puzzle::Maze, solver};
use program::Examiner;

/// The program's own time that shrinking may take, and then naming the cause. Each may finish the run that it is in.
const BUDGETS: [Duration; 2] = [Duration::from_secs(14), Duration::from_secs(5)];

/// A maze, and a run on it that went wrong.
#[derive(Clone, Debug)]
pub struct Fault {
    pub maze: Maze,
    pub expected: usize,
    pub run: Run,
}

#[derive(Clone, Debug)]
pub struct Failure {
    /// What the maze that first failed was for, and its side.
    pub first: (String, usize),
    pub smallest: Fault,
    /// Whether shrinking came to its own end, and was not cut short.
    pub is_least: bool,
    /// A way to go wrong that gives every answer that the program gave.
    pub model: Option<Model>,
}

#[derive(Clone, Debug)]
pub enum Finding {
    /// With the longest that a maze took.
    Accepted(Duration),
    Failed(Box<Failure>),
    /// The user stopped it before anything had failed.
    Interrupted,
}

#[derive(Clone, Debug)]
pub struct Judgement {
    /// The trials that were run, the one that failed included.
    pub tried: usize,
    pub finding: Finding,
}

impl Fault {
    fn of(maze: &Maze, run: Run) -> Option<Self> {
        let expected = solver::count(maze).count();
        (run.ending != Ending::Answer(expected as i128)).then(|| Self { maze: maze.clone(), expected, run })
    }

    /// Too many and too few are not the same kind, and nor are two ways to crash.
    fn is_like(&self, other: &Self) -> bool {
        match (&self.run.ending, &other.run.ending) {
            (Ending::Answer(a), Ending::Answer(b)) => (*a > self.expected as i128) == (*b > other.expected as i128),
            (a, b) => a == b,
        }
    }
}

/// Runs the trials in order until one fails, and then shrinks that one and looks for the cause.
pub fn judge(program: &mut dyn Program, trials: &[Trial], limit: Duration) -> Judgement {
    let mut examiner = Examiner::new(program, limit);
    for (done, trial) in trials.iter().enumerate() {
        examiner.tell(Step::Trying { done, total: trials.len(), what: &trial.what });
        let finding = match examiner.examine(&trial.maze, limit) {
            Ok(None) => continue,
            Ok(Some(fault)) => Finding::Failed(Box::new(explain(&mut examiner, trials, trial, fault))),
            Err(Interrupted) => return Judgement { tried: done, finding: Finding::Interrupted },
        };
        return Judgement { tried: done + 1, finding };
    }
    Judgement { tried: trials.len(), finding: Finding::Accepted(examiner.slowest()) }
}

fn explain(examiner: &mut Examiner, trials: &[Trial], first: &Trial, fault: Fault) -> Failure {
    examiner.allow(BUDGETS[0]);
    let (smallest, is_least) = shrink::shrink(examiner, fault);
    examiner.allow(BUDGETS[1]);
    let is_answer = matches!(smallest.run.ending, Ending::Answer(_));
    let model = is_answer.then(|| cause::find(examiner, trials)).flatten();
    Failure { first: (first.what.clone(), first.maze.rows()), smallest, is_least, model }
}
