//! The level's name, and the choices of mode, view and search.

use emath::{Align2, Rect, vec2};

use crate::{
    stage::{Action, MOST_LANES, Mode, Overlay, Stage, TalkAction, View, ViewAction, WatchAction, words},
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

/// These never change, so that the modes stay under the pointer.
const VIEW_WIDTH: f32 = 180.0;
const SEARCH_WIDTH: f32 = 210.0;

pub fn draw(ui: &mut Ui, strip: Rect) {
    let menus = [("Levels", Overlay::Levels), ("More", Overlay::Menu), ("Help", Overlay::Help)];
    let menus = menus.map(|(label, overlay)| (label, ViewAction::ToggleOverlay(overlay).into(), Look::Flat));
    let strip = ui.tray(strip, [("Share", Action::Share, Look::Flat)].into_iter().chain(menus).collect());
    let [strip, view, search] = columns(strip, [REST, Fixed(VIEW_WIDTH), Fixed(SEARCH_WIDTH)], space::SMALL);
    if ui.stage.mode() == Mode::Watch {
        view_button(ui, view.shrink2(vec2(0.0, space::TINY)));
        search_button(ui, search.shrink2(vec2(0.0, space::TINY)));
    } else if ui.stage.mode() == Mode::Edit {
        let mistake = ui.stage.watch().mistake().map(|search| words::capitalised(search.rules.habit()));
        let rect = view.union(search).shrink2(vec2(0.0, space::TINY));
        ui.menu_button(rect, "Mistake", mistake.as_deref().unwrap_or("Aim at a mistake"), Overlay::Mistakes);
    }
    let strip = ui.tray(strip.with_max_x(strip.right() - space::SMALL), modes(ui));
    title_or_talk(ui, strip);
}

pub fn view_name(stage: &Stage) -> &'static str {
    match stage.view().current() {
        _ if stage.is_comparing() => "Compare",
        View::Maze => "Maze",
        View::Layers => "Layers",
        View::Route => "Route",
        View::FastCount => "Fast count",
    }
}

pub fn view_button(ui: &mut Ui, rect: Rect) {
    ui.menu_button(rect, "View", view_name(ui.stage), Overlay::Views);
}

/// Lanes side by side each have their own, so this then changes how many there are.
pub fn search_button(ui: &mut Ui, rect: Rect) {
    let watch = ui.stage.watch();
    if ui.stage.is_comparing() {
        let label = if watch.lanes().len() < MOST_LANES { "Add a lane" } else { "Drop a lane" };
        let button = Hotspot::button(label, rect, WatchAction::SetLanes(watch.with_other_count_of_lanes()));
        ui.text_button(button.known_as("lanes"), Look::Raised);
    } else if ui.stage.shows_search() {
        ui.menu_button(rect, "Search", ui.lane.algorithm().title(), Overlay::Searches(0));
    }
}

pub fn modes(ui: &Ui) -> Vec<Labelled<'static>> {
    let mode = |label, mode| (label, Action::SetMode(mode), Look::Tab(ui.stage.mode() == mode));
    vec![mode("Watch", Mode::Watch), mode("Play", Mode::Play), mode("Edit", Mode::Edit)]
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
