//! Keeps the player's progress up to date, and ends a level: by a claim to have every board, a skip or a reveal.

use crate::stage::{
    Action, Choice, Dated, Dialog, LevelRecord, MazeKey, Mode, Notice, Overlay, PlayerProgress, ProgressAction, Stage,
    words,
};

impl Stage {
    pub(super) fn apply_to_progress(&mut self, action: ProgressAction) {
        match action {
            ProgressAction::Merge(stored) => self.progress.merge(&stored),
            ProgressAction::Claim => self.claim(),
            ProgressAction::Skip => {
                if let Some(open) = self.open_set() {
                    self.progress.update(open.set.keys()[open.index], |record, _| record.is_skipped = true);
                    self.go_on_in_set();
                }
            }
            ProgressAction::AskToClear => self.display.open(Overlay::Dialog(self.clearing_question())),
            ProgressAction::Clear(keys) => {
                self.progress.clear(&keys);
                if self.open_set().is_some_and(|open| open.is_challenge) && keys.contains(&self.maze_key()) {
                    self.display.hide_answer(true);
                }
                self.notify(Some(Notice::info("That progress has been cleared.")));
            }
        }
    }

    /// Makes the game that of the open maze, with what the player has done there. A talk's room sees nothing of what
    /// the speaker did in earlier runs.
    pub(super) fn prepare_game(&mut self) {
        self.game.write_to(&mut self.progress);
        self.game.follow(self.watch.solution());
        if self.presenting.place().is_none() {
            self.game.take_up(&self.progress);
        }
    }

    /// Keeps the guess and the stored progress in step with the level and the game. Any step, any change of level and
    /// any news from another tab can part them.
    pub(super) fn keep_progress(&mut self) {
        self.game.write_to(&mut self.progress);
        if self.presenting.place().is_some() {
            return;
        }
        self.display.set_guess(self.level_record().and_then(|record| record.guess.value));
        // A maze with no win would count as finished at first sight, so with the answer hidden it waits for a claim.
        let is_evident = !self.game.found().is_empty() || !self.display.hides_answer();
        let is_news = !self.level_record().is_some_and(|record| record.has_all);
        if self.mode == Mode::Play && self.game.has_found_all() && is_evident && is_news {
            self.update_record(|record, _| record.has_all = true);
        }
    }

    /// Stores the guess that the viewer has just changed.
    pub(super) fn record_guess(&mut self) {
        let value = self.display.guess();
        self.update_record(|record, at| record.guess = Dated { at, value });
    }

    /// Stores that the viewer has asked for a hidden answer. If they had every board already, that counts as a claim.
    pub(super) fn record_reveal(&mut self) {
        self.update_record(|record, _| {
            if record.has_all {
                record.is_claimed = true;
            } else {
                record.is_revealed = true;
            }
        });
    }

    fn update_record(&mut self, change: impl FnOnce(&mut LevelRecord, u64)) {
        if self.presenting.place().is_none() {
            self.progress.update(self.maze_key(), change);
        }
    }

    fn claim(&mut self) {
        self.set_mode(Mode::Play);
        self.prepare_game();
        let verdict = if self.game.has_found_all() {
            self.update_record(|record, _| (record.has_all, record.is_claimed) = (true, true));
            self.display.hide_answer(false);
            match self.game.found().len() {
                0 => "Right: this maze has no winning board.".to_owned(),
                found => format!("Right: you have found {}.", words::all_of(found, "winning board")),
            }
        } else {
            "Not yet: there is at least one more to find.".to_owned()
        };
        self.notify(Some(Notice::info(verdict)));
    }

    fn clearing_question(&self) -> Dialog {
        let clear = |label, keys: Vec<MazeKey>| Choice::new(label, ProgressAction::Clear(keys));
        let choices = [
            Some(clear("Clear this level’s", vec![self.maze_key()])),
            self.open_set().map(|open| clear("Clear this set’s", open.set.keys().to_vec())),
            Some(clear("Clear all of it", self.progress.records().map(|(key, _)| key).collect())),
        ];
        Dialog {
            title: "Clear progress?".to_owned(),
            body: format!(
                "This device keeps your boards, guess and walk for the last {} mazes.",
                PlayerProgress::MOST_MAZES
            ),
            choices: [Choice::new("Keep it", Action::Nothing)]
                .into_iter()
                .chain(choices.into_iter().flatten())
                .collect(),
        }
    }
}
