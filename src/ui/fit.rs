//! Whether a beat fits a 4:3 projector, in type that a back row can read.

use emath::{Pos2, Rect, Vec2, vec2};

use super::{
    canvas::Canvas,
    layout,
    panels::{caption, slide},
};
use crate::stage::{Beat, BeatAction, Panel, Theme, View, words};

/// In layout units, which are the same on every such screen.
const SCREEN: Vec2 = vec2(1200.0, 900.0);
/// The least size of type: a fortieth of the height, and for a caption, the part of its usual size.
const LEAST_TYPE: f32 = 22.5;
const LEAST_CAPTION: f32 = 0.7;
/// A caption of no more bytes fits whatever they are, and is not worth measuring.
const SHORT_CAPTION: usize = 40;

/// The field of a beat that will not fit, and why.
pub fn misfit(canvas: &mut Canvas, beat: &Beat) -> Option<(&'static str, String)> {
    let inner = layout::room_on_script(Rect::from_min_size(Pos2::ZERO, SCREEN));
    let size = caption::size_in_talk(Rect::from_min_size(Pos2::ZERO, SCREEN));
    let below = if beat.caption.is_empty() { 0.0 } else { caption::two_lines(size) };
    canvas.paint([1, 1], 1.0, Theme::default(), |canvas| {
        if beat.caption.len() > SHORT_CAPTION || beat.caption.contains('\n') {
            let lines: Vec<_> = beat.caption.lines().collect();
            if caption::fit(canvas, &lines, vec2(inner.width(), below), size, 0.0).style.size < size * LEAST_CAPTION {
                return Some((
                    "caption",
                    "at 4:3 this caption has to shrink too far; move some of it to `notes`".to_owned(),
                ));
            }
        }
        let Some(shown) = &beat.slide else {
            return left_out(beat).map(|panels| ("panels", format!("at 4:3 there is no room for {panels}")));
        };
        let size = slide::type_size(canvas, inner.with_max_y(inner.bottom() - below), shown)?;
        (size < LEAST_TYPE)
            .then(|| ("slide", "at 4:3 this slide's type is too small to read; shorten or split it".to_owned()))
    })
}

/// Beside the maze and the gallery, a narrow screen has room for one more panel.
fn left_out(beat: &Beat) -> Option<String> {
    let has_columns = beat.view.shows_search()
        && beat.searches.len() == 1
        && !matches!(beat.action, BeatAction::Inspect(_))
        && !(beat.view == View::Layers && matches!(beat.action, BeatAction::Layer(_)));
    let is_crowded = has_columns && beat.panels.has(Panel::Maze) && beat.panels.has(Panel::Gallery);
    let others = [Panel::Board, Panel::Queue, Panel::Code, Panel::Summary].into_iter();
    let mut others: Vec<_> = others.filter(|&panel| is_crowded && beat.panels.has(panel)).collect();
    others.pop();
    (!others.is_empty()).then(|| words::listed(others.iter().map(|panel| format!("`{panel:?}`"))))
}
