//! Finds the first event at which a search that makes a mistake differs from the correct search.

use super::{Cursor, Position, Trace};
use crate::puzzle::Rules;

/// The point at which a deliberately buggy search first differs from the same search under the correct rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstWrongStep {
    /// The two searches differ, and this is the buggy search's first action that the correct one does not take.
    At(Cursor),
    /// The two searches are the same to the end, so this maze does not expose the deliberate bug.
    Never,
}

/// Runs the correct search beside a deliberately buggy one, incrementally, to find where they first differ.
pub(crate) struct FirstWrongStepFinder {
    /// The recording of the same algorithm on the same maze, without the deliberate bug.
    right: Trace,
    /// The latest moment up to which the correct search and the buggy one are known to act identically.
    agreed: Cursor,
}

impl FirstWrongStepFinder {
    pub(crate) fn new(mistaken: &Trace) -> Self {
        let right = Trace::begin(&mistaken.maze, mistaken.algorithm, Rules::Correct);
        Self { agreed: right.cursor_at(Position::FIRST), right }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.right.working_bytes()
    }

    /// Compares up to `events` more actions of the correct search with those of the deliberately buggy search
    /// `mistaken`, as far as that has been recorded. Returns `None` if it is not yet known where, or whether, they
    /// differ.
    pub(crate) fn advance(&mut self, mistaken: &Trace, events: usize) -> Option<FirstWrongStep> {
        if self.right.states() < self.agreed.position.get() + events {
            self.right.advance(events);
        }
        for _ in 0..events {
            if self.agreed.event == super::Event::Done {
                return Some(FirstWrongStep::Never);
            }
            let (right, wrong) = (self.right.after(self.agreed)?, mistaken.after(self.agreed)?);
            if right != wrong {
                return Some(FirstWrongStep::At(wrong));
            }
            self.agreed = right;
        }
        None
    }
}
