//! The panel that shows a talk's slide: a title, text, code, a picture or a link.

mod code;
pub(super) mod highlight;
mod link;
mod words;

use emath::{Align2, Rect, vec2};

use crate::{
    stage::Slide,
    ui::{
        Ui,
        canvas::{Canvas, Font, Style},
        panel::Panel,
        style::{space, text},
    },
};

/// The minimum slide width, in layout units, at which text is drawn at full size. On a narrower slide it shrinks.
const FULL_WIDTH: f32 = 900.0;
/// The margin on each side of a slide, as a fraction of its width.
const SIDE_MARGIN: f32 = 0.05;

/// Returns the part of a slide's panel that lies inside its margins.
fn inside(panel: Rect) -> Rect {
    panel.shrink2(vec2(panel.width() * SIDE_MARGIN, space::HUGE.min(panel.height() * SIDE_MARGIN)))
}

/// Returns the font size `size`, reduced if `room` is too small for a full-size slide.
fn scaled_font_size(size: f32, room: Rect) -> f32 {
    (size * (room.width().min(room.height() * 1.6) / FULL_WIDTH).min(1.0).sqrt()).max(text::SMALL)
}

/// The panel that shows the current slide of a presentation.
pub static PANEL: Panel = Panel::card("slide", draw).read_aloud();

fn draw(ui: &mut Ui, panel: Rect) {
    let (room, least) = (inside(panel), ui.least_text(text::TINY));
    match ui.stage.beat().and_then(|beat| beat.slide.as_deref()) {
        Some(Slide::Title { title, subtitle }) => words::TitleSlide::fit(ui, room, title, subtitle).draw(ui),
        Some(Slide::Text { title, lines }) => words::TextSlide::fit(ui, room, title, lines, least).draw(ui),
        Some(Slide::Code { file, lines, from }) => code::CodeSlide::fit(room, file, lines, *from, least).draw(ui),
        Some(Slide::Picture(file)) => {
            if let Err(why) = ui.photo(panel.shrink(space::LARGE), file) {
                let style =
                    Style::new(Font::Strong, text::HEADING, ui.palette.wrong).wrapped(room.width(), 4).centred();
                ui.text(room.center(), Align2::CENTER_CENTER, &format!("Cannot show {}: {why}.", file.name), style);
            }
        }
        Some(Slide::Link) => link::draw(ui, room),
        None => {}
    }
}

/// Returns the font size of the smallest text on `slide` once it is fitted into `panel`, or 0 if some text would be cut
/// off. Returns `None` for a picture or a link slide.
pub fn type_size(canvas: &mut Canvas, panel: Rect, slide: &Slide) -> Option<f32> {
    let (room, least) = (inside(panel), text::TINY);
    Some(match slide {
        Slide::Title { title, subtitle } => words::TitleSlide::fit(canvas, room, title, subtitle).type_size(),
        Slide::Text { title, lines } => words::TextSlide::fit(canvas, room, title, lines, least).type_size(),
        Slide::Code { file, lines, from } => code::CodeSlide::fit(room, file, lines, *from, least).type_size(),
        Slide::Picture(_) | Slide::Link => return None,
    })
}
