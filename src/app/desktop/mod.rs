//! The parts of the app that only a desktop has: threads, real windows, files, dialogs, the clipboard, monitors, a
//! terminal and export.

mod accessibility;
mod adapter;
mod awake;
mod clock;
mod dialog;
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
pub mod pdf;
mod progress;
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
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    window::ExitCondition,
};

pub use {
    adapter::first_that_works,
    gpu::LongestSide,
    screens::Screen,
    window::{WindowOptions, open_window},
};

use crate::stage::Stage;

/// The number of threads for blocking jobs. A file dialog, the clipboard and a slow disk can each hold one, and a save
/// must still get one.
const IO_THREADS: usize = 4;

/// Adds the desktop systems that work without a display, so that tests can run them too. Unsaved edits are kept in
/// `edits_folder`.
pub fn add_interaction(app: &mut App, stage: Stage, edits_folder: PathBuf) {
    super::add_interaction(app, stage);
    jobs::plugin(app);
    app.add_plugins((
        render::plugin,
        input::plugin,
        accessibility::plugin,
        screens::plugin,
        hidden::plugin,
        gpu::plugin,
    ));
    unsaved_edits::plugin(app, edits_folder);
    app.add_plugins((effects::plugin, file_watch::plugin, system_fonts::plugin));
}

/// Returns Bevy's default plugins, set up for this app. `window` is the main window, or `None` for an export.
fn bevy_plugins(window: Option<Window>) -> bevy::app::PluginGroupBuilder {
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
        .set(RenderPlugin { render_creation: adapter::render_creation(), ..default() })
        .set(LogPlugin { level: Level::ERROR, filter: "wgpu_hal=off,rfd=off".to_owned(), ..default() })
        // Pipelining shows each frame one frame late, so the last frame before the app sleeps would not be shown.
        .disable::<PipelinedRenderingPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>()
}
