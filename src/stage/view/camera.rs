//! Zoom, pan and scroll, in units that do not depend on the window.

use emath::{Pos2, Vec2, pos2, vec2};

use crate::{
    puzzle::{Cell, Step},
    stage::{Mode, Stage, View},
};

/// The fewest cells, or halves of layer cards, that zooming in leaves in view.
const CLOSEST: f32 = 3.0;
const SCROLL_SECONDS: f32 = 0.22;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// 1 fits everything.
    pub zoom: f32,
    /// What is in the middle of the panel, from 0 to 1 across and down the content.
    pub centre: Pos2,
}

impl Default for Camera {
    fn default() -> Self {
        Self { zoom: 1.0, centre: pos2(0.5, 0.5) }
    }
}

impl Camera {
    /// Moved no further than it takes to have a point well in view.
    pub(in crate::stage) fn showing(self, point: Pos2) -> Self {
        let reach = Vec2::splat(0.35 / self.zoom);
        Self { centre: self.centre.clamp(point - reach, point + reach), ..self }
    }
}

impl Stage {
    pub fn camera(&self, view: View) -> Camera {
        if view == View::Layers { self.layers_camera } else { self.maze_camera }
    }

    pub fn closest_zoom(&self, view: View) -> f32 {
        let across = match view {
            View::Maze => self.maze().rows().max(self.maze().columns()),
            View::Layers => self.layers().rows() * 2,
        };
        (across as f32 / CLOSEST).max(1.0)
    }

    pub(in crate::stage) fn set_camera(&mut self, view: View, camera: Camera) {
        let zoom = camera.zoom.clamp(1.0, self.closest_zoom(view));
        let margin = Vec2::splat(0.5 / zoom);
        let camera = Camera { zoom, centre: camera.centre.clamp(margin.to_pos2(), pos2(1.0, 1.0) - margin) };
        *(if view == View::Layers { &mut self.layers_camera } else { &mut self.maze_camera }) = camera;
    }

    fn view_on_show(&self) -> View {
        if self.shows_layers() { View::Layers } else { View::Maze }
    }

    /// The middle of a cell, as a camera's centre.
    pub(in crate::stage) fn point_of(&self, cell: Cell) -> Pos2 {
        pos2(
            (f32::from(cell.column) + 0.5) / self.maze().columns() as f32,
            (f32::from(cell.row) + 0.5) / self.maze().rows() as f32,
        )
    }

    /// From the whole picture it zooms towards what matters most, and from there straight in.
    pub(in crate::stage) fn zoom(&mut self, factor: f32) {
        let view = self.view_on_show();
        let Camera { zoom, centre } = self.camera(view);
        let bessie = self.pose().state;
        let interest = match (view, self.mode, &self.inspection) {
            (View::Layers, ..) => {
                self.layers().slot(self.layer.unwrap_or(bessie.board)).map_or(centre, |slot| slot.center())
            }
            (_, Mode::Edit, _) => self.point_of(self.editor.cursor),
            (_, _, Some(inspection)) => self.point_of(inspection.cell),
            _ => self.point_of(bessie.cell),
        };
        let in_view = (interest - centre).abs().max_elem() <= 0.5 / zoom;
        self.set_camera(
            view,
            Camera { zoom: zoom * factor, centre: if in_view && factor > 1.0 { interest } else { centre } },
        );
    }

    pub(in crate::stage) fn pan(&mut self, step: Step) {
        let view = self.view_on_show();
        let (camera, (rows, columns)) = (self.camera(view), step.offset());
        self.set_camera(
            view,
            Camera { centre: camera.centre + vec2(columns.into(), rows.into()) * 0.25 / camera.zoom, ..camera },
        );
    }
}

/// A scroll position in a list of boards, whatever number of them a row holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Anchor {
    /// This many boards are above the top.
    Top(f32),
    /// This board is in the middle row.
    Middle(usize),
    /// This board is in the last whole row.
    Bottom(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scroll {
    pub from: Anchor,
    pub to: Anchor,
    progress: f32,
}

impl Default for Scroll {
    fn default() -> Self {
        Self::at(Anchor::Top(0.0))
    }
}

impl Scroll {
    pub fn at(anchor: Anchor) -> Self {
        Self { from: anchor, to: anchor, progress: 1.0 }
    }

    /// How much of the way from `from` to `to` has been gone.
    pub fn eased(self) -> f32 {
        emath::easing::cubic_out(self.progress)
    }

    pub(in crate::stage) fn ease(&mut self, from: Anchor, to: Anchor) {
        *self = if from == to { Self::at(to) } else { Self { from, to, progress: 0.0 } };
    }

    pub(in crate::stage) fn ease_to(&mut self, to: Anchor) {
        if to != self.to {
            self.ease(self.to, to);
        }
    }

    pub(in crate::stage) fn tick(&mut self, seconds: f32) {
        self.progress += seconds / SCROLL_SECONDS;
        if self.progress >= 1.0 {
            *self = Self::at(self.to);
        }
    }

    pub(in crate::stage) fn is_moving(self) -> bool {
        self.progress < 1.0
    }
}
