//! The search's pseudocode, with the line that is running.

use emath::{Align2, Rect, vec2};

use crate::ui::{
    Ui,
    canvas::{Font, Style},
    layout::split,
    widgets::PADDING,
};

pub fn draw(ui: &mut Ui, panel: Rect) {
    /// The longest line's characters, times the width of one in font sizes.
    const LINE_WIDTH: f32 = 33.0 * 0.6;
    let (code, palette) = (ui.lane.pseudocode(), ui.palette);
    let room = panel.shrink(12.0);
    let size = ((panel.width() - PADDING * 1.5) / LINE_WIDTH).min(room.height() / 6.0 / 1.35).min(34.0);
    let size = (size * ui.scale).floor() / ui.scale;
    let room = Rect::from_center_size(room.center(), vec2(room.width(), room.height().min(size * 2.2 * 6.0)));
    for (index, (text, down)) in code.lines.iter().zip(split(room.y_range(), &[1.0; 6], 0.0)).enumerate() {
        let line = Rect::from_x_y_ranges(room.x_range(), down);
        let (is_running, is_mistaken) = (code.running == Some(index), code.mistaken == Some(index));
        if is_running || is_mistaken {
            ui.fill(line, 8.0, if is_mistaken { palette.wrong_fill } else { palette.visited });
        }
        if is_running && is_mistaken {
            ui.stroke(line, 8.0, 2.0, palette.wrong);
        }
        let colour = match (is_mistaken, is_running) {
            (true, _) => palette.wrong,
            (_, true) => palette.text,
            _ => palette.quiet,
        };
        ui.text(
            line.left_center() + vec2(8.0, 0.0),
            Align2::LEFT_CENTER,
            text,
            Style::new(if is_running { Font::MonoBold } else { Font::Mono }, size, colour),
        );
    }
}
