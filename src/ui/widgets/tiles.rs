//! How a maze's tiles look, large and small.

use emath::{Rect, vec2};

use crate::{
    puzzle::{Cell, Mark, Maze, Tile},
    ui::{
        Ui,
        canvas::{Grid, GridCell, Sprite},
        palette::Palette,
    },
};

/// The gap between a maze's cells, as a part of their pitch.
pub const CELL_GAP: f32 = 0.045;
/// The fewest pixels of a cell in which straw is more than noise.
const ROOM_FOR_STRAW: f32 = 14.0;

/// What lies on a cell of a grid whose cells are this many pixels wide.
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

/// Colours from one to another, ready for a grid.
pub struct Ramp([GridCell; RAMP_STEPS + 1]);

impl Ramp {
    pub fn heat(palette: &Palette) -> Self {
        // The high end gets more of the colours.
        let part = |step| (step as f32 / RAMP_STEPS as f32).powf(1.3);
        Self(std::array::from_fn(|step| GridCell::filled(palette.cool.mix(palette.hot, part(step)))))
    }

    /// From 0 to 1.
    #[inline]
    pub fn at(&self, part: f32) -> GridCell {
        self.0[((part * RAMP_STEPS as f32 + 0.5) as usize).min(RAMP_STEPS)]
    }
}

/// A small copy of a maze, with some cells lit, or with no test for that, only a faint one of its walls.
/// With fewer pixels than cells, it shows a sample of them.
pub fn thumbnail(ui: &mut Ui, room: Rect, maze: &Maze, is_lit: Option<&dyn Fn(Cell) -> bool>) {
    let (palette, scale) = (ui.palette, ui.scale);
    let pitch = (room.size() * scale / vec2(maze.columns() as f32, maze.rows() as f32)).min_elem();
    let stride = (1.0 / pitch.max(0.01)).ceil() as usize;
    let grid = ui.fit_grid(room, maze.columns().div_ceil(stride), maze.rows().div_ceil(stride), CELL_GAP);
    let [hay, floor, lit, m, o, start] =
        [palette.hay, palette.floor, palette.lit, palette.m, palette.o, palette.text].map(GridCell::filled);
    let faint_hay = GridCell::filled(palette.hay.mix(palette.panel, 0.72));
    ui.grid(&grid, |row, column| {
        let cell = Cell::at(row * stride, column * stride);
        let Some(is_lit) = is_lit else {
            return (if maze.tile(cell) == Tile::Wall { faint_hay } else { GridCell::default() }, None);
        };
        match maze.tile(cell) {
            Tile::Wall => (hay, None),
            _ if is_lit(cell) => (lit, None),
            tile if pitch >= 5.0 => (floor, sprite(tile, cell, false, pitch)),
            Tile::Move(play) => (if play.mark == Mark::M { m } else { o }, None),
            Tile::Start => (start, None),
            Tile::Floor => (floor, None),
        }
    });
}
