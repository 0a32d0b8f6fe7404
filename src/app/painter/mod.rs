//! Draws a picture with wgpu, in one render pass. The desktop, the web page and exports all use this code.

#[cfg(not(target_family = "wasm"))]
pub(super) mod shot;

use std::collections::HashMap;

use emath::{Pos2, Rect, vec2};
use wgpu::{
    BindGroup, BindGroupLayout, Buffer, BufferUsages, Device, Extent3d, Queue, RenderPassColorAttachment,
    RenderPipeline, Texture, TextureFormat, TextureUsages, TextureView,
};

use crate::ui::canvas::{Brush, GridCell, Picture, Quad, Upload};

/// The width of the texture that holds grid cells, in texels. `cell_at` in `canvas.wgsl` assumes this number.
const CELLS_PER_ROW: usize = 1024;

/// The GPU buffers, textures and pipelines that draw one canvas's pictures.
pub struct Painter {
    device: Device,
    queue: Queue,
    layout: BindGroupLayout,
    /// The pipelines for each format that has been drawn to. Each array is indexed by [`Brush`].
    pipelines: HashMap<TextureFormat, [RenderPipeline; 5]>,
    /// The uniform buffer that holds the render target's size, in pixels.
    screen: Buffer,
    quads: Buffer,
    /// The texture that holds rasterised glyphs and sprites.
    atlas: Texture,
    /// The texture that holds the picture's grid cells, one in each texel.
    cells: Texture,
    /// The shader's bind group, or `None` if it has to be made again because a texture has been replaced.
    bindings: Option<BindGroup>,
}

fn buffer(device: &Device, size: usize, usage: BufferUsages) -> Buffer {
    device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size: size as u64,
        usage: usage | BufferUsages::COPY_DST,
        mapped_at_creation: false,
    })
}

fn extent([width, height]: [u32; 2]) -> Extent3d {
    Extent3d { width, height, depth_or_array_layers: 1 }
}

fn texture(device: &Device, size: [u32; 2], format: TextureFormat, usage: TextureUsages) -> Texture {
    device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: extent(size),
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
    })
}

fn data_texture(device: &Device, size: [u32; 2], format: TextureFormat) -> Texture {
    texture(device, size, format, TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST)
}

fn row_layout(bytes_per_row: u32) -> wgpu::TexelCopyBufferLayout {
    wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(bytes_per_row), rows_per_image: None }
}

