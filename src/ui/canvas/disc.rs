//! Draws the disc of layers, which has one dot for each layer, as one quad whose shader reads the dots.

use emath::{Pos2, Rect, Vec2};

use super::{Brush, Canvas, Colour, GridCell, Quad};
use crate::{puzzle::Board, stage::Disc};

/// The range of dot spacings, in pixels, over which a dot chart's dots shrink from overlapping to separate. Separate
/// dots would shimmer at smaller spacings.
const SEPARATING_PITCHES: emath::Rangef = emath::Rangef { min: 2.6, max: 5.5 };
/// The radius of a dot in a dot chart when the dots are so close that they overlap, as a multiple of their spacing.
const MERGED_RADIUS: f32 = 0.72;
/// The radius of a dot in a dot chart when the dots are drawn separately, as a multiple of their spacing.
const SEPARATE_RADIUS: f32 = 0.43;

impl Canvas {
    /// Draws `disc`, a round chart with one dot for each reachable board, with its dots `pitch` layout units apart. The
    /// callback `look` returns the appearance of a board's dot.
    pub fn dots(&mut self, disc: &Disc, centre: Pos2, pitch: f32, look: impl Fn(Board) -> GridCell) {
        let (centre, pitch) = ((centre * self.scale).round(), pitch * self.scale);
        let shown =
            Rect::from_center_size(centre, Vec2::splat((disc.radius * pitch).ceil() * 2.0)).intersect(self.clip);
        if !shown.is_positive() {
            return;
        }
        // The data starts with a table of the track at each half pitch from the centre, which ends with an empty entry.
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
            form: [
                pitch,
                disc.slot,
                emath::remap_clamp(pitch, SEPARATING_PITCHES, MERGED_RADIUS..=SEPARATE_RADIUS),
                0.0,
            ],
            origin: [centre.x as i32, centre.y as i32],
            extra: [table as i32, bands as i32, first as i32, 0],
            ..Quad::covering(shown, Colour::WHITE)
        };
        self.push(Brush::Disc, quad);
    }
}
