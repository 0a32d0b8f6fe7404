//! Naming a cause, only when it predicts every answer and has had many chances to be wrong.

use super::{Ending, Model, Step, Trial, program::Examiner};
use crate::{puzzle::Maze, solver};

/// The wrong answers that a cause must have predicted: at least; and the most mazes that are tried in order to get more.
const EVIDENCE: (usize, usize) = (6, 40);
/// Larger mazes take long, and tell no more.
const LONGEST_SIDE: usize = 12;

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

struct Suspects {
    models: Vec<Model>,
    /// How many of the examiner's answers they have been held to, and how many of those were wrong.
    held_to: usize,
    wrong: usize,
}

impl Suspects {
    fn follow(&mut self, answers: &[(Maze, i128)]) {
        let mut new: Vec<_> = answers[std::mem::replace(&mut self.held_to, answers.len())..].iter().collect();
        // Most are ruled out by the small ones.
        new.sort_by_key(|(maze, _)| maze.rows());
        for (maze, answer) in new {
            self.models.retain(|model| model.answer(maze) as i128 == *answer);
            self.wrong += usize::from(solver::count(maze).count() as i128 != *answer);
        }
    }
}

pub(super) fn find(examiner: &mut Examiner, trials: &[Trial]) -> Option<Model> {
    examiner.tell(Step::SeekingCause);
    let mut suspects = Suspects { models: Model::all(), held_to: 0, wrong: 0 };
    suspects.follow(&examiner.answers);
    let is_new = |maze: &&Maze| maze.rows() <= LONGEST_SIDE && examiner.answers.iter().all(|(seen, _)| seen != *maze);
    let probes = trials.iter().map(|trial| &trial.maze).filter(is_new);
    // First those on which a suspect is wrong, since a slow program may get no further. The richest tell the most.
    let (mut telling, others): (Vec<_>, Vec<_>) = probes.partition(|maze| {
        let count = solver::count(maze).count();
        suspects.models.iter().any(|model| model.answer(maze) != count)
    });
    telling.sort_by_cached_key(|maze| std::cmp::Reverse(solver::count(maze).winning_states()));
    for maze in telling.into_iter().take(EVIDENCE.1).chain(others) {
        if suspects.models.is_empty() || examiner.left().is_zero() {
            break;
        }
        // No suspect crashes, though one may be slow.
        let fault = examiner.examine(maze, examiner.limit).ok()?;
        if fault.is_some_and(|fault| !matches!(fault.run.ending, Ending::Answer(_) | Ending::TimeLimit)) {
            return None;
        }
        suspects.follow(&examiner.answers);
    }
    let first = suspects.models.first()?;
    let is_sure = suspects.wrong >= EVIDENCE.0 && suspects.models.iter().all(|model| model.cause() == first.cause());
    is_sure.then(|| first.clone())
}
