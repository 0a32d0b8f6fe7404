//! What opens over the panels on demand.

mod form;
mod help;
mod levels;
mod menus;
mod why_not;

use emath::{Align2, Rect, Vec2, pos2, vec2};

use crate::{
    stage::{Action, Overlay},
    ui::{
        Hotspot, Motion, Ui,
        canvas::{Font, Icon},
        panels::messages,
        widgets::{Look, PANEL_RADIUS},
    },
};

const TITLE_HEIGHT: f32 = 84.0;
const INSET: f32 = 32.0;

pub fn draw(ui: &mut Ui) {
    let Some(overlay) = ui.stage.view().overlay() else {
        return;
    };
    ui.begin_panel("overlay");
    ui.controls.covered = ui.controls.hotspots.len();
    let (screen, veil) = (ui.screen, ui.palette.background.with_opacity(0.95));
    ui.fill(screen.expand(2.0), 0.0, veil);
    // What has been typed, or a question that needs an answer, is not lost to a stray click.
    let is_light = !overlay.needs_answer();
    ui.offer(Hotspot::backdrop("outside", screen, move |gesture| {
        (is_light && gesture.motion == Motion::Click).then_some(Action::Dismiss)
    }));
    ui.controls.choice_columns = 1;
    match overlay {
        Overlay::Help => help::draw(ui),
        Overlay::Levels => levels::draw(ui),
        Overlay::Menu => menus::more(ui),
        Overlay::Searches => menus::searches(ui),
        Overlay::Arrange => menus::arrange(ui),
        Overlay::Dialog(dialog) => menus::dialog(ui, dialog),
        Overlay::WhyNot(board, verdict) => why_not::draw(ui, *board, verdict),
        Overlay::Form(form) => form::draw(ui, form),
    }
}

/// A titled card in the middle of the screen, with this much room if there is. Gives that room.
fn sheet(ui: &mut Ui, title: &str, content: Vec2) -> Rect {
    let size = (content + vec2(INSET * 2.0, TITLE_HEIGHT + INSET)).min(ui.screen.size() - Vec2::splat(32.0));
    let (rect, palette) = (Rect::from_center_size(ui.screen.center(), size), ui.palette);
    messages::card(ui, rect, PANEL_RADIUS, palette.chosen, palette.panel);
    ui.offer(Hotspot::backdrop("sheet", rect, |_| None));
    let middle = rect.top() + TITLE_HEIGHT / 2.0 + 2.0;
    let style = ui.text_style(Font::Bold, 31.0).within(rect.width() - 130.0);
    ui.text(pos2(rect.left() + INSET, middle), Align2::LEFT_CENTER, title, style);
    ui.icon_button("Close", pos2(rect.right() - INSET - 14.0, middle), 48.0, Icon::Close, Action::Dismiss, Look::Flat);
    rect.shrink(INSET).with_min_y(rect.top() + TITLE_HEIGHT)
}

/// Offers an action to the arrow keys, and gives its place among the choices.
fn add_choice(ui: &mut Ui, action: Action) -> usize {
    ui.controls.choices.push(action);
    ui.controls.choices.len() - 1
}
