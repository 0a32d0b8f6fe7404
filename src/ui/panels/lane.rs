//! One of several lanes: its search, its maze or layers, and its count.

use emath::{Rect, vec2};

use super::{gallery, layers, maze};
use crate::{
    stage::words,
    ui::{Ui, widgets::PADDING},
};

const COUNT_SIZE: f32 = 60.0;

pub fn draw(ui: &mut Ui, panel: Rect) {
    let lane = ui.lane;
    let note =
        if lane.is_done() { "finished".to_owned() } else { format!("{} waiting", words::grouped(lane.waiting())) };
    let below = panel.with_min_y(ui.heading(panel, lane.algorithm().title(), &note).top() - PADDING / 2.0);
    if ui.stage.shows_layers() {
        return layers::draw(ui, below);
    }
    maze::draw(ui, below.with_max_y(panel.bottom() - COUNT_SIZE - PADDING));
    let inner = panel.shrink(PADDING);
    gallery::count(ui, inner.left_bottom() - vec2(0.0, PADDING / 4.0), COUNT_SIZE, inner.width(), "");
}
