//! Draws the row and column numbers along the edges of a maze.

use emath::{Align2, Rect, Vec2, pos2, vec2};

use crate::ui::{
    Ui,
    canvas::{Font, Grid, Style},
    style::{space, text},
};

/// The width that the row numbers take and the height that the column numbers take, in layout units.
const ROOM: Vec2 = vec2(30.0, 26.0);
/// The minimum width and height that the maze's area needs for row and column numbers to be shown, in layout units.
const LEAST_MAZE: f32 = 260.0;
/// The possible intervals between numbered rows or columns. The smallest at which the numbers do not crowd is used.
const STRIDES: [usize; 5] = [1, 2, 5, 10, 20];

/// Returns the part of `room` that is left for the maze beside its row and column numbers, or `None` if `room` is too
/// small to have them.
pub fn inside(room: Rect) -> Option<Rect> {
    (room.size().min_elem() >= LEAST_MAZE).then(|| Rect::from_min_max(room.min + ROOM, room.max))
}

/// Draws row and column numbers along the left and top edges of the part of `grid` that is visible in `room`.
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
