//! The disc: any number of dots as one quad fed by data.

use emath::{Pos2, Rect, Vec2};

use super::{Brush, Canvas, Colour, GridCell, Quad};
use crate::{puzzle::Board, stage::Disc};

/// From the first of these many pixels a pitch to the second, dots draw apart. Smaller ones would shimmer.
const ROUND_FROM: emath::Rangef = emath::Rangef { min: 2.6, max: 5.5 };
/// A dot's radius in pitches: when they run together, and when they stand apart.
const RADII: (f32, f32) = (0.72, 0.43);

impl Canvas {
    pub fn dots(&mut self, disc: &Disc, centre: Pos2, pitch: f32, look: impl Fn(Board) -> GridCell) {
        let (centre, pitch) = ((centre * self.scale).round(), pitch * self.scale);
        let shown =
            Rect::from_center_size(centre, Vec2::splat((disc.radius * pitch).ceil() * 2.0)).intersect(self.clip);
        if !shown.is_positive() {
            return;
        }
        // First the track at each half pitch from the middle, and after the last of them none.
        let (table, bands) = (self.picture.cells.len(), (disc.radius * 2.0) as usize);
        self.picture.cells.resize(table + bands + 1, GridCell::default());
        for track in &disc.tracks {
            let halves = (track.radius * 2.0) as usize;
            let entry = GridCell::raw([track.first as u32, track.count as u32 | (halves as u32) << 16]);
            self.picture.cells[table + halves.saturating_sub(1)..=table + halves].fill(entry);
        }
        let first = self.picture.cells.len();
        self.picture.cells.extend(disc.dots.iter().map(|&(board, _)| look(board)));
        let quad = Quad {
            form: [pitch, disc.slot, emath::remap_clamp(pitch, ROUND_FROM, RADII.0..=RADII.1), 0.0],
            origin: [centre.x as i32, centre.y as i32],
            extra: [table as i32, bands as i32, first as i32, 0],
            ..Quad::covering(shown, Colour::WHITE)
        };
        self.push(Brush::Disc, quad);
    }
}
