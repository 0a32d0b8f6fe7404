//! A finished frame, as plain data for the renderer.

use bytemuck::{Pod, Zeroable};
use emath::Rect;

use super::Colour;

/// The side of the atlas, in texels: at first what WebGL2 promises, and at most what a [`GridCell`] has bits for.
pub const ATLAS_SIDES: (u32, u32) = (2048, 4096);

/// One instance of `Quad` in `canvas.wgsl`, which says what the fields hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Quad {
    pub bounds: [f32; 4],
    pub form: [f32; 4],
    pub colour: [f32; 4],
    pub origin: [i32; 2],
    /// The last is how many pixels the quad grows by, to leave room for a smooth edge.
    pub extra: [i32; 4],
}

/// A cell of a grid, packed for the shader: a fill, an outline flag and a sprite.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct GridCell([u32; 2]);

impl GridCell {
    pub fn filled(colour: Colour) -> Self {
        // Square roots keep dark colours exact in ten bits, and cost the shader one multiplication.
        let [red, green, blue, _] = colour.linear().map(|value| (value.sqrt() * 1023.0 + 0.5) as u32);
        Self([red | green << 10 | blue << 20 | 1 << 30, 0])
    }

    /// Two numbers for the shader, in place of a colour and a sprite.
    pub(super) fn raw(words: [u32; 2]) -> Self {
        Self(words)
    }

    #[inline]
    pub fn outlined(self, outlined: bool) -> Self {
        Self([self.0[0] | u32::from(outlined) << 31, self.0[1]])
    }

    #[inline]
    pub(super) fn under(self, [x, y]: [u32; 2]) -> Self {
        Self([self.0[0], x | y << 12 | 1 << 24])
    }
}

/// Which fragment shader draws a quad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// One opaque colour. Without a GPU, large areas are much cheaper this way.
    Solid,
    /// A rounded box or a sprite.
    Shape,
    Grid,
    Slanted,
    Disc,
}

/// A run of quads that one draw call takes.
#[derive(Clone, Debug, PartialEq)]
pub struct Batch {
    pub brush: Brush,
    pub clip: Rect,
    pub quads: std::ops::Range<u32>,
}

/// New texels for the atlas.
#[derive(Clone, Debug)]
pub struct Upload {
    pub at: [u32; 2],
    pub size: [u32; 2],
    pub rgba: Vec<u8>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    pub size: [u32; 2],
    pub atlas_side: u32,
    pub background: [f32; 4],
    pub quads: Vec<Quad>,
    pub batches: Vec<Batch>,
    pub cells: Vec<GridCell>,
}
