//! The viewer's guess at the number of winning boards.

use crate::solver::MOST_WINS;

/// One press on the keypad with which a guess is typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuessEdit {
    Digit(u8),
    /// Removes the last digit.
    Erase,
}

impl GuessEdit {
    /// Returns `guess` after this press. `None` is no guess. A digit is ignored if no answer has so many digits.
    pub(super) fn apply(self, guess: Option<usize>) -> Option<usize> {
        match (self, guess) {
            (Self::Digit(_), Some(guess)) if guess.checked_ilog10() >= Some(MOST_WINS.ilog10()) => Some(guess),
            (Self::Digit(digit), _) => Some(guess.unwrap_or(0) * 10 + usize::from(digit)),
            (Self::Erase, Some(guess @ 10..)) => Some(guess / 10),
            (Self::Erase, _) => None,
        }
    }
}
