//! What opens over the panels on demand.

mod form;
mod help;
mod levels;
mod menus;
mod rules;
mod share;
mod why_not;

use emath::{Align2, Rect, Vec2, vec2};

use crate::{
    stage::{Action, Overlay},
    ui::{
        Hotspot, Motion, Ui,
        canvas::{Font, Icon},
        layout::{REST, Share::Fixed, rows, table},
        style::{line, radius, size, space, text},
        widgets::{Labelled, Look},
    },
};

/// How much of the panels an overlay hides.
const VEIL: f32 = 0.95;
/// For one that speaks of what is behind it.
const THIN_VEIL: f32 = 0.7;

pub fn draw(ui: &mut Ui) {
    let Some(overlay) = ui.stage.view().overlay() else {
        return;
    };
    ui.begin_panel("overlay");
    ui.controls.covered = ui.controls.hotspots.len();
    let opacity = if matches!(overlay, Overlay::Rules(_)) { THIN_VEIL } else { VEIL };
    let (screen, veil) = (ui.screen, ui.palette.background.with_opacity(opacity));
    ui.fill(screen.expand(line::THIN), 0.0, veil);
    // What has been typed, or a question that needs an answer, is not lost to a stray click.
    let is_light = !overlay.needs_answer();
    ui.offer(Hotspot::backdrop("outside", screen, move |gesture| {
        (is_light && gesture.motion == Motion::Click).then_some(Action::Dismiss)
    }));
    ui.controls.choice_columns = 1;
    match overlay {
        Overlay::Help => help::draw(ui),
        Overlay::Introduction(introduction) => rules::introduction(ui, introduction),
        Overlay::Rules(win) => rules::card(ui, *win),
        Overlay::Levels => levels::draw(ui),
        Overlay::Menu => menus::more(ui),
        Overlay::Searches => menus::searches(ui),
        Overlay::Arrange => menus::arrange(ui),
        Overlay::Dialog(dialog) => menus::dialog(ui, dialog),
        Overlay::WhyNot(board, verdict) => why_not::draw(ui, *board, verdict),
        Overlay::Share(sharing) => share::draw(ui, *sharing),
        Overlay::Form(form) => form::draw(ui, form),
    }
}

/// A titled card in the middle of the screen, with this much room if there is.
/// Gives what is left of the title's strip, and that room.
fn sheet(ui: &mut Ui, title: &str, content: Vec2) -> [Rect; 2] {
    let margins = vec2(space::HUGE * 2.0, size::CONTROL + space::LARGE * 2.0 + space::HUGE);
    let size = (content + margins).min(ui.screen.shrink(space::LARGE).size());
    let (rect, palette) = (Rect::from_center_size(ui.screen.center(), size), ui.palette);
    ui.card(rect, radius::PANEL, palette.chosen, palette.panel);
    ui.offer(Hotspot::backdrop("sheet", rect, |_| None));
    let inner = rect.shrink(space::HUGE).with_min_y(rect.top() + space::LARGE);
    let [strip, room] = rows(inner, [Fixed(size::CONTROL), REST], space::LARGE);
    let strip = ui.icon_at_end(
        strip.with_max_x(strip.right() + space::SMALL),
        "Close",
        Icon::Close,
        Action::Dismiss,
        Look::Flat,
    );
    let style = ui.text_style(Font::Bold, text::TITLE).within(strip.width());
    let title = ui.text(strip.left_center(), Align2::LEFT_CENTER, title, style);
    [strip.with_min_x(title.right()).shrink2(vec2(space::LARGE, 0.0)), room]
}

/// Offers an action to the arrow keys, and gives its place among the choices.
fn add_choice(ui: &mut Ui, action: Action) -> usize {
    ui.controls.choices.push(action);
    ui.controls.choices.len() - 1
}

/// Equal buttons across a strip, which the arrow keys come to.
fn choice_row(ui: &mut Ui, strip: Rect, buttons: Vec<Labelled>) {
    for (rect, (label, action, look)) in table(strip, buttons.len(), 1, space::SMALL).into_iter().zip(buttons) {
        let index = add_choice(ui, action.clone());
        ui.text_button(Hotspot::button(label, rect, action).with_choice(index), look);
    }
}
