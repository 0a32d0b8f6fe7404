//! A slide's picture, resampled to exactly the size shown.

use emath::{Rect, vec2};
use image::{
    RgbaImage,
    imageops::{self, FilterType},
};

use super::{
    Canvas, Colour,
    atlas::{Bitmap, Key},
};
use crate::stage::SlideFile;

/// The part of the atlas's side that a picture may take, which leaves room for the words round it.
const MOST_OF_ATLAS: f32 = 0.94;
/// The presenter's window shows two slides at once.
const KEPT: usize = 2;

/// The latest last, each with its file's id.
#[derive(Default)]
pub(super) struct Photos(Vec<(u64, Result<RgbaImage, String>)>);

/// Averaging is quick for a large photograph, but leaves jagged edges on one that is nearly the size already.
fn resampled(picture: &RgbaImage, [width, height]: [u32; 2]) -> RgbaImage {
    if picture.width() >= width * 2 {
        imageops::thumbnail(picture, width, height)
    } else {
        imageops::resize(picture, width, height, FilterType::CatmullRom)
    }
}

impl Canvas {
    /// As large as fits in the middle of some room. If it cannot be shown, says why.
    pub fn photo(&mut self, room: Rect, file: &SlideFile) -> Result<(), String> {
        let (room, photos) = (self.pixels(room), &mut self.photos.0);
        let known = photos.extract_if(.., |(id, _)| *id == file.id).next();
        photos.drain(..photos.len().saturating_sub(KEPT - 1));
        photos.push(known.unwrap_or_else(|| (file.id, file.picture())));
        let picture = photos[photos.len() - 1].1.as_ref().map_err(String::clone)?;

        let (whole, most) = (vec2(picture.width() as f32, picture.height() as f32), self.largest_atlas as f32);
        let size = whole * (room.size() / whole).min_elem().min(most * MOST_OF_ATLAS / whole.max_elem());
        let pixels = [size.x, size.y].map(|side| side.round().max(1.0) as u32);
        let bitmap = || Bitmap { size: pixels, offset: [0; 2], rgba: resampled(picture, pixels).into_raw() };
        if let Some(region) = self.atlas.region(Key::Photo(file.id, pixels), bitmap) {
            self.stamp(region, (room.center() - size / 2.0).round(), Colour::WHITE);
        }
        Ok(())
    }
}
