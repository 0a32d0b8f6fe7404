//! Pictures to assert on.

use std::{fs::File, io::BufReader, path::Path};

use emath::{Pos2, Rect, pos2};

/// Bessie's muzzle.
const PINK: [u8; 3] = [0xFF, 0xB3, 0xC1];
pub const WIN_FILL: [u8; 3] = [0x13, 0x4A, 0x37];

#[derive(Clone, PartialEq)]
pub struct Image {
    pub size: [u32; 2],
    pub pixels: Vec<[u8; 3]>,
}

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

    pub fn matches(&self, other: &Self) -> bool {
        self.size == other.size && self.pixels.iter().zip(&other.pixels).all(|(&a, &b)| is_near(a, b))
    }

    /// The part of the pixels that differ by more than an encoder's loss.
    pub fn difference(&self, other: &Self) -> f32 {
        assert_eq!(self.size, other.size);
        let differs = |(a, b): &(&[u8; 3], &[u8; 3])| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > 70);
        self.pixels.iter().zip(&other.pixels).filter(differs).count() as f32 / self.pixels.len() as f32
    }

    pub fn points(&self, colour: [u8; 3], within: Rect) -> Vec<Pos2> {
        let points = (0_u32..).zip(&self.pixels).filter(|&(_, &pixel)| is_near(pixel, colour));
        points
            .map(|(index, _)| pos2((index % self.size[0]) as f32, (index / self.size[0]) as f32))
            .filter(|&point| within.contains(point))
            .collect()
    }

    pub fn count(&self, colour: [u8; 3]) -> usize {
        self.points(colour, Rect::EVERYTHING).len()
    }

    /// Whether Bessie is at a point of the maze, give or take part of one of the sample's cells.
    pub fn has_bessie_at(&self, point: Pos2, maze: Rect) -> bool {
        let pink = self.points(PINK, maze);
        !pink.is_empty() && Rect::from_points(&pink).center().distance(point) < maze.height() / 30.0
    }
}
