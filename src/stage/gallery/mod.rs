//! The state of the gallery of winning boards: its filter, order and scroll position, and the user's own list of
//! boards.

mod scroll;

pub use scroll::{Anchor, Scroll};

use crate::puzzle::{Board, Line};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sort {
    #[default]
    Discovery,
    Steps,
}

impl Sort {
    pub(in crate::stage) fn other(self) -> Self {
        if self == Self::Discovery { Self::Steps } else { Self::Discovery }
    }
}

/// The boards that the user's own program has found, which the gallery compares with the true answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MyBoards {
    /// The boards, sorted and without duplicates.
    pub boards: Vec<Board>,
    /// The number of duplicate entries that were removed from the user's list.
    pub repeats: usize,
}

#[derive(Clone, Debug)]
pub struct Gallery {
    pub filter: Option<Line>,
    pub sort: Sort,
    pub scroll: Scroll,
    /// Whether the gallery scrolls by itself to keep the latest win in view.
    pub(in crate::stage) follows: bool,
}

impl Default for Gallery {
    fn default() -> Self {
        Self { filter: None, sort: Sort::default(), scroll: Scroll::default(), follows: true }
    }
}

impl Gallery {
    /// Returns whether `board` passes the gallery's filter.
    pub(in crate::stage) fn admits(&self, board: Board) -> bool {
        self.filter.is_none_or(|line| board.wins_on(line))
    }

    pub(in crate::stage) fn scroll_by_hand(&mut self, from: Anchor, to: Anchor) {
        self.follows = false;
        self.scroll.ease(from, to);
    }

    pub(in crate::stage) fn arrange(&mut self, filter: Option<Line>, sort: Sort) {
        *self = Self { filter, sort, ..Self::default() };
    }

    /// Scrolls the board at `index` into the last row, unless the user has scrolled by hand. `eases` is whether the
    /// scroll is animated.
    pub(in crate::stage) fn follow(&mut self, index: usize, eases: bool) {
        let anchor = Anchor::Bottom(index);
        if self.follows && eases {
            self.scroll.ease_to(anchor);
        } else if self.follows && anchor != self.scroll.to {
            self.scroll = Scroll::at(anchor);
        }
    }
}
