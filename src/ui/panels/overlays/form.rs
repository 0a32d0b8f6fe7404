//! The overlay that shows a form: its text fields, its buttons and any error.

use emath::{Align2, Rect, pos2, vec2};

use super::{largest_content_size, sheet};
use crate::{
    stage::{Action, DisplayAction, Form, FormKind, TextField},
    ui::{
        Hotspot, Role, Ui,
        canvas::{Font, Style},
        layout::{REST, Share::Fixed, rows, span_of, table},
        style::{line, radius, size, space, text},
        widgets::Look,
    },
};

const WIDTH: f32 = 940.0;

/// How many bytes of a field's text are laid out on each side of the caret. It is more than a field can show.
const BYTES_AROUND_CARET: usize = 400;

pub fn draw(ui: &mut Ui, form: &Form) {
    let (title, verb) = match form.kind {
        FormKind::Open => ("Open", "Open"),
        FormKind::Paste => ("Paste", "Open"),
        FormKind::SaveAs | FormKind::Download => ("Save as", "Save"),
        FormKind::Describe => ("Name and description", "Done"),
        FormKind::AddBeat => ("Add as a beat", "Add it"),
        FormKind::Recaption => ("Change the caption", "Change it"),
        FormKind::NameSet => ("Name the set", "Done"),
        FormKind::Export => ("Export", "Export"),
        FormKind::SiteAddress => ("The page’s address", "Use it"),
        FormKind::Generate => ("Generate a labyrinth", "Generate"),
        FormKind::Scatter => ("Scatter moves on the plan", "Scatter"),
    };
    let (row, count, most) = (ui.target(size::ROW), form.fields.len(), largest_content_size(ui));
    let (across, down) = if ui.style.sheet.has_fields_in_a_row { (count, 1) } else { (1, count) };
    let width = (WIDTH.min(most.x) + space::LARGE) / across as f32 - space::LARGE;
    let style = ui.quiet_style(Font::Regular, text::BODY).wrapped(width, 2);
    let label = form.fields.iter().map(|field| ui.measure(field.label, style).y).fold(0.0, f32::max) + space::TINY;
    let fields = span_of(down, label + row, space::LARGE);
    // On an upright screen there is no room for an error beside the buttons, so it goes above them.
    let gap = if ui.style.sheet.stacks { text::line(text::BODY) * 2.0 + space::MEDIUM } else { space::WIDE };
    let [_, room] = sheet(ui, title, vec2(WIDTH, fields + gap + row));
    let [fields, between, strip] = rows(room, [REST, Fixed(gap), Fixed(row)], 0.0);
    for (index, (field, place)) in form.fields.iter().zip(table(fields, across, down, space::LARGE)).enumerate() {
        let [label, rect] = rows(place, [REST, Fixed(row)], space::TINY);
        ui.text(label.left_bottom(), Align2::LEFT_BOTTOM, field.label, style);
        text_field(ui, rect, field, index == ui.stage.display().highlighted() && ui.focus.is_none());
        let hotspot = Hotspot::button(field.label, rect, DisplayAction::Highlight(index));
        ui.offer(hotspot.with_role(Role::TextField(field.text.clone())).with_choice(index));
    }
    let buttons = ui.button_row(
        strip,
        Align2::RIGHT_CENTER,
        space::SMALL,
        // In this order one Tab too many, and then Enter, does not throw the text away.
        vec![(verb, Action::Submit, Look::Primary), ("Cancel", Action::Dismiss, Look::Raised)],
    );
    if let Some(error) = &form.error {
        let room = if ui.style.sheet.stacks { between } else { strip.with_max_x(buttons.left() - space::LARGE) };
        let style = Style::new(Font::Strong, text::BODY, ui.palette.wrong).wrapped(room.width(), 2);
        ui.fitted(room.left_center(), Align2::LEFT_CENTER, error, style);
    }
}

fn text_field(ui: &mut Ui, rect: Rect, field: &TextField, has_focus: bool) {
    let palette = ui.palette;
    ui.fill(rect, radius::CONTROL, palette.floor);
    ui.stroke(rect, radius::CONTROL, line::THIN, palette.faint);
    let (inner, style) = (rect.shrink2(vec2(space::LARGE, space::SMALL)), ui.text_style(Font::Regular, text::LARGE));
    let caret = if has_focus { field.caret } else { 0 };
    let start = field.text.floor_char_boundary(caret.saturating_sub(BYTES_AROUND_CARET));
    let composing = if has_focus { &*field.composing } else { "" };
    let typed = [&field.text[start..caret], composing].concat();
    let shown = &[&typed, &field.text[caret..field.text.ceil_char_boundary(caret + BYTES_AROUND_CARET)]].concat();
    // The text slides left as far as it takes to keep the caret in view.
    let before = ui.measure(&typed, style).x;
    let left = inner.left() - (before + space::TINY - inner.width()).max(0.0);

    let outer = ui.clip_to(inner.expand2(vec2(space::TINY, 0.0)));
    if has_focus && field.selected {
        ui.fill(
            Rect::from_x_y_ranges(left - line::THIN..=left + before + line::THIN, inner.y_range()),
            radius::SMALL,
            palette.highlight,
        );
    }
    ui.text(pos2(left, inner.center().y), Align2::LEFT_CENTER, shown, style);
    let underline = left + before - ui.measure(composing, style).x..=left + before;
    ui.fill(Rect::from_x_y_ranges(underline, inner.bottom() - line::THIN..=inner.bottom()), 0.0, palette.text);
    if has_focus {
        ui.fill(
            Rect::from_center_size(
                pos2(left + before + line::THIN / 2.0, inner.center().y),
                vec2(line::THIN, text::line(text::LARGE)),
            ),
            0.0,
            palette.text,
        );
    }
    ui.restore_clip(outer);
}
