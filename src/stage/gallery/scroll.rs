//! The animated scroll position of a list of boards, in units that do not depend on the window's size.

const SCROLL_SECONDS: f32 = 0.22;

/// A scroll position in a list of boards, which does not depend on how many boards fit in a row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Anchor {
    /// The list is scrolled so that this many boards are above the top.
    Top(f32),
    /// The list is scrolled so that the board with this index is in the middle row.
    Middle(usize),
    /// The list is scrolled so that the board with this index is in the last fully visible row.
    Bottom(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scroll {
    pub from: Anchor,
    pub to: Anchor,
    progress: f32,
    /// Whether a story sets the progress, so that it does not advance by itself.
    is_held: bool,
}

impl Default for Scroll {
    fn default() -> Self {
        Self::at(Anchor::Top(0.0))
    }
}

impl Scroll {
    pub fn at(anchor: Anchor) -> Self {
        Self { from: anchor, to: anchor, progress: 1.0, is_held: false }
    }

    /// Returns the scroll from `from` to `to` as it stands `seconds` after it began. It stays there as time passes.
    pub(in crate::stage) fn held_after(from: Anchor, to: Anchor, seconds: f32) -> Self {
        Self { from, to, progress: (seconds / SCROLL_SECONDS).clamp(0.0, 1.0), is_held: true }
    }

    /// Returns how far the scroll has moved from `from` to `to`, from 0 to 1, with easing applied.
    pub fn eased(self) -> f32 {
        emath::easing::cubic_out(self.progress)
    }

    /// Returns the scroll as it will be when its animation has finished.
    pub fn settled(self) -> Self {
        Self::at(self.to)
    }

    pub(in crate::stage) fn ease(&mut self, from: Anchor, to: Anchor) {
        *self = if from == to { Self::at(to) } else { Self { from, to, progress: 0.0, is_held: false } };
    }

    pub(in crate::stage) fn ease_to(&mut self, to: Anchor) {
        if to != self.to {
            self.ease(self.to, to);
        }
    }

    pub(in crate::stage) fn tick(&mut self, seconds: f32) {
        self.progress += seconds / SCROLL_SECONDS;
        if self.progress >= 1.0 {
            *self = Self::at(self.to);
        }
    }

    pub(in crate::stage) fn is_moving(self) -> bool {
        self.progress < 1.0 && !self.is_held
    }
}
