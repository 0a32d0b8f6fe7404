//! A finished frame, as plain data for the renderer.

use bytemuck::{Pod, Zeroable};
use emath::Rect;

use super::Colour;

/// The initial width and height of the texture atlas, in texels. Every WebGL2 device supports this size.
pub const INITIAL_ATLAS_SIDE: u32 = 2048;
/// The maximum width and height of the texture atlas, in texels. A [`GridCell`] has no bits for larger coordinates.
pub const MAX_ATLAS_SIDE: u32 = 4096;

/// One rectangle for the GPU to draw. It matches `Quad` in `canvas.wgsl`, which says what the fields hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Quad {
    pub bounds: [f32; 4],
    pub form: [f32; 4],
    pub colour: [f32; 4],
    pub origin: [i32; 2],
    /// Parameters for the shader. The last is the number of pixels that the quad grows by, to leave room for a smooth
    /// edge.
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

    /// Makes a cell that passes two arbitrary numbers to the shader, instead of a colour and a sprite.
    pub(super) fn raw(words: [u32; 2]) -> Self {
        Self(words)
    }

    #[inline]
    pub fn outlined(self, outlined: bool) -> Self {
        Self([self.0[0] | u32::from(outlined) << 31, self.0[1]])
    }

    /// Returns this cell with a sprite on it. `x` and `y` are the sprite's position in the texture atlas.
    #[inline]
    pub(super) fn with_sprite(self, [x, y]: [u32; 2]) -> Self {
        Self([self.0[0], x | y << 12 | 1 << 24])
    }
}

/// The fragment shader that draws a quad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// A rectangle of one opaque colour. Without a GPU, large areas are much cheaper to draw this way.
    Solid,
    /// A rounded box or a sprite.
    Shape,
    Grid,
    Slanted,
    Disc,
}

/// A range of consecutive quads that are drawn in one draw call.
#[derive(Clone, Debug, PartialEq)]
pub struct Batch {
    pub brush: Brush,
    pub clip: Rect,
    pub quads: std::ops::Range<u32>,
}

/// A bitmap that must be copied into the GPU's texture atlas at the texel `at`.
#[derive(Clone, Debug)]
pub struct Upload {
    pub at: [u32; 2],
    pub size: [u32; 2],
    pub rgba: Vec<u8>,
}

/// Everything that the renderer needs to draw one frame, apart from the texture atlas.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    pub size: [u32; 2],
    pub atlas_side: u32,
    pub background: [f32; 4],
    pub quads: Vec<Quad>,
    pub batches: Vec<Batch>,
    pub cells: Vec<GridCell>,
}
