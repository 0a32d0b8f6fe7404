//! Every glyph and sprite in use, drawn at exactly the size that it is shown at.

use cosmic_text::CacheKey;
use etagere::{AtlasAllocator, size2};
use rustc_hash::FxHashMap;

use super::{Sprite, picture::Upload};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Key {
    /// With whether it is lighter than what it stands on.
    Glyph(CacheKey, bool),
    Lettering(u64),
    /// A slide's picture, with its size in pixels.
    Photo(u64, [u32; 2]),
    /// With its side in pixels.
    Sprite(Sprite, u32),
}

/// Pixels with straight alpha, and where their top left is from the point that they are drawn at.
#[derive(Default)]
pub(super) struct Bitmap {
    pub(super) size: [u32; 2],
    pub(super) offset: [i32; 2],
    pub(super) rgba: Vec<u8>,
}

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
    /// Whether something found no room. The canvas then empties the atlas and draws again.
    pub(super) overflowed: bool,
}

impl Atlas {
    pub(super) fn new(side: u32) -> Self {
        let allocator = AtlasAllocator::new(size2(side as i32, side as i32));
        Self { side, allocator, regions: FxHashMap::default(), uploads: Vec::new(), overflowed: false }
    }

    /// Where a bitmap is, unless it is blank or there is no room.
    #[inline]
    pub(super) fn region(&mut self, key: Key, draw: impl FnOnce() -> Bitmap) -> Option<Region> {
        *self.regions.entry(key).or_insert_with(|| {
            let Bitmap { size, offset, rgba } = Some(draw()).filter(|bitmap| !bitmap.rgba.is_empty())?;
            let allocation = self.allocator.allocate(size2(size[0] as i32, size[1] as i32));
            self.overflowed |= allocation.is_none();
            let at = allocation?.rectangle.min.to_array().map(|texel| texel as u32);
            self.uploads.push(Upload { at, size, rgba });
            Some(Region { at, size, offset })
        })
    }
}
