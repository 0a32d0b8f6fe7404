//! The search's pseudocode, with the line that is running.

use emath::{Align2, Rect, vec2};

use crate::ui::{
    Ui,
    canvas::{Font, Style},
    layout::table,
    style::{line, radius, space, text},
};

/// The longest line's characters, times the width of one in font sizes.
const LINE_WIDTH: f32 = 33.0 * 0.6;
/// A line's height in font sizes, at the least and at the most.
const LINE_PITCH: (f32, f32) = (1.35, 2.2);

pub fn draw(ui: &mut Ui, panel: Rect) {
    let (code, palette) = (ui.lane.pseudocode(), ui.palette);
    let (room, lines) = (panel.shrink(space::MEDIUM), code.lines.len() as f32);
    let size = ((room.width() - space::MEDIUM) / LINE_WIDTH).min(room.height() / lines / LINE_PITCH.0).min(text::TITLE);
    let size = ui.least_text((size * ui.scale).floor() / ui.scale);
    let room =
        Rect::from_center_size(room.center(), vec2(room.width(), room.height().min(size * LINE_PITCH.1 * lines)));
    for (index, (text, row)) in code.lines.iter().zip(table(room, 1, code.lines.len(), 0.0)).enumerate() {
        let (is_running, is_mistaken) = (code.running == Some(index), code.mistaken == Some(index));
        if is_running || is_mistaken {
            ui.fill(row, radius::CONTROL, if is_mistaken { palette.wrong_fill } else { palette.visited });
        }
        if is_running && is_mistaken {
            ui.stroke(row, radius::CONTROL, line::THIN, palette.wrong);
        }
        let colour = match (is_mistaken, is_running) {
            (true, _) => palette.wrong,
            (_, true) => palette.text,
            _ => palette.quiet,
        };
        ui.text(
            row.left_center() + vec2(space::SMALL, 0.0),
            Align2::LEFT_CENTER,
            text,
            Style::new(if is_running { Font::MonoBold } else { Font::Mono }, size, colour),
        );
    }
}
