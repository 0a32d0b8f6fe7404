//! Living with the GPU's limits, and outliving its resets.

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use bevy::{
    prelude::*,
    render::{
        error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy},
        renderer::RenderDevice,
    },
    window::RequestRedraw,
};

use crate::{
    app::{CurrentStage, Phase, WindowCanvas},
    stage::{Notice, ViewAction},
};

/// Failing more often than this within that time, the picture would only flash.
const MOST_RESETS: (usize, Duration) = (3, Duration::from_secs(60));

/// In pixels. A surface can be no larger than a texture.
#[derive(Resource)]
pub struct LongestSide(pub u32);

#[derive(Resource, Default)]
struct Resets(Vec<Instant>);

pub fn plugin(app: &mut App) {
    let systems = (
        follow_device.run_if(resource_exists_and_changed::<RenderDevice>),
        keep_within_limit.run_if(resource_exists::<LongestSide>),
    );
    app.init_resource::<Resets>()
        .insert_resource(RenderErrorHandler(start_again))
        .add_systems(Update, systems.chain().in_set(Phase::Time));
}

/// A new device has none of the atlas.
fn follow_device(device: Res<RenderDevice>, canvases: Query<&mut WindowCanvas>, mut commands: Commands) {
    canvases.into_iter().for_each(|mut canvas| canvas.forget_atlas());
    commands.insert_resource(LongestSide(device.limits().max_texture_dimension_2d));
}

fn keep_within_limit(limit: Res<LongestSide>, windows: Query<&mut Window>) {
    for mut window in windows.into_iter().filter(|window| window.physical_size().max_element() > limit.0) {
        let size = window.physical_size().min(UVec2::splat(limit.0));
        window.resolution.set_physical_resolution(size.x, size.y);
    }
}

/// The stage is not on the GPU, so the edits and the beat are as they were.
fn start_again(error: &RenderError, main: &mut World, _: &mut World) -> RenderErrorPolicy {
    let resets = &mut main.resource_mut::<Resets>().into_inner().0;
    resets.retain(|reset| reset.elapsed() < MOST_RESETS.1);
    resets.push(Instant::now());
    if resets.len() <= MOST_RESETS.0 {
        let notice = Notice::warning("The graphics card was reset. Your place and your edits are kept.");
        main.resource_mut::<CurrentStage>().send(ViewAction::Notify(notice));
        main.write_message(RequestRedraw);
        return RenderErrorPolicy::Recover(default());
    }
    let place = main.resource::<CurrentStage>().stage().presenting().place();
    let beat = place.map(|place| format!("\nGo on with the talk by adding `--beat {}`.", place.beat + 1));
    let _ =
        writeln!(io::stderr(), "error: the graphics card keeps failing ({:?}){}", error.ty, beat.unwrap_or_default());
    main.write_message(AppExit::error());
    RenderErrorPolicy::StopRendering
}
