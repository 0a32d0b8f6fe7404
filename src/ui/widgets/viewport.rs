//! A camera's view of the maze or the layers: where the content lands, and what the pointer does to it.

use emath::{Align2, Pos2, Rect, Vec2, pos2};

use crate::{
    stage::{Action, Camera, CameraAction, View},
    ui::{
        Gesture, Hotspot, Motion, Ui,
        canvas::Icon,
        input::bindings::ZOOM_NOTCH,
        style::{size, space},
        widgets::Look,
    },
};

const WHEEL_NOTCH: f32 = 1.25;

#[derive(Clone, Copy)]
pub struct Viewport {
    pub room: Rect,
    /// Where the whole content is, much of it perhaps outside the room.
    pub content: Rect,
    view: View,
    zoom: f32,
    closest: f32,
}

impl Viewport {
    /// `fitted` is the content's size when all of it shows.
    pub fn new(ui: &Ui, view: View, room: Rect, fitted: Vec2) -> Self {
        let Camera { zoom, centre } = ui.stage.view().camera(view);
        let size = fitted * zoom;
        let slack = (size - room.size()).max(Vec2::ZERO) / 2.0;
        let shift = ((pos2(0.5, 0.5) - centre) * size).clamp(-slack, slack);
        Self {
            room,
            content: Rect::from_center_size(room.center() + shift, size),
            view,
            zoom,
            closest: ui.stage.closest_zoom(view),
        }
    }

    /// From 0 to 1 across and down the content.
    pub fn part_at(&self, point: Pos2) -> Pos2 {
        ((point - self.content.min) / self.content.size()).to_pos2()
    }

    pub fn place(&self, part: Rect) -> Rect {
        Rect::from_min_size(self.content.lerp_inside(part.min.to_vec2()), part.size() * self.content.size())
    }

    /// Whether it zooms or pans, what was under the pointer or the fingers stays there.
    pub fn respond(&self, gesture: Gesture) -> Option<Action> {
        let factor = match gesture.motion {
            Motion::Wheel(notches) => WHEEL_NOTCH.powf(notches),
            Motion::Pinch(factor) => factor,
            Motion::Drag => 1.0,
            Motion::Press | Motion::Click | Motion::Swipe(_) => return None,
        };
        let zoom = (self.zoom * factor).clamp(1.0, self.closest);
        let offset = (gesture.at - self.room.center()) / (self.content.size() * zoom / self.zoom);
        let camera = Camera { zoom, centre: self.part_at(gesture.from) - offset };
        camera.centre.is_finite().then_some(Action::Camera(CameraAction::Set(self.view, camera)))
    }
}

/// Draws the zoom buttons at the right end of a strip, and gives the rest of it.
pub fn zoom_buttons(ui: &mut Ui, mut strip: Rect) -> Rect {
    if !ui.interactive || ui.is_compact() {
        return strip;
    }
    let buttons = [
        ("Zoom to fit", Icon::Fit, Action::Camera(CameraAction::Fit)),
        ("Zoom in", Icon::Plus, Action::Camera(CameraAction::Zoom(ZOOM_NOTCH))),
        ("Zoom out", Icon::Minus, Action::Camera(CameraAction::Zoom(1.0 / ZOOM_NOTCH))),
    ];
    for (name, icon, action) in buttons {
        strip = ui.icon_at_end(strip, name, icon, action, Look::Flat);
    }
    strip.with_max_x(strip.right() - space::SMALL)
}

/// What has no zoom buttons gets this one in a corner, once it is zoomed.
pub fn way_back_out(ui: &mut Ui, viewport: &Viewport) {
    let has_buttons = !ui.is_compact()
        && !ui.stage.is_comparing()
        && !ui.stage.shows_disc()
        && (viewport.view == View::Layers) == ui.stage.shows_layers();
    if ui.interactive && !has_buttons && viewport.zoom > 1.0 {
        let corner = Align2::RIGHT_TOP.align_size_within_rect(Vec2::splat(ui.target(size::CONTROL)), viewport.room);
        ui.icon_button(Hotspot::button("Zoom to fit", corner, CameraAction::Fit), Icon::Fit, Look::Raised);
    }
}
