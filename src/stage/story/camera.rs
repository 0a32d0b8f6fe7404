//! Where a story points the camera on the maze.

use emath::{Rect, Vec2, pos2, vec2};

use crate::{
    puzzle::{Cell, Maze},
    stage::Camera,
};

/// The fewest cells that a close-up has across it.
const CLOSEST_CELLS: f32 = 5.0;
/// The number of cells that are kept in view on each side of those that the camera is aimed at.
const MARGIN_CELLS: f32 = 1.0;
/// The least ratio of the short side of the maze's panel to its long side, in any layout.
const NARROWEST_PANEL: f32 = 0.6;

/// Returns the closest camera that has all of `cells` in view.
pub(super) fn framing(maze: &Maze, cells: impl IntoIterator<Item = Cell>) -> Camera {
    let cell_rect = |cell: Cell| Rect::from_min_size(pos2(cell.column.into(), cell.row.into()), Vec2::splat(1.0));
    let Some(bounds) = cells.into_iter().map(cell_rect).reduce(Rect::union) else {
        return Camera::default();
    };
    let size = vec2(maze.columns() as f32, maze.rows() as f32);
    let in_view_unzoomed = size.max(size.yx() * NARROWEST_PANEL);
    let zoom = (in_view_unzoomed / bounds.expand(MARGIN_CELLS).size().max(Vec2::splat(CLOSEST_CELLS))).min_elem();
    if zoom <= 1.0 { Camera::default() } else { Camera { zoom, centre: (bounds.center().to_vec2() / size).to_pos2() } }
}
