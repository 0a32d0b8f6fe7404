//! The sheets for what a compact layout has no room for: the search's controls, the gallery and the brushes.

use emath::{Vec2, vec2};

use super::sheet;
use crate::{
    stage::{Action, Panel, View, ViewAction, WatchAction},
    ui::{
        Hotspot, Ui,
        layout::{REST, Share::Fixed, columns, rows, span_of},
        panels::{brushes, footer, gallery, header},
        style::{size, space},
        widgets::Look,
    },
};

const WIDTH: f32 = 456.0;
const DEPARTURE_WIDTH: f32 = 180.0;
const GALLERY: Vec2 = vec2(800.0, 760.0);
const MOVES_HEIGHT: f32 = 228.0;

pub fn playback(ui: &mut Ui) {
    let (shown, detail) = (ui.stage.timeline(), ui.stage.view().detail());
    let title = shown.in_words(shown.now);
    let [_, room] = sheet(ui, &title, vec2(WIDTH, span_of(4, size::FINGER, space::SMALL)));
    let [transport, speed, choices, details] = rows(room, [REST; 4], space::SMALL);
    footer::transport(ui, transport, &shown);
    let [speed, departure] = columns(speed, [REST, Fixed(DEPARTURE_WIDTH)], space::SMALL);
    footer::speed(ui, speed, &shown);
    if ui.stage.lanes().any(|lane| lane.rules().is_mistake()) {
        ui.text_button(
            Hotspot::button("First wrong step", departure, Action::from(WatchAction::SeekDeparture).chosen()),
            Look::Raised,
        );
    }
    let [view, search] = columns(choices, [REST; 2], space::TINY);
    header::view_button(ui, view);
    header::search_button(ui, search);
    if ui.stage.view_on_show() == View::Route {
        let look = Look::raised_if(!ui.figures.slots().is_empty());
        ui.text_button(Hotspot::button("Next board’s route", search, Action::SelectBy(1).chosen()), look);
    }
    let panels = [
        ("Board", None),
        ("Queue", Some(Panel::Queue)),
        ("Code", Some(Panel::Code)),
        ("Figures", Some(Panel::Summary)),
    ];
    let look = |panel: Option<Panel>| {
        if panel.is_none_or(|panel| ui.stage.can_show(panel)) { Look::Option(panel == detail) } else { Look::Idle }
    };
    let panels = panels.map(|(label, panel)| (label, Action::from(ViewAction::SetDetail(panel)).chosen(), look(panel)));
    ui.even_row(details, space::TINY, panels.into());
}

pub fn gallery(ui: &mut Ui) {
    let [strip, room] = sheet(ui, if ui.figures.my_boards().is_some() { "My boards" } else { "Gallery" }, GALLERY);
    gallery::buttons(ui, strip);
    gallery::count_and_boards(ui, room.shrink2(vec2(space::SMALL, 0.0)));
}

pub fn brushes(ui: &mut Ui) {
    let [_, room] = sheet(ui, "Moves", vec2(WIDTH, MOVES_HEIGHT));
    brushes::every_move(ui, room);
}

/// It is low, so that the maze and the count stay in view.
pub fn size(ui: &mut Ui) {
    let [_, room] = sheet(ui, "Size", vec2(WIDTH, span_of(2, size::FINGER, space::MEDIUM)));
    brushes::resizing(ui, room);
}
