//! Sets of levels: the one that is being played, and the one that the user is making.

mod level_set;
mod offers;
mod result;

use std::sync::Arc;

pub use {
    level_set::LevelSet,
    offers::{PlayOffer, Prominence},
    result::SetResult,
};

use super::{DocumentId, LevelCard, PlayerProgress, Stage};
use crate::level::Level;

/// The set that a level was opened from.
#[derive(Clone)]
pub struct OpenSet {
    pub set: Arc<LevelSet>,
    /// The place of that level in the set.
    pub index: usize,
    /// Whether each level opens with its answer hidden.
    pub is_challenge: bool,
    /// The document of that level. The set counts as open only while that document is.
    pub(super) document: DocumentId,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SetAction {
    /// Opens the level with this index in the open set.
    OpenLevel(usize),
    /// Opens this set in Play mode, at its first level that is not finished.
    Play(Arc<LevelSet>),
    /// Changes the set that the user is making.
    Edit(SetEdit),
    /// Makes the open set the one that the user is making, after asking if that would replace another.
    ChangeOpenSet,
}

/// A change to the set that the user is making.
#[derive(Clone, Debug, PartialEq)]
pub enum SetEdit {
    /// Adds this level at the end, or takes it out if the set has it.
    Toggle(Arc<Level>),
    /// Swaps the level at the first index with the one at the second.
    Swap(usize, usize),
    Remove(usize),
    Name(String),
    Replace(Arc<LevelSet>),
}

impl LevelSet {
    /// Returns the index of the level that has the maze and the name of `level`.
    pub fn position(&self, level: &Level) -> Option<usize> {
        self.levels().iter().position(|other| other.name == level.name && other.maze == level.maze)
    }

    /// Returns the index of the first level from `from` on that is not finished, going round to the start if need be.
    pub(super) fn next_unfinished(&self, from: usize, progress: &PlayerProgress) -> Option<usize> {
        (from..self.keys().len()).chain(0..from).find(|&index| progress.ending(self.keys()[index]).is_none())
    }

    /// Returns this set after `edit`, or a sentence that says why the edit is refused.
    pub(super) fn edited(&self, edit: SetEdit) -> Result<Arc<Self>, String> {
        let (mut title, mut levels) = (self.name().to_owned(), self.levels().to_vec());
        match edit {
            SetEdit::Toggle(level) if let Some(index) = self.position(&level) => drop(levels.remove(index)),
            SetEdit::Toggle(_) if levels.len() >= Self::MOST_LEVELS => {
                return Err(format!("A set holds at most {} levels.", Self::MOST_LEVELS));
            }
            SetEdit::Toggle(level) => levels.push(level),
            SetEdit::Swap(one, other) if one.max(other) < levels.len() => levels.swap(one, other),
            SetEdit::Remove(index) if index < levels.len() => drop(levels.remove(index)),
            SetEdit::Swap(..) | SetEdit::Remove(_) => {}
            SetEdit::Name(name) => title = name,
            SetEdit::Replace(set) => return Ok(set),
        }
        Ok(Arc::new(Self::new(title, levels)))
    }
}

impl LevelCard {
    /// Returns the card's level as a set would hold it, which is with a name. Returns `None` if it has not been read.
    pub fn level_for_set(&self) -> Option<Arc<Level>> {
        let level = self.level()?;
        let named = || Arc::new(Level { name: self.origin.title(None), ..Level::clone(level) });
        Some(if level.name.trim().is_empty() { named() } else { level.clone() })
    }
}

impl Stage {
    /// Returns the set that the open level was opened from, if it was.
    pub fn open_set(&self) -> Option<&OpenSet> {
        self.set.as_ref().filter(|open| open.document == self.document().id())
    }

    /// Returns the set that the user is making, which is empty until they add a level.
    pub fn own_set(&self) -> Arc<LevelSet> {
        self.host.settings().own_set.clone().unwrap_or_else(|| Arc::new(LevelSet::new(String::new(), Vec::new())))
    }

    /// Returns the cards of the levels that can be put in a set: the picker's, and the open level if it is not one.
    pub fn cards_to_pick(&self) -> Vec<LevelCard> {
        let (mut cards, document) = (self.cards(), self.document());
        if document.is_edited() || cards.iter().all(|card| card.origin != *document.origin()) {
            cards.insert(
                0,
                LevelCard {
                    content: Some(Ok(document.level().clone())),
                    ..LevelCard::unread(document.origin().clone())
                },
            );
        }
        cards
    }
}
