//! Every beat of the talk, to jump to one.

use emath::{Align2, Rect, Vec2, vec2};

use super::{most_room, pages, sheet};
use crate::{
    stage::{Beat, Place, Slide, TalkAction, View},
    ui::{
        Hotspot, Ui,
        canvas::{Font, Style},
        layout::{REST, Share::Fixed, columns, rows, span_of, square_in},
        panels::talk_bar,
        style::{radius, space, text},
        widgets::{Look, tiles},
    },
};

/// Of the wide layout.
pub const COLUMNS: usize = 4;
const CARD: Vec2 = vec2(400.0, 104.0);
const PICTURE: f32 = 56.0;

pub fn draw(ui: &mut Ui) {
    let Some(place) = ui.stage.presenting().place() else {
        return;
    };
    let (most, count) = (most_room(ui), place.talk.beats.len());
    let across = if ui.is_compact() { pages::fitting(most.x, CARD.x) } else { COLUMNS };
    let down = pages::fitting(most.y, CARD.y + space::TINY).min(count.div_ceil(across));
    let title = talk_bar::typed(place).unwrap_or_else(|| "Beats".to_owned());
    let places = sheet(ui, &title, vec2(most.x, span_of(down, CARD.y, space::MEDIUM)));
    for (index, rect) in pages::page_of(ui, places, [across, down], count) {
        card(ui, rect, place, index);
    }
}

fn kind(beat: &Beat) -> &'static str {
    match (beat.slide.as_deref(), beat.view) {
        (Some(Slide::Title { .. }), _) => "Title",
        (Some(Slide::Text { .. }), _) => "Text",
        (Some(Slide::Code { .. }), _) => "Code",
        (Some(Slide::Picture(_)), _) => "Picture",
        (Some(Slide::Link), _) => "Link",
        _ if beat.searches.len() > 1 => "Compare",
        (None, View::Maze) => "Maze",
        (None, View::Layers) => "Layers",
        (None, View::Route) => "Route",
        (None, View::FastCount) => "Fast count",
    }
}

fn card(ui: &mut Ui, rect: Rect, place: &Place, index: usize) {
    let (beat, palette) = (&place.talk.beats[index], ui.palette);
    let button = Hotspot::button(&format!("Beat {}", index + 1), rect, TalkAction::JumpTo(index));
    ui.button_base(button.with_choice(index).read_through(), Look::Option(index == place.beat));
    let [left, words] = columns(rect.shrink2(vec2(space::MEDIUM, space::SMALL)), [Fixed(PICTURE), REST], space::MEDIUM);
    let [number, picture] = rows(left, [REST, Fixed(PICTURE)], 0.0);
    let style = ui.text_style(Font::Bold, text::LARGE).tabular();
    ui.label(number, Align2::CENTER_CENTER, &(index + 1).to_string(), style);
    if beat.slide.is_some() {
        ui.fill(picture.shrink2(vec2(0.0, space::SMALL)), radius::SMALL, palette.panel);
        for (down, across) in [(0.36, 0.5), (0.5, 0.7), (0.64, 0.6)] {
            ui.line(picture.lerp_inside([0.18, down]), picture.lerp_inside([across, down]), space::TINY, palette.dim);
        }
    } else {
        tiles::thumbnail(ui, square_in(picture), &place.talk.level(&beat.level).maze, Some(&|_| false));
    }
    let [heading, rest] = rows(words, [Fixed(text::line(text::SMALL)), REST], 0.0);
    ui.label(heading, Align2::LEFT_CENTER, kind(beat), Style::new(Font::Strong, text::SMALL, palette.quiet));
    // The room may be looking, and a later caption may well tell what is hidden now.
    if ui.is_private || beat.hides_answer || !ui.figures.are_hidden() {
        let style = ui.text_style(Font::Regular, text::BODY).wrapped(rest.width(), 2);
        ui.text(rest.left_top(), Align2::LEFT_TOP, &beat.summary(), style);
    }
}
