//! The gallery's filter, order and scroll, and a list to mark in it.

use super::{Anchor, Scroll};
use crate::puzzle::{Board, Line};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sort {
    #[default]
    Discovery,
    Steps,
}

impl Sort {
    pub(super) fn other(self) -> Self {
        if self == Self::Discovery { Self::Steps } else { Self::Discovery }
    }
}

/// What someone's program has found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MyBoards {
    /// In order, each once.
    pub boards: Vec<Board>,
    /// How many more were listed.
    pub repeats: usize,
}

#[derive(Clone, Debug)]
pub struct Gallery {
    pub filter: Option<Line>,
    pub sort: Sort,
    pub scroll: Scroll,
    /// Whether it scrolls to keep the latest win in view.
    pub(super) follows: bool,
}

impl Default for Gallery {
    fn default() -> Self {
        Self { filter: None, sort: Sort::default(), scroll: Scroll::default(), follows: true }
    }
}

impl Gallery {
    pub(in crate::stage) fn admits(&self, board: Board) -> bool {
        self.filter.is_none_or(|line| board.wins_on(line))
    }

    pub(super) fn scroll_by_hand(&mut self, from: Anchor, to: Anchor) {
        self.follows = false;
        self.scroll.ease(from, to);
    }

    pub(super) fn arrange(&mut self, filter: Option<Line>, sort: Sort) {
        *self = Self { filter, sort, ..Self::default() };
    }

    pub(super) fn follow(&mut self, index: usize, eases: bool) {
        let anchor = Anchor::Bottom(index);
        if self.follows && eases {
            self.scroll.ease_to(anchor);
        } else if self.follows && anchor != self.scroll.to {
            self.scroll = Scroll::at(anchor);
        }
    }
}
