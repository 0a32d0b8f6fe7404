//! PDFs: a talk's deck, and a level's worksheet.

mod deck;
mod drawings;
mod pdf;
mod worksheet;

use std::path::Path;

pub use {deck::deck, worksheet::worksheet};

use crate::{
    files,
    level::{Diagnostic, Problem},
};

/// Of a beat's picture, in pixels.
pub const USUAL_SIZE: [u32; 2] = [1920, 1080];

/// On any failure the file is as it was before.
pub fn save(made: Result<Vec<u8>, String>, path: &Path) -> Result<(), Diagnostic> {
    let bytes = made.map_err(|why| Problem::new(why).in_file(&path.display().to_string()))?;
    files::write_atomically(path, &bytes).map_err(|error| files::failure(path, "write it", &error))
}
