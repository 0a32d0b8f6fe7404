//! Divides a rectangle into rows and columns.

use emath::{Rangef, Rect, Vec2};

/// The length that one row or column asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Share {
    /// A fixed length, in layout units.
    Fixed(f32),
    /// A weight. The space that is left after fixed lengths and gaps is divided in proportion to the weights.
    Parts(f32),
}

/// A row or column size that takes all the remaining space, or an equal part of it if several ask for it.
pub const REST: Share = Share::Parts(1.0);

/// Cuts `range` into one piece for each of `shares`, with `gap` between the pieces.
pub fn split(range: Rangef, shares: &[Share], gap: f32) -> impl Iterator<Item = Rangef> {
    let (fixed, parts) = shares.iter().fold((-gap, 0.0), |(fixed, parts), share| match share {
        Share::Fixed(length) => (fixed + length + gap, parts),
        Share::Parts(more) => (fixed + gap, parts + more),
    });
    let part = (range.span() - fixed).max(0.0) / parts;
    shares.iter().scan(range.min, move |start, &share| {
        let length = match share {
            Share::Fixed(length) => length,
            Share::Parts(parts) => parts * part,
        };
        let piece = Rangef::new(*start, *start + length);
        *start = piece.max + gap;
        Some(piece)
    })
}

/// Splits `room` into one row for each of `shares`, from top to bottom, with `gap` between the rows.
pub fn rows<const N: usize>(room: Rect, shares: [Share; N], gap: f32) -> [Rect; N] {
    let mut pieces = split(room.y_range(), &shares, gap);
    shares.map(|_| Rect::from_x_y_ranges(room.x_range(), pieces.next().unwrap_or(room.y_range())))
}

/// Splits `room` into one column for each of `shares`, from left to right, with `gap` between the columns.
pub fn columns<const N: usize>(room: Rect, shares: [Share; N], gap: f32) -> [Rect; N] {
    let mut pieces = split(room.x_range(), &shares, gap);
    shares.map(|_| Rect::from_x_y_ranges(pieces.next().unwrap_or(room.x_range()), room.y_range()))
}

/// Splits `room` into a grid of equal rectangles, and returns them row by row.
pub fn table(room: Rect, columns: usize, rows: usize, gap: f32) -> Vec<Rect> {
    let (across, down) = (vec![REST; columns], vec![REST; rows]);
    let row = |down| split(room.x_range(), &across, gap).map(move |across| Rect::from_x_y_ranges(across, down));
    split(room.y_range(), &down, gap).flat_map(row).collect()
}

/// Returns the total length of `count` pieces of length `piece`, with `gap` between them.
pub fn span_of(count: usize, piece: f32, gap: f32) -> f32 {
    count as f32 * (piece + gap) - gap
}

/// Returns the largest square that fits in `room`, centred in it.
pub fn square_in(room: Rect) -> Rect {
    Rect::from_center_size(room.center(), Vec2::splat(room.size().min_elem()))
}
