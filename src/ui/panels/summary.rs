//! The figures of a finished search.

use emath::{Align2, Rect, pos2};

use crate::{
    puzzle::Board,
    solver::Algorithm,
    stage::words::{counted, grouped},
    ui::{Ui, canvas::Font, layout::split},
};

pub fn draw(ui: &mut Ui, panel: Rect) {
    let room = ui.heading(panel, "The whole search", "").with_max_y(panel.bottom() - 14.0);
    let Some(summary) = ui.figures.summary() else {
        let style = ui.quiet_style(Font::Regular, 24.0);
        let why = if ui.figures.are_hidden() { "The answer is hidden." } else { "Still recording…" };
        ui.text(room.center(), Align2::CENTER_CENTER, why, style);
        return;
    };
    let cells = ui.stage.maze().area();
    let largest = if ui.lane.algorithm() == Algorithm::Dfs {
        "on the stack at its deepest"
    } else {
        "in the queue at its longest"
    };
    let rows = [
        (
            counted(summary.states, "state"),
            format!("visited, of {} cells × {} boards", grouped(cells), grouped(Board::COUNT)),
        ),
        (counted(summary.layers, "board"), "reached, each with its layer".to_owned()),
        (counted(summary.winning_states, "winning state"), format!("on {}", counted(summary.wins, "winning board"))),
        (counted(summary.most_waiting, "state"), largest.to_owned()),
    ];
    let size = (room.height() / 4.0 * 0.37).min(room.width() * 0.085).min(60.0);
    for ((figure, meaning), down) in rows.iter().zip(split(room.y_range(), &[1.0; 4], 0.0)) {
        let middle = down.center() + size * 0.16;
        let (big, small) = (
            ui.text_style(Font::Bold, size).within(room.width()),
            ui.quiet_style(Font::Regular, (size * 0.62).max(19.0)).within(room.width()),
        );
        ui.fitted(pos2(room.left(), middle), Align2::LEFT_BOTTOM, figure, big);
        ui.fitted(pos2(room.left(), middle), Align2::LEFT_TOP, meaning, small);
    }
}
