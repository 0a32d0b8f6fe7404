//! Which layout a screen gets, and at what scale.

use emath::{Vec2, vec2};

use crate::{stage::Stage, ui::Frame};

/// In layout units. Each layout holds in this much room, and the scale is chosen so that there is no less.
const LEAST_ROOM: Vec2 = vec2(1500.0, 860.0);
const LEAST_TALK_ROOM: Vec2 = vec2(1200.0, 800.0);
const LEAST_UPRIGHT_ROOM: Vec2 = vec2(480.0, 760.0);
const LEAST_SIDE_ROOM: Vec2 = vec2(860.0, 440.0);
const USUAL_HEIGHT: f32 = 1080.0;
/// A talk has no controls to make room for, and a back row to reach.
const TALK_ZOOM: f32 = 1.25;
const SOLO_SIDE: f32 = 800.0;

/// The rest are in points, which are a browser's CSS pixels.
/// A unit of the wide layout is no smaller than the first if there is room, and never smaller than the second.
const WIDE_UNITS: (f32, f32) = (2.0 / 3.0, 0.62);
/// A talk's type is larger, so it keeps the wide layout down to this window.
const LEAST_TALK_WINDOW: Vec2 = vec2(700.0, 480.0);
/// On a phone, this makes the smallest text 14 points and the smallest target 45.
const PHONE_UNIT: f32 = 0.75;
/// A compact layout's unit is a point on screens whose shorter side is between these.
const TABLET_SIDES: (f32, f32) = (700.0, 860.0);
/// A screen is on its side if its width is more than this many heights.
const SIDEWAYS: f32 = 1.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Wide,
    /// The compact layouts: one column, and two.
    Upright,
    OnItsSide,
}

/// With the pixels in a layout unit.
pub fn shape(stage: &Stage, frame: Frame) -> (Shape, f32) {
    let pixels = frame.pixels();
    if frame.solo.is_some() {
        return (Shape::Wide, pixels.min_elem() / SOLO_SIDE);
    }
    match frame.density {
        Some(density) if is_compact(stage, pixels / density) => compact(stage, pixels, density),
        density => (Shape::Wide, wide_scale(stage, pixels, density.map_or(0.0, |density| density * WIDE_UNITS.0))),
    }
}

fn is_compact(stage: &Stage, points: Vec2) -> bool {
    let least = if stage.beat().is_some() { LEAST_TALK_WINDOW } else { LEAST_ROOM * WIDE_UNITS.1 };
    stage.host().is_touch() || points.x < points.y || points.x < least.x || points.y < least.y
}

fn wide_scale(stage: &Stage, pixels: Vec2, least_usual: f32) -> f32 {
    let zoom = stage.view().text_scale() * if stage.beat().is_some() { TALK_ZOOM } else { 1.0 };
    let usual = (pixels.x / LEAST_ROOM.x).min(pixels.y / USUAL_HEIGHT).max(least_usual);
    let least = if stage.beat().is_some() && stage.public_overlay().is_none() { LEAST_TALK_ROOM } else { LEAST_ROOM };
    (usual * zoom).min((pixels / least).min_elem())
}

fn compact(stage: &Stage, pixels: Vec2, density: f32) -> (Shape, f32) {
    let (shape, least) = if pixels.x > pixels.y * SIDEWAYS {
        (Shape::OnItsSide, LEAST_SIDE_ROOM)
    } else {
        (Shape::Upright, LEAST_UPRIGHT_ROOM)
    };
    let side = pixels.min_elem() / density;
    let unit = (side / TABLET_SIDES.0).clamp(PHONE_UNIT, 1.0).max(side / TABLET_SIDES.1);
    (shape, (unit * density * stage.view().text_scale()).min((pixels / least).min_elem()))
}
