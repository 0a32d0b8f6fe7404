//! How the search works: its queue or stack, and its pseudocode.

use emath::{Align2, Rect, vec2};

use super::board;
use crate::{
    solver::Algorithm,
    stage::words,
    ui::{
        Ui,
        canvas::{Font, Style},
        layout::split,
        widgets::PADDING,
    },
};

pub fn queue(ui: &mut Ui, panel: Rect) {
    let (trace, playback) = (ui.stage.trace(), &ui.stage.playback);
    let size = words::grouped(trace.waiting(playback.cursor));
    let room = match trace.algorithm() {
        Algorithm::Dfs => ui.heading(panel, "Stack, top first", &format!("{size} deep")),
        _ => ui.heading(panel, "Queue, next first", &format!("{size} waiting")),
    };
    let room = room.with_max_y(panel.bottom() - 10.0);
    let label = 28.0;
    let side = (room.height() - label).clamp(40.0, 130.0);
    let count = ((room.width() + 12.0) / (side + 12.0)).round().max(1.0) as usize;
    let states = trace.next_waiting(playback.glimpse, count);
    let places = split(room.x_range(), &vec![1.0; count], 12.0)
        .into_iter()
        .map(|across| Rect::from_x_y_ranges(across, room.top()..=room.top() + side));
    let boards: Vec<_> = states.iter().zip(places).map(|(state, place)| board::small(ui, place, state.board)).collect();
    for (state, rect) in states.iter().zip(boards) {
        let style = ui.quiet_style(Font::Mono, 18.0).within(rect.width() + 12.0);
        ui.fitted(rect.center_bottom() + vec2(0.0, 4.0), Align2::CENTER_TOP, &state.cell.to_string(), style);
    }
}

pub fn code(ui: &mut Ui, panel: Rect) {
    /// The longest line's characters, times the width of one in font sizes.
    const LINE_WIDTH: f32 = 33.0 * 0.6;
    let (code, palette) = (ui.stage.pseudocode(), ui.palette);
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