impl Painter {
    pub(super) fn new(device: &Device, queue: &Queue) -> Self {
        let entry = |binding, visibility, ty| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
        let uniform = wgpu::BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: false,
            min_binding_size: None,
        };
        let texture = |sample_type| wgpu::BindingType::Texture {
            sample_type,
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        };
        let entries = [
            entry(0, wgpu::ShaderStages::VERTEX, uniform),
            entry(1, wgpu::ShaderStages::FRAGMENT, texture(wgpu::TextureSampleType::Float { filterable: false })),
            entry(2, wgpu::ShaderStages::FRAGMENT, texture(wgpu::TextureSampleType::Uint)),
        ];
        Self {
            device: device.clone(),
            queue: queue.clone(),
            layout: device
                .create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries }),
            pipelines: HashMap::new(),
            screen: buffer(device, size_of::<[f32; 4]>(), BufferUsages::UNIFORM),
            quads: buffer(device, size_of::<Quad>(), BufferUsages::VERTEX),
            atlas: data_texture(device, [1; 2], TextureFormat::Rgba8UnormSrgb),
            cells: data_texture(device, [CELLS_PER_ROW as u32, 1], TextureFormat::Rg32Uint),
            bindings: None,
        }
    }

    /// Copies a picture's quads and grid cells to the GPU, and adds `uploads` to the atlas of glyphs and sprites. A
    /// buffer or texture that is too small is replaced by a larger one.
    pub fn prepare(&mut self, picture: &mut Picture, uploads: impl Iterator<Item = Upload>) {
        if picture.atlas_side > self.atlas.width() {
            self.atlas = data_texture(&self.device, [picture.atlas_side; 2], self.atlas.format());
            self.bindings = None;
        }
        for Upload { at: [x, y], size, rgba } in uploads {
            let place =
                wgpu::TexelCopyTextureInfo { origin: wgpu::Origin3d { x, y, z: 0 }, ..self.atlas.as_image_copy() };
            self.queue.write_texture(place, &rgba, row_layout(size[0] * 4), extent(size));
        }

        let quads: &[u8] = bytemuck::cast_slice(&picture.quads);
        if quads.len() as u64 > self.quads.size() {
            self.quads = buffer(&self.device, quads.len().next_power_of_two(), BufferUsages::VERTEX);
        }
        self.queue.write_buffer(&self.quads, 0, quads);

        let rows = picture
            .cells
            .len()
            .div_ceil(CELLS_PER_ROW)
            .clamp(1, self.device.limits().max_texture_dimension_2d as usize);
        if rows as u32 > self.cells.height() {
            self.cells = data_texture(
                &self.device,
                [CELLS_PER_ROW as u32, rows.next_power_of_two() as u32],
                TextureFormat::Rg32Uint,
            );
            self.bindings = None;
        }
        picture.cells.resize(rows * CELLS_PER_ROW, GridCell::default());
        let layout = row_layout((CELLS_PER_ROW * size_of::<GridCell>()) as u32);
        self.queue.write_texture(
            self.cells.as_image_copy(),
            bytemuck::cast_slice(&picture.cells),
            layout,
            extent([CELLS_PER_ROW as u32, rows as u32]),
        );
    }

    /// Clears `target` to the picture's background, and draws the picture on it. Call [`Self::prepare`] first.
    pub(super) fn draw(&mut self, picture: &Picture, target: &TextureView, format: TextureFormat) {
        let [r, g, b, _] = picture.background.map(f64::from);
        let ops = wgpu::Operations {
            load: wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a: 1.0 }),
            store: wgpu::StoreOp::Store,
        };
        let attachment = RenderPassColorAttachment { view: target, depth_slice: None, resolve_target: None, ops };
        self.draw_quads(picture, attachment, format);
    }

    /// Draws the picture's quads in one render pass. `attachment` must clear itself to the picture's background.
    pub(super) fn draw_quads(
        &mut self,
        picture: &Picture,
        attachment: RenderPassColorAttachment,
        format: TextureFormat,
    ) {
        let target = attachment.view;
        // The size is the target's and not the picture's, which may be a frame behind while a window is resized.
        let screen =
            Rect::from_min_size(Pos2::ZERO, vec2(target.texture().width() as f32, target.texture().height() as f32));
        self.queue.write_buffer(&self.screen, 0, bytemuck::bytes_of(&[screen.width(), screen.height(), 0.0, 0.0]));
        let pipelines = self.pipelines.entry(format).or_insert_with(|| pipelines(&self.device, &self.layout, format));
        let bindings = self.bindings.get_or_insert_with(|| {
            let [atlas, cells] = [&self.atlas, &self.cells].map(|texture| texture.create_view(&Default::default()));
            let resources = [
                self.screen.as_entire_binding(),
                wgpu::BindingResource::TextureView(&atlas),
                wgpu::BindingResource::TextureView(&cells),
            ];
            let entries: Vec<_> =
                (0..).zip(resources).map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource }).collect();
            self.device.create_bind_group(&wgpu::BindGroupDescriptor {
                label: None,
                layout: &self.layout,
                entries: &entries,
            })
        });

        let mut encoder = self.device.create_command_encoder(&Default::default());
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(attachment)],
            ..Default::default()
        });
        pass.set_bind_group(0, &*bindings, &[]);
        pass.set_vertex_buffer(0, self.quads.slice(..));
        for batch in &picture.batches {
            let clip = batch.clip.intersect(screen);
            if clip.is_positive() {
                pass.set_pipeline(&pipelines[batch.brush as usize]);
                pass.set_scissor_rect(clip.left() as u32, clip.top() as u32, clip.width() as u32, clip.height() as u32);
                pass.draw(0..4, batch.quads.clone());
            }
        }
        drop(pass);
        self.queue.submit([encoder.finish()]);
    }
}

fn pipelines(device: &Device, bindings: &BindGroupLayout, format: TextureFormat) -> [RenderPipeline; 5] {
    let module = device.create_shader_module(wgpu::include_wgsl!("../../../assets/shaders/canvas.wgsl"));
    let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
        bind_group_layouts: &[Some(bindings)],
        ..Default::default()
    });
    let attributes =
        wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Sint32x2, 4 => Sint32x4];
    let quads = [wgpu::VertexBufferLayout {
        array_stride: size_of::<Quad>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &attributes,
    }];
    [Brush::Solid, Brush::Shape, Brush::Grid, Brush::Slanted, Brush::Disc].map(|brush| {
        let blended = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let (vertex, fragment, blend) = match brush {
            Brush::Solid => ("upright", "solid", None),
            Brush::Shape => ("turned", "shape", blended),
            Brush::Grid => ("upright", "grid", blended),
            Brush::Slanted => ("upright", "slanted", blended),
            Brush::Disc => ("upright", "disc", blended),
        };
        let targets = [Some(wgpu::ColorTargetState { format, blend, write_mask: wgpu::ColorWrites::ALL })];
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(fragment),
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module: &module,
                entry_point: Some(vertex),
                compilation_options: Default::default(),
                buffers: &quads,
            },
            fragment: Some(wgpu::FragmentState {
                module: &module,
                entry_point: Some(fragment),
                compilation_options: Default::default(),
                targets: &targets,
            }),
            primitive: wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() },
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        })
    })
}
