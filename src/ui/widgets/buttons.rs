//! Buttons and headings.

use emath::{Align2, Pos2, Rect, Vec2, pos2, vec2};

use crate::{
    stage::Action,
    ui::{
        Hotspot, Role, Ui,
        canvas::{Colour, Font, Icon, Style},
        input::bindings,
    },
};

pub const PANEL_RADIUS: f32 = 16.0;
/// From a panel's edge to its content.
pub const PADDING: f32 = 24.0;
pub const BUTTON_RADIUS: f32 = 10.0;
const BUTTON_TEXT: f32 = 21.0;
const BUTTON_PADDING: f32 = 16.0;
pub const TRAY_GAP: f32 = 4.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    /// Only its label, until it is hovered.
    Flat,
    Raised,
    /// The one that the user most likely wants.
    Primary,
    /// One of a set, and whether it is in force. If not, a tab is flat and an option raised.
    Tab(bool),
    Option(bool),
    /// It cannot be used now.
    Idle,
}

impl Look {
    pub fn raised_if(is_usable: bool) -> Self {
        if is_usable { Self::Raised } else { Self::Idle }
    }
}

impl Ui<'_> {
    pub fn text_style(&self, font: Font, size: f32) -> Style {
        Style::new(font, size, self.palette.text)
    }

    pub fn quiet_style(&self, font: Font, size: f32) -> Style {
        Style::new(font, size, self.palette.quiet)
    }

    /// Text that shrinks a little, rather than be cut.
    pub fn fitted(&mut self, at: Pos2, align: Align2, text: &str, style: Style) -> Rect {
        let style = self.shrunk(text, style, style.size * 0.6);
        self.text(at, align, text, style)
    }

    /// Draws a panel's heading, with a note at its right, and gives the room below.
    pub fn heading(&mut self, panel: Rect, title: &str, note: &str) -> Rect {
        let (inner, middle) = (panel.shrink(PADDING), panel.top() + 32.0);
        let (note_style, title_style) =
            (self.quiet_style(Font::Regular, 21.0).tabular(), self.quiet_style(Font::Strong, 21.0));
        let note = self.text(pos2(inner.right(), middle), Align2::RIGHT_CENTER, note, note_style);
        self.fitted(
            pos2(inner.left(), middle),
            Align2::LEFT_CENTER,
            title,
            title_style.within(note.left() - inner.left() - 8.0),
        );
        inner.with_min_y(panel.top() + 58.0)
    }

    /// A tooltip on the strip under a panel's content, where it covers none of what it is about.
    pub fn tooltip_below(&mut self, content: Rect, text: String) {
        self.tooltip = Some((Rect::from_pos(content.center_bottom() + vec2(-40.0, 58.0)), text));
    }

    /// A button's background and behaviour. Gives the colour for what goes on it.
    pub fn button_base(&mut self, mut button: Hotspot, look: Look) -> Colour {
        let (palette, rect) = (self.palette, button.rect);
        let fill = match (look, self.is_hovered(rect)) {
            (Look::Primary | Look::Tab(true) | Look::Option(true), _) => Some(palette.chosen),
            (Look::Raised | Look::Option(false), true) => Some(palette.chosen),
            (Look::Raised | Look::Option(false), false) | (Look::Flat | Look::Tab(false), true) => Some(palette.raised),
            (Look::Flat | Look::Tab(false) | Look::Idle, _) => None,
        };
        if let Some(fill) = fill {
            self.fill(rect, BUTTON_RADIUS, fill);
        }
        match look {
            Look::Tab(is_on) | Look::Option(is_on) => button.role = Role::Toggle(is_on),
            Look::Idle => {
                self.stroke(rect, BUTTON_RADIUS, 1.5, palette.raised);
                button.action = None;
            }
            Look::Flat | Look::Raised | Look::Primary => {}
        }
        if let Some(key) = button.action.as_ref().and_then(bindings::key_for) {
            button.tooltip = Some(format!("{}  ·  {key}", button.name));
        }
        self.offer(button);
        if fill.is_some() { palette.text } else { palette.quiet }
    }

    pub fn button(&mut self, label: &str, rect: Rect, action: Action, look: Look) {
        let colour = self.button_base(Hotspot::button(label, rect, action), look);
        self.fitted(
            rect.center(),
            Align2::CENTER_CENTER,
            label,
            Style::new(Font::Strong, BUTTON_TEXT, colour).within(rect.width() - 12.0),
        );
    }

    pub fn button_width(&mut self, label: &str) -> f32 {
        let style = self.text_style(Font::Strong, BUTTON_TEXT);
        self.measure(label, style).x + BUTTON_PADDING * 2.0
    }

    pub fn icon_button(&mut self, name: &str, centre: Pos2, side: f32, icon: Icon, action: Action, look: Look) {
        let rect = Rect::from_center_size(centre, Vec2::splat(side));
        self.icon_button_at(Hotspot::button(name, rect, action), icon, look);
    }

    pub fn icon_button_at(&mut self, mut button: Hotspot, icon: Icon, look: Look) {
        let (centre, side) = (button.rect.center(), button.rect.width());
        button.tooltip = Some(button.name.clone());
        self.button_base(button, look);
        let colour = if look == Look::Idle { self.palette.faint } else { self.palette.text };
        self.icon(centre, side * 0.66, icon, colour);
    }

    /// Buttons side by side, each as wide as its label, from one end of a strip. Gives what they cover.
    pub fn button_row(&mut self, strip: Rect, align: Align2, gap: f32, buttons: Vec<(&str, Action, Look)>) -> Rect {
        let width = buttons.iter().map(|(label, ..)| self.button_width(label) + gap).sum::<f32>() - gap;
        let row = align.align_size_within_rect(vec2(width, strip.height()), strip);
        let mut left = row.left();
        for (label, action, look) in buttons {
            let rect = Rect::from_x_y_ranges(left..=left + self.button_width(label), row.y_range());
            self.button(label, rect, action, look);
            left = rect.right() + gap;
        }
        row
    }

    /// A row of buttons on a tray, at the right end of a strip. Gives the rest of the strip.
    pub fn tray(&mut self, strip: Rect, buttons: Vec<(&str, Action, Look)>) -> Rect {
        let width = buttons.iter().map(|(label, ..)| self.button_width(label) + TRAY_GAP).sum::<f32>() + 8.0 - TRAY_GAP;
        let (tray, colour) = (strip.with_min_x(strip.right() - width), self.palette.panel);
        self.fill(tray, BUTTON_RADIUS + 3.0, colour);
        self.button_row(tray.shrink(4.0), Align2::LEFT_CENTER, TRAY_GAP, buttons);
        strip.with_max_x(tray.left() - 16.0)
    }
}
