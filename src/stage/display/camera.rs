//! The zoom and the pan of a picture, in units that do not depend on the window's size.

use emath::{Pos2, Vec2, lerp, pos2};

use crate::puzzle::Step;

/// Which picture a camera zooms and pans: the maze, or the diagram of all reachable boards. Every view that draws that
/// picture shares the camera.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CameraKind {
    Maze,
    Layers,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CameraAction {
    Set(CameraKind, Camera),
    /// Multiplies the current view's zoom by this factor.
    Zoom(f32),
    Fit,
    Pan(Step),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The magnification. At 1, the whole picture fits in its panel.
    pub zoom: f32,
    /// The point of the picture that is in the middle of the panel, from 0 to 1 across and down the picture.
    pub centre: Pos2,
}

impl Default for Camera {
    fn default() -> Self {
        Self { zoom: 1.0, centre: pos2(0.5, 0.5) }
    }
}

impl Camera {
    /// Returns the camera that is `part` of the way to `to`. The edges of the picture move evenly, so whatever both
    /// cameras show stays in view.
    pub(in crate::stage) fn towards(self, to: Self, part: f32) -> Self {
        if part >= 1.0 || self == to {
            return to;
        }
        Self { zoom: 1.0 / lerp(1.0 / self.zoom..=1.0 / to.zoom, part), centre: self.centre.lerp(to.centre, part) }
    }

    /// Returns the camera panned just far enough to bring `point` well inside the view.
    pub(in crate::stage) fn showing(self, point: Pos2) -> Self {
        let reach = Vec2::splat(0.35 / self.zoom);
        Self { centre: self.centre.clamp(point - reach, point + reach), ..self }
    }

    /// Returns the camera with its zoom multiplied by `factor`. When zooming in, the camera centres on `target` if that
    /// point is in view, and otherwise keeps its centre.
    pub(in crate::stage) fn zoomed(self, factor: f32, target: Option<Pos2>) -> Self {
        let in_view = |&point: &Pos2| factor > 1.0 && (point - self.centre).abs().max_elem() <= 0.5 / self.zoom;
        Self { zoom: self.zoom * factor, centre: target.filter(in_view).unwrap_or(self.centre) }
    }

    /// Returns the camera with its zoom limited to between 1 and `max_zoom`, and panned so that nothing outside the
    /// picture is in view.
    pub(in crate::stage) fn within(self, max_zoom: f32) -> Self {
        let zoom = self.zoom.clamp(1.0, max_zoom);
        let margin = Vec2::splat(0.5 / zoom);
        Self { zoom, centre: self.centre.clamp(margin.to_pos2(), pos2(1.0, 1.0) - margin) }
    }
}
