//! The numbers of a maze's rows and columns.

use emath::{Align2, Rect, Vec2, pos2, vec2};

use crate::ui::{
    Ui,
    canvas::{Font, Grid, Style},
    style::{space, text},
};

/// What they take, to the left and above.
const ROOM: Vec2 = vec2(30.0, 26.0);
/// A maze with less room than this needs it all.
const LEAST_MAZE: f32 = 260.0;
const STRIDES: [usize; 5] = [1, 2, 5, 10, 20];

/// What rulers leave of some room, if it can spare them.
pub fn inside(room: Rect) -> Option<Rect> {
    (room.size().min_elem() >= LEAST_MAZE).then(|| Rect::from_min_max(room.min + ROOM, room.max))
}

/// They keep to the edge of what is in view of a grid.
pub fn draw(ui: &mut Ui, grid: &Grid, room: Rect) {
    let (shown, style) =
        (grid.rect().intersect(room), Style::new(Font::Regular, text::SMALL, ui.palette.dim).tabular());
    let panel = std::mem::replace(&mut ui.panel, "rulers");
    let apart = ui.measure(&grid.rows.max(grid.columns).to_string(), style).x + space::MEDIUM;
    let stride = STRIDES.into_iter().find(|&stride| grid.pitch.x * stride as f32 >= apart).unwrap_or(usize::MAX);
    let numbers = |count: usize| (1..=count).filter(move |number| number % stride == 0 || (*number == 1 && stride > 2));
    for column in numbers(grid.columns) {
        let x = grid.cell_rect(0, column - 1).center().x;
        if shown.x_range().contains(x) {
            let x = x.min(room.right() - ui.measure(&column.to_string(), style).x / 2.0);
            ui.text(pos2(x, shown.top() - space::TINY), Align2::CENTER_BOTTOM, &column.to_string(), style);
        }
    }
    for row in numbers(grid.rows) {
        let y = grid.cell_rect(row - 1, 0).center().y;
        if shown.y_range().contains(y) {
            ui.text(pos2(shown.left() - space::TINY * 1.5, y), Align2::RIGHT_CENTER, &row.to_string(), style);
        }
    }
    ui.panel = panel;
}
