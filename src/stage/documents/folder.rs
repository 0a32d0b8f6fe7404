//! The levels of the folder that was opened. Only those that may soon be wanted are read and kept.

use std::{path::PathBuf, sync::Arc};

use super::LevelCard;

/// The number of level files that are read ahead on each side of the level picker's highlighted entry. It covers the
/// picker's largest page and the next page.
const READ_AHEAD: usize = 4 * LevelCard::AT_ONCE;

#[derive(Clone, Default)]
pub(super) struct Folder(Arc<[LevelCard]>);

impl Folder {
    pub(super) fn new(cards: Arc<[LevelCard]>) -> Self {
        Self(cards)
    }

    pub(super) fn cards(&self) -> impl Iterator<Item = &LevelCard> + Clone {
        self.0.iter()
    }

    /// Returns the next batch of unread level files around the folder's entry at `index`, with the nearest first.
    pub(super) fn unread_near(&self, index: usize) -> Vec<PathBuf> {
        let near = (0..READ_AHEAD).flat_map(|by| [Some(index + by), index.checked_sub(by + 1)]).flatten();
        first_unread(near.filter_map(|index| self.0.get(index)))
    }

    /// Returns the next batch of unread level files, starting from the folder's entry `first`.
    pub(super) fn unread_from(&self, first: &LevelCard) -> Vec<PathBuf> {
        first_unread(self.cards().skip_while(|card| card.origin != first.origin))
    }

    /// Stores the level picker entries that have been `read`, and unloads the levels of other entries that are far from
    /// the one at `index`.
    pub(super) fn fill_in(&mut self, read: &[LevelCard], index: usize) {
        for (card, place) in Arc::make_mut(&mut self.0).iter_mut().zip(0_usize..) {
            if let Some(read) = read.iter().find(|read| read.origin == card.origin) {
                card.clone_from(read);
            } else if place.abs_diff(index) > READ_AHEAD * 2 && card.level().is_some() {
                (card.content, card.count) = (None, None);
            }
        }
    }
}

fn first_unread<'a>(cards: impl Iterator<Item = &'a LevelCard>) -> Vec<PathBuf> {
    let unread = cards.filter(|card| card.content.is_none());
    unread.filter_map(|card| Some(card.origin.path()?.to_owned())).take(LevelCard::AT_ONCE).collect()
}
