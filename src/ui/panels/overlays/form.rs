//! Text fields.

use emath::{Align2, Rect, pos2, vec2};

use super::sheet;
use crate::{
    stage::{Action, Form, FormKind, TextField, ViewAction},
    ui::{
        Hotspot, Role, Ui,
        canvas::{Font, Style},
        widgets::{BUTTON_RADIUS, Look},
    },
};

const FIELD_PITCH: f32 = 108.0;
/// More bytes than a field shows on either side of its caret.
const REACH: usize = 400;

pub fn draw(ui: &mut Ui, form: &Form) {
    let (title, verb) = match form.kind {
        FormKind::Open => ("Open", "Open"),
        FormKind::SaveAs => ("Save as", "Save"),
        FormKind::Describe => ("Name and description", "Done"),
        FormKind::Generate => ("Generate a labyrinth", "Generate"),
    };
    let room = sheet(ui, title, vec2(940.0, FIELD_PITCH * form.fields.len() as f32 + 62.0));
    for (index, field) in form.fields.iter().enumerate() {
        let (top, style) =
            (room.top() + FIELD_PITCH * index as f32, ui.quiet_style(Font::Regular, 21.0).within(room.width()));
        ui.text(pos2(room.left(), top), Align2::LEFT_TOP, field.label, style);
        let rect = Rect::from_x_y_ranges(room.x_range(), top + 34.0..=top + 90.0);
        text_field(ui, rect, field, index == ui.stage.view().highlighted() && ui.focus.is_none());
        let hotspot = Hotspot::button(field.label, rect, ViewAction::Highlight(index));
        ui.offer(hotspot.with_role(Role::TextField(field.text.clone())).as_choice(index));
    }
    let strip = room.with_min_y(room.bottom() - 54.0);
    let buttons = ui.button_row(
        strip,
        Align2::RIGHT_CENTER,
        10.0,
        vec![("Cancel", Action::Dismiss, Look::Raised), (verb, Action::Submit, Look::Primary)],
    );
    if let Some(error) = &form.error {
        let style = Style::new(Font::Strong, 22.0, ui.palette.wrong).within(buttons.left() - strip.left() - 16.0);
        ui.fitted(strip.left_center(), Align2::LEFT_CENTER, error, style);
    }
}

fn text_field(ui: &mut Ui, rect: Rect, field: &TextField, has_focus: bool) {
    let palette = ui.palette;
    ui.fill(rect, BUTTON_RADIUS, palette.floor);
    ui.stroke(rect, BUTTON_RADIUS, 2.0, palette.faint);
    let (inner, style) = (rect.shrink2(vec2(16.0, 6.0)), ui.text_style(Font::Regular, 25.0));
    let caret = if has_focus { field.caret } else { 0 };
    let start = field.text.floor_char_boundary(caret.saturating_sub(REACH));
    let shown = &field.text[start..field.text.ceil_char_boundary(caret + REACH)];
    // The text slides left as far as it takes to keep the caret in view.
    let before = ui.measure(&field.text[start..caret], style).x;
    let left = inner.left() - (before + 4.0 - inner.width()).max(0.0);

    let outer = ui.clip_to(inner.expand2(vec2(3.0, 0.0)));
    if has_focus && field.selected {
        ui.fill(
            Rect::from_x_y_ranges(left - 2.0..=left + before + 2.0, inner.shrink(4.0).y_range()),
            3.0,
            palette.visited,
        );
    }
    ui.text(pos2(left, inner.center().y), Align2::LEFT_CENTER, shown, style);
    if has_focus {
        ui.fill(
            Rect::from_center_size(pos2(left + before + 1.0, inner.center().y), vec2(2.0, 32.0)),
            0.0,
            palette.text,
        );
    }
    ui.restore_clip(outer);
}
