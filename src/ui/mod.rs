//! A stage becomes a picture, and input becomes actions.

pub mod canvas;
mod controls;
mod fit;
pub mod input;
mod layout;
mod outline;
mod palette;
mod panels;
mod presenter;
mod style;
mod widgets;

use std::ops::{Deref, DerefMut};

use emath::{Pos2, Rect, Vec2, vec2};

pub use controls::{Button, ControlId, Controls, Gesture, Hotspot, Motion, Role};
pub use fit::misfit;
pub use outline::{OutlineItem, outline};
pub use palette::Palette;
pub use presenter::paint_presenter;

use crate::stage::{Figures, LaneView, Panel, Pose, Stage};
use canvas::{Canvas, Colour};
use input::Input;
use layout::{Layout, Shape};
use panels::{flights, job, messages, overlays, talk_bar};

/// The shape of a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Frame {
    /// In pixels.
    pub size: [u32; 2],
    /// One panel that fills the picture, for a slide.
    pub solo: Option<Panel>,
    /// Pixels in a point, which is a browser's CSS pixel. An export has none, and so always the wide layout.
    pub density: Option<f32>,
}

impl Frame {
    fn pixels(self) -> Vec2 {
        vec2(self.size[0].max(1) as f32, self.size[1].max(1) as f32)
    }
}

/// A canvas with the stage that is being drawn on it.
pub(crate) struct Ui<'a> {
    canvas: &'a mut Canvas,
    stage: &'a Stage,
    /// The lane that is being drawn, with its figures and its Bessie.
    lane: LaneView<'a>,
    figures: Figures<'a>,
    pose: Pose,
    screen: Rect,
    shape: Shape,
    /// In layout units. It is `None` for whatever cannot be reached.
    pointer: Option<Pos2>,
    /// Whether panels have buttons. They have none on a talk's script or alone on a slide.
    interactive: bool,
    solo: bool,
    /// Whether only the speaker sees it.
    is_private: bool,
    controls: Controls,
    panels_begun: usize,
    /// The control that Tab has come to, unless that is one of an overlay's choices.
    focus: Option<ControlId>,
    landmarks: flights::Landmarks,
    tooltip: Option<(Rect, String)>,
}

impl<'a> Ui<'a> {
    fn new(canvas: &'a mut Canvas, stage: &'a Stage, screen: Rect, shape: Shape) -> Self {
        Self {
            canvas,
            stage,
            lane: stage.lead(),
            figures: stage.figures(),
            pose: stage.lead().pose(),
            screen,
            shape,
            pointer: None,
            interactive: true,
            solo: false,
            is_private: false,
            controls: Controls { choice_columns: overlays::beats::COLUMNS, ..Controls::default() },
            panels_begun: 0,
            focus: None,
            landmarks: flights::Landmarks::default(),
            tooltip: None,
        }
    }

    /// The panels, and all that lies over them. A talk's controls are left out, or else shown or unseen.
    fn draw_stage(&mut self, layout: &Layout, pointer: Option<Pos2>, shows_bar: Option<bool>) {
        let (stage, screen, overlay) = (self.stage, self.screen, self.stage.public_overlay());
        self.interactive = stage.beat().is_none() && !self.solo;
        self.pointer = pointer.filter(|_| self.interactive && overlay.is_none());
        for &(part, rect) in &layout.parts {
            panels::draw(self, part, rect);
        }
        self.turn_to(stage.lead().index);
        flights::draw(self);

        // What lies over the panels always answers the pointer.
        (self.pointer, self.interactive) = (pointer.filter(|_| overlay.is_none()), true);
        if stage.beat().is_some() && !self.is_compact() {
            talk_bar::draw(self, shows_bar);
        }
        if stage.beat().is_some() && overlay.is_none() {
            let room =
                if self.is_compact() { Rect::NOTHING } else { screen.with_max_y(screen.bottom() - talk_bar::HEIGHT) };
            (self.controls.beat, self.controls.stay_shown) = (Some([screen, room]), self.is_compact());
            talk_bar::pointer(self);
        }
        messages::problem(self, layout.body);
        self.pointer = pointer;
        overlay.into_iter().for_each(|overlay| overlays::draw(self, overlay));
        job::of_beat(self, layout.body);
        let below = job::draw(self, layout.body);
        messages::notice(self, below);
    }

    fn is_compact(&self) -> bool {
        self.shape != Shape::Wide
    }

    /// The size of a control, which in a compact layout is at least a finger's.
    fn target(&self, size: f32) -> f32 {
        if self.is_compact() { size.max(style::size::FINGER) } else { size }
    }

    /// The least that text may shrink to, where it would like to go down to `size`.
    fn least_text(&self, size: f32) -> f32 {
        if self.is_compact() { size.max(style::text::SMALL) } else { size }
    }
    fn ring_focus(&mut self, input: &Input) {
        let Some(Hotspot { rect, tooltip, .. }) = input.focused_among(self.stage, &self.controls).cloned() else {
            return;
        };
        let colour = self.palette.waiting;
        self.ring(rect, style::radius::CONTROL, colour);
        self.tooltip = self.tooltip.take().or(tooltip.filter(|_| self.focus.is_some()).map(|text| (rect, text)));
    }

    fn turn_to(&mut self, index: usize) {
        if index != self.lane.index
            && let Some(lane) = self.stage.lanes().nth(index)
        {
            (self.lane, self.figures, self.pose) = (lane, lane.figures(), lane.pose());
        }
    }
}

impl Deref for Ui<'_> {
    type Target = Canvas;

    fn deref(&self) -> &Canvas {
        self.canvas
    }
}

impl DerefMut for Ui<'_> {
    fn deref_mut(&mut self) -> &mut Canvas {
        self.canvas
    }
}

/// Paints a stage, and offers its controls to the input of the same window.
pub fn paint(stage: &Stage, frame: Frame, canvas: &mut Canvas, input: &mut Input) {
    let (shape, scale) = layout::shape(stage, frame);
    let screen = Rect::from_min_size(Pos2::ZERO, frame.pixels() / scale);
    let mut layout = Layout::new(stage, screen, shape, frame.solo);
    // An export and a talk's beat are the same however they are reached.
    input
        .movement
        .apply(&mut layout, frame.density.is_some() && stage.beat().is_none() && !stage.host().reduces_motion());
    let controls = canvas.paint(frame.size, scale, stage.view().theme(), |canvas| {
        if stage.presenting().place().is_some_and(|place| place.is_blank) {
            canvas.picture.background = Colour::hex(0).linear();
            return Controls { beat: Some([screen, Rect::NOTHING]), ..Controls::default() };
        }
        let is_awake = input.is_awake(stage);
        let mut ui =
            Ui { solo: frame.solo.is_some(), focus: input.focus(stage), ..Ui::new(canvas, stage, screen, shape) };
        let shows_bar = is_awake || ui.focus.is_some();
        ui.draw_stage(&layout, input.pointer_at(scale).filter(|_| is_awake), Some(shows_bar));
        if input.shows_focus(stage) {
            ui.ring_focus(input);
        }
        messages::tooltip(&mut ui);
        ui.controls
    });
    if input.offer(Controls { scale, ..controls }) {
        paint(stage, frame, canvas, input);
    }
}

/// A step on the screen, one unit long.
fn unit_step(step: crate::puzzle::Step) -> emath::Vec2 {
    let (down, right) = step.offset();
    emath::vec2(right.into(), down.into())
}
