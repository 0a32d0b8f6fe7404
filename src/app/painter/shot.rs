//! Reads a picture's pixels back from the GPU. That blocks the thread, so it is not built for a browser.

use bevy::tasks::block_on;
use wgpu::{BufferUsages, ErrorFilter, TextureFormat, TextureUsages};

use super::{Painter, buffer, extent, pipelines, row_layout, texture};
use crate::ui::canvas::Picture;

const SHOT_FORMAT: TextureFormat = TextureFormat::Rgba8UnormSrgb;

/// A screenshot: a picture's opaque pixels, row by row from the top, with its width and height.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Screenshot {
    pub size: [u32; 2],
    pub rgba: Vec<u8>,
}

impl Screenshot {
    /// Returns the pixels with three bytes each, leaving out the alpha channel.
    pub fn rgb(&self) -> Vec<u8> {
        self.rgba.as_chunks::<4>().0.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect()
    }
}

impl Painter {
    /// Returns a painter with a device of its own on `adapter`, which needs neither a window nor Bevy's renderer.
    pub fn on(adapter: &wgpu::Adapter) -> Result<Self, String> {
        let wanted = wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..Default::default() };
        let (device, queue) = block_on(adapter.request_device(&wanted)).map_err(|error| error.to_string())?;
        Ok(Self::new(&device, &queue))
    }

    /// Builds the shader, and returns the driver's complaint if it cannot.
    pub fn check_shader(&self) -> Result<(), String> {
        let scopes =
            [ErrorFilter::Validation, ErrorFilter::Internal].map(|filter| self.device.push_error_scope(filter));
        pipelines(&self.device, &self.layout, SHOT_FORMAT);
        let errors: Vec<_> = scopes.into_iter().rev().filter_map(|scope| block_on(scope.pop())).collect();
        errors.first().map_or(Ok(()), |error| Err(error.to_string()))
    }

    /// Draws `picture` off screen, and waits for its pixels. Call [`Self::prepare`] first. Returns `None` if the
    /// picture has no area or the GPU fails.
    pub fn capture(&mut self, picture: &Picture) -> Option<Screenshot> {
        let size = picture.size;
        if size.contains(&0) {
            return None;
        }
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
        Some(Screenshot { size, rgba })
    }
}
