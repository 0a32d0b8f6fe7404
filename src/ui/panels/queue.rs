//! The front of the queue, or the top of the stack.

use emath::{Align2, Rect, vec2};

use super::board;
use crate::{
    solver::Algorithm,
    stage::words,
    ui::{
        Ui,
        canvas::Font,
        layout::table,
        style::{space, text},
    },
};

const SIDES: (f32, f32) = (40.0, 130.0);

pub fn draw(ui: &mut Ui, panel: Rect) {
    let size = words::grouped(ui.lane.waiting());
    let room = match ui.lane.algorithm() {
        Algorithm::Dfs => ui.heading(panel, "Stack, top first", &format!("{size} deep")),
        _ if let Some(distance) = ui.lane.distance() => {
            ui.heading(panel, &format!("Queue, at distance {}", words::grouped(distance)), &format!("{size} waiting"))
        }
        _ => ui.heading(panel, "Queue, next first", &format!("{size} waiting")),
    };
    let side = (room.height() - text::line(text::SMALL)).clamp(ui.target(SIDES.0), SIDES.1);
    let count = ((room.width() + space::MEDIUM) / (side + space::MEDIUM)).round().max(1.0) as usize;
    let states = ui.lane.next_waiting(count);
    let places = table(room.with_max_y(room.top() + side), count, 1, space::MEDIUM);
    let boards: Vec<_> = states.iter().zip(places).map(|(state, place)| board::small(ui, place, state.board)).collect();
    for (state, rect) in states.iter().zip(boards) {
        let style = ui.quiet_style(Font::Mono, text::SMALL).within(rect.width() + space::SMALL);
        ui.fitted(rect.center_bottom() + vec2(0.0, space::TINY), Align2::CENTER_TOP, &state.cell.to_string(), style);
    }
}
