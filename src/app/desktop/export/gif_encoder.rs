//! Writes GIFs that have one palette, and in which each frame holds only what has changed. That keeps them small, and
//! stops their colours from flickering.

use std::{
    fs::File,
    io::{self, BufWriter},
};

use bevy::platform::collections::HashMap;

use super::film::{Encoder, FilmFormat};
use crate::app::painter::shot::Screenshot;

type Pixel = [u8; 4];

/// The palette index for a pixel that has not changed since the frame before.
const TRANSPARENT: u8 = 255;

pub(super) struct GifEncoder {
    gif: gif::Encoder<BufWriter<File>>,
    palette: Vec<Pixel>,
    /// The index of the nearest palette entry, for each colour that has been looked up.
    nearest: HashMap<Pixel, u8>,
    /// The palette index that each pixel shows after the frames written so far.
    shown: Vec<u8>,
}

fn pixels(shot: &Screenshot) -> &[Pixel] {
    shot.rgba.as_chunks().0
}

/// Chooses up to 255 colours to stand for all those in `samples`.
fn palette(samples: &[Screenshot]) -> Vec<Pixel> {
    let mut counts: HashMap<Pixel, usize> = HashMap::new();
    for run in samples.iter().flat_map(|shot| pixels(shot).chunk_by(|a, b| a == b)) {
        *counts.entry(run[0]).or_default() += run.len();
    }
    let mut colours: Vec<_> = counts.into_iter().collect();
    colours.sort_unstable();
    // Each next colour is the one that the palette serves worst, weighed by how common it is.
    // So flat areas stay exact, which a general quantiser does not promise, and small details get their turn.
    let mut candidates: Vec<_> =
        colours.into_iter().map(|(colour, count)| (colour, (count as f32).powf(0.7), u32::MAX)).collect();
    let mut palette = Vec::new();
    while palette.len() < usize::from(TRANSPARENT)
        && let Some(&(chosen, _, 1..)) =
            candidates.iter().max_by(|a, b| (a.1 * a.2 as f32).total_cmp(&(b.1 * b.2 as f32)))
    {
        palette.push(chosen);
        candidates.iter_mut().for_each(|(colour, _, error)| *error = distance(*colour, chosen).min(*error));
    }
    palette
}

/// Returns the square of the distance between two colours in RGB space.
fn distance(a: Pixel, b: Pixel) -> u32 {
    (0..3).map(|channel| u32::from(a[channel].abs_diff(b[channel])).pow(2)).sum()
}

impl GifEncoder {
    /// Starts a GIF in `file`. Its palette is chosen from the frames in `samples`, and its size is that of the first.
    pub(super) fn new(file: File, samples: &[Screenshot]) -> io::Result<Self> {
        let ([width, height], palette) = (samples[0].size, palette(samples));
        let mut table: Vec<u8> = palette.iter().flat_map(|colour| &colour[..3]).copied().collect();
        table.resize(256 * 3, 0);
        let mut gif =
            gif::Encoder::new(BufWriter::new(file), width as u16, height as u16, &table).map_err(io::Error::other)?;
        gif.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
        Ok(Self { gif, palette, nearest: HashMap::new(), shown: vec![TRANSPARENT; (width * height) as usize] })
    }

    fn index_of(&mut self, colour: Pixel) -> u8 {
        let closest = || self.palette.iter().zip(0..).min_by_key(|&(&other, _)| distance(colour, other));
        *self.nearest.entry(colour).or_insert_with(|| closest().map_or(0, |(_, index)| index))
    }
}

impl Encoder for GifEncoder {
    fn add(&mut self, shot: &Screenshot, frames: usize) -> io::Result<()> {
        let mut changes = Vec::with_capacity(self.shown.len());
        for run in pixels(shot).chunk_by(|a, b| a == b) {
            changes.resize(changes.len() + run.len(), self.index_of(run[0]));
        }
        for (change, shown) in changes.iter_mut().zip(&mut self.shown) {
            if std::mem::replace(shown, *change) == *change {
                *change = TRANSPARENT;
            }
        }
        let width = shot.size[0] as usize;
        let is_changed = |row: &[u8]| row.iter().any(|&index| index != TRANSPARENT);
        let top = changes.chunks(width).position(is_changed).unwrap_or(0);
        let bottom = changes.chunks(width).rposition(is_changed).unwrap_or(0);
        let frame = gif::Frame {
            top: top as u16,
            width: width as u16,
            height: (bottom + 1 - top) as u16,
            delay: frames as u16 * (100 / FilmFormat::Gif.frames_per_second()),
            transparent: Some(TRANSPARENT),
            dispose: gif::DisposalMethod::Keep,
            buffer: changes[top * width..(bottom + 1) * width].into(),
            ..Default::default()
        };
        self.gif.write_frame(&frame).map_err(io::Error::other)
    }

    fn finish(self: Box<Self>) -> io::Result<()> {
        self.gif.into_inner().map_err(io::Error::other)?.into_inner()?.sync_all()
    }
}
