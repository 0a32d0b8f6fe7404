//! GIFs with one palette, where each frame holds only what has changed. That keeps them small and steady.

use std::{
    fs::File,
    io::{self, BufWriter},
};

use bevy::platform::collections::HashMap;
use color_quant::NeuQuant;

use super::film::{Encoder, FilmFormat};
use crate::app::render::Shot;

type Pixel = [u8; 4];

const TRANSPARENT: u8 = 255;
/// The commonest colours are kept exactly. The rest of the palette is for edges and blends.
const EXACT_COLOURS: usize = 96;

pub(super) struct GifEncoder {
    gif: gif::Encoder<BufWriter<File>>,
    palette: Vec<Pixel>,
    nearest: HashMap<Pixel, u8>,
    /// The palette index that each pixel shows so far.
    shown: Vec<u8>,
}

fn pixels(shot: &Shot) -> &[Pixel] {
    shot.rgba.as_chunks().0
}

fn palette(samples: &[Shot]) -> Vec<Pixel> {
    let mut counts: HashMap<Pixel, usize> = HashMap::new();
    for run in samples.iter().flat_map(|shot| pixels(shot).chunk_by(|a, b| a == b)) {
        *counts.entry(run[0]).or_default() += run.len();
    }
    let mut colours: Vec<_> = counts.into_iter().collect();
    colours.sort_unstable_by_key(|&(colour, count)| (std::cmp::Reverse(count), colour));
    if colours.len() <= usize::from(TRANSPARENT) {
        return colours.into_iter().map(|(colour, _)| colour).collect();
    }
    let (common, rare) = colours.split_at(EXACT_COLOURS);
    let rare: Vec<u8> =
        rare.iter().flat_map(|&(colour, count)| std::iter::repeat_n(colour, count.min(64))).flatten().collect();
    let learned = NeuQuant::new(1, usize::from(TRANSPARENT) - EXACT_COLOURS, &rare).color_map_rgba();
    common.iter().map(|&(colour, _)| colour).chain(learned.as_chunks().0.iter().copied()).collect()
}

impl GifEncoder {
    /// The palette is chosen from the samples, which also give the size.
    pub(super) fn new(file: File, samples: &[Shot]) -> io::Result<Self> {
        let ([width, height], palette) = (samples[0].size, palette(samples));
        let mut table: Vec<u8> = palette.iter().flat_map(|colour| &colour[..3]).copied().collect();
        table.resize(256 * 3, 0);
        let mut gif =
            gif::Encoder::new(BufWriter::new(file), width as u16, height as u16, &table).map_err(io::Error::other)?;
        gif.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
        Ok(Self { gif, palette, nearest: HashMap::new(), shown: vec![TRANSPARENT; (width * height) as usize] })
    }

    fn index_of(&mut self, colour: Pixel) -> u8 {
        let distance = |other: &Pixel| {
            (0..3).map(|channel| u32::from(colour[channel].abs_diff(other[channel])).pow(2)).sum::<u32>()
        };
        *self.nearest.entry(colour).or_insert_with(|| {
            self.palette.iter().zip(0..).min_by_key(|(other, _)| distance(other)).map_or(0, |(_, index)| index)
        })
    }
}

impl Encoder for GifEncoder {
    fn add(&mut self, shot: &Shot, frames: usize) -> io::Result<()> {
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
