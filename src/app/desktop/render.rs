//! Puts each canvas's picture on its window, and into memory for whoever asks.
//!
//! The picture is flat and already in order, so it needs no camera: one pass draws it straight onto
//! the window's surface. That is what keeps software rendering fluid.

use bevy::{
    ecs::entity::EntityHashMap,
    prelude::*,
    render::{
        GpuResourceAppExt, MainWorld, Render, RenderApp, RenderSystems,
        renderer::{RenderDevice, RenderGraph, RenderGraphSystems, RenderQueue},
        view::{ExtractedWindows, prepare_windows},
    },
};

use crate::{
    app::{
        Hidden, WindowCanvas,
        painter::{Painter, shot::Shot},
    },
    ui::canvas::{Picture, Upload},
};

type TakeShot = Box<dyn FnOnce(Shot) + Send + Sync>;

#[derive(Resource, Default)]
pub struct ShotRequests(Vec<(Entity, TakeShot)>);

impl ShotRequests {
    /// `take` gets the pixels of a canvas's next picture, if they can be had.
    pub fn ask(&mut self, canvas: Entity, take: impl FnOnce(Shot) + Send + Sync + 'static) {
        self.0.push((canvas, Box::new(take)));
    }
}

/// The render world's side of a canvas.
#[derive(Default)]
struct Target {
    picture: Picture,
    uploads: Vec<Upload>,
    requests: Vec<TakeShot>,
    painter: Option<Painter>,
    is_hidden: bool,
}

/// By the entity that has the canvas.
#[derive(Resource, Default)]
struct Targets(EntityHashMap<Target>);

pub fn plugin(app: &mut App) {
    app.init_resource::<ShotRequests>();
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app
            .init_gpu_resource::<Targets>()
            .add_systems(ExtractSchedule, extract)
            .add_systems(Render, claim_windows.in_set(RenderSystems::PrepareViews).before(prepare_windows))
            .add_systems(RenderGraph, draw.in_set(RenderGraphSystems::Render));
    }
}

fn extract(mut main: ResMut<MainWorld>, mut targets: ResMut<Targets>) {
    targets.0.retain(|&entity, _| main.get::<WindowCanvas>(entity).is_some());
    for (entity, mut canvas, is_hidden) in main.query::<(Entity, &mut WindowCanvas, Has<Hidden>)>().iter_mut(&mut main)
    {
        let target = targets.0.entry(entity).or_default();
        target.is_hidden = is_hidden;
        target.uploads.extend(canvas.take_uploads());
        target.picture.clone_from(&canvas.picture);
    }
    for (entity, request) in main.resource_mut::<ShotRequests>().0.drain(..) {
        targets.0.entry(entity).and_modify(|target| target.requests.push(request));
    }
}

/// Bevy acquires and presents a window with no camera only while this is set.
fn claim_windows(mut windows: ResMut<ExtractedWindows>, targets: Res<Targets>) {
    for (entity, window) in windows.iter_mut() {
        window.needs_initial_present = targets.0.get(entity).is_none_or(|target| !target.is_hidden);
    }
}

fn draw(
    mut targets: ResMut<Targets>,
    windows: Res<ExtractedWindows>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
) {
    for (entity, Target { picture, uploads, requests, painter, .. }) in
        targets.0.iter_mut().filter(|(_, target)| !target.is_hidden)
    {
        let painter = painter.get_or_insert_with(|| Painter::new(device.wgpu_device(), &queue));
        painter.prepare(picture, uploads.drain(..));
        if let Some(window) = windows.get(entity)
            && let (Some(view), Some(format)) = (&window.swap_chain_texture_view, window.swap_chain_texture_view_format)
        {
            painter.draw(picture, view, format);
        }
        for request in requests.drain(..) {
            if let Some(shot) = painter.shoot(picture) {
                request(shot);
            }
        }
    }
}
