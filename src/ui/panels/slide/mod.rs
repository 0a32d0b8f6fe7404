//! A beat's slide.

mod code;
mod highlight;
mod link;
mod words;

use emath::{Align2, Rect, vec2};

use crate::{
    stage::Slide,
    ui::{
        Ui,
        canvas::{Canvas, Font, Style},
        style::{space, text},
    },
};

/// A slide's type is at its full size in a room this wide.
const FULL_WIDTH: f32 = 900.0;
const SIDE_MARGIN: f32 = 0.05;

fn inside(panel: Rect) -> Rect {
    panel.shrink2(vec2(panel.width() * SIDE_MARGIN, space::HUGE.min(panel.height() * SIDE_MARGIN)))
}

/// A size of type, or less in a small room.
fn sized(size: f32, room: Rect) -> f32 {
    (size * (room.width().min(room.height() * 1.6) / FULL_WIDTH).min(1.0).sqrt()).max(text::SMALL)
}

pub fn draw(ui: &mut Ui, panel: Rect) {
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

/// The size of a slide's smallest type in a panel, which is 0 if some of it is cut. Some slides have none to fit.
pub fn type_size(canvas: &mut Canvas, panel: Rect, slide: &Slide) -> Option<f32> {
    let (room, least) = (inside(panel), text::TINY);
    Some(match slide {
        Slide::Title { title, subtitle } => words::TitleSlide::fit(canvas, room, title, subtitle).type_size(),
        Slide::Text { title, lines } => words::TextSlide::fit(canvas, room, title, lines, least).type_size(),
        Slide::Code { file, lines, from } => code::CodeSlide::fit(room, file, lines, *from, least).type_size(),
        Slide::Picture(_) | Slide::Link => return None,
    })
}
