//! Draws the image on a slide, resampled to exactly the size that it is shown at.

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

/// The maximum width or height of a slide's image, as a fraction of the texture atlas's side. The rest of the atlas is
/// left for the slide's text.
const MOST_OF_ATLAS: f32 = 0.94;
/// The number of decoded images that are cached. The presenter's window shows two slides at once.
const CACHED_PHOTOS: usize = 2;

/// A cache of decoded images, or of their errors, each with its file's id. The most recently used is last.
#[derive(Default)]
pub(super) struct Photos(Vec<(u64, Result<RgbaImage, String>)>);

/// Returns `picture` resized. A large photograph is averaged, which is quick. An image that is nearly the right size
/// already is filtered instead, because averaging would leave jagged edges.
fn resampled(picture: &RgbaImage, [width, height]: [u32; 2]) -> RgbaImage {
    if picture.width() >= width * 2 {
        imageops::thumbnail(picture, width, height)
    } else {
        imageops::resize(picture, width, height, FilterType::CatmullRom)
    }
}

impl Canvas {
    /// Draws the image in `file` as large as fits, centred in `room`. Returns the reason if it cannot be shown.
    pub fn photo(&mut self, room: Rect, file: &SlideFile) -> Result<(), String> {
        let (room, photos) = (self.pixels(room), &mut self.photos.0);
        let known = photos.extract_if(.., |(id, _)| *id == file.id).next();
        photos.drain(..photos.len().saturating_sub(CACHED_PHOTOS - 1));
        photos.push(known.unwrap_or_else(|| (file.id, file.picture())));
        let picture = photos[photos.len() - 1].1.as_ref().map_err(String::clone)?;

        let (whole, most) = (vec2(picture.width() as f32, picture.height() as f32), self.largest_atlas as f32);
        let size = whole * (room.size() / whole).min_elem().min(most * MOST_OF_ATLAS / whole.max_elem());
        let pixels = [size.x, size.y].map(|side| side.round().max(1.0) as u32);
        let bitmap = || Bitmap { size: pixels, offset: [0; 2], rgba: resampled(picture, pixels).into_raw() };
        if let Some(region) = self.atlas.region(Key::Photo(file.id, pixels), bitmap) {
            self.draw_region(region, (room.center() - size / 2.0).round(), Colour::WHITE);
        }
        Ok(())
    }
}
