//! The stage, the only way to change it, and the passing of time on it.

use bevy::prelude::*;

use super::Phase;
use crate::stage::{Action, Effect, SpeakerAction, Stage};

/// A stall longer than this many seconds is not made up for.
const LONGEST_TICK: f32 = 0.25;

#[derive(Resource)]
pub struct CurrentStage {
    stage: Stage,
    /// Each with the window that asked for it, if one did.
    effects: Vec<(Effect, Option<Entity>)>,
    /// Whether the last frame asked for this one. If not, the time between them was spent asleep.
    was_moving: bool,
}

impl CurrentStage {
    pub(super) fn new(stage: Stage) -> Self {
        Self { stage, effects: Vec::new(), was_moving: false }
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn send(&mut self, action: impl Into<Action>) {
        self.effects.extend(self.stage.apply(action).map(|effect| (effect, None)));
    }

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
    app.add_systems(Update, (tick.in_set(Phase::Time), note_motion.after(Phase::Follow)));
}

fn tick(time: Res<Time<Real>>, mut current: ResMut<CurrentStage>) {
    let seconds = if current.was_moving { time.delta_secs().min(LONGEST_TICK) } else { 0.0 };
    current.send(SpeakerAction::SetNow(time.elapsed()));
    current.send(Action::Tick(seconds));
}

fn note_motion(mut current: ResMut<CurrentStage>) {
    current.was_moving = current.stage.is_moving();
}
