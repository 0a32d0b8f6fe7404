//! Where a mistaken search first differs from the right one.

use super::{Cursor, Position, Trace};
use crate::puzzle::Rules;

/// How a mistaken search compares with the right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Departure {
    /// The first event of the mistaken search that the right one does not have.
    At(Cursor),
    /// The maze never exposes the mistake.
    Never,
}

/// Runs the right search beside a mistaken one, in slices.
pub(crate) struct DepartureFinder {
    right: Trace,
    agreed: Cursor,
}

impl DepartureFinder {
    pub(crate) fn new(mistaken: &Trace) -> Self {
        let right = Trace::begin(&mistaken.maze, mistaken.algorithm, Rules::Correct);
        Self { agreed: right.cursor_at(Position::FIRST), right }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.right.working_bytes()
    }

    /// Compares up to this many more events, as far as the mistaken search is recorded.
    pub(crate) fn advance(&mut self, mistaken: &Trace, events: usize) -> Option<Departure> {
        if self.right.states() < self.agreed.position.get() + events {
            self.right.advance(events);
        }
        for _ in 0..events {
            if self.agreed.event == super::Event::Done {
                return Some(Departure::Never);
            }
            let (right, wrong) = (self.right.after(self.agreed)?, mistaken.after(self.agreed)?);
            if right != wrong {
                return Some(Departure::At(wrong));
            }
            self.agreed = right;
        }
        None
    }
}
