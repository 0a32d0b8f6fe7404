//! The panel that shows the front of the search's queue, or the top of its stack.

use emath::{Align2, Rect, vec2};

use super::board;
use crate::{
    solver::Frontier,
    stage::words,
    ui::{
        Ui,
        canvas::Font,
        layout::table,
        panel::Panel,
        style::{space, text},
    },
};

/// The minimum height of a board thumbnail in the panel that shows the search's queue or stack, in layout units.
const SMALLEST_BOARD: f32 = 40.0;
/// The maximum height of a board thumbnail in the panel that shows the search's queue or stack, in layout units.
const LARGEST_BOARD: f32 = 130.0;

/// The panel that shows the next states in the search's queue or stack, each as a board and a cell.
pub static PANEL: Panel = Panel::card("queue", draw).with_height_share(165.0);

fn draw(ui: &mut Ui, panel: Rect) {
    let size = words::grouped(ui.lane.waiting());
    let room = match ui.lane.algorithm().info().frontier {
        Frontier::Stack => ui.heading(panel, "Stack, top first", &format!("{size} deep")),
        _ if let Some(distance) = ui.lane.distance() => {
            ui.heading(panel, &format!("Queue, at distance {}", words::grouped(distance)), &format!("{size} waiting"))
        }
        _ => ui.heading(panel, "Queue, next first", &format!("{size} waiting")),
    };
    let side = (room.height() - text::line(text::SMALL)).clamp(ui.target(SMALLEST_BOARD), LARGEST_BOARD);
    let count = ((room.width() + space::MEDIUM) / (side + space::MEDIUM)).round().max(1.0) as usize;
    let states = ui.lane.next_waiting(count);
    let places = table(room.with_max_y(room.top() + side), count, 1, space::MEDIUM);
    let boards: Vec<_> = states.iter().zip(places).map(|(state, place)| board::small(ui, place, state.board)).collect();
    for (state, rect) in states.iter().zip(boards) {
        let style = ui.quiet_style(Font::Mono, text::SMALL).within(rect.width() + space::SMALL);
        ui.fitted(rect.center_bottom() + vec2(0.0, space::TINY), Align2::CENTER_TOP, &state.cell.to_string(), style);
    }
}
