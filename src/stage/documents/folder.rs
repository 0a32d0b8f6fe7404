//! The levels of the folder that was opened. Only those that may soon be wanted are read and kept.

use std::{path::PathBuf, sync::Arc};

use super::LevelCard;

/// How far from the highlighted card others are read: the largest page, and the next.
const REACH: usize = 4 * LevelCard::AT_ONCE;

#[derive(Clone, Default)]
pub(super) struct Folder(Arc<[LevelCard]>);

impl Folder {
    pub(super) fn new(cards: Arc<[LevelCard]>) -> Self {
        Self(cards)
    }

    pub(super) fn cards(&self) -> impl Iterator<Item = &LevelCard> + Clone {
        self.0.iter()
    }

    /// The files to read next, the nearest to this index first.
    pub(super) fn unread_near(&self, index: usize) -> Vec<PathBuf> {
        let near = (0..REACH).flat_map(|by| [Some(index + by), index.checked_sub(by + 1)]).flatten();
        first_unread(near.filter_map(|index| self.0.get(index)))
    }

    /// The same, from this card on.
    pub(super) fn unread_from(&self, first: &LevelCard) -> Vec<PathBuf> {
        first_unread(self.cards().skip_while(|card| card.origin != first.origin))
    }

    /// Takes cards that have been read, and forgets the other levels that are far from this index.
    pub(super) fn fill_in(&mut self, read: &[LevelCard], index: usize) {
        for (card, place) in Arc::make_mut(&mut self.0).iter_mut().zip(0_usize..) {
            if let Some(read) = read.iter().find(|read| read.origin == card.origin) {
                card.clone_from(read);
            } else if place.abs_diff(index) > REACH * 2 && card.level().is_some() {
                (card.content, card.count) = (None, None);
            }
        }
    }
}

fn first_unread<'a>(cards: impl Iterator<Item = &'a LevelCard>) -> Vec<PathBuf> {
    let unread = cards.filter(|card| card.content.is_none());
    unread.filter_map(|card| Some(card.origin.path()?.to_owned())).take(LevelCard::AT_ONCE).collect()
}
