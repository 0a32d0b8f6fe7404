//! Encodes a link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};

/// The width of the light border that a scanner needs round a QR code, in modules (the code's small squares).
const MARGIN: usize = 4;

pub struct Qr(QrCode);

impl Qr {
    /// Encodes `text` as a QR code, or returns `None` if it is too long. Error correction is at its lowest, because
    /// larger squares are easier to scan from the back of a room.
    pub fn of(text: &str) -> Option<Self> {
        QrCode::encode_text(text, QrCodeEcc::Low).ok().map(Self)
    }

    /// Returns the width of the QR code, margin included, in modules (the code's small squares).
    pub fn side(&self) -> usize {
        self.0.size() as usize + MARGIN * 2
    }

    pub fn is_dark(&self, row: usize, column: usize) -> bool {
        self.0.get_module(column as i32 - MARGIN as i32, row as i32 - MARGIN as i32)
    }
}
