//! The user interface: draws a `Stage` as a picture, and turns input into actions.

pub mod canvas;
mod controls;
mod fit;
pub mod input;
mod layout;
mod movement;
mod outline;
mod palette;
mod panel;
mod panels;
mod presenter;
mod spotlight;
mod style;
mod views;
mod widgets;

use std::ops::{Deref, DerefMut};

use emath::{Pos2, Rect, Vec2, vec2};

pub use controls::{Button, ControlId, Controls, Gesture, Hotspot, Motion, Role};
pub use fit::{fit_problem, misfit};
pub use outline::{OutlineItem, outline};
pub use palette::Palette;
pub use presenter::paint_presenter;
pub use views::has_maze_shape;

use crate::stage::{LaneView, PanelName, Pose, Stage, VisibleResults};
use canvas::{Canvas, Colour};
use input::Input;
use layout::{Layout, LayoutStyle, Shape};
use movement::Movement;
use panels::{flights, job, messages, overlays, talk_bar};

/// The size, the pixel density and the content of the image to draw, for a window or an export.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Frame {
    /// The width and the height, in pixels.
    pub size: [u32; 2],
    /// The one panel that fills the whole picture, for use on a slide, or `None` for the usual layout.
    pub solo: Option<PanelName>,
    /// The number of pixels in a point (a browser's CSS pixel). It is `None` for an export, which always gets the wide
    /// layout.
    pub density: Option<f32>,
}

impl Frame {
    fn pixels(self) -> Vec2 {
        vec2(self.size[0].max(1) as f32, self.size[1].max(1) as f32)
    }
}

/// The context that panels draw with: the canvas, the app's state, and the controls that have been added so far.
pub(crate) struct Ui<'a> {
    canvas: &'a mut Canvas,
    stage: &'a Stage,
    /// The search that is being drawn. Several searches, called lanes, can be shown side by side.
    lane: LaneView<'a>,
    /// The results of the search that is being drawn, without any that would give away the answer while it is hidden.
    results: VisibleResults<'a>,
    /// Where to draw Bessie, the cow who walks the maze, for the search that is being drawn.
    pose: Pose,
    screen: Rect,
    style: LayoutStyle,
    /// The pointer's position in layout units. It is `None` while drawing something that the pointer cannot reach.
    pointer: Option<Pos2>,
    /// Whether panels have buttons. They have none while a step of a talk is shown, or when one panel fills the image.
    interactive: bool,
    /// Whether one panel fills the whole picture.
    solo: bool,
    /// Whether this is the presenter's window, which the audience does not see.
    is_private: bool,
    controls: Controls,
    panels_begun: usize,
    /// The control that has the keyboard focus. It is `None` if none has, or if the focus is on a choice in a menu or a
    /// dialog.
    focus: Option<ControlId>,
    landmarks: flights::Landmarks,
    tooltip: Option<(Rect, String)>,
}

