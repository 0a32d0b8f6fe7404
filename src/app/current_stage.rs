//! Holds the stage, which is the app's state, as a Bevy resource. Systems change it only by sending it actions.

use bevy::prelude::*;

use super::Phase;
use crate::stage::{Action, Effect, SpeakerAction, Stage};

/// The maximum time by which one frame may advance the app's animations. The rest of a longer stall is dropped.
const MAX_TICK_SECONDS: f32 = 0.25;

/// The app's state, with the effects that its actions have asked for and that have not been performed yet.
#[derive(Resource)]
pub struct CurrentStage {
    stage: Stage,
    /// The effects that are waiting to be performed, each with the window whose input caused it, if one did.
    effects: Vec<(Effect, Option<Entity>)>,
    /// Whether anything was animating at the end of the last frame. If not, the app has slept since then, and that time
    /// must not advance an animation.
    was_moving: bool,
}

impl CurrentStage {
    pub(super) fn new(stage: Stage) -> Self {
        Self { stage, effects: Vec::new(), was_moving: false }
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// Applies an action to the app's state, and queues any side effect that it asks for, such as copying text.
    pub fn send(&mut self, action: impl Into<Action>) {
        self.effects.extend(self.stage.apply(action).map(|effect| (effect, None)));
    }

    /// Applies an action that came from input in `window`. An effect such as a screenshot then applies to that window.
    #[cfg(not(target_family = "wasm"))]
    pub(super) fn send_from(&mut self, window: Entity, action: Action) {
        self.effects.extend(self.stage.apply(action).map(|effect| (effect, Some(window))));
    }

    pub(super) fn take_effects(&mut self) -> Vec<(Effect, Option<Entity>)> {
        std::mem::take(&mut self.effects)
    }

    pub(super) fn has_effects(&self) -> bool {
        !self.effects.is_empty()
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (tick.in_set(Phase::Time), remember_whether_moving.after(Phase::Follow)));
}

fn tick(time: Res<Time<Real>>, mut current: ResMut<CurrentStage>) {
    let seconds = if current.was_moving { time.delta_secs().min(MAX_TICK_SECONDS) } else { 0.0 };
    current.send(SpeakerAction::SetNow(time.elapsed()));
    current.send(Action::Tick(seconds));
}

fn remember_whether_moving(mut current: ResMut<CurrentStage>) {
    current.was_moving = current.stage.is_moving();
}
