//! A stage becomes a picture, and the hotspots that answer the pointer. Panels keep nothing between frames.

mod board;
mod board_list;
mod controls;
mod flights;
mod footer;
mod gallery;
mod header;
mod layers;
mod layout;
mod legend;
mod maze;
mod messages;
mod overlays;
mod stairs;
mod summary;
mod talk_bar;
mod tiles;
mod tools;
mod viewport;
mod visits;
mod walker;
mod widgets;
mod workings;

use std::ops::{Deref, DerefMut};

use emath::{Pos2, Rect, vec2};

pub use controls::{Controls, Gesture, Hotspot, Motion};

use super::canvas::{Canvas, Colour};
use crate::stage::{Panel, Pose, Stage};
use layout::{Layout, Part};

/// What decides the picture besides the stage.
#[derive(Clone, Debug, Default)]
pub struct Surroundings {
    /// In pixels.
    pub size: [u32; 2],
    /// In pixels.
    pub pointer: Option<Pos2>,
    pub pointer_is_awake: bool,
    /// One panel that fills the picture, for a slide.
    pub solo: Option<Panel>,
}

/// A canvas with the stage that is being drawn on it.
struct Ui<'a> {
    canvas: &'a mut Canvas,
    stage: &'a Stage,
    pose: Pose,
    screen: Rect,
    /// In layout units. It is `None` for whatever cannot be reached.
    pointer: Option<Pos2>,
    /// Whether panels have buttons. They have none on a talk's script or alone on a slide.
    interactive: bool,
    solo: bool,
    controls: Controls,
    landmarks: flights::Landmarks,
    tooltip: Option<(Rect, String)>,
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

pub fn paint(canvas: &mut Canvas, stage: &Stage, surroundings: &Surroundings) -> Controls {
    let pixels = vec2(surroundings.size[0].max(1) as f32, surroundings.size[1].max(1) as f32);
    let scale = layout::scale(stage, pixels, surroundings.solo.is_some());
    canvas.paint(surroundings.size, scale, stage.theme, |canvas| {
        if stage.show.as_ref().is_some_and(|show| show.blank) {
            canvas.picture.background = Colour::hex(0).linear();
            return Controls::default();
        }
        let is_awake = stage.show.is_none() || surroundings.pointer_is_awake;
        let pointer = surroundings.pointer.filter(|_| is_awake).map(|pixels| pixels / scale);
        let interactive = stage.cue().is_none() && surroundings.solo.is_none();
        let mut ui = Ui {
            canvas,
            stage,
            pose: stage.pose(),
            screen: Rect::from_min_size(Pos2::ZERO, pixels / scale),
            pointer: pointer.filter(|_| interactive && stage.overlay.is_none()),
            interactive,
            solo: surroundings.solo.is_some(),
            controls: Controls::default(),
            landmarks: flights::Landmarks::default(),
            tooltip: None,
        };
        let layout = Layout::new(stage, ui.screen, surroundings.solo);
        for &(part, rect) in &layout.parts {
            draw_part(&mut ui, part, rect);
        }
        flights::draw(&mut ui);

        // What lies over the panels always answers the pointer.
        (ui.pointer, ui.interactive) = (pointer.filter(|_| stage.overlay.is_none()), true);
        if stage.cue().is_some() && is_awake {
            talk_bar::draw(&mut ui);
        }
        messages::problem(&mut ui, layout.body);
        ui.pointer = pointer;
        overlays::draw(&mut ui);
        messages::notice(&mut ui, layout.body);
        messages::tooltip(&mut ui);
        ui.controls
    })
}

fn draw_part(ui: &mut Ui, part: Part, rect: Rect) {
    let (name, draw): (_, fn(&mut Ui, Rect)) = match part {
        Part::Header => ("header", header::draw),
        Part::Maze => ("maze", maze::draw),
        Part::Layers => ("layers", layers::draw),
        Part::Board => ("board", board::draw),
        Part::Queue => ("queue", workings::queue),
        Part::Code => ("code", workings::code),
        Part::Summary => ("summary", summary::draw),
        Part::Visits => ("visits", visits::draw),
        Part::Brushes => ("brushes", tools::brushes),
        Part::Walk => ("walk", tools::walk),
        Part::Gallery => ("gallery", gallery::draw),
        Part::Caption => ("caption", messages::caption),
        Part::Footer => ("footer", footer::draw),
    };
    ui.panel = name;
    if !matches!(part, Part::Header | Part::Caption) {
        let colour = ui.palette.panel;
        ui.fill(rect, widgets::PANEL_RADIUS, colour);
    }
    draw(ui, rect);
}
