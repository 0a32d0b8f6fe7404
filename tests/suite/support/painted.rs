//! What a window holds, with no window.

use maze_tac_toe::{
    stage::Stage,
    ui::{self, Frame, canvas::Canvas, input::Input},
};

#[derive(Default)]
pub struct Painted {
    pub frame: Frame,
    /// That of the room's window, if this is the presenter's.
    pub room: Option<Frame>,
    pub canvas: Canvas,
    pub input: Input,
}

impl Painted {
    pub fn paint(&mut self, stage: &Stage) {
        match self.room {
            Some(room) => ui::paint_presenter(stage, self.frame, room, &mut self.canvas, &mut self.input),
            None => ui::paint(stage, self.frame, &mut self.canvas, &mut self.input),
        }
        self.canvas.take_uploads();
    }
}
