//! Some lines of a file, with their numbers. Lines are never wrapped, so the longest decides the size.

use std::ops::Range;

use emath::{Align2, Rect, pos2};

use super::highlight::{self, Kind};
use crate::{
    stage::SlideFile,
    ui::{
        canvas::{Canvas, Font, LINE_HEIGHT, MONO_WIDTH, Style},
        style::text,
    },
};

const LARGEST: f32 = 42.0;
const TAB: usize = 4;
/// In characters: what follows a line's number, and more of a line than any screen shows.
const GUTTER: usize = 2;
const LONGEST_LINE: usize = 400;

pub(super) struct CodeSlide<'a> {
    room: Rect,
    name: &'a str,
    lines: Vec<String>,
    from: usize,
    digits: usize,
    /// The size at which all of it fits, and the one that it is drawn at.
    fitting: f32,
    size: f32,
}

fn with_spaces(line: &str) -> String {
    line.trim_end().chars().take(LONGEST_LINE).fold(String::new(), |mut line, letter| {
        match letter {
            '\t' => line += &" ".repeat(TAB - line.chars().count() % TAB),
            _ => line.push(letter),
        }
        line
    })
}

impl<'a> CodeSlide<'a> {
    pub(super) fn fit(room: Rect, file: &'a SlideFile, range: &Range<usize>, from: usize, least: f32) -> Self {
        let mut lines: Vec<_> = file.text(range.clone()).lines().map(with_spaces).collect();
        let indents = lines.iter().filter_map(|line| line.find(|letter| letter != ' '));
        let shared = indents.min().unwrap_or(0);
        lines.iter_mut().for_each(|line| drop(line.drain(..shared.min(line.len()))));
        let digits = (from + lines.len() - 1).to_string().len();
        let across = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0) + digits + GUTTER;
        // Rounding a line to whole pixels can add to it.
        let down = room.height() / lines.len() as f32 / LINE_HEIGHT - 1.0;
        let fitting = (room.width() / across as f32 / MONO_WIDTH - 1.0).min(down).min(LARGEST);
        Self { room, name: &file.name, lines, from, digits, fitting, size: fitting.max(least) }
    }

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
        let (outer, mut reader) = (canvas.clip_to(room.expand(text::TINY)), highlight::Reader::of(self.name));
        for (index, text) in self.lines.iter().enumerate() {
            let y = top + index as f32 * line;
            let number = pos2(left - GUTTER as f32 * self.size * MONO_WIDTH, y);
            let dim = Style { colour: palette.dim, ..plain };
            canvas.text(number, Align2::RIGHT_TOP, &(self.from + index).to_string(), dim);
            let mut x = left;
            for (kind, piece) in reader.pieces(text) {
                let style = match kind {
                    Kind::Plain => plain,
                    Kind::Keyword => Style { font: Font::MonoBold, colour: palette.waiting, ..plain },
                    Kind::Literal => Style { colour: palette.m, ..plain },
                    Kind::Comment => Style { colour: palette.win, ..plain },
                };
                x = canvas.text(pos2(x, y), Align2::LEFT_TOP, piece, style).right();
            }
        }
        canvas.restore_clip(outer);
    }
}
