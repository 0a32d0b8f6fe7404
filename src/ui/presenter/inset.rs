//! Draws a small copy of the audience's window inside the presenter's window, with exactly the same layout.

use emath::{Pos2, Rect};

use crate::{
    stage::Stage,
    ui::{
        Controls, Frame, Ui,
        layout::{self, Layout},
        panels::messages,
    },
};

/// Draws a miniature of the audience's window, whose size is `room`, in `rect`. Returns the miniature's controls, and
/// the scale factor from its coordinates to those of `outer`.
fn draw(outer: &mut Ui, rect: Rect, room: Frame, stage: &Stage, pointer: Option<Pos2>) -> (Controls, f32) {
    let (shape, scale) = layout::shape(stage, room);
    let unit = rect.width() / (room.pixels().x / scale);
    let (clip, outer_scale, screen) = (outer.clip_to(rect), outer.scale, rect / unit);
    outer.scale *= unit;
    let mut ui = Ui { panels_begun: outer.panels_begun, ..Ui::new(outer.canvas, stage, screen, shape) };
    let pointer = pointer.filter(|&pointer| rect.contains(pointer)).map(|pointer| pointer / unit);
    ui.draw_stage(&Layout::new(stage, screen, shape, None), None, pointer, None);
    messages::tooltip(&mut ui);
    let Ui { controls, panels_begun, .. } = ui;
    (outer.scale, outer.panels_begun) = (outer_scale, panels_begun);
    outer.restore_clip(clip);
    (controls, unit)
}

/// Draws a working copy of the audience's window in `rect`, which responds to the pointer and the keys as that window
/// does. Call this before adding any other control, because it replaces them all.
pub(super) fn live(ui: &mut Ui, rect: Rect, room: Frame) {
    let (controls, unit) = draw(ui, rect, room, ui.stage, ui.pointer);
    let hotspots = controls.hotspots.into_iter().map(|hotspot| hotspot.scaled_by(unit)).collect();
    ui.controls = Controls { hotspots, beat: controls.beat.map(|_| [rect; 2]), ..controls };
}

/// Draws in `rect` a non-interactive miniature of the audience's window as it would look in the app state `stage`.
pub(super) fn still(ui: &mut Ui, rect: Rect, room: Frame, stage: &Stage) {
    let first = ui.labels.len();
    draw(ui, rect, room, stage, None);
    ui.labels[first..].iter_mut().for_each(|label| label.panel = "next");
}
