//! Scrolling a list of boards, in units that do not depend on the window.

const SCROLL_SECONDS: f32 = 0.22;

/// A scroll position in a list of boards, whatever number of them a row holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Anchor {
    /// This many boards are above the top.
    Top(f32),
    /// This board is in the middle row.
    Middle(usize),
    /// This board is in the last whole row.
    Bottom(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scroll {
    pub from: Anchor,
    pub to: Anchor,
    progress: f32,
}

impl Default for Scroll {
    fn default() -> Self {
        Self::at(Anchor::Top(0.0))
    }
}

impl Scroll {
    pub fn at(anchor: Anchor) -> Self {
        Self { from: anchor, to: anchor, progress: 1.0 }
    }

    /// How much of the way from `from` to `to` has been gone.
    pub fn eased(self) -> f32 {
        emath::easing::cubic_out(self.progress)
    }

    /// Where it is going, with no motion on the way.
    pub fn settled(self) -> Self {
        Self::at(self.to)
    }

    pub(super) fn ease(&mut self, from: Anchor, to: Anchor) {
        *self = if from == to { Self::at(to) } else { Self { from, to, progress: 0.0 } };
    }

    pub(super) fn ease_to(&mut self, to: Anchor) {
        if to != self.to {
            self.ease(self.to, to);
        }
    }

    pub(super) fn tick(&mut self, seconds: f32) {
        self.progress += seconds / SCROLL_SECONDS;
        if self.progress >= 1.0 {
            *self = Self::at(self.to);
        }
    }

    pub(super) fn is_moving(self) -> bool {
        self.progress < 1.0
    }
}
