//! The appearance of a maze's tiles, at full size and in thumbnails.

use emath::{Rect, remap_clamp, vec2};

use crate::{
    puzzle::{Cell, Maze, Tile},
    ui::{
        Ui,
        canvas::{Colour, Grid, GridCell, Sprite},
        palette::Palette,
    },
};

/// The gap between a maze's cells, as a fraction of the distance from one cell to the next.
pub const CELL_GAP: f32 = 0.045;
/// The minimum cell size, in pixels, at which a wall of hay is drawn with strokes of straw. In a smaller cell they look
/// like noise.
const ROOM_FOR_STRAW: f32 = 14.0;
/// The minimum cell size, in pixels, at which a thumbnail draws its moves and its start as sprites. A smaller cell is
/// tinted with the sprite's colour instead.
const ROOM_FOR_SPRITES: f32 = 5.0;
/// The strength of that tint, from 0 to 1, in a shrinking copy of the maze that has just lost its sprites. The tint
/// then looks as heavy as they did, so the copy does not flash. A thumbnail at rest has the full colour, which is less
/// like hay.
const LIGHTEST_TINT: f32 = 0.45;
/// The cell size, in pixels, at which the tint has grown to its full strength.
const FULL_TINT_PIXELS: f32 = 2.0;

/// Returns the sprite for `tile` in a maze cell that is `pixels` wide, if it has one. `spent` greys out a tile that
/// writes a letter on the 3×3 board, for when its square is already filled.
pub fn sprite(tile: Tile, cell: Cell, spent: bool, pixels: f32) -> Option<Sprite> {
    match tile {
        Tile::Wall => (pixels >= ROOM_FOR_STRAW).then_some(Sprite::Straw((cell.row % 3 * 2 + cell.column) % 3)),
        Tile::Floor => None,
        Tile::Start => Some(Sprite::Start),
        Tile::Move(play) => Some(Sprite::Move { play, spent }),
    }
}

pub fn cell_rect(grid: &Grid, cell: Cell) -> Rect {
    grid.cell_rect(cell.row.into(), cell.column.into())
}

const RAMP_STEPS: usize = 128;

/// A colour gradient, precomputed as grid cells.
pub struct Ramp([GridCell; RAMP_STEPS + 1]);

impl Ramp {
    pub fn heat(palette: &Palette) -> Self {
        // The high end gets more of the colours.
        let part = |step| (step as f32 / RAMP_STEPS as f32).powf(1.3);
        Self(std::array::from_fn(|step| GridCell::filled(palette.visited.mix(palette.hot, part(step)))))
    }

    /// Returns the gradient for a story. Its first half goes from floor to visited floor, and its second half on to the
    /// heat map's hottest colour.
    pub fn story(palette: &Palette) -> Self {
        let colour = |part: f32| palette.floor.mix(palette.visited, part * 2.0).mix(palette.hot, part * 2.0 - 1.0);
        Self(std::array::from_fn(|step| GridCell::filled(colour(step as f32 / RAMP_STEPS as f32))))
    }

    /// Returns the colour at position `part` along the gradient, from 0 to 1.
    #[inline]
    pub fn at(&self, part: f32) -> GridCell {
        self.0[((part * RAMP_STEPS as f32 + 0.5) as usize).min(RAMP_STEPS)]
    }
}

/// Draws a small copy of `maze`, and highlights the cells for which `is_lit` is true. If `is_lit` is `None`, draws only
/// the walls, faintly. Where several cells share a pixel, it gets their mean colour.
pub fn thumbnail(ui: &mut Ui, room: Rect, maze: &Maze, is_lit: Option<&dyn Fn(Cell) -> bool>) {
    let (palette, scale) = (ui.palette, ui.scale);
    let pitch = (room.size() * scale / vec2(maze.columns() as f32, maze.rows() as f32)).min_elem();
    let stride = (1.0 / pitch.max(0.01)).ceil() as usize;
    let grid = ui.fit_grid(room, maze.columns().div_ceil(stride), maze.rows().div_ceil(stride), CELL_GAP);
    let faint_hay = palette.straw.mix(palette.panel, 0.72);
    let lightest = if ui.is_zooming { LIGHTEST_TINT } else { 1.0 };
    let tint = remap_clamp(pitch, FULL_TINT_PIXELS..=ROOM_FOR_SPRITES, 1.0..=lightest);
    let look = |cell: Cell| match (maze.tile(cell), is_lit) {
        (Tile::Wall, None) => (faint_hay, None),
        (_, None) => (palette.panel, None),
        (Tile::Wall, _) => (palette.hay, None),
        (_, Some(is_lit)) if is_lit(cell) => (palette.lit, None),
        (tile, _) if pitch >= ROOM_FOR_SPRITES => (palette.floor, sprite(tile, cell, false, pitch)),
        (Tile::Move(play), _) => (palette.floor.mix(palette.mark(play.mark), tint), None),
        (Tile::Start, _) => (palette.floor.mix(palette.text, tint), None),
        (Tile::Floor, _) => (palette.floor, None),
    };
    ui.grid(&grid, |row, column| {
        if stride > 1 {
            // One cell cannot stand for a pixel's whole block, since every second cell of a labyrinth is hay.
            let sample = |down: usize, right: usize| {
                let [row, column] = [row * stride + down, column * stride + right];
                look(Cell::at(row.min(maze.rows() - 1), column.min(maze.columns() - 1))).0
            };
            return (GridCell::filled(Colour::mean([sample(0, 0), sample(0, 1), sample(1, 0), sample(1, 1)])), None);
        }
        let (colour, sprite) = look(Cell::at(row, column));
        let is_bare = is_lit.is_none() && colour != faint_hay;
        (if is_bare { GridCell::default() } else { GridCell::filled(colour) }, sprite)
    });
}
