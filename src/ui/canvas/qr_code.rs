//! Draws a QR code, with each of its small squares the same whole number of pixels wide.

use emath::{Rect, Vec2};

use super::{Canvas, Colour, Grid, GridCell};
use crate::link::Qr;

impl Canvas {
    /// Draws a QR code of `text` as large as fits, centred in `room`. Returns false, and draws nothing, if the text is
    /// too long.
    pub fn qr_code(&mut self, room: Rect, text: &str) -> bool {
        // Encoding a large code takes longer than a frame, so the last one is cached.
        let made =
            self.last_qr_code.take().filter(|(of, _)| of == text).unwrap_or_else(|| (text.to_owned(), Qr::of(text)));
        if let Some(code) = &made.1 {
            let side = code.side();
            let pitch = (room.size().min_elem() * self.scale / side as f32).floor().max(1.0) / self.scale;
            let (pitch, black) = (Vec2::splat(pitch), Colour::hex(0));
            let origin = room.center() - pitch * side as f32 / 2.0;
            let grid = Grid { origin, pitch, columns: side, rows: side, gap: 0.0, radius: 0.0, outline: (0.0, black) };
            let [dark, light] = [black, Colour::WHITE].map(GridCell::filled);
            self.grid(&grid, |row, column| (if code.is_dark(row, column) { dark } else { light }, None));
        }
        self.last_qr_code.insert(made).1.is_some()
    }
}
