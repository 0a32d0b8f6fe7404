//! All that only a desktop has: threads, real windows, files, dialogs, the clipboard, monitors, a terminal and export.

mod accessibility;
mod awake;
mod clock;
mod effects;
pub mod export;
mod file_watch;
mod frame_report;
mod gpu;
mod hidden;
#[cfg(target_os = "linux")]
mod hotplug;
mod icon;
mod input;
mod jobs;
mod launch;
mod notes;
pub mod paper;
mod render;
mod requests;
mod screen_reader;
mod screens;
mod settings;
pub mod startup_checks;
mod system_fonts;
mod unsaved_edits;
mod window;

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
    gpu::LongestSide,
    screens::Screen,
    window::{WindowOptions, open_window},
};

use crate::stage::Stage;

/// A file dialog, the clipboard and a slow disk can each hold a thread, and a save must still get one.
const IO_THREADS: usize = 4;

/// All of the app but its windows. `edits` is the folder that keeps unsaved edits.
pub fn add_interaction(app: &mut App, stage: Stage, edits: PathBuf) {
    super::add_interaction(app, stage);
    jobs::plugin(app, requests::job_for);
    app.add_plugins((
        render::plugin,
        input::plugin,
        accessibility::plugin,
        screens::plugin,
        hidden::plugin,
        gpu::plugin,
    ));
    unsaved_edits::plugin(app, edits);
    app.add_plugins((effects::plugin, file_watch::plugin, system_fonts::plugin));
}

/// Bevy's own plugins, less those that a flat picture has no use for.
fn engine(window: Option<Window>) -> bevy::app::PluginGroupBuilder {
    let mut pools = TaskPoolOptions::default();
    (pools.io.min_threads, pools.io.max_threads) = (IO_THREADS, IO_THREADS);
    DefaultPlugins
        .set(TaskPoolPlugin { task_pool_options: pools })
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
