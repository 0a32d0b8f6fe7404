//! Collects text as glyphs instead of pixels, for a PDF in which it stays sharp and can be selected.

use std::ops::Range;

use cosmic_text::{LayoutGlyph, LayoutRun, fontdb};
use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::{Canvas, Colour};

pub type FontId = fontdb::ID;

/// A sequence of glyphs in one font on one line, from left to right. Lengths are in pixels.
#[derive(Clone)]
pub struct Run {
    pub font: FontId,
    pub size: f32,
    /// The start of the run's baseline.
    pub at: Pos2,
    pub text: String,
    pub glyphs: Vec<Glyph>,
}

/// One glyph of a [`Run`]. Lengths are multiples of the font size.
#[derive(Clone)]
pub struct Glyph {
    pub id: u16,
    /// The bytes of the run's text that this glyph represents.
    pub text: Range<usize>,
    pub advance: f32,
    pub offset: Vec2,
}

/// A run of glyphs to write to a PDF, with its colour and the rectangle that clips it.
#[derive(Clone)]
pub struct Printed {
    pub run: Run,
    pub colour: Colour,
    pub clip: Rect,
}

/// Splits a line of text into runs of one font each. `left` is the x coordinate of the text's leftmost glyph.
pub(super) fn runs_of(line: LayoutRun, left: f32) -> Vec<Run> {
    let mut glyphs: Vec<_> = line.glyphs.iter().collect();
    glyphs.sort_by(|a, b| a.x.total_cmp(&b.x));
    let run = |glyphs: &[&LayoutGlyph]| {
        let (LayoutGlyph { font_id, font_size, x, .. }, mut text) = (glyphs[0], String::new());
        let mut placed = Vec::new();
        for cluster in glyphs.chunk_by(|a, b| (a.start, a.end) == (b.start, b.end)) {
            let start = text.len();
            // An ellipsis that the layout added has no bytes in the original text.
            text += line.text.get(cluster[0].start..cluster[0].end).filter(|text| !text.is_empty()).unwrap_or("…");
            placed.extend(cluster.iter().map(|glyph| Glyph {
                id: glyph.glyph_id,
                text: start..text.len(),
                advance: glyph.w / font_size,
                offset: vec2(glyph.x_offset, glyph.y_offset),
            }));
        }
        Run { font: *font_id, size: *font_size, at: pos2(x - left, line.line_y.round()), text, glyphs: placed }
    };
    glyphs.chunk_by(|a, b| a.font_id == b.font_id).map(run).collect()
}

impl Canvas {
    /// Creates a canvas for a PDF. It records text instead of rasterising it, and [`Canvas::take_printed`] returns that
    /// text.
    pub fn for_print() -> Self {
        let mut canvas = Self { printed: Some(Vec::new()), ..Self::default() };
        canvas.typesetter.keeps_runs = true;
        canvas
    }

    pub fn take_printed(&mut self) -> Vec<Printed> {
        self.printed.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// Returns the contents of the file that holds `font`, and the font's index in that file.
    pub fn font_file(&self, font: FontId) -> Option<(Vec<u8>, u32)> {
        self.typesetter.database().with_face_data(font, |bytes, index| (bytes.to_vec(), index))
    }
}
