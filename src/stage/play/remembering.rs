//! Keeps a game and its maze's record in step: the game writes what it has done, and takes up what the record has.

use std::sync::Arc;

use super::Game;
use crate::{
    puzzle::Step,
    stage::{Dated, LevelRecord, PlayerProgress},
};

/// How far a game and its record have been brought into step.
#[derive(Clone, Default)]
pub(super) struct Remembering {
    /// Whether the walk has changed since it was last written to the record.
    pub(super) has_new_walk: bool,
    /// The number of hints that have been given since the record was last written.
    pub(super) new_hints: usize,
    /// Whether the player has walked in this game. From then on, a walk in another tab does not move Bessie.
    has_own_walk: bool,
    /// The record as it was when the game last took it up.
    taken: Option<Arc<LevelRecord>>,
}

impl Game {
    /// Writes to `progress` whatever the player has done since the last call.
    pub(in crate::stage) fn write_to(&mut self, progress: &mut PlayerProgress) {
        let Remembering { has_new_walk, new_hints, .. } = self.remembering;
        if !has_new_walk && new_hints == 0 {
            return;
        }
        progress.update(self.solution.key, |record, now| {
            record.add_found(&self.found);
            record.hints = record.hints.saturating_add(new_hints);
            if has_new_walk {
                record.walk = Dated { at: now, value: self.walk_as_letters() };
            }
        });
        self.remembering.has_own_walk |= has_new_walk;
        (self.remembering.has_new_walk, self.remembering.new_hints) = (false, 0);
    }

    /// Takes up the boards and the walk in this maze's record, which an earlier run or another tab may have written. If
    /// the record has been cleared, the game starts again.
    pub(in crate::stage) fn take_up(&mut self, progress: &PlayerProgress) {
        let is_taken = |record| self.remembering.taken.as_ref().is_some_and(|taken| Arc::ptr_eq(taken, record));
        let Some(record) = progress.get(self.solution.key).filter(|record| !is_taken(record)) else {
            return;
        };
        if self.remembering.taken.as_ref().is_some_and(|taken| taken.clearings != record.clearings) {
            *self = Self::new(&self.solution);
        }
        let mut known = LevelRecord { found: self.found.to_vec(), ..LevelRecord::default() };
        known.add_found(&record.found);
        // Anyone can edit the stored text, so a board counts only if it is one of this maze's.
        known.found.retain(|board| self.solution.wins.binary_search(board).is_ok());
        self.found = Arc::new(known.found);
        if !self.remembering.has_own_walk && self.walk_as_letters() != record.walk.value {
            self.go_back_to(0);
            let step = |letter| Step::ALL.into_iter().find(|step| step.letter() == letter);
            record.walk.value.chars().filter_map(step).for_each(|step| self.step(step));
            self.go_back_to(self.steps());
            (self.has_new_board, self.remembering.has_new_walk) = (false, false);
        }
        self.remembering.taken = Some(record.clone());
    }

    fn walk_as_letters(&self) -> String {
        let steps = self.walk.windows(2).take(PlayerProgress::LONGEST_WALK);
        steps
            .filter_map(|pair| Step::ALL.into_iter().find(|&step| pair[0].cell.towards(step) == pair[1].cell))
            .map(Step::letter)
            .collect()
    }
}
