//! Rows and columns that share out room.

use emath::{Rangef, Rect, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Share {
    Fixed(f32),
    /// This many parts of what the fixed ones and the gaps leave.
    Parts(f32),
}

pub const REST: Share = Share::Parts(1.0);

/// Cuts a range into pieces with gaps between them.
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

/// From the top down.
pub fn rows<const N: usize>(room: Rect, shares: [Share; N], gap: f32) -> [Rect; N] {
    let mut pieces = split(room.y_range(), &shares, gap);
    shares.map(|_| Rect::from_x_y_ranges(room.x_range(), pieces.next().unwrap_or(room.y_range())))
}

/// From left to right.
pub fn columns<const N: usize>(room: Rect, shares: [Share; N], gap: f32) -> [Rect; N] {
    let mut pieces = split(room.x_range(), &shares, gap);
    shares.map(|_| Rect::from_x_y_ranges(pieces.next().unwrap_or(room.x_range()), room.y_range()))
}

/// Equal boxes, row by row.
pub fn table(room: Rect, columns: usize, rows: usize, gap: f32) -> Vec<Rect> {
    let (across, down) = (vec![REST; columns], vec![REST; rows]);
    let row = |down| split(room.x_range(), &across, gap).map(move |across| Rect::from_x_y_ranges(across, down));
    split(room.y_range(), &down, gap).flat_map(row).collect()
}

/// What this many equal pieces take, with the gaps between them.
pub fn span_of(count: usize, piece: f32, gap: f32) -> f32 {
    count as f32 * (piece + gap) - gap
}

/// The largest square in the middle of some room.
pub fn square_in(room: Rect) -> Rect {
    Rect::from_center_size(room.center(), Vec2::splat(room.size().min_elem()))
}
