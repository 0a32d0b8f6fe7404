//! Draws a slanted grid, which looks as if seen from the side, as one quad whose shader reads the cells.

use emath::{Pos2, Rect, Vec2, vec2};

use super::{Brush, Canvas, Colour, GridCell, Quad};

/// The minimum cell size, in pixels, at which cells have a one-pixel gap between them.
const MIN_PITCH_WITH_GAP: f32 = 9.0;

/// The geometry of a grid that is sheared to look as if seen from the side. Lengths are in layout units.
#[derive(Clone, Copy, Debug)]
pub struct Slanted {
    /// The top of the grid's left edge.
    pub origin: Pos2,
    /// The width and the height of a cell.
    pub pitch: Vec2,
    /// The grid's vertical shear: how far a row moves down for each unit that it runs to the right.
    pub slope: f32,
    pub columns: usize,
    pub rows: usize,
}

impl Slanted {
    pub fn cell_centre(&self, row: usize, column: usize) -> Pos2 {
        let flat = self.pitch * vec2(column as f32 + 0.5, row as f32 + 0.5);
        self.origin + flat + vec2(0.0, flat.x * self.slope)
    }

    /// Returns the grid's bounding box.
    pub fn rect(&self) -> Rect {
        let flat = self.pitch * vec2(self.columns as f32, self.rows as f32);
        Rect::from_min_size(self.origin, flat + vec2(0.0, flat.x * self.slope))
    }
}

impl Canvas {
    /// Draws a slanted grid. `look` returns the appearance of the cell at a row and a column.
    pub fn slanted(&mut self, grid: &Slanted, look: impl Fn(usize, usize) -> GridCell) {
        let (pixels, pitch) = (self.pixels(grid.rect()), grid.pitch * self.scale);
        if !pixels.is_positive() {
            return;
        }
        let first = self.picture.cells.len() as i32;
        self.picture
            .cells
            .extend((0..grid.rows * grid.columns).map(|index| look(index / grid.columns, index % grid.columns)));
        let quad = Quad {
            form: [pitch.x, pitch.y, grid.slope, f32::from(pitch.min_elem() >= MIN_PITCH_WITH_GAP)],
            origin: [pixels.left() as i32, pixels.top() as i32],
            extra: [first, grid.columns as i32, grid.rows as i32, 0],
            ..Quad::covering(pixels.expand(1.0), Colour::WHITE)
        };
        self.push(Brush::Slanted, quad);
    }
}
