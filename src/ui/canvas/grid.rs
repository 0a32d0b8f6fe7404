//! Draws a grid of any size as one quad whose shader reads the cells. Mazes, boards and blocks of layers are grids.

use emath::{Pos2, Rect, Vec2, vec2};

use super::{Brush, Canvas, Colour, GridCell, Quad, Sprite};

/// The minimum cell size, in pixels, that is rounded down to whole pixels so that all cells are equal. Smaller cells
/// keep a fractional size, so that the grid fills its rectangle.
const MIN_WHOLE_PIXEL_PITCH: f32 = 9.0;

/// The geometry of a grid of cells. Lengths are in layout units.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub origin: Pos2,
    /// The distance from one cell to the next, across and down, including the gap.
    pub pitch: Vec2,
    pub columns: usize,
    pub rows: usize,
    /// The width of the gap to the right of each cell and below it.
    pub gap: f32,
    pub radius: f32,
    /// The width and the colour of the outline, for the cells that have one.
    pub outline: (f32, Colour),
}

impl Grid {
    pub fn size(&self) -> Vec2 {
        self.pitch * vec2(self.columns as f32, self.rows as f32)
    }

    /// Returns the bounding box of the cells, without the gap after the last row and column.
    pub fn rect(&self) -> Rect {
        Rect::from_min_size(self.origin, self.size() - Vec2::splat(self.gap))
    }

    pub fn cell_rect(&self, row: usize, column: usize) -> Rect {
        Rect::from_min_size(
            self.origin + self.pitch * vec2(column as f32, row as f32),
            self.pitch - Vec2::splat(self.gap),
        )
    }

    /// Returns the row and the column of the cell at `point`, or `None` if the point is outside the grid.
    pub fn cell_at(&self, point: Pos2) -> Option<(usize, usize)> {
        let place = (point - self.origin + Vec2::splat(self.gap / 2.0)) / self.pitch;
        let (row, column) = (place.y as usize, place.x as usize);
        (place.min_elem() >= 0.0 && row < self.rows && column < self.columns).then_some((row, column))
    }
}

impl Canvas {
    /// Returns the largest grid of square cells that fits in `room`, centred in it. `gap` is a fraction of the distance
    /// from one cell to the next.
    pub fn fit_grid(&self, room: Rect, columns: usize, rows: usize, gap: f32) -> Grid {
        let counts = vec2(columns as f32, rows as f32);
        let pitch = (room.size().max(Vec2::ZERO) * self.scale / counts).min_elem();
        let is_whole = columns <= 3 || (pitch >= MIN_WHOLE_PIXEL_PITCH && !self.is_zooming);
        let pitch = if is_whole { pitch.floor() } else { pitch };
        let gap = if pitch >= MIN_WHOLE_PIXEL_PITCH || (columns <= 3 && pitch >= 3.0) {
            (pitch * gap).round().max(1.0)
        } else {
            0.0
        };
        let origin = (room.center() * self.scale - (counts * pitch - Vec2::splat(gap)) / 2.0).round();
        Grid {
            origin: origin / self.scale,
            pitch: Vec2::splat(pitch / self.scale),
            columns,
            rows,
            gap: gap / self.scale,
            radius: if gap > 0.0 { (pitch * 0.11).max(pitch.min(14.0) * 0.16) / self.scale } else { 0.0 },
            outline: ((pitch * 0.04).max(1.0).round() / self.scale, self.palette.waiting),
        }
    }

    /// Draws a grid. `look` is called with the row and the column of each visible cell, and returns its fill and
    /// sprite.
    pub fn grid(&mut self, grid: &Grid, mut look: impl FnMut(usize, usize) -> (GridCell, Option<Sprite>)) {
        let origin = (grid.origin * self.scale).round();
        // Dividing by the scale and multiplying again can leave a whole-number pitch slightly short, so round it.
        let pitch = (grid.pitch * self.scale * 256.0).round() / 256.0;
        let gap = (grid.gap * self.scale).round();
        let counts = vec2(grid.columns as f32, grid.rows as f32);
        let shown = Rect::from_min_size(origin, (pitch * counts - Vec2::splat(0.5)).ceil()).intersect(self.clip);
        if !shown.is_positive() {
            return;
        }
        let (first, end) = (((shown.min - origin) / pitch).floor(), ((shown.max - origin) / pitch).ceil().min(counts));
        let (columns, rows) = (first.x as usize..end.x as usize, first.y as usize..end.y as usize);
        let base = self.picture.cells.len() as i32 - (rows.start * columns.len() + columns.start) as i32;
        let sprite_side = (pitch.x.floor() - gap) as u32;
        for row in rows {
            for column in columns.clone() {
                let (cell, sprite) = look(row, column);
                let region = sprite.and_then(|sprite| self.sprite_region(sprite, sprite_side));
                self.picture.cells.push(region.map_or(cell, |region| cell.with_sprite(region.at)));
            }
        }
        let quad = Quad {
            form: [pitch.x, pitch.y, grid.radius * self.scale, grid.outline.0 * self.scale],
            origin: [origin.x as i32, origin.y as i32],
            extra: [base, columns.len() as i32, gap as i32, 0],
            ..Quad::covering(shown, grid.outline.1)
        };
        self.push(Brush::Grid, quad);
    }
}
