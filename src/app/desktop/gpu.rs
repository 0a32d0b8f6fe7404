//! Keeps windows within the GPU's largest texture, and restarts the renderer when the GPU is reset.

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
    stage::{DisplayAction, Notice},
};

/// The maximum number of GPU resets within [`RESET_PERIOD`] that the app recovers from. With more, the picture would
/// only flash.
const MAX_RESETS: usize = 3;
const RESET_PERIOD: Duration = Duration::from_secs(60);

/// The maximum width or height of a window, in pixels. A window's surface can be no larger than the GPU's largest
/// texture.
#[derive(Resource)]
pub struct LongestSide(pub u32);

/// The times of the recent GPU resets.
#[derive(Resource, Default)]
struct ResetTimes(Vec<Instant>);

pub fn plugin(app: &mut App) {
    let systems = (
        adopt_new_device.run_if(resource_exists_and_changed::<RenderDevice>),
        keep_within_limit.run_if(resource_exists::<LongestSide>),
    );
    app.init_resource::<ResetTimes>()
        .insert_resource(RenderErrorHandler(recover_from_error))
        .add_systems(Update, systems.chain().in_set(Phase::Time));
}

/// Records a new GPU device's size limit, and makes each canvas upload its glyphs and sprites to that device.
fn adopt_new_device(device: Res<RenderDevice>, canvases: Query<&mut WindowCanvas>, mut commands: Commands) {
    canvases.into_iter().for_each(|mut canvas| canvas.forget_atlas());
    commands.insert_resource(LongestSide(device.limits().max_texture_dimension_2d));
}

fn keep_within_limit(limit: Res<LongestSide>, windows: Query<&mut Window>) {
    for mut window in windows.into_iter().filter(|window| window.physical_size().max_element() > limit.0) {
        let size = window.physical_size().min(UVec2::splat(limit.0));
        window.resolution.set_physical_resolution(size.x, size.y);
    }
}

/// Restarts the renderer after a GPU error, or quits if that has happened too often. The edits and the place in a talk
/// are not on the GPU, so a restart keeps them.
fn recover_from_error(error: &RenderError, main: &mut World, _: &mut World) -> RenderErrorPolicy {
    let resets = &mut main.resource_mut::<ResetTimes>().into_inner().0;
    resets.retain(|reset| reset.elapsed() < RESET_PERIOD);
    resets.push(Instant::now());
    if resets.len() <= MAX_RESETS {
        let notice = Notice::warning("The graphics card was reset. Your place and your edits are kept.");
        main.resource_mut::<CurrentStage>().send(DisplayAction::Notify(notice));
        main.write_message(RequestRedraw);
        return RenderErrorPolicy::Recover(super::adapter::render_creation());
    }
    let place = main.resource::<CurrentStage>().stage().presenting().place();
    let beat = place.map(|place| format!("\nGo on with the talk by adding `--beat {}`.", place.beat + 1));
    let _ =
        writeln!(io::stderr(), "error: the graphics card keeps failing ({:?}){}", error.ty, beat.unwrap_or_default());
    main.write_message(AppExit::error());
    RenderErrorPolicy::StopRendering
}
