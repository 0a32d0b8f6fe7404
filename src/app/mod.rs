//! The Bevy app, which turns input into actions and the stage into pixels. It holds no rule of the puzzle.
//!
//! Each platform calls [`add_interaction`], and then adds its own systems to read input, run jobs, perform effects and
//! give the painter a surface.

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
    painter::Painter,
    windows::{Hidden, WindowCanvas, WindowInput, WindowRole},
};

use crate::stage::Stage;

/// The parts of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// Advances the app's animations and timers by the time since the last frame.
    Time,
    /// Turns the user's input into actions. Clicks are matched against the picture that the last frame showed.
    Input,
    /// Applies the progress and the results that background jobs have sent.
    Results,
    /// Performs the effects that actions have asked for, such as copying text or quitting.
    Effects,
    /// Opens, closes and places windows.
    Windows,
    /// Paints the app's current state on each window's canvas.
    Paint,
    /// Updates all else that depends on the app's state, such as window titles, stored settings and the running jobs.
    Follow,
}

/// Inserts the initial state `stage`, and adds the systems that paint it. Both real windows and `export` need these.
fn add_painting(app: &mut App, stage: Stage) {
    use Phase::{Effects, Follow, Input, Paint, Results, Time, Windows};
    app.insert_resource(CurrentStage::new(stage))
        .configure_sets(Update, (Time, Input, Results, Effects, Windows, Paint, Follow).chain())
        .add_plugins(windows::plugin);
}

/// Adds the systems that are the same on every platform: those that paint the state `stage` and advance its clock.
fn add_interaction(app: &mut App, stage: Stage) {
    add_painting(app, stage);

    app.add_plugins(current_stage::plugin);
}
