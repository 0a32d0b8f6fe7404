//! The Bevy app: input becomes actions, and the stage becomes pixels. It holds no rule of the puzzle.

mod current_stage;
pub mod desktop;
mod inbox;
mod input;
mod recording;
mod render;
mod windows;

use std::path::PathBuf;

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    core_pipeline::CorePipelinePlugin,
    log::{Level, LogPlugin},
    prelude::*,
    render::pipelined_rendering::PipelinedRenderingPlugin,
    window::ExitCondition,
};

pub use {
    current_stage::CurrentStage,
    windows::{WindowCanvas, WindowInput, WindowRole},
};

use crate::stage::Stage;
use desktop::{effects, file_watch, unsaved_edits};

/// The parts of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// Time passes on the stage.
    Time,
    /// The user, and the work of other threads, act on it.
    Input,
    /// What the actions asked of the outside world is done.
    Effects,
    /// The stage is painted.
    Paint,
    /// The window, the worker and the disk are brought in line with it.
    Follow,
}

/// Bevy's own plugins, less those that a flat picture has no use for.
fn engine(window: Option<Window>) -> bevy::app::PluginGroupBuilder {
    DefaultPlugins
        .set(WindowPlugin {
            primary_window: window,
            exit_condition: ExitCondition::DontExit,
            close_when_requested: false,
            ..default()
        })
        .set(LogPlugin { level: Level::ERROR, filter: "wgpu_hal=off,rfd=off".to_owned(), ..default() })
        .disable::<CorePipelinePlugin>()
        // It would show each frame one late, and so never the last before the app sleeps.
        .disable::<PipelinedRenderingPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>()
}

/// Painting a stage: what the window and `export` share.
fn add_picture(app: &mut App, stage: Stage) {
    app.insert_resource(CurrentStage::new(stage))
        .configure_sets(Update, (Phase::Time, Phase::Input, Phase::Effects, Phase::Paint, Phase::Follow).chain())
        .add_plugins((windows::plugin, render::plugin));
}

/// All of the app but the window itself. `edits` is the folder that keeps unsaved edits.
pub fn add_interaction(app: &mut App, stage: Stage, edits: PathBuf) {
    add_picture(app, stage);
    app.add_plugins((inbox::plugin, input::plugin, effects::plugin, recording::plugin, file_watch::plugin))
        .add_plugins(move |app: &mut App| unsaved_edits::plugin(app, edits.clone()))
        .add_plugins(current_stage::plugin);
}
