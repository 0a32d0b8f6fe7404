//! Text that keeps its line breaks, and shrinks to fit a box.

use emath::{Align2, Rect, Vec2, pos2};

use super::{
    Canvas, PixelStyle, Style,
    text::{LONGEST_TEXT, as_one_paragraph},
};

/// The factor by which a font size is reduced at each attempt to make text fit.
pub(super) const SHRINK: f32 = 0.94;

/// The result of fitting paragraphs into a box: the style that was chosen, and the size that they take in it.
#[derive(Clone, Copy)]
pub struct Fitted {
    pub style: Style,
    pub size: Vec2,
    /// Whether the paragraphs overflow the box even at the smallest font size.
    pub is_cut: bool,
}

impl Canvas {
    /// Shrinks the font size of `style` until `paragraphs` fit in `room`, but not below the size `least`. `gap` is the
    /// space between paragraphs, as a multiple of the font size.
    pub fn fit_prose(&mut self, paragraphs: &[&str], mut style: Style, gap: f32, room: Vec2, least: f32) -> Fitted {
        style = style.wrapped(room.x, usize::MAX);
        loop {
            let sizes = paragraphs.iter().map(|paragraph| self.measure(paragraph, style));
            let size = sizes.reduce(|all, one| Vec2::new(all.x.max(one.x), all.y + style.size * gap + one.y));
            let size = size.unwrap_or_default();
            if size.y <= room.y || style.size <= least {
                return Fitted { style, size: size.min(room), is_cut: size.y > room.y };
            }
            style.size = (style.size * SHRINK).max(least);
        }
    }

    /// Wraps `text`, which may be of any length, to the width of `style`, and returns at most the first `most` lines.
    pub fn lines_of(&mut self, text: &str, style: Style, most: usize) -> Vec<String> {
        let (setting, mut lines) = (PixelStyle::new(Style { lines: usize::MAX, ..style }, self.scale), Vec::new());
        for paragraph in text.lines().map(as_one_paragraph) {
            let mut rest = paragraph.trim();
            while lines.len() < most {
                let piece = &rest[..rest.floor_char_boundary(LONGEST_TEXT)];
                let shaped = self.typesetter.shape(piece, setting);
                let breaks = shaped.line_starts.iter().skip(1).copied();
                // Long text is laid out in pieces, and the last line of one piece may continue in the next.
                let is_whole = piece.len() == rest.len() || breaks.len() == 0;
                let mut start = 0;
                for end in breaks.chain(is_whole.then_some(piece.len())) {
                    lines.push(piece.get(start..end).unwrap_or_default().trim().to_owned());
                    start = end;
                }
                rest = &rest[start..];
                if rest.is_empty() {
                    break;
                }
            }
        }
        lines.truncate(most);
        lines
    }

    /// Draws `paragraphs` from the top of `room` down, as far as they fit, and returns the bounds of each one drawn.
    /// `gap` is the space between paragraphs, as a multiple of the font size.
    pub fn prose(&mut self, room: Rect, paragraphs: &[&str], style: Style, gap: f32) -> Vec<Rect> {
        let (x, align) =
            if style.centred { (room.center().x, Align2::CENTER_TOP) } else { (room.left(), Align2::LEFT_TOP) };
        let (mut top, line) = (room.top(), self.measure("", style).y);
        let place = |paragraph: &&str| {
            let lines = ((room.bottom() - top) / line + 0.01) as usize;
            if lines == 0 {
                return None;
            }
            let rect = self.text(pos2(x, top), align, paragraph, Style { lines, ..style });
            top = rect.bottom() + style.size * gap;
            Some(rect)
        };
        paragraphs.iter().map_while(place).collect()
    }
}
