//! Text, headings, cards and rings.

use emath::{Align2, Pos2, Rect, vec2};

use crate::ui::{
    Ui,
    canvas::{Colour, Font, Style},
    layout::{REST, Share::Fixed, rows},
    style::{line, size, space, text},
};

/// How far text shrinks rather than be cut, as a part of its size.
const LEAST_SIZE: f32 = 0.6;

impl Ui<'_> {
    pub fn text_style(&self, font: Font, size: f32) -> Style {
        Style::new(font, size, self.palette.text)
    }

    pub fn quiet_style(&self, font: Font, size: f32) -> Style {
        Style::new(font, size, self.palette.quiet)
    }

    /// Text that shrinks a little, rather than be cut.
    pub fn fitted(&mut self, at: Pos2, align: Align2, text: &str, style: Style) -> Rect {
        let style = self.canvas.shrunk(text, style, self.least_text(style.size * LEAST_SIZE));
        self.text(at, align, text, style)
    }

    /// A line of text that is fitted into a box.
    pub fn label(&mut self, room: Rect, align: Align2, text: &str, style: Style) -> Rect {
        self.fitted(align.pos_in_rect(&room), align, text, style.within(room.width()))
    }

    /// A title in a strip, with a note at its right.
    pub fn heading_in(&mut self, strip: Rect, title: &str, note: &str) {
        let (note_style, title_style) =
            (self.quiet_style(Font::Regular, text::BODY).tabular(), self.quiet_style(Font::Strong, text::BODY));
        let note = self.text(strip.right_center(), Align2::RIGHT_CENTER, note, note_style);
        self.label(strip.with_max_x(note.left() - space::SMALL), Align2::LEFT_CENTER, title, title_style);
    }

    /// A panel's strip for its heading, and the room below.
    pub fn below_heading(&self, panel: Rect, has_buttons: bool) -> [Rect; 2] {
        let (margins, bottom) = if self.is_compact() {
            (vec2(space::LARGE, space::TINY), space::SMALL)
        } else {
            (vec2(space::WIDE, space::MEDIUM), space::LARGE)
        };
        let height = if has_buttons { self.target(size::SMALL_CONTROL) } else { size::SMALL_CONTROL };
        rows(panel.shrink2(margins).with_max_y(panel.bottom() - bottom), [Fixed(height), REST], space::TINY)
    }

    /// Draws a panel's heading, and gives the room below.
    pub fn heading(&mut self, panel: Rect, title: &str, note: &str) -> Rect {
        let [strip, room] = self.below_heading(panel, false);
        self.heading_in(strip, title, note);
        room
    }

    /// A box that floats over the panels.
    pub fn card(&mut self, rect: Rect, radius: f32, edge: Colour, fill: Colour) {
        self.fill(rect.expand(line::THIN), radius + line::THIN, edge);
        self.fill(rect, radius, fill);
    }

    /// An outline just outside a box with these corners.
    pub fn ring(&mut self, rect: Rect, radius: f32, colour: Colour) {
        self.stroke(rect.expand(space::TINY), radius + space::TINY, line::THICK, colour);
    }

    /// A tooltip on the strip under a panel's content, where it covers none of what it is about.
    pub fn tooltip_below(&mut self, content: Rect, text: String) {
        let clear_of_zoom = vec2(if self.is_compact() { 0.0 } else { -size::SMALL_CONTROL }, size::ROW);
        self.tooltip = Some((Rect::from_pos(content.center_bottom() + clear_of_zoom), text));
    }
}
