//! Colours in sRGB, and their conversion to the linear values that the shader uses.

use std::{array, sync::LazyLock};

/// An sRGB colour, as red, green, blue and alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 4]);

static LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| array::from_fn(|value| linear(value as f32 / 255.0)));

/// Converts one sRGB channel, from 0 to 1, to linear light.
fn linear(value: f32) -> f32 {
    if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
}

impl Colour {
    pub const WHITE: Self = Self::hex(0xFF_FFFF);

    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, 255])
    }

    /// Returns a blend of two colours. `part` runs from 0 for this colour to 1 for `other`.
    pub fn mix(self, other: Self, part: f32) -> Self {
        Self(array::from_fn(|index| {
            emath::lerp(f32::from(self.0[index])..=f32::from(other.0[index]), part.clamp(0.0, 1.0)).round() as u8
        }))
    }

    /// Returns the mean of four colours.
    pub fn mean(colours: [Self; 4]) -> Self {
        Self(array::from_fn(|index| {
            ((colours.iter().map(|colour| u16::from(colour.0[index])).sum::<u16>() + 2) / 4) as u8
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
