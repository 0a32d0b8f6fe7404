//! Draws labels, headings, cards and highlight rings.

use emath::{Align2, Pos2, Rect, vec2};

use crate::ui::{
    Ui,
    canvas::{Colour, Font, Style},
    layout::{REST, Share::Fixed, rows},
    style::{line, size, space, text},
};

/// The smallest fraction of its font size that a label shrinks to before its text is cut off.
const LEAST_SIZE: f32 = 0.6;

impl Ui<'_> {
    /// Draws with `draw` at `opacity`, from 0 to 1. At 0 nothing is drawn.
    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        if opacity > 0.0 {
            let outer = self.opacity;
            self.opacity *= opacity.min(1.0);
            draw(self);
            self.opacity = outer;
        }
    }

    pub fn text_style(&self, font: Font, size: f32) -> Style {
        Style::new(font, size, self.palette.text)
    }

    pub fn quiet_style(&self, font: Font, size: f32) -> Style {
        Style::new(font, size, self.palette.quiet)
    }

    /// Draws text, shrinking it a little if it would otherwise be cut off, and returns its bounds.
    pub fn fitted(&mut self, at: Pos2, align: Align2, text: &str, style: Style) -> Rect {
        let style = self.canvas.shrunk(text, style, self.least_text(style.size * LEAST_SIZE));
        self.text(at, align, text, style)
    }

    /// Draws a line of text aligned in `room`, shrinking it a little if it is too wide, and returns its bounds.
    pub fn label(&mut self, room: Rect, align: Align2, text: &str, style: Style) -> Rect {
        self.fitted(align.pos_in_rect(&room), align, text, style.within(room.width()))
    }

    /// Draws `title` at the left of `strip`, and `note` at its right.
    pub fn heading_in(&mut self, strip: Rect, title: &str, note: &str) {
        let (note_style, title_style) =
            (self.quiet_style(Font::Regular, text::BODY).tabular(), self.quiet_style(Font::Strong, text::BODY));
        let note = self.text(strip.right_center(), Align2::RIGHT_CENTER, note, note_style);
        self.label(strip.with_max_x(note.left() - space::SMALL), Align2::LEFT_CENTER, title, title_style);
    }

    /// Splits the rectangle `panel` into a strip for its heading and the area below, and returns them in that order.
    pub fn below_heading(&self, panel: Rect, has_buttons: bool) -> [Rect; 2] {
        let (margins, bottom) = (self.style.panel.heading_margins, self.style.panel.bottom_margin);
        let height = if has_buttons { self.target(size::SMALL_CONTROL) } else { size::SMALL_CONTROL };
        rows(panel.shrink2(margins).with_max_y(panel.bottom() - bottom), [Fixed(height), REST], space::TINY)
    }

    /// Draws a panel's heading, and returns the rectangle that is left below it.
    pub fn heading(&mut self, panel: Rect, title: &str, note: &str) -> Rect {
        let [strip, room] = self.below_heading(panel, false);
        self.heading_in(strip, title, note);
        room
    }

    /// Draws a rounded box with a border, for something that floats over the panels.
    pub fn card(&mut self, rect: Rect, radius: f32, edge: Colour, fill: Colour) {
        self.fill(rect.expand(line::THIN), radius + line::THIN, edge);
        self.fill(rect, radius, fill);
    }

    /// Draws an outline just outside `rect`, whose own corners have the radius `radius`.
    pub fn ring(&mut self, rect: Rect, radius: f32, colour: Colour) {
        self.stroke(rect.expand(space::TINY), radius + space::TINY, line::THICK, colour);
    }

    /// Shows a tooltip below `content`, where it hides nothing of what it describes.
    pub fn tooltip_below(&mut self, content: Rect, text: String) {
        let clear_of_zoom = vec2(if self.style.panel.has_tools { -size::SMALL_CONTROL } else { 0.0 }, size::ROW);
        self.tooltip = Some((Rect::from_pos(content.center_bottom() + clear_of_zoom), text));
    }
}
