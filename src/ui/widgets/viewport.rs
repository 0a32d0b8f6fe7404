//! Zooming and panning of the maze or the layers: where the content is drawn, and how gestures move the camera.

use emath::{Align2, Pos2, Rect, Vec2, pos2};

use crate::{
    stage::{Action, Camera, CameraAction, CameraKind},
    ui::{
        Gesture, Hotspot, Motion, Ui,
        canvas::Icon,
        input::bindings::ZOOM_NOTCH,
        style::{size, space},
        widgets::Look,
    },
};

/// The factor by which one notch of the mouse wheel changes the zoom.
const WHEEL_NOTCH: f32 = 1.25;

/// An area of the screen that shows content which can be zoomed and panned.
#[derive(Clone, Copy)]
pub struct Viewport {
    pub room: Rect,
    /// The rectangle of the whole content, which extends beyond `room` when zoomed in.
    pub content: Rect,
    kind: CameraKind,
    zoom: f32,
    /// The maximum zoom factor.
    closest: f32,
}

impl Viewport {
    /// Makes a viewport that shows content in `room` through the camera `kind`. `fitted` is the content's size when
    /// fully zoomed out.
    pub fn new(ui: &Ui, kind: CameraKind, room: Rect, fitted: Vec2) -> Self {
        let Camera { zoom, centre } = ui.stage.display().camera(kind);
        let size = fitted * zoom;
        let slack = (size - room.size()).max(Vec2::ZERO) / 2.0;
        let shift = ((pos2(0.5, 0.5) - centre) * size).clamp(-slack, slack);
        Self {
            room,
            content: Rect::from_center_size(room.center() + shift, size),
            kind,
            zoom,
            closest: ui.stage.closest_zoom(kind),
        }
    }

    /// Returns whether the viewport is zoomed in by the camera of a story or a beat, and not by the viewer.
    pub fn is_moved_by_story(&self, ui: &Ui) -> bool {
        let is_directed = ui.stage.beat().is_some() || (ui.stage.moment().is_some() && ui.stage.guide().has_camera());
        self.kind == CameraKind::Maze && self.zoom > 1.0 && is_directed
    }

    /// Converts a point on the screen to a position in the content, from 0 to 1 across and down.
    pub fn part_at(&self, point: Pos2) -> Pos2 {
        ((point - self.content.min) / self.content.size()).to_pos2()
    }

    /// Converts a rectangle in the content, from 0 to 1 across and down, to a rectangle on the screen.
    pub fn place(&self, part: Rect) -> Rect {
        Rect::from_min_size(self.content.lerp_inside(part.min.to_vec2()), part.size() * self.content.size())
    }

    /// Returns the action that zooms or pans the camera for `gesture`, if any. The point of the content that was under
    /// the pointer or the fingers stays under them.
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
        camera.centre.is_finite().then_some(Action::Camera(CameraAction::Set(self.kind, camera)))
    }
}

/// Draws the zoom buttons at the right end of `strip`, if the layout has them, and returns the rest of the strip.
pub fn zoom_buttons(ui: &mut Ui, mut strip: Rect) -> Rect {
    if !ui.interactive || !ui.style.panel.has_tools {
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

/// Draws a "Zoom to fit" button in the corner of a viewport that is zoomed in and has no zoom buttons of its own.
pub fn zoom_to_fit_button(ui: &mut Ui, viewport: &Viewport) {
    let has_buttons = ui.style.panel.has_tools
        && !ui.stage.is_comparing()
        && !ui.stage.shows_disc()
        && (viewport.kind == CameraKind::Layers) == ui.stage.shows_layers();
    if ui.interactive && !has_buttons && viewport.zoom > 1.0 && !viewport.is_moved_by_story(ui) {
        let corner = Align2::RIGHT_TOP.align_size_within_rect(Vec2::splat(ui.target(size::CONTROL)), viewport.room);
        ui.icon_button(Hotspot::button("Zoom to fit", corner, CameraAction::Fit), Icon::Fit, Look::Raised);
    }
}
