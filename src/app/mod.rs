//! The Bevy app: input becomes actions, and the stage becomes pixels. It holds no rule of the puzzle.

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

pub use windows::Easel;

use crate::stage::{Action, Effect, Stage};
use desktop::{effects, file_watch, unsaved_edits};

/// A stall longer than this many seconds is not made up for.
const LONGEST_TICK: f32 = 0.25;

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

/// The stage, and the only way to change it.
#[derive(Resource)]
pub struct CurrentStage {
    stage: Stage,
    effects: Vec<Effect>,
    /// Whether the last frame asked for this one. If not, the time between them was spent asleep.
    was_moving: bool,
}

impl CurrentStage {
    fn new(stage: Stage) -> Self {
        Self { stage, effects: Vec::new(), was_moving: false }
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn send(&mut self, action: Action) {
        self.effects.extend(self.stage.apply(action));
    }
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
        .add_systems(Update, (tick.in_set(Phase::Time), note_motion.in_set(Phase::Follow)));
}

fn tick(time: Res<Time<Real>>, mut current: ResMut<CurrentStage>, mut easel: ResMut<Easel>) {
    easel.input.tick(time.delta_secs());
    let seconds = if current.was_moving { time.delta_secs().min(LONGEST_TICK) } else { 0.0 };
    current.send(Action::Tick(seconds));
}

fn note_motion(mut current: ResMut<CurrentStage>) {
    current.was_moving = current.stage.is_moving();
}
