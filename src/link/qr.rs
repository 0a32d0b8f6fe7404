//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};

/// The light modules round a code, which a reader needs to find it.
const MARGIN: usize = 4;

pub struct Qr(QrCode);

impl Qr {
    /// There is none if the text is too long. Larger modules serve a back row better than more error correction.
    pub fn of(text: &str) -> Option<Self> {
        QrCode::encode_text(text, QrCodeEcc::Low).ok().map(Self)
    }

    /// In modules, with the margin.
    pub fn side(&self) -> usize {
        self.0.size() as usize + MARGIN * 2
    }

    pub fn is_dark(&self, row: usize, column: usize) -> bool {
        self.0.get_module(column as i32 - MARGIN as i32, row as i32 - MARGIN as i32)
    }
}
