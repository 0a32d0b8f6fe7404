//! The picture of the stage, painted anew each frame, and the pointer over it.

use bevy::prelude::*;
use emath::Pos2;

use super::{Director, Phase};
use crate::{
    stage::Stage,
    ui::{self, Controls, Surroundings, canvas::Canvas},
};

/// In a talk, the controls and the pointer go this many seconds after the mouse stops.
const AWAKE_SECONDS: f32 = 3.0;
/// A clicker in the hand twitches. It takes this many pixels to count as moving the mouse.
const WAKING_DISTANCE: f32 = 8.0;

#[derive(Resource, Default)]
pub struct Easel {
    pub canvas: Canvas,
    pub controls: Controls,
    pub surroundings: Surroundings,
    /// Where the pointer last counted as moving.
    rest: Option<Pos2>,
    awake_for: f32,
}

impl Easel {
    pub fn paint(&mut self, stage: &Stage) {
        self.surroundings.pointer_is_awake = self.awake_for > 0.0;
        self.controls = ui::paint(&mut self.canvas, stage, &self.surroundings);
    }

    /// In layout units.
    pub fn pointer(&self) -> Option<Pos2> {
        self.surroundings.pointer.map(|pixels| pixels / self.canvas.scale)
    }

    /// The pointer, unless a talk is hiding it: a click then comes from a clicker, and means nothing.
    pub fn live_pointer(&mut self, stage: &Stage) -> Option<Pos2> {
        if stage.show.is_some() && self.awake_for <= 0.0 {
            return None;
        }
        self.awake_for = AWAKE_SECONDS;
        self.pointer()
    }

    pub fn move_pointer(&mut self, pixels: Pos2) {
        self.surroundings.pointer = Some(pixels);
        if self.rest.get_or_insert(pixels).distance(pixels) > WAKING_DISTANCE {
            (self.rest, self.awake_for) = (Some(pixels), AWAKE_SECONDS);
        }
    }

    pub fn tick(&mut self, seconds: f32) {
        self.awake_for = (self.awake_for - seconds).max(0.0);
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Easel>().add_systems(Update, (follow_window.in_set(Phase::Time), paint.in_set(Phase::Paint)));
}

fn follow_window(window: Single<&Window>, mut easel: ResMut<Easel>) {
    easel.surroundings.size = window.physical_size().to_array();
}

fn paint(director: Res<Director>, mut easel: ResMut<Easel>) {
    easel.paint(&director.stage);
}
