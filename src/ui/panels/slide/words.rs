//! The slides that have only text: a title slide, and a heading over a bulleted list.

use emath::{Align2, Rect, Vec2, pos2, vec2};

use super::scaled_font_size;
use crate::ui::{
    canvas::{Canvas, Fitted, Font, LINE_HEIGHT, Sprite, Style},
    layout::{REST, Share::Fixed, rows},
    style::{size, space, text},
};

/// The full font size of a title slide's title, in layout units.
const TITLE: f32 = 104.0;
/// The full font size of a text slide's heading, in layout units.
const HEADING: f32 = 64.0;
/// The full font size of a slide's subtitle or bullet points, in layout units.
const BODY: f32 = 46.0;
/// The gap between bullet points, in multiples of the font size.
const GAP: f32 = 0.55;
/// The indent that makes room for a bullet, in multiples of the font size.
const INDENT: f32 = 0.9;
/// The size of the picture of Bessie the cow on a title slide, as a fraction of the slide's shorter side.
const BESSIE_SHARE: f32 = 0.24;
/// The largest fraction of a title slide's height that its title takes.
const TITLE_SHARE: f32 = 0.42;
/// The largest fraction of a slide's height that its heading or subtitle takes.
const HEADING_SHARE: f32 = 0.26;

/// Paragraphs of text, with the style and measured size at which they fit their part of a slide.
struct Block<'a> {
    paragraphs: Vec<&'a str>,
    fitted: Fitted,
}

impl<'a> Block<'a> {
    fn fit(canvas: &mut Canvas, text: &'a str, style: Style, room: Vec2) -> Self {
        let paragraphs: Vec<_> = text.lines().collect();
        let fitted = canvas.fit_prose(&paragraphs, style, 0.0, room, text::SMALL);
        Self { paragraphs, fitted }
    }

    /// Returns the font size at which the text fits, or 0 if some of it is cut off.
    fn type_size(&self) -> f32 {
        if self.fitted.is_cut { 0.0 } else { self.fitted.style.size }
    }

    fn height(&self) -> f32 {
        self.fitted.size.y
    }

    fn draw(&self, canvas: &mut Canvas, room: Rect) {
        canvas.prose(room, &self.paragraphs, self.fitted.style, 0.0);
    }
}

pub(super) struct TitleSlide<'a> {
    room: Rect,
    title: Block<'a>,
    subtitle: Block<'a>,
}

impl<'a> TitleSlide<'a> {
    pub(super) fn fit(canvas: &mut Canvas, room: Rect, title: &'a str, subtitle: &'a str) -> Self {
        let (palette, share) = (canvas.palette, |share: f32| room.size() * vec2(1.0, share));
        let large =
            Style::new(Font::Bold, scaled_font_size(TITLE, room).min(room.width() / 8.0), palette.text).centred();
        let small = Style::new(Font::Regular, scaled_font_size(BODY, room), palette.quiet).centred();
        let title = Block::fit(canvas, title, large, share(TITLE_SHARE));
        Self { room, title, subtitle: Block::fit(canvas, subtitle, small, share(HEADING_SHARE)) }
    }

    pub(super) fn type_size(&self) -> f32 {
        self.title.type_size().min(self.subtitle.type_size())
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let side = (self.room.size().min_elem() * BESSIE_SHARE).round();
        let heights = [REST, Fixed(side), Fixed(self.title.height()), Fixed(self.subtitle.height()), REST];
        let [_, bessie, title, subtitle, _] = rows(self.room, heights, self.room.height() * 0.02);
        canvas.sprite(Rect::from_center_size(bessie.center(), Vec2::splat(side)), Sprite::Bessie);
        self.title.draw(canvas, title);
        self.subtitle.draw(canvas, subtitle);
    }
}

pub(super) struct TextSlide<'a> {
    room: Rect,
    title: Block<'a>,
    lines: Block<'a>,
}

impl<'a> TextSlide<'a> {
    pub(super) fn fit(canvas: &mut Canvas, room: Rect, title: &'a str, lines: &'a [String], least: f32) -> Self {
        let (palette, size) = (canvas.palette, scaled_font_size(BODY, room));
        let heading = Style::new(Font::Bold, scaled_font_size(HEADING, room), palette.text);
        let title = Block::fit(canvas, title, heading, room.size() * vec2(1.0, HEADING_SHARE));
        let lines: Vec<_> = lines.iter().map(String::as_str).collect();
        let rest = room.size() - vec2(size * INDENT, title.height() + size::CONTROL);
        let fitted = canvas.fit_prose(&lines, Style::new(Font::Regular, size, palette.text), GAP, rest, least);
        Self { room, title, lines: Block { paragraphs: lines, fitted } }
    }

    pub(super) fn type_size(&self) -> f32 {
        self.title.type_size().min(self.lines.type_size())
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let Block { paragraphs: lines, fitted: Fitted { style, size, .. } } = &self.lines;
        let accent = canvas.palette.waiting;
        let [title, rule, rest] = rows(self.room, [Fixed(self.title.height()), Fixed(size::CONTROL), REST], 0.0);
        self.title.draw(canvas, title);
        if title.height() > 0.0 {
            let stroke = vec2(size::TALL_ROW, size::TRACK);
            let stroke = Align2::LEFT_TOP.anchor_size(rule.left_top() + vec2(0.0, space::SMALL), stroke);
            canvas.fill(stroke, size::TRACK, accent);
        }
        // A short list stands a little above the middle of what is left.
        let corner = rest.left_top() + vec2(style.size * INDENT, (rest.height() - size.y).max(0.0) * 0.3);
        for (rect, line) in canvas.prose(Rect::from_min_max(corner, rest.max), lines, *style, GAP).iter().zip(lines) {
            if !line.trim().is_empty() {
                let centre = pos2(rest.left() + style.size * 0.2, rect.top() + style.size * LINE_HEIGHT / 2.0);
                canvas.disc(centre, style.size * 0.16, accent);
            }
        }
    }
}
