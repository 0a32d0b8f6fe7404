//! A stage drawn small, laid out just as the room's window lays it out.

use emath::{Pos2, Rect};

use crate::{
    stage::Stage,
    ui::{
        Controls, Frame, Ui,
        layout::{self, Layout},
        panels::messages,
    },
};

/// Gives its controls, and how many of the outer layout's units one of its own is.
fn draw(outer: &mut Ui, rect: Rect, room: Frame, stage: &Stage, pointer: Option<Pos2>) -> (Controls, f32) {
    let (shape, scale) = layout::shape(stage, room);
    let unit = rect.width() / (room.pixels().x / scale);
    let (clip, outer_scale, screen) = (outer.clip_to(rect), outer.scale, rect / unit);
    outer.scale *= unit;
    let mut ui = Ui { panels_begun: outer.panels_begun, ..Ui::new(outer.canvas, stage, screen, shape) };
    let pointer = pointer.filter(|&pointer| rect.contains(pointer)).map(|pointer| pointer / unit);
    ui.draw_stage(&Layout::new(stage, screen, shape, None), pointer, None);
    messages::tooltip(&mut ui);
    let Ui { controls, panels_begun, .. } = ui;
    (outer.scale, outer.panels_begun) = (outer_scale, panels_begun);
    outer.restore_clip(clip);
    (controls, unit)
}

/// It answers the pointer and the keys as the room's window does. It must be the first to offer anything.
pub(super) fn live(ui: &mut Ui, rect: Rect, room: Frame) {
    let (controls, unit) = draw(ui, rect, room, ui.stage, ui.pointer);
    let hotspots = controls.hotspots.into_iter().map(|hotspot| hotspot.in_units(unit)).collect();
    ui.controls = Controls { hotspots, beat: controls.beat.map(|_| [rect; 2]), ..controls };
}

pub(super) fn still(ui: &mut Ui, rect: Rect, room: Frame, stage: &Stage) {
    let first = ui.labels.len();
    draw(ui, rect, room, stage, None);
    ui.labels[first..].iter_mut().for_each(|label| label.panel = "next");
}
