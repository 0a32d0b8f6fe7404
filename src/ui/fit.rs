//! Checks that a beat of a talk fits a 4:3 projector, in text that the back row can read.

use emath::{Pos2, Rect, Vec2, vec2};

use super::{
    canvas::Canvas,
    layout,
    panels::{caption, slide},
};
use crate::stage::{Beat, Theme};

/// The size of a 4:3 screen in layout units, which is the same at every resolution.
const SCREEN: Vec2 = vec2(1200.0, 900.0);
/// The smallest readable font size on a slide, in layout units. It is a fortieth of the screen's height.
const MIN_FONT_SIZE: f32 = 22.5;
/// The smallest size that a caption may shrink to, as a fraction of its usual size.
const MIN_CAPTION_SCALE: f32 = 0.7;
/// A one-line caption of at most this many bytes always fits, so it is not measured.
const SHORT_CAPTION: usize = 40;

/// Checks that `beat`, one step of a talk, is readable on a 4:3 screen. Returns the name of the field that does not fit
/// and a message for the talk's author, or `None` if everything fits.
pub fn fit_problem(canvas: &mut Canvas, beat: &Beat) -> Option<(&'static str, String)> {
    let inner = layout::wide::room_on_script(Rect::from_min_size(Pos2::ZERO, SCREEN));
    let size = caption::size_in_talk(Rect::from_min_size(Pos2::ZERO, SCREEN));
    let below = if beat.caption.is_empty() { 0.0 } else { caption::two_lines(size) };
    canvas.paint([1, 1], 1.0, Theme::default(), |canvas| {
        if beat.caption.len() > SHORT_CAPTION || beat.caption.contains('\n') {
            let lines: Vec<_> = beat.caption.lines().collect();
            if caption::fit(canvas, &lines, vec2(inner.width(), below), size, 0.0).style.size < size * MIN_CAPTION_SCALE
            {
                return Some((
                    "caption",
                    "at 4:3 this caption has to shrink too far; move some of it to `notes`".to_owned(),
                ));
            }
        }
        let shown = beat.slide.as_deref()?;
        let size = slide::type_size(canvas, inner.with_max_y(inner.bottom() - below), shown)?;
        (size < MIN_FONT_SIZE)
            .then(|| ("slide", "at 4:3 this slide's type is too small to read; shorten or split it".to_owned()))
    })
}

/// Says why `beat` would not be readable on a 4:3 screen, or returns `None` if it would be.
pub fn misfit(beat: &Beat) -> Option<String> {
    fit_problem(&mut Canvas::default(), beat).map(|(_, why)| why)
}
