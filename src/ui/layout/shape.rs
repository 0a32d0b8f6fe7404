//! Chooses the layout that a screen gets, and its scale.

use emath::{Vec2, vec2};

use crate::{stage::Stage, ui::Frame};

/// The smallest size that the wide layout fits in, in layout units. The scale is chosen to give at least this much.
const LEAST_ROOM: Vec2 = vec2(1500.0, 860.0);
/// The minimum screen size that the wide layout needs while it shows a step of a talk, in layout units.
const LEAST_TALK_ROOM: Vec2 = vec2(1200.0, 800.0);
/// The smallest size that the layout for an upright phone fits in, in layout units.
const LEAST_UPRIGHT_ROOM: Vec2 = vec2(480.0, 760.0);
/// The smallest size that the layout for a sideways phone fits in, in layout units.
const LEAST_SIDE_ROOM: Vec2 = vec2(860.0, 440.0);
const USUAL_HEIGHT: f32 = 1080.0;
/// The factor by which everything is enlarged during a talk, when controls are hidden and the audience sits far away.
const TALK_ZOOM: f32 = 1.25;
/// The length of the shorter side of an exported image that shows only one panel, in layout units.
const SOLO_SIDE: f32 = 800.0;

/// The preferred minimum size of a layout unit in the wide layout, in points (a browser's CSS pixels). The unit is
/// smaller only if the layout would not otherwise fit.
const PREFERRED_WIDE_UNIT: f32 = 2.0 / 3.0;
/// The size of a layout unit, in points (CSS pixels), below which the wide layout gives way to a compact one.
const MIN_WIDE_UNIT: f32 = 0.62;
/// The smallest window, in points (CSS pixels), in which a talk keeps the wide layout. It can be small because a talk's
/// text is larger.
const LEAST_TALK_WINDOW: Vec2 = vec2(700.0, 480.0);
/// The size of a layout unit on a phone, in points (CSS pixels). It makes the smallest text 14 points and the smallest
/// control 45.
const PHONE_UNIT: f32 = 0.75;
/// The length of a screen's shorter side, in points (CSS pixels), below which the layout for phones and tablets is
/// scaled down from one point per layout unit.
const MIN_TABLET_SIDE: f32 = 700.0;
/// The length of a screen's shorter side, in points (CSS pixels), above which the layout for phones and tablets is
/// scaled up from one point per layout unit.
const MAX_TABLET_SIDE: f32 = 860.0;
/// The ratio of width to height above which a small screen counts as held sideways.
const SIDEWAYS: f32 = 1.2;

/// The kind of layout that a screen gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// The layout for desktops and projectors.
    Wide,
    /// The compact layout in one column, for a phone or a tablet that is held upright.
    Upright,
    /// The compact layout in two columns, for a phone or a tablet that is held sideways.
    OnItsSide,
}

/// Returns the kind of layout that suits `frame`, and the number of pixels in a layout unit.
pub fn shape(stage: &Stage, frame: Frame) -> (Shape, f32) {
    let pixels = frame.pixels();
    if frame.solo.is_some() {
        return (Shape::Wide, pixels.min_elem() / SOLO_SIDE);
    }
    match frame.density {
        Some(density) if is_compact(stage, pixels / density) => compact(stage, pixels, density),
        density => {
            (Shape::Wide, wide_scale(stage, pixels, density.map_or(0.0, |density| density * PREFERRED_WIDE_UNIT)))
        }
    }
}

fn is_compact(stage: &Stage, points: Vec2) -> bool {
    let least = if stage.beat().is_some() { LEAST_TALK_WINDOW } else { LEAST_ROOM * MIN_WIDE_UNIT };
    stage.host().is_touch() || points.x < points.y || points.x < least.x || points.y < least.y
}

fn wide_scale(stage: &Stage, pixels: Vec2, least_usual: f32) -> f32 {
    let zoom = stage.display().text_scale() * if stage.beat().is_some() { TALK_ZOOM } else { 1.0 };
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
    let unit = (side / MIN_TABLET_SIDE).clamp(PHONE_UNIT, 1.0).max(side / MAX_TABLET_SIDE);
    (shape, (unit * density * stage.display().text_scale()).min((pixels / least).min_elem()))
}
