//! Draws each canvas's picture on its window, and reads pictures back for screenshots and exports.
//!
//! Each window has a camera, which is how Bevy is told to acquire the window's surface and to present it. A picture
//! is flat and already in drawing order, so one pass draws it straight onto that surface, and not by way of the
//! camera's intermediate textures. Saving that copy keeps software rendering fluid.

use bevy::{
    camera::RenderTarget,
    ecs::entity::EntityHashMap,
    prelude::*,
    render::{
        GpuResourceAppExt, MainWorld, RenderApp,
        camera::{CameraRenderGraph, ExtractedCamera},
        renderer::{RenderDevice, RenderGraph, RenderGraphSystems, RenderQueue},
        sync_world::MainEntity,
        view::ViewTarget,
    },
    window::WindowRef,
};

use crate::{
    app::{
        Hidden, Phase, WindowCanvas,
        painter::{Painter, shot::Screenshot},
    },
    ui::canvas::{Picture, Upload},
};

type ShotCallback = Box<dyn FnOnce(Screenshot) + Send + Sync>;

/// The screenshots that have been asked for in this frame, each with the entity whose canvas is wanted.
#[derive(Resource, Default)]
pub struct ShotRequests(Vec<(Entity, ShotCallback)>);

impl ShotRequests {
    /// Arranges for `callback` to get the pixels of the next picture that is drawn for the entity `canvas`.
    /// The callback is dropped without a call if the pixels cannot be read.
    pub fn request(&mut self, canvas: Entity, callback: impl FnOnce(Screenshot) + Send + Sync + 'static) {
        self.0.push((canvas, Box::new(callback)));
    }
}

/// The render world's copy of a canvas's picture, with the painter that draws it.
#[derive(Default)]
struct ExtractedCanvas {
    picture: Picture,
    uploads: Vec<Upload>,
    shot_callbacks: Vec<ShotCallback>,
    painter: Option<Painter>,
    is_hidden: bool,
}

/// The render world's copy of every canvas, keyed by the canvas's entity in the main world.
#[derive(Resource, Default)]
struct ExtractedCanvases(EntityHashMap<ExtractedCanvas>);

pub fn plugin(app: &mut App) {
    app.init_resource::<ShotRequests>();
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app
            .init_gpu_resource::<ExtractedCanvases>()
            .add_systems(ExtractSchedule, extract_canvases)
            .add_systems(RenderGraph, draw.in_set(RenderGraphSystems::Render));
        app.add_observer(add_camera).add_systems(Update, pause_hidden_cameras.in_set(Phase::Follow));
    }
}

/// Gives a window its camera when it gets a canvas. They share one entity, so the camera ends with the window.
fn add_camera(added: On<Add, WindowCanvas>, windows: Query<(), With<Window>>, mut commands: Commands) {
    if windows.contains(added.entity) {
        commands.entity(added.entity).insert((
            Camera::default(),
            RenderTarget::Window(WindowRef::Entity(added.entity)),
            CameraRenderGraph::new(RenderGraph),
            // Bevy follows the window's size only for a camera that has a projection. The shader does not read it.
            Projection::Orthographic(OrthographicProjection::default_2d()),
            // The shader smooths its own edges.
            Msaa::Off,
        ));
    }
}

/// Turns off the camera of a window that cannot be seen, so that Bevy does not wait for that window's surface.
fn pause_hidden_cameras(cameras: Query<(&mut Camera, Has<Hidden>)>) {
    for (camera, is_hidden) in cameras {
        camera.map_unchanged(|camera| &mut camera.is_active).set_if_neq(!is_hidden);
    }
}

fn extract_canvases(mut main: ResMut<MainWorld>, mut canvases: ResMut<ExtractedCanvases>) {
    canvases.0.retain(|&entity, _| main.get::<WindowCanvas>(entity).is_some());
    for (entity, mut canvas, is_hidden) in main.query::<(Entity, &mut WindowCanvas, Has<Hidden>)>().iter_mut(&mut main)
    {
        let extracted = canvases.0.entry(entity).or_default();
        extracted.is_hidden = is_hidden;
        extracted.uploads.extend(canvas.take_uploads());
        extracted.picture.clone_from(&canvas.picture);
    }
    for (entity, callback) in main.resource_mut::<ShotRequests>().0.drain(..) {
        canvases.0.entry(entity).and_modify(|extracted| extracted.shot_callbacks.push(callback));
    }
}

fn draw(
    mut canvases: ResMut<ExtractedCanvases>,
    cameras: Query<(&MainEntity, &ViewTarget), With<ExtractedCamera>>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
) {
    for (&entity, ExtractedCanvas { picture, uploads, shot_callbacks, painter, .. }) in
        canvases.0.iter_mut().filter(|(_, canvas)| !canvas.is_hidden)
    {
        let painter = painter.get_or_insert_with(|| Painter::new(device.wgpu_device(), &queue));
        painter.prepare(picture, uploads.drain(..));
        // Bevy presents a surface whose attachment has been taken. An export has no camera, and so no surface.
        let background = LinearRgba::from_f32_array(picture.background).with_alpha(1.0);
        if let Some((_, target)) = cameras.iter().find(|(camera, _)| camera.id() == entity)
            && let Some(format) = target.out_texture_view_format()
            && let Some(attachment) = target.out_texture_color_attachment(Some(background))
        {
            painter.draw_quads(picture, attachment, format);
        }
        for callback in shot_callbacks.drain(..) {
            if let Some(shot) = painter.capture(picture) {
                callback(shot);
            }
        }
    }
}
