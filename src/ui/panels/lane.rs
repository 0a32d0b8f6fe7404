//! One of several lanes: its search, its maze or layers, and its count.

use emath::{Rect, vec2};

use super::{gallery, layers, maze};
use crate::{
    stage::words,
    ui::{
        Ui,
        layout::{REST, Share::Fixed, rows},
        style::{space, text},
    },
};

pub fn draw(ui: &mut Ui, panel: Rect) {
    let lane = ui.lane;
    let note =
        if lane.is_done() { "finished".to_owned() } else { format!("{} waiting", words::grouped(lane.waiting())) };
    let below = panel.with_min_y(ui.heading(panel, lane.algorithm().title(), &note).top() - space::LARGE);
    if ui.stage.shows_layers() {
        return layers::draw(ui, below);
    }
    let [picture, count, _] = rows(below, [REST, Fixed(text::FIGURE), Fixed(space::LARGE)], 0.0);
    maze::draw(ui, picture);
    gallery::count(ui, count.shrink2(vec2(space::WIDE, 0.0)), "");
}
