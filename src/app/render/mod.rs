//! Puts the picture on the window, and into memory for whoever asks.
//!
//! The picture is flat and already in order, so it needs no camera: one pass draws it straight onto
//! the window's surface. That is what keeps software rendering fluid.

mod painter;

use std::sync::mpsc::Sender;

use bevy::{
    prelude::*,
    render::{
        MainWorld, Render, RenderApp, RenderSystems,
        renderer::{RenderDevice, RenderGraph, RenderGraphSystems, RenderQueue},
        view::{ExtractedWindows, prepare_windows},
    },
};

use super::windows::Easel;
use crate::ui::canvas::{Picture, Upload};
use painter::Painter;

/// Opaque pixels, row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shot {
    pub size: [u32; 2],
    pub rgba: Vec<u8>,
}

/// Those who want the pixels of the next frame. If it cannot be had, the sender is dropped.
#[derive(Resource, Default)]
pub struct ShotRequests(pub Vec<Sender<Shot>>);

#[derive(Resource, Default)]
struct Frame {
    picture: Picture,
    uploads: Vec<Upload>,
    requests: Vec<Sender<Shot>>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<ShotRequests>();
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app
            .init_resource::<Frame>()
            .add_systems(ExtractSchedule, extract)
            .add_systems(Render, claim_windows.in_set(RenderSystems::PrepareViews).before(prepare_windows))
            .add_systems(RenderGraph, draw.in_set(RenderGraphSystems::Render));
    }
}

fn extract(mut main: ResMut<MainWorld>, mut frame: ResMut<Frame>) {
    frame.requests.append(&mut main.resource_mut::<ShotRequests>().0);
    let canvas = &mut main.resource_mut::<Easel>().canvas;
    frame.uploads.extend(canvas.take_uploads());
    frame.picture.clone_from(&canvas.picture);
}

/// Bevy acquires and presents a window with no camera only while this is set.
fn claim_windows(mut windows: ResMut<ExtractedWindows>) {
    windows.values_mut().for_each(|window| window.needs_initial_present = true);
}

fn draw(
    mut frame: ResMut<Frame>,
    windows: Res<ExtractedWindows>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
    mut painter: Local<Option<Painter>>,
) {
    let painter = painter.get_or_insert_with(|| Painter::new(device.wgpu_device(), &queue));
    let Frame { picture, uploads, requests } = &mut *frame;
    painter.prepare(picture, uploads.drain(..));
    for window in windows.values() {
        if let (Some(view), Some(format)) = (&window.swap_chain_texture_view, window.swap_chain_texture_view_format) {
            painter.draw(picture, view, format);
        }
    }
    for request in requests.drain(..) {
        if let Some(shot) = painter.shoot(picture) {
            // Whoever asked may have gone.
            let _ = request.send(shot);
        }
    }
}
