//! The level's name, and the choices of mode, view and search.

use emath::{Align2, Rect, Vec2, pos2, vec2};

use crate::{
    solver::Algorithm,
    stage::{Action, Mode, Overlay, TalkAction, View, ViewAction, WatchAction, words},
    ui::{
        Ui,
        canvas::{Font, Icon, Sprite, Style},
        widgets::{Look, TRAY_GAP},
    },
};

/// With less room than this, the searches share one button.
const ROOM_FOR_ALL_SEARCHES: f32 = 1850.0;

pub fn draw(ui: &mut Ui, rect: Rect) {
    let stage = ui.stage;
    let opens = |label, overlay| (label, Action::View(ViewAction::ToggleOverlay(overlay)), Look::Flat);
    let mut strip = ui.tray(
        rect.shrink2(vec2(0.0, 2.0)),
        vec![opens("Levels", Overlay::Levels), opens("More", Overlay::Menu), opens("Help", Overlay::Help)],
    );

    if stage.mode() == Mode::Watch {
        let current = ui.lane.algorithm();
        let search = |algorithm: Algorithm| {
            (algorithm.title(), Action::Watch(WatchAction::SetAlgorithm(algorithm)), Look::Tab(algorithm == current))
        };
        let mistakes = (
            "Mistakes",
            Action::View(ViewAction::ToggleOverlay(Overlay::Searches)),
            Look::Tab(ui.lane.rules().is_mistake()),
        );
        let searches = if rect.width() >= ROOM_FOR_ALL_SEARCHES {
            Algorithm::ALL.map(search).into_iter().chain([mistakes]).collect()
        } else {
            vec![(current.title(), Action::View(ViewAction::ToggleOverlay(Overlay::Searches)), Look::Primary), mistakes]
        };
        strip = ui.tray(strip, searches);
        let view = |label, view| (label, Action::SetView(view), Look::Tab(stage.view().current() == view));
        strip = ui.tray(strip, vec![view("Maze", View::Maze), view("Layers", View::Layers)]);
    } else {
        // The modes stay where they are in Watch, so that the pointer can go back and forth.
        let searches = if rect.width() >= ROOM_FOR_ALL_SEARCHES { &Algorithm::ALL[..] } else { &[ui.lane.algorithm()] };
        let labels = searches.iter().map(|algorithm| algorithm.title()).chain(["Mistakes", "Maze", "Layers"]);
        strip.max.x -= labels.map(|label| ui.button_width(label) + TRAY_GAP).sum::<f32>() + 48.0 - TRAY_GAP * 2.0;
    }
    let mode = |label, mode| (label, Action::SetMode(mode), Look::Tab(stage.mode() == mode));
    strip = ui.tray(strip, vec![mode("Watch", Mode::Watch), mode("Play", Mode::Play), mode("Edit", Mode::Edit)]);

    if let Some(place) = stage.presenting().place() {
        let back = format!("Back to beat {}", place.beat + 1);
        let row = ui.button_row(
            strip,
            Align2::LEFT_CENTER,
            0.0,
            vec![(&back, Action::Talk(TalkAction::Resume), Look::Primary)],
        );
        ui.icon_button(
            "Leave the talk",
            row.right_center() + vec2(34.0, 0.0),
            52.0,
            Icon::Close,
            Action::Talk(TalkAction::Leave),
            Look::Raised,
        );
    } else {
        title(ui, strip);
    }
}

fn title(ui: &mut Ui, strip: Rect) {
    let (document, maze) = (ui.stage.document(), ui.stage.maze());
    ui.sprite(Rect::from_center_size(strip.left_center() + vec2(28.0, 0.0), Vec2::splat(58.0)), Sprite::Bessie);
    let room = strip.with_min_x(strip.left() + 70.0);
    let style = ui.text_style(Font::Bold, 27.0).within(room.width());
    ui.text(pos2(room.left(), room.center().y - 13.0), Align2::LEFT_CENTER, &document.title(), style);

    let (state, colour) = match (document.is_edited(), document.has_changed_on_disk()) {
        (_, true) => ("changed on disk".to_owned(), ui.palette.wrong),
        (true, false) => ("not saved".to_owned(), ui.palette.m),
        (false, false) => (words::counted(maze.moves().count(), "move"), ui.palette.quiet),
    };
    let facts = format!("{} × {} · {state}", maze.rows(), maze.columns());
    let style = Style::new(Font::Regular, 19.0, colour).within(room.width());
    ui.text(pos2(room.left(), room.center().y + 16.0), Align2::LEFT_CENTER, &facts, style);
    if ui.is_hovered(strip) {
        let description = ui.figures.description(document.level());
        ui.tooltip =
            Some((strip, description.map_or(document.title(), |text| format!("{}: {text}", document.title()))));
    }
}
