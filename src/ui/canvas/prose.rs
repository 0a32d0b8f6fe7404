//! Text that keeps its line breaks, and shrinks to fit a box.

use emath::{Align2, Rect, Vec2, pos2};

use super::{
    Canvas, Setting, Style,
    text::{LONGEST_TEXT, as_one_paragraph},
};

/// Each size that is tried is this part of the last.
pub(super) const SHRINK: f32 = 0.94;

/// A style for some paragraphs, and what they take in it.
#[derive(Clone, Copy)]
pub struct Fitted {
    pub style: Style,
    pub size: Vec2,
    /// Whether they overflow even at the least size.
    pub is_cut: bool,
}

impl Canvas {
    /// `gap` is what lies between paragraphs, in font sizes.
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

    /// The first so many of the lines that a text of any length breaks into, at a style's width.
    pub fn lines_of(&mut self, text: &str, style: Style, most: usize) -> Vec<String> {
        let (setting, mut lines) = (Setting::new(Style { lines: usize::MAX, ..style }, self.scale), Vec::new());
        for paragraph in text.lines().map(as_one_paragraph) {
            let mut rest = paragraph.trim();
            while lines.len() < most {
                let piece = &rest[..rest.floor_char_boundary(LONGEST_TEXT)];
                let shaped = self.typesetter.shape(piece, setting);
                let breaks = shaped.line_starts.iter().skip(1).copied();
                // The last line of a piece may go on in the next.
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

    /// From the top of a box down, as far as there is room. Gives where each paragraph went.
    pub fn prose(&mut self, room: Rect, paragraphs: &[&str], style: Style, gap: f32) -> Vec<Rect> {
        let (x, align) =
            if style.centred { (room.center().x, Align2::CENTER_TOP) } else { (room.left(), Align2::LEFT_TOP) };
        let (mut top, line) = (room.top(), self.measure("", style).y);
        let place = |paragraph: &&str| {
            let lines = ((room.bottom() - top) / line + 0.01) as usize;
            let rect = (lines > 0).then(|| self.text(pos2(x, top), align, paragraph, Style { lines, ..style }))?;
            top = rect.bottom() + style.size * gap;
            Some(rect)
        };
        paragraphs.iter().map_while(place).collect()
    }
}
