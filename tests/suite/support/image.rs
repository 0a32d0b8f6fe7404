//! Exported pictures and screenshots, with the comparisons that tests make on their pixels.

use std::{fs::File, io::BufReader, path::Path};

use emath::{Pos2, Rect, pos2};
use maze_tac_toe::{
    stage::Theme,
    ui::{Palette, canvas::Colour},
};

/// The pink muzzle of Bessie, the cow who walks the maze. Tests find her in a picture by this colour.
const MUZZLE_COLOUR: [u8; 3] = [0xFF, 0xB3, 0xC1];

// The dark theme's colours come from the palette, because a stale copy would pass every check that a colour is absent.
const DARK: &Palette = Palette::of(Theme::Dark);
pub const HAY: [u8; 3] = rgb(DARK.hay);
pub const LETTER_M: [u8; 3] = rgb(DARK.m);
pub const WIN: [u8; 3] = rgb(DARK.win);
pub const WIN_FILL: [u8; 3] = rgb(DARK.win_fill);
pub const WRONG: [u8; 3] = rgb(DARK.wrong);

const fn rgb(Colour([red, green, blue, _]): Colour) -> [u8; 3] {
    [red, green, blue]
}

#[derive(Clone, PartialEq)]
pub struct Image {
    /// The width and the height, in pixels.
    pub size: [u32; 2],
    /// The red, green and blue of each pixel, row by row from the top.
    pub pixels: Vec<[u8; 3]>,
}

/// Returns whether two colours differ by no more than rounding, which is 2 in each channel.
fn is_near(a: [u8; 3], b: [u8; 3]) -> bool {
    a.into_iter().zip(b).all(|(a, b)| a.abs_diff(b) <= 2)
}

impl Image {
    pub fn from_png(path: &Path) -> Self {
        let mut reader = png::Decoder::new(BufReader::new(File::open(path).unwrap())).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut bytes).unwrap();
        Self { size: [info.width, info.height], pixels: bytes.as_chunks().0.to_vec() }
    }

    /// Returns whether both images have the same size and, apart from rounding, the same pixels.
    pub fn matches(&self, other: &Self) -> bool {
        self.size == other.size && self.pixels.iter().zip(&other.pixels).all(|(&a, &b)| is_near(a, b))
    }

    /// Returns the fraction of the pixels, from 0 to 1, that differ by more than lossy compression would explain.
    pub fn difference(&self, other: &Self) -> f32 {
        assert_eq!(self.size, other.size);
        let differs = |(a, b): &(&[u8; 3], &[u8; 3])| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > 70);
        self.pixels.iter().zip(&other.pixels).filter(differs).count() as f32 / self.pixels.len() as f32
    }

    /// Returns the positions of the pixels inside `within` that have this colour, apart from rounding.
    pub fn points(&self, colour: [u8; 3], within: Rect) -> Vec<Pos2> {
        let points = (0_u32..).zip(&self.pixels).filter(|&(_, &pixel)| is_near(pixel, colour));
        points
            .map(|(index, _)| pos2((index % self.size[0]) as f32, (index / self.size[0]) as f32))
            .filter(|&point| within.contains(point))
            .collect()
    }

    /// Returns the number of pixels that have this colour, apart from rounding.
    pub fn count(&self, colour: [u8; 3]) -> usize {
        self.points(colour, Rect::EVERYTHING).len()
    }

    /// Returns whether the cow Bessie is drawn at `point`, give or take about a quarter of a cell of a 7×7 maze. `maze`
    /// is the rectangle that the maze is drawn in.
    pub fn has_bessie_at(&self, point: Pos2, maze: Rect) -> bool {
        let pink = self.points(MUZZLE_COLOUR, maze);
        !pink.is_empty() && Rect::from_points(&pink).center().distance(point) < maze.height() / 30.0
    }
}
