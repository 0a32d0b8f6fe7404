//! The level's name, and the choices of mode, view and search.

use emath::{Align2, Rect, vec2};

use crate::{
    solver::Algorithm,
    stage::{Action, Mode, Overlay, TalkAction, View, ViewAction, WatchAction, words},
    ui::{
        Hotspot, Ui,
        canvas::{Font, Icon, Sprite, Style},
        layout::{
            REST,
            Share::{Fixed, Parts},
            columns, rows,
        },
        style::{space, text},
        widgets::{Labelled, Look},
    },
};

/// With less room than this, the searches share one button.
const ROOM_FOR_ALL_SEARCHES: f32 = 1850.0;

pub fn draw(ui: &mut Ui, strip: Rect) {
    let (stage, current) = (ui.stage, ui.lane.algorithm());
    let has_room = strip.width() >= ROOM_FOR_ALL_SEARCHES;
    let opens = |label, overlay, look| (label, ViewAction::ToggleOverlay(overlay).into(), look);
    let menus = [("Levels", Overlay::Levels), ("More", Overlay::Menu), ("Help", Overlay::Help)];
    let menus = menus.map(|(label, overlay)| opens(label, overlay, Look::Flat));
    let mut strip = ui.tray(strip, true, [("Share", Action::Share, Look::Flat)].into_iter().chain(menus).collect());

    let search = |algorithm: Algorithm| {
        (algorithm.title(), WatchAction::SetAlgorithm(algorithm).into(), Look::Tab(algorithm == current))
    };
    let mut searches = if has_room {
        Algorithm::ALL.map(search).into()
    } else {
        vec![opens(current.title(), Overlay::Searches, Look::Primary)]
    };
    searches.push(opens("Mistakes", Overlay::Searches, Look::Tab(ui.lane.rules().is_mistake())));

    // The modes stay where they are in Watch, so that the pointer can go back and forth.
    for buttons in [searches, views(ui)] {
        strip = ui.tray(strip, stage.mode() == Mode::Watch, buttons);
    }
    strip = ui.tray(strip, true, modes(ui));
    title_or_talk(ui, strip);
}

pub fn modes(ui: &Ui) -> Vec<Labelled<'static>> {
    let mode = |label, mode| (label, Action::SetMode(mode), Look::Tab(ui.stage.mode() == mode));
    vec![mode("Watch", Mode::Watch), mode("Play", Mode::Play), mode("Edit", Mode::Edit)]
}

pub fn views(ui: &Ui) -> Vec<Labelled<'static>> {
    let view = |label, view| (label, Action::SetView(view), Look::Tab(ui.stage.view().current() == view));
    vec![view("Maze", View::Maze), view("Layers", View::Layers)]
}

/// Off a talk's script, the way back to it stands in the title's place.
pub fn title_or_talk(ui: &mut Ui, strip: Rect) {
    if let Some(place) = ui.stage.presenting().place() {
        let strip = strip.shrink2(vec2(0.0, if ui.is_compact() { 0.0 } else { space::TINY }));
        let back = format!("Back to beat {}", place.beat + 1);
        let row =
            ui.button_row(strip, Align2::LEFT_CENTER, 0.0, vec![(&back, TalkAction::Resume.into(), Look::Primary)]);
        let [_, leave] = columns(strip, [Fixed(row.width()), Fixed(strip.height())], space::SMALL);
        ui.icon_button(Hotspot::button("Leave the talk", leave, TalkAction::Leave), Icon::Close, Look::Raised);
    } else {
        title(ui, strip);
    }
}

fn title(ui: &mut Ui, strip: Rect) {
    let (document, maze) = (ui.stage.document(), ui.stage.maze());
    let [bessie, words] = columns(strip, [Fixed(strip.height()), REST], space::MEDIUM);
    let [name, below] = rows(words, [Parts(text::HEADING), Parts(text::SMALL)], 0.0);
    ui.sprite(bessie, Sprite::Bessie);
    let style = ui.text_style(Font::Bold, text::HEADING).within(words.width());
    ui.text(name.left_center(), Align2::LEFT_CENTER, &document.title(), style);

    let (state, colour) = match (document.is_edited(), document.has_changed_on_disk()) {
        (_, true) => ("changed on disk".to_owned(), ui.palette.wrong),
        (true, false) => ("not saved".to_owned(), ui.palette.m),
        (false, false) => (words::counted(maze.moves().count(), "move"), ui.palette.quiet),
    };
    let facts = format!("{} × {} · {state}", maze.rows(), maze.columns());
    ui.label(below, Align2::LEFT_CENTER, &facts, Style::new(Font::Regular, text::SMALL, colour));
    if ui.is_hovered(strip) {
        let description = ui.figures.description(document.level());
        ui.tooltip =
            Some((strip, description.map_or(document.title(), |text| format!("{}: {text}", document.title()))));
    }
}
