//! What the player has done in one maze.

use std::{cmp::Ordering, collections::HashSet};

use serde::{Deserialize, Serialize};

use crate::puzzle::Board;

/// A value, with the time at which it was set. Time counts changes, since devices' clocks cannot be trusted.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Dated<T> {
    pub at: u64,
    pub value: T,
}

/// The way in which a level was finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    AllFound,
    Skipped,
    Revealed,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LevelRecord {
    /// The number of times that the record has been cleared. It replaces any record that has been cleared less often.
    pub clearings: u32,
    /// The time of the latest change.
    pub changed: u64,
    /// The winning boards that have been found, in that order.
    pub found: Vec<Board>,
    /// The walk under way, as the letters N, E, S and W.
    pub walk: Dated<String>,
    pub guess: Dated<Option<usize>>,
    pub hints: usize,
    /// Whether `found` has every winning board. It is stored so that the picker need not solve each maze.
    pub has_all: bool,
    /// Whether the player has rightly said that they have every winning board.
    pub is_claimed: bool,
    pub is_skipped: bool,
    /// Whether the player revealed a hidden answer before they had every winning board.
    pub is_revealed: bool,
}

impl LevelRecord {
    pub fn ending(&self) -> Option<Ending> {
        match self {
            Self { is_revealed: true, .. } => Some(Ending::Revealed),
            Self { has_all: true, .. } => Some(Ending::AllFound),
            Self { is_skipped: true, .. } => Some(Ending::Skipped),
            _ => None,
        }
    }

    /// Returns whether the player has been told the maze's answer, so that hiding it again would be of no use.
    pub(in crate::stage) fn knows_answer(&self) -> bool {
        self.is_claimed || self.is_revealed
    }

    /// Adds to the boards found those of `boards` that are new.
    pub(in crate::stage) fn add_found(&mut self, boards: &[Board]) {
        if self.found != boards {
            let mut known: HashSet<_> = self.found.iter().copied().collect();
            self.found.extend(boards.iter().filter(|&&board| known.insert(board)));
        }
    }

    /// Returns the record that has all of this one and of `other`.
    pub(super) fn merged(&self, other: &Self) -> Self {
        match self.clearings.cmp(&other.clearings) {
            Ordering::Less => return other.clone(),
            Ordering::Greater => return self.clone(),
            Ordering::Equal => {}
        }
        // Two tabs must agree on the order of the boards, or each would store its own over the other's for ever.
        let is_later = (self.changed, self.found.len(), &self.found) > (other.changed, other.found.len(), &other.found);
        let (earlier, later) = if is_later { (other, self) } else { (self, other) };
        let mut merged = Self {
            clearings: self.clearings,
            changed: later.changed,
            found: later.found.clone(),
            walk: (&self.walk).max(&other.walk).clone(),
            guess: (&self.guess).max(&other.guess).clone(),
            hints: self.hints.max(other.hints),
            has_all: self.has_all || other.has_all,
            is_claimed: self.is_claimed || other.is_claimed,
            is_skipped: self.is_skipped || other.is_skipped,
            is_revealed: self.is_revealed || other.is_revealed,
        };
        merged.add_found(&earlier.found);
        merged
    }
}
