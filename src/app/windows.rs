//! The picture of the stage, painted anew each frame, and the pointer over it.

use bevy::prelude::*;

use super::{CurrentStage, Phase};
use crate::{
    stage::Stage,
    ui::{self, Frame, canvas::Canvas, input::Input},
};

#[derive(Resource, Default)]
pub struct Easel {
    pub canvas: Canvas,
    pub input: Input,
    pub frame: Frame,
}

impl Easel {
    pub fn paint(&mut self, stage: &Stage) {
        ui::paint(stage, self.frame, &mut self.canvas, &mut self.input);
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Easel>().add_systems(Update, (follow_window.in_set(Phase::Time), paint.in_set(Phase::Paint)));
}

fn follow_window(window: Single<&Window>, mut easel: ResMut<Easel>) {
    easel.frame.size = window.physical_size().to_array();
}

fn paint(current: Res<CurrentStage>, mut easel: ResMut<Easel>) {
    easel.paint(&current.stage);
}
