//! The two palettes. In each, floor, visited floor, hay and a win are far enough apart to be told in greyscale.

use super::canvas::Colour;
use crate::{puzzle::Mark, stage::Theme};

#[derive(Debug)]
pub struct Palette {
    pub background: Colour,
    pub panel: Colour,
    pub raised: Colour,
    /// Behind the choice that is in force.
    pub chosen: Colour,
    /// Outlines, and marks that are not text.
    pub faint: Colour,
    pub floor: Colour,
    pub hay: Colour,
    pub straw: Colour,
    /// Behind a move's letter.
    pub badge: Colour,
    pub text: Colour,
    pub quiet: Colour,
    /// The faintest text.
    pub dim: Colour,
    pub m: Colour,
    pub o: Colour,
    pub visited: Colour,
    pub waiting: Colour,
    /// The fast count's region.
    pub flooded: Colour,
    /// The heat map's ends: one board, and the most.
    pub cool: Colour,
    pub hot: Colour,
    /// Visited cells in a thumbnail, which need more contrast with the hay than large ones.
    pub lit: Colour,
    /// A dot of the disc whose layer is all visited, and one that is being worked on.
    pub searched: Colour,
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
    faint: Colour::hex(0x4A5470),
    floor: Colour::hex(0x11151D),
    hay: Colour::hex(0x7A6B42),
    straw: Colour::hex(0x938355),
    badge: Colour::hex(0x171B24),
    text: Colour::hex(0xF1F3F7),
    quiet: Colour::hex(0xA5AEC1),
    dim: Colour::hex(0x8891A5),
    m: Colour::hex(0xFFB454),
    o: Colour::hex(0x5CC8FF),
    visited: Colour::hex(0x3A3580),
    waiting: Colour::hex(0xB7A9FF),
    flooded: Colour::hex(0xA395FA),
    cool: Colour::hex(0x24214F),
    hot: Colour::hex(0x9787F7),
    lit: Colour::hex(0x8878F0),
    searched: Colour::hex(0x5F53CE),
    glow: Colour::hex(0xC0B4FF),
    win: Colour::hex(0x5BE3A1),
    win_fill: Colour::hex(0x134A37),
    wrong: Colour::hex(0xFF9494),
    wrong_fill: Colour::hex(0x58222B),
};

static LIGHT: Palette = Palette {
    background: Colour::hex(0xE2E6EE),
    panel: Colour::hex(0xFFFFFF),
    raised: Colour::hex(0xE6EAF1),
    chosen: Colour::hex(0xC5CCDC),
    faint: Colour::hex(0x939DB3),
    floor: Colour::hex(0xF0F2F7),
    hay: Colour::hex(0x42351A),
    straw: Colour::hex(0x6E5C30),
    badge: Colour::hex(0xFFFFFF),
    text: Colour::hex(0x10131A),
    quiet: Colour::hex(0x464F63),
    dim: Colour::hex(0x5F687B),
    m: Colour::hex(0xA34700),
    o: Colour::hex(0x004494),
    visited: Colour::hex(0xBFB5F8),
    waiting: Colour::hex(0x4126B8),
    flooded: Colour::hex(0xA294F5),
    cool: Colour::hex(0xDEDAFC),
    hot: Colour::hex(0x8571EC),
    lit: Colour::hex(0xB0A2FF),
    searched: Colour::hex(0xA99BF5),
    glow: Colour::hex(0x6246E0),
    win: Colour::hex(0x06633A),
    win_fill: Colour::hex(0xC4F2DA),
    wrong: Colour::hex(0xA3121F),
    wrong_fill: Colour::hex(0xFFE0E0),
};

impl Palette {
    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Dark => &DARK,
            Theme::Light => &LIGHT,
        }
    }

    /// A mark's colour, or grey for one that is spent or not yet reached.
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
