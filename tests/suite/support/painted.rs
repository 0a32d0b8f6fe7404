//! What a window holds, with no window.

use maze_tac_toe::{
    stage::Stage,
    ui::{self, Frame, canvas::Canvas, input::Input},
};

#[derive(Default)]
pub struct Painted {
    pub frame: Frame,
    pub canvas: Canvas,
    pub input: Input,
}

impl Painted {
    pub fn paint(&mut self, stage: &Stage) {
        ui::paint(stage, self.frame, &mut self.canvas, &mut self.input);
        self.canvas.take_uploads();
    }
}
