//! Paints the interface into memory, for tests that have no window.

use maze_tac_toe::{
    stage::Stage,
    ui::{self, Frame, canvas::Canvas, input::Input},
};

/// An in-memory stand-in for a window: its size, what was last drawn in it, and its input state.
#[derive(Default)]
pub struct Painted {
    pub frame: Frame,
    /// The size and density of the audience's window when this is the presenter's window, or `None` when this is the
    /// main window.
    pub audience_frame: Option<Frame>,
    pub canvas: Canvas,
    pub input: Input,
}

impl Painted {
    pub fn paint(&mut self, stage: &Stage) {
        match self.audience_frame {
            Some(audience_frame) => {
                ui::paint_presenter(stage, self.frame, audience_frame, &mut self.canvas, &mut self.input)
            }
            None => ui::paint(stage, self.frame, &mut self.canvas, &mut self.input),
        }
        self.canvas.take_uploads();
    }
}
