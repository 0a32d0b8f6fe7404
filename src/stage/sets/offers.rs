//! The ways in which Play mode offers to end a level and to go on.

use crate::stage::{Action, DisplayAction, LevelCard, Mode, ProgressAction, Stage};

/// One button that ends a level or goes on from it.
pub struct PlayOffer {
    pub label: &'static str,
    pub action: Action,
    pub prominence: Prominence,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prominence {
    /// The button cannot be used now. It keeps its place, so that no other button moves under a finger.
    Disabled,
    Usual,
    /// The button is what the player most likely wants next.
    Inviting,
}

impl Stage {
    /// Returns whether Play mode has buttons for a set or for a challenge. They stay for as long as that does.
    pub fn has_play_offers(&self) -> bool {
        self.mode == Mode::Play && (self.open_set().is_some() || self.display.keeps_answer_hidden())
    }

    /// Returns the buttons that guess, claim every board, skip the level and go on, as far as they apply.
    pub fn play_offers(&self) -> Vec<PlayOffer> {
        let offer = |label, action: Action, is_usable| PlayOffer {
            label,
            action,
            prominence: if is_usable { Prominence::Usual } else { Prominence::Disabled },
        };
        let (is_hidden, open, may_go_on) = (self.display.keeps_answer_hidden(), self.open_set(), self.may_go_on());
        let has_next = open.is_none_or(|open| self.next_in_set().is_some_and(|next| next != open.index));
        let next = offer(if has_next { "Next level" } else { "The result" }, Action::NextLevel, false);
        let first = match open {
            _ if may_go_on => Some(PlayOffer { prominence: Prominence::Inviting, ..next }),
            _ if is_hidden => Some(offer("Guess", DisplayAction::AskForGuess.into(), true)),
            Some(_) => Some(next),
            None => None,
        };
        let is_challenge = is_hidden || open.is_some_and(|open| open.is_challenge);
        let claim = is_challenge.then(|| offer("I have them all", ProgressAction::Claim.into(), is_hidden));
        let skip = open.map(|_| offer("Skip", ProgressAction::Skip.into(), !may_go_on));
        [first, claim, skip].into_iter().flatten().collect()
    }

    /// Returns whether Play mode offers to go on. It never does while the answer is hidden, since that would tell
    /// whether every board has been found.
    pub fn may_go_on(&self) -> bool {
        let is_over = match self.open_set() {
            Some(_) => self.game.has_found_all() || self.level_record().is_some_and(|record| record.is_revealed),
            None => self.game.has_found_all() && self.next_card().is_some(),
        };
        self.mode == Mode::Play && !self.display.hides_answer() && is_over
    }

    /// Returns the index of the open set's next level that is not finished.
    pub(in crate::stage) fn next_in_set(&self) -> Option<usize> {
        let open = self.open_set()?;
        open.set.next_unfinished(open.index + 1, &self.progress)
    }

    /// Returns the picker's card for the level after the open one, once that has been read.
    pub(in crate::stage) fn next_card(&self) -> Option<&LevelCard> {
        self.documents.next_card().filter(|card| card.level().is_some())
    }
}
