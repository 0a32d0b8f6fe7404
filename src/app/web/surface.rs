//! Wraps the page's canvas element as a WebGL surface for the painter to draw on.

use std::sync::{Arc, OnceLock};

use wasm_bindgen::prelude::*;
use wgpu::{
    CurrentSurfaceTexture, SurfaceConfiguration,
    rwh::{DisplayHandle, HandleError, HasDisplayHandle},
    web_sys::HtmlCanvasElement,
};

use crate::{
    app::painter::Painter,
    ui::canvas::{Canvas, Picture},
};

#[derive(Debug)]
struct Browser;

impl HasDisplayHandle for Browser {
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        Ok(DisplayHandle::web())
    }
}

#[wasm_bindgen]
pub struct Surface {
    surface: wgpu::Surface<'static>,
    configuration: SurfaceConfiguration,
    device: wgpu::Device,
    painter: Painter,
    shown: Picture,
    /// The first error that the device has reported.
    error: Arc<OnceLock<String>>,
}

#[wasm_bindgen]
impl Surface {
    pub async fn on(canvas: HtmlCanvasElement) -> Result<Surface, JsError> {
        let descriptor = wgpu::InstanceDescriptor::new_with_display_handle(Box::new(Browser));
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor { backends: wgpu::Backends::GL, ..descriptor });
        let surface = instance.create_surface(wgpu::SurfaceTarget::Canvas(canvas))?;
        let options = wgpu::RequestAdapterOptions { compatible_surface: Some(&surface), ..Default::default() };
        let adapter = instance.request_adapter(&options).await?;
        let wanted = wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..Default::default() };
        let (device, queue) = adapter.request_device(&wanted).await?;
        // wgpu's own handler panics, and in WebKit a lost context is first noticed as such an error.
        let error = Arc::new(OnceLock::new());
        let reported = error.clone();
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| drop(reported.set(error.to_string()))));
        let usual =
            surface.get_default_config(&adapter, 0, 0).ok_or_else(|| JsError::new("the canvas cannot be drawn on"))?;
        let configuration = SurfaceConfiguration { format: wgpu::TextureFormat::Rgba8UnormSrgb, ..usual };
        Ok(Self {
            painter: Painter::new(&device, &queue),
            surface,
            configuration,
            device,
            shown: Picture::default(),
            error,
        })
    }

    /// Returns the longest side that a texture, and so the canvas, can have, in pixels.
    #[wasm_bindgen(getter, js_name = longestSide)]
    pub fn longest_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }
}

impl Surface {
    pub(super) fn error(&self) -> Option<&str> {
        self.error.get().map(String::as_str)
    }

    /// Draws the canvas's picture and returns true, unless that picture is on show already and `even_if_unchanged` is
    /// false.
    pub(super) fn show(&mut self, canvas: &mut Canvas, even_if_unchanged: bool) -> bool {
        let (uploads, size) = (canvas.take_uploads(), canvas.picture.size);
        if uploads.is_empty() && canvas.picture == self.shown && !even_if_unchanged {
            return false;
        }
        self.shown.clone_from(&canvas.picture);
        if [self.configuration.width, self.configuration.height] != size {
            [self.configuration.width, self.configuration.height] = size;
            self.surface.configure(&self.device, &self.configuration);
        }
        self.painter.prepare(&mut canvas.picture, uploads.into_iter());
        if let CurrentSurfaceTexture::Success(frame) | CurrentSurfaceTexture::Suboptimal(frame) =
            self.surface.get_current_texture()
        {
            self.painter.draw(
                &canvas.picture,
                &frame.texture.create_view(&Default::default()),
                self.configuration.format,
            );
            frame.present();
        }
        true
    }
}
