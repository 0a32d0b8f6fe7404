//! The overlays for what a compact layout has no room to show: playback controls, the gallery, the move brushes and the
//! maze's size.

use emath::{Vec2, vec2};

use super::sheet;
use crate::{
    stage::{Action, DisplayAction, PanelName, WatchAction},
    ui::{
        Hotspot, Ui,
        layout::{REST, Share::Fixed, columns, rows, span_of, table},
        panels::{brushes, footer, gallery, header},
        style::{size, space},
        widgets::Look,
    },
};

const WIDTH: f32 = 456.0;
const BESIDE_SPEED_WIDTH: f32 = 190.0;
const GALLERY_SIZE: Vec2 = vec2(800.0, 760.0);
const MOVES_HEIGHT: f32 = 228.0;

/// Draws the overlay with the playback buttons, the speed, and the choices of view, search and side panel.
pub fn playback(ui: &mut Ui) {
    let (shown, detail) = (ui.stage.timeline(), ui.stage.display().detail());
    let title = shown.in_words(shown.now);
    let [_, room] = sheet(ui, &title, vec2(WIDTH, span_of(4, size::FINGER, space::SMALL)));
    let [transport, speed, choices, details] = rows(room, [REST; 4], space::SMALL);
    footer::transport(ui, transport, &shown, true);
    let [speed, beside] = columns(speed, [REST, Fixed(BESIDE_SPEED_WIDTH)], space::SMALL);
    footer::speed(ui, speed, &shown);
    let (is_mistake, is_steady) =
        (ui.stage.watch().mistake().is_some(), ui.stage.has_story() && ui.stage.moment().is_none());
    let mut places =
        table(beside, (usize::from(is_mistake) + usize::from(is_steady)).max(1), 1, space::TINY).into_iter();
    if is_steady && let Some(place) = places.next() {
        footer::guided_button(ui, place);
    }
    if is_mistake && let Some(place) = places.next() {
        let (label, action) =
            (if is_steady { "Mistake" } else { "First wrong step" }, Action::from(WatchAction::SeekFirstWrongStep));
        ui.text_button(Hotspot::button(label, place, action.chosen()), Look::Raised);
    }
    let [view, search] = columns(choices, [REST; 2], space::TINY);
    header::view_button(ui, view);
    header::search_button(ui, search);
    if ui.stage.view_on_show().leads_to_board() {
        let look = Look::raised_if(!ui.results.slots().is_empty());
        ui.text_button(Hotspot::button("Next board’s route", search, Action::SelectBy(1).chosen()), look);
    }
    let panels = [
        ("Board", None),
        ("Queue", Some(PanelName::Queue)),
        ("Code", Some(PanelName::Code)),
        ("Figures", Some(PanelName::Summary)),
    ];
    let look = |panel: Option<PanelName>| {
        if panel.is_none_or(|panel| ui.stage.can_show(panel)) { Look::Option(panel == detail) } else { Look::Disabled }
    };
    let panels =
        panels.map(|(label, panel)| (label, Action::from(DisplayAction::SetDetail(panel)).chosen(), look(panel)));
    ui.even_row(details, space::TINY, panels.into());
}

/// Draws the full list of winning boards as an overlay.
pub fn gallery(ui: &mut Ui) {
    let [strip, room] = sheet(ui, if ui.results.my_boards().is_some() { "My boards" } else { "Gallery" }, GALLERY_SIZE);
    gallery::buttons(ui, strip);
    gallery::count_and_boards(ui, room.shrink2(vec2(space::SMALL, 0.0)));
}

/// Draws the overlay in which the user chooses which move tile, such as M11, the editor paints.
pub fn brushes(ui: &mut Ui) {
    let [_, room] = sheet(ui, "Moves", vec2(WIDTH, MOVES_HEIGHT));
    brushes::move_brushes(ui, room);
}

/// Draws the overlay that resizes the maze. It is short, so that the maze and the number of wins stay visible.
pub fn size(ui: &mut Ui) {
    let [_, room] = sheet(ui, "Size", vec2(WIDTH, span_of(2, size::FINGER, space::MEDIUM)));
    brushes::resize_buttons(ui, room);
}
