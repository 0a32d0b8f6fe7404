//! Draws buttons, singly and in rows.

use emath::{Align2, Rect, vec2};

use crate::{
    puzzle::Step,
    stage::{Action, DisplayAction, Overlay},
    ui::{
        Hotspot, Role, Ui,
        canvas::{Colour, Font, Icon, Style},
        input::bindings,
        layout::{REST, Share::Fixed, columns, split, square_in, table},
        style::{line, radius, size, space, text},
    },
};

/// The side of an icon, as a fraction of its button's side.
const ICON_SHARE: f32 = 0.66;
/// The font size of a tall button's label, as a fraction of the button's height.
const LABEL_SHARE: f32 = 0.35;

/// The appearance of a button.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    /// A button that has no background until it is hovered.
    Flat,
    Raised,
    /// The button that the user most likely wants.
    Primary,
    /// A button that invites the next step, such as "Next level", drawn in inverted colours so that it is noticed.
    Offer,
    /// One of a set of tabs, and whether it is selected. An unselected tab has no background.
    Tab(bool),
    /// One of a set of options, and whether it is selected. An unselected option looks like a raised button.
    Option(bool),
    /// A checkbox, and whether it is ticked.
    Check(bool),
    /// A disabled button.
    Disabled,
}

/// A text button's label, action and appearance.
pub type Labelled<'a> = (&'a str, Action, Look);

impl Look {
    pub fn raised_if(is_usable: bool) -> Self {
        if is_usable { Self::Raised } else { Self::Disabled }
    }
}

