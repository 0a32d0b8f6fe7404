//! The header: the level's name, the menus, and the choices of mode, view and search.

use emath::{Align2, Rect, vec2};

use crate::{
    stage::{Action, DisplayAction, MOST_LANES, Mode, Overlay, Stage, TalkAction, WatchAction, words},
    ui::{
        Hotspot, Ui,
        canvas::{Font, Icon, Sprite, Style},
        layout::{
            REST,
            Share::{Fixed, Parts},
            columns, rows,
        },
        panel::Panel,
        style::{space, text},
        views::COMPARE,
        widgets::{Labelled, Look},
    },
};

/// The width of the View button, in layout units. It is fixed so that the mode tabs never move under the pointer.
const VIEW_WIDTH: f32 = 180.0;
/// The width of the Search button, in layout units. It is fixed so that the mode tabs never move under the pointer.
const SEARCH_WIDTH: f32 = 210.0;

/// The top bar, which shows the level's name, the mode tabs, the choices of view and search, and the menus.
pub static PANEL: Panel = Panel::bar("header", draw).read_aloud();

fn draw(ui: &mut Ui, strip: Rect) {
    let menus = [("Levels", Overlay::Levels), ("More", Overlay::Menu), ("Help", Overlay::Help)];
    let menus = menus.map(|(label, overlay)| (label, DisplayAction::ToggleOverlay(overlay).into(), Look::Flat));
    let strip = ui.tray(strip, [("Share", Action::Share, Look::Flat)].into_iter().chain(menus).collect());
    let [strip, view, search] = columns(strip, [REST, Fixed(VIEW_WIDTH), Fixed(SEARCH_WIDTH)], space::SMALL);
    if ui.stage.mode() == Mode::Watch {
        view_button(ui, view.shrink2(vec2(0.0, space::TINY)));
        search_button(ui, search.shrink2(vec2(0.0, space::TINY)));
    } else if ui.stage.mode() == Mode::Edit {
        let mistake = ui.stage.watch().mistake().map(|search| words::capitalised(search.rules.description()));
        let rect = view.union(search).shrink2(vec2(0.0, space::TINY));
        ui.menu_button(rect, "Mistake", mistake.as_deref().unwrap_or("Aim at a mistake"), Overlay::Mistakes);
    }
    let strip = ui.tray(strip.with_max_x(strip.right() - space::SMALL), modes(ui));
    title_or_talk(ui, strip, space::TINY);
}

/// Returns the name of the current view, or "Compare" if several searches are side by side.
pub fn view_name(stage: &Stage) -> &'static str {
    // The fast count's story borrows the layers' picture for its opening, but the viewer has chosen the fast count.
    let view = Some(stage.display().view()).filter(|view| !view.shows_search()).unwrap_or(stage.view_on_show());
    if stage.is_comparing() { COMPARE } else { view.title() }
}

pub fn view_button(ui: &mut Ui, rect: Rect) {
    ui.menu_button(rect, "View", view_name(ui.stage), Overlay::Views);
}

/// Draws the button that opens the menu of search algorithms. While several searches are compared side by side, each
/// has its own menu, so this button adds or removes a search instead.
pub fn search_button(ui: &mut Ui, rect: Rect) {
    let watch = ui.stage.watch();
    if ui.stage.is_comparing() {
        let label = if ui.stage.lane_count() < MOST_LANES { "Add a lane" } else { "Drop a lane" };
        let button = Hotspot::button(label, rect, WatchAction::SetLanes(watch.with_other_count_of_lanes()));
        ui.text_button(button.with_id("lanes"), Look::Raised);
    } else if ui.stage.display().view().shows_search() {
        ui.menu_button(rect, "Search", ui.lane.algorithm().title(), Overlay::Searches(0));
    }
}

/// Returns the tabs for Watch, Play and Edit, with the current mode's tab selected.
pub fn modes(ui: &Ui) -> Vec<Labelled<'static>> {
    let mode = |label, mode| (label, Action::SetMode(mode), Look::Tab(ui.stage.mode() == mode));
    vec![mode("Watch", Mode::Watch), mode("Play", Mode::Play), mode("Edit", Mode::Edit)]
}

/// Draws the level's title or, while a presentation is open, the buttons that resume it and leave it. Those buttons are
/// `inset` from the top and the bottom of `strip`.
pub fn title_or_talk(ui: &mut Ui, strip: Rect, inset: f32) {
    if let Some(place) = ui.stage.presenting().place() {
        let strip = strip.shrink2(vec2(0.0, inset));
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
    ui.fitted(name.left_center(), Align2::LEFT_CENTER, &document.title(), style);

    let (size, style) = (format!("{} × {}", maze.rows(), maze.columns()), ui.quiet_style(Font::Regular, text::SMALL));
    let with_moves = format!("{size} · {}", words::counted(maze.moves().count(), "move cell"));
    let (facts, colour) = match (document.is_edited(), ui.stage.open_set()) {
        (false, Some(open)) => (format!("Level {} of {}", open.index + 1, open.set.levels().len()), style.colour),
        _ if document.has_changed_on_disk() => (format!("{size} · changed on disk"), ui.palette.wrong),
        (true, _) => (format!("{size} · not saved"), ui.palette.m),
        _ if ui.measure(&with_moves, style).x <= below.width() => (with_moves, style.colour),
        _ => (size, style.colour),
    };
    ui.label(below, Align2::LEFT_CENTER, &facts, Style { colour, ..style });
    if ui.is_hovered(strip) {
        let description = ui.results.description(document.level());
        ui.tooltip =
            Some((strip, description.map_or(document.title(), |text| format!("{}: {text}", document.title()))));
    }
}
