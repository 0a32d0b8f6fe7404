//! Zoom and pan, in units that do not depend on the window.

use emath::{Pos2, Vec2, pos2};

use super::View;
use crate::puzzle::Step;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CameraAction {
    Set(View, Camera),
    /// Zooms the view on show by a factor.
    Zoom(f32),
    Fit,
    Pan(Step),
}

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

    /// From the whole picture it zooms towards what matters most, and from there straight in.
    pub(in crate::stage) fn zoomed(self, factor: f32, interest: Option<Pos2>) -> Self {
        let in_view = |&point: &Pos2| factor > 1.0 && (point - self.centre).abs().max_elem() <= 0.5 / self.zoom;
        Self { zoom: self.zoom * factor, centre: interest.filter(in_view).unwrap_or(self.centre) }
    }

    /// No closer than a zoom, and with nothing beyond the content in view.
    pub(in crate::stage) fn within(self, closest: f32) -> Self {
        let zoom = self.zoom.clamp(1.0, closest);
        let margin = Vec2::splat(0.5 / zoom);
        Self { zoom, centre: self.centre.clamp(margin.to_pos2(), pos2(1.0, 1.0) - margin) }
    }
}
