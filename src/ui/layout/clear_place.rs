//! Finds a place for something that floats over the panels, such as a tooltip, where it covers nothing important.

use emath::{Pos2, Rect, Vec2, pos2};

use crate::ui::style::space;

/// The gap that is kept between a floating card and whatever it avoids, in layout units.
const MARGIN: f32 = space::SMALL;

/// Returns the rectangle of `size` inside `screen` that is nearest to `wanted` and clear of all `obstacles`. If there is
/// no such place, it returns the one that covers least of them. The second value is the area that is covered.
pub fn clear_place(screen: Rect, size: Vec2, wanted: Pos2, obstacles: &[Rect]) -> (Rect, f32) {
    // The nearest clear place is the wanted one, or else it touches an obstacle or an edge, so only those are tried.
    let centres = |axis: usize| {
        let (reach, least) = (size[axis] / 2.0 + MARGIN, screen.min[axis] + size[axis] / 2.0);
        let most = (screen.max[axis] - size[axis] / 2.0).max(least);
        let beside = obstacles.iter().flat_map(|rect| [rect.min[axis] - reach, rect.max[axis] + reach]);
        let mut centres: Vec<_> = beside.chain([wanted[axis]]).map(|at| at.clamp(least, most).round()).collect();
        centres.sort_by(|a, b| (a - wanted[axis]).abs().total_cmp(&(b - wanted[axis]).abs()));
        centres.dedup();
        centres
    };
    let (across, mut best) = (centres(0), (f32::INFINITY, f32::INFINITY, wanted));
    for y in centres(1) {
        let strip = Rect::from_x_y_ranges(screen.x_range(), y - size.y / 2.0..=y + size.y / 2.0);
        let in_strip: Vec<_> = obstacles.iter().filter(|rect| rect.intersects(strip)).collect();
        for centre in across.iter().map(|&x| pos2(x, y)) {
            let distance = centre.distance(wanted);
            if best.0 == 0.0 && distance >= best.1 {
                break;
            }
            let place = Rect::from_center_size(centre, size);
            let overlaps = in_strip.iter().map(|rect| rect.intersect(place)).filter(Rect::is_positive);
            let covered: f32 = overlaps.map(|overlap| overlap.area()).sum();
            if (covered, distance) < (best.0, best.1) {
                best = (covered, distance, centre);
            }
        }
    }
    (Rect::from_center_size(best.2, size), best.0)
}
