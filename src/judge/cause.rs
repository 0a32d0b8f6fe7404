//! Names the bug in a solution, but only if that bug predicts every answer that the solution gave, on many mazes.

use super::{Model, Progress, RunResult, Trial, runner::Runner};
use crate::{
    puzzle::{Maze, enum_with_all},
    solver,
};

/// The minimum number of the tested program's wrong answers that a known bug must predict exactly before the judge
/// reports that bug.
const MIN_WRONG_ANSWERS: usize = 6;
/// The maximum number of extra mazes that are run because a suspected bug would give a wrong answer on them.
const MAX_TELLING_PROBES: usize = 40;
/// The maximum side length of a maze that is run to confirm a suspected bug. Larger mazes take longer, and reveal no
/// more.
const LONGEST_PROBE_SIDE: usize = 12;

enum_with_all! {
    /// A kind of bug that the judge can identify in a tested program. It is printed as `cause` in the JSON report.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum Cause {
        CellsOnly,
        NoStop,
        Overwrite,
        CountsStates,
        OneDirection,
        MissingLine,
    }

    pub(super) const ALL;
}

/// The known bugs that agree with every answer of the tested program that has been checked so far.
struct Candidates {
    models: Vec<Model>,
    /// The number of the program's answers that the bugs have been checked against.
    answers_checked: usize,
    /// The number of checked answers that were wrong.
    wrong_answers: usize,
}

impl Candidates {
    /// Drops each bug that does not predict the new entries of `answers`, which lists all of the program's answers so
    /// far.
    fn check_against(&mut self, answers: &[(Maze, i128)]) {
        let mut new: Vec<_> = answers[std::mem::replace(&mut self.answers_checked, answers.len())..].iter().collect();
        // Small mazes go first, because they rule out most of the bugs cheaply.
        new.sort_by_key(|(maze, _)| maze.rows());
        for (maze, answer) in new {
            self.models.retain(|model| model.answer(maze) as i128 == *answer);
            self.wrong_answers += usize::from(solver::count(maze).count() as i128 != *answer);
        }
    }
}

/// Runs the program on more of `trials`, and returns the known bug that predicts all of its answers. Returns `None` if
/// no bug does, if different kinds of bug do, or if there is too little evidence.
pub(super) fn find(runner: &mut Runner, trials: &[Trial]) -> Option<Model> {
    runner.show_progress(Progress::FindingCause);
    let mut candidates = Candidates { models: Model::all(), answers_checked: 0, wrong_answers: 0 };
    candidates.check_against(&runner.answers);
    let is_new =
        |maze: &&Maze| maze.rows() <= LONGEST_PROBE_SIDE && runner.answers.iter().all(|(seen, _)| seen != *maze);
    let probes = trials.iter().map(|trial| &trial.maze).filter(is_new);
    // Mazes on which a candidate gives a wrong answer go first, since a slow program may get no further. Among them,
    // those with the most winning states tell the most.
    let (mut telling, others): (Vec<_>, Vec<_>) = probes.partition(|maze| {
        let count = solver::count(maze).count();
        candidates.models.iter().any(|model| model.answer(maze) != count)
    });
    telling.sort_by_cached_key(|maze| std::cmp::Reverse(solver::count(maze).winning_states()));
    for maze in telling.into_iter().take(MAX_TELLING_PROBES).chain(others) {
        if candidates.models.is_empty() || runner.time_left().is_zero() {
            break;
        }
        // None of the known bugs makes a program crash or print nothing, though a program with one may be slow.
        let failed_run = runner.run_on(maze, runner.limit).ok()?;
        if failed_run
            .is_some_and(|failed_run| !matches!(failed_run.run.result, RunResult::Answer(_) | RunResult::TimeLimit))
        {
            return None;
        }
        candidates.check_against(&runner.answers);
    }
    let first = candidates.models.first()?;
    let is_sure = candidates.wrong_answers >= MIN_WRONG_ANSWERS
        && candidates.models.iter().all(|model| model.cause() == first.cause());
    is_sure.then(|| first.clone())
}