impl Ui<'_> {
    /// Returns the name of the shortcut key to show for `action`. Returns `None` if it has none, or on a touch screen.
    pub fn key_for(&self, action: &Action) -> Option<&'static str> {
        if self.stage.host().is_touch() { None } else { bindings::key_for(action, self.stage) }
    }

    /// Draws a button's background and adds it to the frame's controls. Returns the colour to draw its label in.
    pub fn button_base(&mut self, mut button: Hotspot, look: Look) -> Colour {
        let (palette, rect) = (self.palette, button.rect);
        let fill = match (look, self.is_hovered(rect)) {
            (Look::Offer, _) => Some(palette.text),
            (Look::Primary | Look::Tab(true) | Look::Option(true), _) => Some(palette.chosen),
            (Look::Raised | Look::Option(false) | Look::Check(_), true) => Some(palette.chosen),
            (Look::Raised | Look::Option(false) | Look::Check(_), false) | (Look::Flat | Look::Tab(false), true) => {
                Some(palette.raised)
            }
            (Look::Flat | Look::Tab(false) | Look::Disabled, _) => None,
        };
        if let Some(fill) = fill {
            self.fill(rect, radius::CONTROL, fill);
        }
        match look {
            Look::Tab(is_on) | Look::Option(is_on) | Look::Check(is_on) => button.role = Role::Toggle(is_on),
            Look::Disabled => {
                self.stroke(rect, radius::CONTROL, line::THIN, palette.raised);
                button.action = None;
            }
            Look::Flat | Look::Raised | Look::Primary | Look::Offer => {}
        }
        if let Some(key) = button.action.as_ref().and_then(|action| self.key_for(action)) {
            button.tooltip = Some(format!("{}  ·  {key}", button.name));
        }
        self.offer(button);
        match fill {
            _ if look == Look::Offer => palette.background,
            Some(_) => palette.text,
            None => palette.quiet,
        }
    }

    /// Draws a square button with an icon, centred in the rectangle of `button`.
    pub fn icon_button(&mut self, mut button: Hotspot, icon: Icon, look: Look) {
        let rect = square_in(button.rect);
        (button.rect, button.tooltip) = (rect, Some(button.name.clone()));
        self.button_base(button, look);
        let colour = if look == Look::Disabled { self.palette.faint } else { self.palette.text };
        self.icon(rect.center(), rect.width() * ICON_SHARE, icon, colour);
    }

    /// Draws a button that is labelled with its name.
    pub fn text_button(&mut self, button: Hotspot, look: Look) {
        let (rect, label) = (button.rect, button.name.clone());
        let colour = self.button_base(button, look);
        let size = (rect.height() * LABEL_SHARE).max(text::BODY);
        let box_room = if matches!(look, Look::Check(_)) { size::ICON + space::MEDIUM } else { 0.0 };
        let (room, style) = (rect.with_min_x(rect.left() + box_room), Style::new(Font::Strong, size, colour));
        let words = self.label(room, Align2::CENTER_CENTER, &label, style);
        if let Look::Check(is_on) = look {
            let square = Align2::LEFT_CENTER
                .anchor_size(words.left_center() - vec2(box_room, 0.0), vec2(size::ICON, size::ICON));
            self.stroke(square, radius::SMALL, line::THIN, colour);
            if is_on {
                self.icon(square.center(), size::ICON - space::TINY, Icon::Tick, colour);
            }
        }
    }

    /// Draws a drop-down button that shows the current `choice` and opens `menu`. `what` names the setting.
    pub fn menu_button(&mut self, rect: Rect, what: &str, choice: &str, menu: Overlay) {
        let button =
            Hotspot::button(&format!("{what}: {choice}"), rect, DisplayAction::ToggleOverlay(menu)).with_id(what);
        let colour = self.button_base(button, Look::Raised);
        let [words, arrow] = columns(rect.shrink2(vec2(space::LARGE, 0.0)), [REST, Fixed(text::SMALL)], space::TINY);
        self.label(words, Align2::LEFT_CENTER, choice, Style::new(Font::Strong, text::BODY, colour));
        self.icon(arrow.center(), text::SMALL, Icon::Chevron(Step::South), colour);
    }

    fn button_width(&mut self, label: &str) -> f32 {
        let style = self.text_style(Font::Strong, text::BODY);
        let width = self.measure(label, style).x + space::LARGE * 2.0;
        self.target(width)
    }

    fn row_width(&mut self, gap: f32, buttons: &[Labelled]) -> f32 {
        buttons.iter().map(|(label, ..)| self.button_width(label) + gap).sum::<f32>() - gap
    }

    /// Draws buttons side by side, each as wide as its label needs, aligned in `strip`. Returns the area that they
    /// cover.
    pub fn button_row(&mut self, strip: Rect, align: Align2, gap: f32, buttons: Vec<Labelled>) -> Rect {
        let row = align.align_size_within_rect(vec2(self.row_width(gap, &buttons), strip.height()), strip);
        let widths: Vec<_> = buttons.iter().map(|(label, ..)| Fixed(self.button_width(label))).collect();
        for ((label, action, look), across) in buttons.into_iter().zip(split(row.x_range(), &widths, gap)) {
            self.text_button(Hotspot::button(label, Rect::from_x_y_ranges(across, row.y_range()), action), look);
        }
        row
    }

    /// Draws buttons of equal width that together fill `strip`.
    pub fn even_row(&mut self, strip: Rect, gap: f32, buttons: Vec<Labelled>) {
        for (rect, (label, action, look)) in table(strip, buttons.len(), 1, gap).into_iter().zip(buttons) {
            self.text_button(Hotspot::button(label, rect, action), look);
        }
    }

    /// Draws buttons of equal width that together fill `strip`, on a shared background.
    pub fn tabs(&mut self, strip: Rect, buttons: Vec<Labelled>) {
        let colour = self.palette.panel;
        self.fill(strip, radius::CONTROL, colour);
        self.even_row(strip, 0.0, buttons);
    }

    /// Draws a text button at the right end of `strip`, and returns the rest of the strip.
    pub fn button_at_end(&mut self, strip: Rect, button: Labelled) -> Rect {
        strip.with_max_x(self.button_row(strip, Align2::RIGHT_CENTER, 0.0, vec![button]).left() - space::SMALL)
    }

    /// Draws an icon button at the right end of `strip`, and returns the rest of the strip.
    pub fn icon_at_end(&mut self, strip: Rect, name: &str, icon: Icon, action: impl Into<Action>, look: Look) -> Rect {
        let [rest, end] = columns(strip, [REST, Fixed(strip.height())], 0.0);
        self.icon_button(Hotspot::button(name, end, action), icon, look);
        rest
    }

    /// Draws a row of buttons on a shared background at the right end of `strip`, and returns the rest of the strip.
    pub fn tray(&mut self, strip: Rect, buttons: Vec<Labelled>) -> Rect {
        let width = self.row_width(space::TINY, &buttons) + space::TINY * 2.0;
        let ([rest, tray], colour) = (columns(strip, [REST, Fixed(width)], space::LARGE), self.palette.panel);
        self.fill(tray, radius::CONTROL + space::TINY, colour);
        self.button_row(tray.shrink(space::TINY), Align2::LEFT_CENTER, space::TINY, buttons);
        rest
    }
}
