//! The slide that shows numbered lines of a source file. Lines are never wrapped, so the longest limits the font size.

use std::ops::Range;

use emath::{Align2, Rect, pos2};

use super::highlight;
use crate::{
    stage::SlideFile,
    ui::{
        canvas::{Canvas, Font, LINE_HEIGHT, MONO_WIDTH, Style},
        style::text,
    },
};

const LARGEST_FONT_SIZE: f32 = 42.0;
/// The distance between tab stops, in characters.
const TAB: usize = 4;
/// The gap between a line's number and its code, in characters.
const GUTTER: usize = 2;
/// The maximum number of characters kept from a line of code, which is more than any screen shows.
const LONGEST_LINE: usize = 400;

/// A slide of source code that has been laid out, and is ready to draw.
pub(super) struct CodeSlide<'a> {
    room: Rect,
    name: &'a str,
    lines: Vec<String>,
    /// The line number of the first line that is shown.
    from: usize,
    /// How many digits the largest line number has.
    digits: usize,
    /// The font size at which all the code would fit on the slide.
    fitting: f32,
    /// The font size at which the code is drawn. It has a minimum, so the code may not all fit.
    size: f32,
}

/// Returns `line` with its tabs turned into spaces, its end trimmed, and at most `LONGEST_LINE` characters of it kept.
fn expand_tabs(line: &str) -> String {
    line.trim_end().chars().take(LONGEST_LINE).fold(String::new(), |mut line, letter| {
        match letter {
            '\t' => line += &" ".repeat(TAB - line.chars().count() % TAB),
            _ => line.push(letter),
        }
        line
    })
}

impl<'a> CodeSlide<'a> {
    /// Lays out the part `range` of `file` in `room`, without the indent that its lines share. The lines are numbered
    /// starting at `from`, and `least` is the smallest font size to draw with.
    pub(super) fn fit(room: Rect, file: &'a SlideFile, range: &Range<usize>, from: usize, least: f32) -> Self {
        let mut lines: Vec<_> = file.text(range.clone()).lines().map(expand_tabs).collect();
        let indents = lines.iter().filter_map(|line| line.find(|letter| letter != ' '));
        let shared = indents.min().unwrap_or(0);
        lines.iter_mut().for_each(|line| drop(line.drain(..shared.min(line.len()))));
        let digits = (from + lines.len() - 1).to_string().len();
        let across = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0) + digits + GUTTER;
        // Rounding a line to whole pixels can add to it.
        let down = room.height() / lines.len() as f32 / LINE_HEIGHT - 1.0;
        let fitting = (room.width() / across as f32 / MONO_WIDTH - 1.0).min(down).min(LARGEST_FONT_SIZE);
        Self { room, name: &file.name, lines, from, digits, fitting, size: fitting.max(least) }
    }

    /// Returns the font size at which all the code would fit on the slide.
    pub(super) fn type_size(&self) -> f32 {
        self.fitting
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let (palette, room) = (canvas.palette, self.room);
        let plain = Style::new(Font::Mono, self.size, palette.text);
        let (line, margin) = (canvas.measure("", plain).y, (self.digits + GUTTER) as f32 * self.size * MONO_WIDTH);
        let widest = self.lines.iter().map(|text| canvas.measure(text, plain).x).fold(0.0, f32::max);
        let left = (room.center().x - (margin + widest) / 2.0).max(room.left()) + margin;
        let top = (room.center().y - line * self.lines.len() as f32 / 2.0).max(room.top());
        let (outer, mut highlighter) = (canvas.clip_to(room.expand(text::TINY)), highlight::Highlighter::of(self.name));
        for (index, text) in self.lines.iter().enumerate() {
            let y = top + index as f32 * line;
            let number = pos2(left - GUTTER as f32 * self.size * MONO_WIDTH, y);
            let dim = Style { colour: palette.dim, ..plain };
            canvas.text(number, Align2::RIGHT_TOP, &(self.from + index).to_string(), dim);
            let mut x = left;
            for (kind, piece) in highlighter.pieces(text) {
                let style = highlight::style_of(kind, plain, palette);
                x = canvas.text(pos2(x, y), Align2::LEFT_TOP, piece, style).right();
            }
        }
        canvas.restore_clip(outer);
    }
}
