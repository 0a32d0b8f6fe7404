//! The Bevy app: input becomes actions, and the stage becomes pixels. It holds no rule of the puzzle.
//!
//! A platform calls [`add_interaction`], and then reads input, runs jobs, performs effects and gives the painter a surface.

mod current_stage;
#[cfg(not(target_family = "wasm"))]
pub mod desktop;
mod painter;
#[cfg(target_family = "wasm")]
mod web;
mod windows;

use bevy::prelude::*;

pub use {
    current_stage::CurrentStage,
    windows::{Hidden, WindowCanvas, WindowInput, WindowRole},
};

use crate::stage::Stage;

/// The parts of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// Time passes on the stage.
    Time,
    /// The user acts on what the last frame showed.
    Input,
    /// What jobs have to say arrives.
    Results,
    /// What the actions asked of the outside world is done.
    Effects,
    /// Windows are opened, closed and placed.
    Windows,
    /// The stage is painted in each window.
    Paint,
    /// The windows and the jobs are brought in line with it.
    Follow,
}

/// Painting a stage: what windows and `export` share.
fn add_picture(app: &mut App, stage: Stage) {
    use Phase::{Effects, Follow, Input, Paint, Results, Time, Windows};
    app.insert_resource(CurrentStage::new(stage))
        .configure_sets(Update, (Time, Input, Results, Effects, Windows, Paint, Follow).chain())
        .add_plugins(windows::plugin);
}

/// All of the app that is the same on every platform.
fn add_interaction(app: &mut App, stage: Stage) {
    add_picture(app, stage);

    app.add_plugins(current_stage::plugin);
}
