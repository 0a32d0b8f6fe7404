//! A QR code, with every module the same whole number of pixels.

use emath::{Rect, Vec2};

use super::{Canvas, Colour, Grid, GridCell};
use crate::link::Qr;

impl Canvas {
    /// The largest that fits in the middle of some room. Says whether the text is short enough to have one.
    pub fn qr_code(&mut self, room: Rect, text: &str) -> bool {
        // Making a large one takes longer than a frame.
        let made =
            self.last_code.take().filter(|(of, _)| of == text).unwrap_or_else(|| (text.to_owned(), Qr::of(text)));
        if let Some(code) = &made.1 {
            let side = code.side();
            let pitch = (room.size().min_elem() * self.scale / side as f32).floor().max(1.0) / self.scale;
            let (pitch, black) = (Vec2::splat(pitch), Colour::hex(0));
            let origin = room.center() - pitch * side as f32 / 2.0;
            let grid = Grid { origin, pitch, columns: side, rows: side, gap: 0.0, radius: 0.0, outline: (0.0, black) };
            let [dark, light] = [black, Colour::WHITE].map(GridCell::filled);
            self.grid(&grid, |row, column| (if code.is_dark(row, column) { dark } else { light }, None));
        }
        self.last_code.insert(made).1.is_some()
    }
}
