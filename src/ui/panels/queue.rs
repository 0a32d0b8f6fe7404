//! The front of the queue, or the top of the stack.

use emath::{Align2, Rect, vec2};

use super::board;
use crate::{
    solver::Algorithm,
    stage::words,
    ui::{Ui, canvas::Font, layout::split},
};

pub fn draw(ui: &mut Ui, panel: Rect) {
    let size = words::grouped(ui.lane.waiting());
    let room = match ui.lane.algorithm() {
        Algorithm::Dfs => ui.heading(panel, "Stack, top first", &format!("{size} deep")),
        _ => ui.heading(panel, "Queue, next first", &format!("{size} waiting")),
    };
    let room = room.with_max_y(panel.bottom() - 10.0);
    let label = 28.0;
    let side = (room.height() - label).clamp(40.0, 130.0);
    let count = ((room.width() + 12.0) / (side + 12.0)).round().max(1.0) as usize;
    let states = ui.lane.next_waiting(count);
    let places = split(room.x_range(), &vec![1.0; count], 12.0)
        .into_iter()
        .map(|across| Rect::from_x_y_ranges(across, room.top()..=room.top() + side));
    let boards: Vec<_> = states.iter().zip(places).map(|(state, place)| board::small(ui, place, state.board)).collect();
    for (state, rect) in states.iter().zip(boards) {
        let style = ui.quiet_style(Font::Mono, 18.0).within(rect.width() + 12.0);
        ui.fitted(rect.center_bottom() + vec2(0.0, 4.0), Align2::CENTER_TOP, &state.cell.to_string(), style);
    }
}
