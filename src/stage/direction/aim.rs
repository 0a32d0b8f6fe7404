//! Where a beat points a camera.

use emath::{Pos2, Rect, Vec2, easing, pos2, vec2};

use crate::{
    puzzle::{Board, Cell},
    stage::{Camera, CameraKind, Stage},
};

/// The number of boards' widths that is kept in view round the boards that a camera is aimed at.
const MARGIN_BOARDS: f32 = 3.0;

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    /// The cell at the top left.
    pub first: Cell,
    pub rows: u8,
    pub columns: u8,
}

impl Area {
    pub fn of(cell: Cell) -> Self {
        Self { first: cell, rows: 1, columns: 1 }
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.row.wrapping_sub(self.first.row) < self.rows && cell.column.wrapping_sub(self.first.column) < self.columns
    }

    /// Returns the cell at the bottom right.
    pub fn last(self) -> Cell {
        Cell { row: self.first.row + self.rows - 1, column: self.first.column + self.columns - 1 }
    }
}

/// What a camera looks at.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Aim {
    /// The whole picture.
    #[default]
    Fit,
    Cells(Area),
    /// Bessie, with this many cells in view across and down.
    Follow(u8),
    /// The cards or the dots of these boards, in a picture of the copies.
    Boards(Vec<Board>),
    /// Exactly this zoom and pan.
    Zoom(Camera),
}

impl Aim {
    /// Returns the aim that gives `camera` again.
    pub(in crate::stage) fn of(camera: Camera) -> Self {
        if camera.zoom > 1.0 { Self::Zoom(camera) } else { Self::Fit }
    }

    /// Returns the camera of this `kind` that looks at what is aimed at, as `stage` stands now.
    pub(in crate::stage) fn camera(&self, stage: &Stage, kind: CameraKind) -> Camera {
        let size = vec2(stage.maze().columns() as f32, stage.maze().rows() as f32);
        let middle = |cell: Cell| pos2(f32::from(cell.column) + 0.5, f32::from(cell.row) + 0.5);
        let around =
            |centre: Pos2, cells: Vec2| Rect::from_center_size((centre.to_vec2() / size).to_pos2(), cells / size);
        let in_view = match self {
            Self::Fit => return Camera::default(),
            &Self::Zoom(camera) => return camera,
            Self::Cells(area) => {
                around(middle(area.first).lerp(middle(area.last()), 0.5), vec2(area.columns.into(), area.rows.into()))
            }
            &Self::Follow(cells) => {
                let pose = stage.primary_lane().pose();
                let bessie = middle(pose.from).lerp(middle(pose.state.cell), easing::sin_in_out(pose.motion));
                around(bessie, Vec2::splat(cells.into()))
            }
            Self::Boards(boards) => {
                let layers = stage.results().layers();
                let places: Vec<_> = boards.iter().filter_map(|&board| layers.place(board)).collect();
                if places.is_empty() {
                    return Camera::default();
                }
                Rect::from_points(&places).expand(MARGIN_BOARDS / 2.0 / layers.across() as f32)
            }
        };
        Camera { zoom: 1.0 / in_view.size().max_elem(), centre: in_view.center() }.within(stage.closest_zoom(kind))
    }
}
