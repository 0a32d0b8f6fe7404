//! The texture atlas: one texture that holds every glyph and sprite in use, at exactly the size that it is shown at.

use cosmic_text::CacheKey;
use etagere::{AtlasAllocator, size2};
use rustc_hash::FxHashMap;

use super::{Sprite, picture::Upload};

/// The identity of a bitmap in the texture atlas.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Key {
    /// A font glyph, and whether its colour is lighter than the background that it is drawn on.
    Glyph(CacheKey, bool),
    /// A text that the platform drew, identified by a hash of the text and its style.
    RenderedText(u64),
    /// A slide's image: the id of its file, and its size in pixels.
    Photo(u64, [u32; 2]),
    /// A sprite, and the length of its side in pixels.
    Sprite(Sprite, u32),
}

/// An RGBA image whose alpha is not premultiplied.
#[derive(Default)]
pub(super) struct Bitmap {
    pub(super) size: [u32; 2],
    /// The position of the image's top left corner, in pixels from the point that it is drawn at.
    pub(super) offset: [i32; 2],
    pub(super) rgba: Vec<u8>,
}

/// The place of one bitmap in the texture atlas, in texels.
#[derive(Clone, Copy)]
pub(super) struct Region {
    pub(super) at: [u32; 2],
    pub(super) size: [u32; 2],
    pub(super) offset: [i32; 2],
}

pub(super) struct Atlas {
    pub(super) side: u32,
    allocator: AtlasAllocator,
    regions: FxHashMap<Key, Option<Region>>,
    pub(super) uploads: Vec<Upload>,
    /// Whether a bitmap did not fit in the atlas. The canvas then empties the atlas and draws the frame again.
    pub(super) overflowed: bool,
}

impl Atlas {
    pub(super) fn new(side: u32) -> Self {
        let allocator = AtlasAllocator::new(size2(side as i32, side as i32));
        Self { side, allocator, regions: FxHashMap::default(), uploads: Vec::new(), overflowed: false }
    }

    /// Returns the place of the bitmap for `key` in the atlas, and calls `draw` to make it if it is new. Returns `None`
    /// if the bitmap is empty or does not fit.
    #[inline]
    pub(super) fn region(&mut self, key: Key, draw: impl FnOnce() -> Bitmap) -> Option<Region> {
        *self.regions.entry(key).or_insert_with(|| {
            let Bitmap { size, offset, rgba } = draw();
            if rgba.is_empty() {
                return None;
            }
            let allocation = self.allocator.allocate(size2(size[0] as i32, size[1] as i32));
            self.overflowed |= allocation.is_none();
            let at = allocation?.rectangle.min.to_array().map(|texel| texel as u32);
            self.uploads.push(Upload { at, size, rgba });
            Some(Region { at, size, offset })
        })
    }
}