impl<'a> Ui<'a> {
    fn new(canvas: &'a mut Canvas, stage: &'a Stage, screen: Rect, shape: Shape) -> Self {
        Self {
            canvas,
            stage,
            lane: stage.primary_lane(),
            results: stage.results(),
            pose: stage.primary_lane().pose(),
            screen,
            style: LayoutStyle::new(stage, screen, shape),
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

    /// Draws the panels, and then the overlays and messages above them. `shows_bar` says whether a talk's control bar
    /// is visible, and `None` leaves the bar's controls out altogether.
    /// `by_viewer` is the change of view that the viewer has begun, if one is under way.
    fn draw_stage(
        &mut self,
        layout: &Layout,
        by_viewer: Option<&Movement>,
        pointer: Option<Pos2>,
        shows_bar: Option<bool>,
    ) {
        let (stage, screen, overlay) = (self.stage, self.screen, self.stage.public_overlay());
        self.interactive = stage.beat().is_none() && !self.solo;
        self.pointer = if self.interactive && overlay.is_none() { pointer } else { None };
        let by_story = stage.change_of_view().map(|(before, progress)| Movement { before, progress });
        match by_story.as_ref().or(by_viewer) {
            Some(movement) => movement::draw(self, layout, movement),
            None => layout.placements.iter().for_each(|&placement| spotlight::draw_panel(self, placement)),
        }
        self.select_lane(stage.primary_lane().index);
        flights::draw(self);

        // Whatever is drawn above the panels responds to the pointer, even when the panels do not.
        (self.pointer, self.interactive) = (if overlay.is_none() { pointer } else { None }, true);
        if stage.beat().is_some() && self.style.has_talk_bar {
            talk_bar::draw(self, shows_bar);
        }
        if stage.beat().is_some() && overlay.is_none() {
            let room = if self.style.has_talk_bar {
                screen.with_max_y(screen.bottom() - talk_bar::HEIGHT)
            } else {
                Rect::NOTHING
            };
            (self.controls.beat, self.controls.stay_shown) = (Some([screen, room]), !self.style.has_talk_bar);
            talk_bar::pointer(self);
        }
        messages::problem(self, layout.body);
        self.pointer = pointer;
        if let Some(overlay) = overlay {
            overlays::draw(self, overlay);
        }
        job::of_beat(self, layout.body);
        let below = job::draw(self, layout.body);
        messages::notice(self, below);
    }

    /// Returns `size`, raised if necessary to the layout's minimum size for a control. On a small screen that minimum
    /// suits a finger.
    fn target(&self, size: f32) -> f32 {
        size.max(self.style.least_target)
    }

    /// Returns the font size `size`, raised if necessary to the smallest that the layout allows.
    fn least_text(&self, size: f32) -> f32 {
        size.max(self.style.text.least)
    }

    /// Draws a ring around the control that has the keyboard focus, and shows its tooltip.
    fn draw_focus_ring(&mut self, input: &Input) {
        let Some(Hotspot { rect, tooltip, .. }) = input.focused_among(self.stage, &self.controls).cloned() else {
            return;
        };
        let colour = self.palette.waiting;
        self.ring(rect, style::radius::CONTROL, colour);
        if self.tooltip.is_none() && self.focus.is_some() {
            self.tooltip = tooltip.map(|text| (rect, text));
        }
    }

    /// Makes later drawing use the search (lane) with this index among those shown side by side, if it exists.
    fn select_lane(&mut self, index: usize) {
        if index != self.lane.index
            && let Some(lane) = self.stage.lanes().nth(index)
        {
            (self.lane, self.results, self.pose) = (lane, lane.results(), lane.pose());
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

/// Draws the app's state, `stage`, on `canvas`, and hands the frame's controls to `input`, which must belong to the
/// same window.
pub fn paint(stage: &Stage, frame: Frame, canvas: &mut Canvas, input: &mut Input) {
    let (shape, scale) = layout::shape(stage, frame);
    let screen = Rect::from_min_size(Pos2::ZERO, frame.pixels() / scale);
    let layout = Layout::new(stage, screen, shape, frame.solo);
    // Exports and beats are not animated, so that they look the same whatever was shown before them.
    let may_move = frame.density.is_some() && stage.beat().is_none() && !stage.host().reduces_motion();
    input.transition.follow(stage, may_move);
    let controls = canvas.paint(frame.size, scale, stage.display().theme(), |canvas| {
        if stage.presenting().place().is_some_and(|place| place.is_blank) {
            canvas.picture.background = Colour::hex(0).linear();
            return Controls { beat: Some([screen, Rect::NOTHING]), ..Controls::default() };
        }
        let is_awake = input.is_awake(stage);
        let mut ui =
            Ui { solo: frame.solo.is_some(), focus: input.focus(stage), ..Ui::new(canvas, stage, screen, shape) };
        let shows_bar = is_awake || ui.focus.is_some();
        let pointer = if is_awake { input.pointer_at(scale) } else { None };
        ui.draw_stage(&layout, input.transition.movement(), pointer, Some(shows_bar));
        if input.shows_focus(stage) {
            ui.draw_focus_ring(input);
        }
        messages::tooltip(&mut ui);
        ui.controls
    });
    if input.offer(Controls { scale, ..controls }) {
        paint(stage, frame, canvas, input);
    }
}

/// Returns the direction of `step` on the screen, as a vector of length 1.
fn unit_step(step: crate::puzzle::Step) -> emath::Vec2 {
    let (down, right) = step.offset();
    emath::vec2(right.into(), down.into())
}
