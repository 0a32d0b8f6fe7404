//! Colours as a designer writes them, and as the shader wants them.

use std::{array, sync::LazyLock};

/// sRGB, with an opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 4]);

static LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| array::from_fn(|value| linear(value as f32 / 255.0)));

/// sRGB's transfer function, undone.
fn linear(value: f32) -> f32 {
    if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
}

impl Colour {
    pub const WHITE: Self = Self::hex(0xFF_FFFF);

    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, 255])
    }

    /// This far from one colour to another, from 0 to 1.
    pub fn mix(self, other: Self, part: f32) -> Self {
        Self(array::from_fn(|index| {
            emath::lerp(f32::from(self.0[index])..=f32::from(other.0[index]), part.clamp(0.0, 1.0)).round() as u8
        }))
    }

    pub fn with_opacity(self, opacity: f32) -> Self {
        Self([self.0[0], self.0[1], self.0[2], (opacity * 255.0) as u8])
    }

    pub fn linear(self) -> [f32; 4] {
        let [red, green, blue, alpha] = self.0.map(usize::from);
        [LINEAR[red], LINEAR[green], LINEAR[blue], alpha as f32 / 255.0]
    }
}
