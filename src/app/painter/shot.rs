//! A picture read back from the GPU. That blocks, which a browser cannot.

use wgpu::{BufferUsages, TextureFormat, TextureUsages};

use super::{Painter, buffer, extent, row_layout, texture};
use crate::ui::canvas::Picture;

const SHOT_FORMAT: TextureFormat = TextureFormat::Rgba8UnormSrgb;

/// Opaque pixels, row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shot {
    pub size: [u32; 2],
    pub rgba: Vec<u8>,
}

impl Shot {
    pub fn rgb(&self) -> Vec<u8> {
        self.rgba.as_chunks::<4>().0.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect()
    }
}

impl Painter {
    /// Draws into memory, and waits for the pixels.
    pub(in crate::app) fn shoot(&mut self, picture: &Picture) -> Option<Shot> {
        let size = Some(picture.size).filter(|size| !size.contains(&0))?;
        let target =
            texture(&self.device, size, SHOT_FORMAT, TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC);
        self.draw(picture, &target.create_view(&Default::default()), SHOT_FORMAT);

        let (row, padded_row) = (size[0] * 4, (size[0] * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT));
        let pixels = buffer(&self.device, (padded_row * size[1]) as usize, BufferUsages::MAP_READ);
        let mut encoder = self.device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(
            target.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &pixels, layout: row_layout(padded_row) },
            extent(size),
        );
        self.queue.submit([encoder.finish()]);

        let (mapped, is_mapped) = std::sync::mpsc::channel();
        pixels.map_async(wgpu::MapMode::Read, .., move |result| drop(mapped.send(result)));
        self.device.poll(wgpu::PollType::wait_indefinitely()).ok()?;
        is_mapped.recv().ok()?.ok()?;
        let padded = pixels.get_mapped_range(..);
        let rgba =
            padded.chunks(padded_row as usize).map(|padded| &padded[..row as usize]).collect::<Vec<_>>().concat();
        Some(Shot { size, rgba })
    }
}
