//! The colours of the dark and light themes.
//!
//! Colours with different meanings stay 1.5:1 apart when they are made grey. A heat map has a whole range of greys, so
//! hay is paler than every visited cell in both themes. `tests/suite/ui/colours.rs` has the pairs.

use super::canvas::Colour;
use crate::{puzzle::Mark, stage::Theme};

#[derive(Debug)]
pub struct Palette {
    pub background: Colour,
    pub panel: Colour,
    /// The background of a button.
    pub raised: Colour,
    /// The background of the selected choice.
    pub chosen: Colour,
    /// The colour of a square of a 3×3 board.
    pub square: Colour,
    /// The colour of outlines, and of symbols that are not text.
    pub faint: Colour,
    pub floor: Colour,
    pub hay: Colour,
    /// The colour of the strokes of straw that are drawn on the maze's walls of hay.
    pub straw: Colour,
    /// The background of a move tile, which is a maze tile that is marked with the letter M or O.
    pub badge: Colour,
    pub text: Colour,
    /// The colour of secondary text.
    pub quiet: Colour,
    /// The colour of the faintest text.
    pub dim: Colour,
    /// The colour of the letter M.
    pub m: Colour,
    /// The colour of the letter O.
    pub o: Colour,
    /// The background of selected text, and of the line of code that is running.
    pub highlight: Colour,
    pub visited: Colour,
    /// The colour of search states that are waiting in the queue or on the stack, and of the keyboard focus ring.
    pub waiting: Colour,
    /// The colour of the maze cells that a flood fill has reached, in the view that shows the fast counting algorithm.
    pub flooded: Colour,
    /// The colour at the top of the scale of a heat map or a wave. The scale begins at `visited`.
    pub hot: Colour,
    /// The colour of visited cells in a thumbnail of the maze, which need more contrast with the walls than large
    /// cells.
    pub lit: Colour,
    /// The colour of a dot in the chart that has one dot for each reachable board, once the search has visited all the
    /// states with that board.
    pub searched: Colour,
    /// The colour of a dot in the chart that has one dot for each reachable board, while the search is visiting states
    /// with that board.
    pub glow: Colour,
    pub win: Colour,
    pub win_fill: Colour,
    pub wrong: Colour,
    pub wrong_fill: Colour,
}

static DARK: Palette = Palette {
    background: Colour::hex(0x0F1218),
    panel: Colour::hex(0x171B24),
    raised: Colour::hex(0x232937),
    chosen: Colour::hex(0x364058),
    square: Colour::hex(0x2F374A),
    faint: Colour::hex(0x4A5470),
    floor: Colour::hex(0x11151D),
    hay: Colour::hex(0xB39E5C),
    straw: Colour::hex(0xCFBA78),
    badge: Colour::hex(0x171B24),
    text: Colour::hex(0xF1F3F7),
    quiet: Colour::hex(0xA5AEC1),
    dim: Colour::hex(0x8891A5),
    m: Colour::hex(0xFFB95E),
    o: Colour::hex(0x30A9F7),
    highlight: Colour::hex(0x3A3580),
    visited: Colour::hex(0x363177),
    waiting: Colour::hex(0xB7A9FF),
    flooded: Colour::hex(0x5B4FCE),
    hot: Colour::hex(0x6C5CEA),
    lit: Colour::hex(0x6C5CEA),
    searched: Colour::hex(0x5146BC),
    glow: Colour::hex(0x8373EE),
    win: Colour::hex(0x5BE3A1),
    win_fill: Colour::hex(0x0F3F2E),
    wrong: Colour::hex(0xFF7E7E),
    wrong_fill: Colour::hex(0x58222B),
};

static LIGHT: Palette = Palette {
    background: Colour::hex(0xF0ECDF),
    panel: Colour::hex(0xFFFFFF),
    raised: Colour::hex(0xF0ECE0),
    chosen: Colour::hex(0xD9D3C1),
    square: Colour::hex(0xDDD8C8),
    faint: Colour::hex(0xA39D8B),
    floor: Colour::hex(0xFFFDF6),
    hay: Colour::hex(0xEBCB7A),
    straw: Colour::hex(0xC99A3A),
    badge: Colour::hex(0xFFFFFF),
    text: Colour::hex(0x1B1E2B),
    quiet: Colour::hex(0x4B5063),
    dim: Colour::hex(0x636778),
    m: Colour::hex(0x9E4100),
    o: Colour::hex(0x003E96),
    highlight: Colour::hex(0xCFC4FA),
    visited: Colour::hex(0xA594F1),
    waiting: Colour::hex(0x4A32C2),
    flooded: Colour::hex(0x8D78EF),
    hot: Colour::hex(0x674FE3),
    lit: Colour::hex(0x7A63E8),
    searched: Colour::hex(0xB7AAF7),
    glow: Colour::hex(0x8A72F1),
    win: Colour::hex(0x005A2C),
    win_fill: Colour::hex(0xC4F2DA),
    wrong: Colour::hex(0xCC1F2F),
    wrong_fill: Colour::hex(0xFFE6E6),
};

impl Palette {
    pub const fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Dark => &DARK,
            Theme::Light => &LIGHT,
        }
    }

    /// Returns the colour of the letter M or O, or grey if `dim` is set, as for a tile that can no longer change the
    /// board or has not yet been reached.
    pub fn ink(&self, mark: Mark, dim: bool) -> Colour {
        if dim { self.dim } else { self.mark(mark) }
    }

    pub fn mark(&self, mark: Mark) -> Colour {
        match mark {
            Mark::M => self.m,
            Mark::O => self.o,
        }
    }
}
