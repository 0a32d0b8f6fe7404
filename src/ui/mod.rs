//! A stage becomes a picture, and input becomes actions.

pub mod canvas;
mod controls;
pub mod input;
mod layout;
mod outline;
mod palette;
mod panels;
mod style;
mod widgets;

use std::ops::{Deref, DerefMut};

use emath::{Pos2, Rect, vec2};

pub use controls::{Button, ControlId, Controls, Gesture, Hotspot, Motion, Role};
pub use outline::{OutlineItem, outline};
pub use palette::Palette;

use crate::stage::{Figures, LaneView, Panel, Pose, Stage};
use canvas::{Canvas, Colour};
use input::Input;
use layout::Layout;
use panels::{flights, job, messages, overlays, talk_bar};

/// The shape of a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    /// In pixels.
    pub size: [u32; 2],
    /// One panel that fills the picture, for a slide.
    pub solo: Option<Panel>,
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
    /// In layout units. It is `None` for whatever cannot be reached.
    pointer: Option<Pos2>,
    /// Whether panels have buttons. They have none on a talk's script or alone on a slide.
    interactive: bool,
    solo: bool,
    controls: Controls,
    panels_begun: usize,
    /// The control that Tab has come to, unless that is one of an overlay's choices.
    focus: Option<ControlId>,
    landmarks: flights::Landmarks,
    tooltip: Option<(Rect, String)>,
}

impl Ui<'_> {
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
    let pixels = vec2(frame.size[0].max(1) as f32, frame.size[1].max(1) as f32);
    let scale = layout::scale(stage, pixels, frame.solo.is_some());
    let controls = canvas.paint(frame.size, scale, stage.view().theme(), |canvas| {
        if stage.presenting().place().is_some_and(|place| place.is_blank) {
            canvas.picture.background = Colour::hex(0).linear();
            return Controls::default();
        }
        let is_awake = input.is_awake(stage);
        let pointer = input.pointer_at(scale).filter(|_| is_awake);
        let interactive = stage.beat().is_none() && frame.solo.is_none();
        let mut ui = Ui {
            canvas,
            stage,
            lane: stage.lead(),
            figures: stage.figures(),
            pose: stage.lead().pose(),
            screen: Rect::from_min_size(Pos2::ZERO, pixels / scale),
            pointer: pointer.filter(|_| interactive && stage.view().overlay().is_none()),
            interactive,
            solo: frame.solo.is_some(),
            controls: Controls::default(),
            panels_begun: 0,
            focus: input.focus(stage),
            landmarks: flights::Landmarks::default(),
            tooltip: None,
        };
        let layout = Layout::new(stage, ui.screen, frame.solo);
        for &(part, rect) in &layout.parts {
            panels::draw(&mut ui, part, rect);
        }
        ui.turn_to(0);
        flights::draw(&mut ui);

        // What lies over the panels always answers the pointer.
        (ui.pointer, ui.interactive) = (pointer.filter(|_| stage.view().overlay().is_none()), true);
        if stage.beat().is_some() {
            talk_bar::draw(&mut ui, is_awake || input.focus(stage).is_some());
        }
        messages::problem(&mut ui, layout.body);
        ui.pointer = pointer;
        overlays::draw(&mut ui);
        let below = job::draw(&mut ui, layout.body);
        messages::notice(&mut ui, below);
        ui.ring_focus(input);
        messages::tooltip(&mut ui);
        ui.controls
    });
    input.offer(Controls { scale, ..controls });
}
