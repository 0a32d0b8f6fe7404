//! What opens over the panels on demand.

pub mod beats;
mod form;
mod help;
mod levels;
mod menus;
mod pages;
mod rules;
mod share;
mod spilled;
mod why_not;

use emath::{Align2, Rect, Vec2, easing, vec2};

use crate::{
    puzzle::Step,
    stage::{Action, Overlay},
    ui::{
        Hotspot, Motion, Ui,
        canvas::{Font, Icon},
        layout::{REST, Shape, Share::Fixed, rows, table},
        style::{line, radius, size, space, text},
        widgets::{Labelled, Look},
    },
};

/// How much of the panels an overlay hides.
const VEIL: f32 = 0.95;
/// For one that speaks of what is behind it.
const THIN_VEIL: f32 = 0.7;

pub fn draw(ui: &mut Ui, overlay: &Overlay) {
    ui.begin_panel("overlay");
    ui.controls.covered = ui.controls.hotspots.len();
    let opacity = match overlay {
        // The maze is what these change.
        Overlay::Playback | Overlay::Brushes | Overlay::Size | Overlay::WhyNot(..) => 0.0,
        Overlay::Rules(_) | Overlay::Arrange | Overlay::Views | Overlay::Searches(_) | Overlay::Mistakes => THIN_VEIL,
        _ if ui.is_compact() => THIN_VEIL,
        _ => VEIL,
    };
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
        Overlay::Playback => spilled::playback(ui),
        Overlay::Gallery => spilled::gallery(ui),
        Overlay::Brushes => spilled::brushes(ui),
        Overlay::Size => spilled::size(ui),
        Overlay::Levels => levels::draw(ui),
        Overlay::Beats => beats::draw(ui),
        Overlay::Menu => menus::more(ui),
        Overlay::Views => menus::views(ui),
        Overlay::Searches(lane) => menus::searches(ui, *lane),
        Overlay::Mistakes => menus::mistakes(ui),
        Overlay::Arrange => menus::arrange(ui),
        Overlay::Dialog(dialog) => menus::dialog(ui, dialog),
        Overlay::WhyNot(board, verdict, blocker) => why_not::draw(ui, *board, verdict, *blocker),
        Overlay::Share(sharing) => share::draw(ui, *sharing),
        Overlay::Form(form) => form::draw(ui, form),
    }
}

/// What a sheet has round its content.
fn margins(ui: &Ui) -> Vec2 {
    if ui.is_compact() {
        vec2(space::MEDIUM * 2.0, size::FINGER + space::SMALL * 2.0 + space::MEDIUM)
    } else {
        vec2(space::HUGE * 2.0, size::CONTROL + space::LARGE * 2.0 + space::HUGE)
    }
}

/// The most that a sheet has room for.
fn most_room(ui: &Ui) -> Vec2 {
    let outside = if ui.is_compact() { vec2(0.0, space::SMALL) } else { Vec2::splat(space::LARGE * 2.0) };
    ui.screen.size() - outside - margins(ui)
}

/// A titled card with this much room, if there is. Gives what is left of the title's strip, and that room.
fn sheet(ui: &mut Ui, title: &str, content: Vec2) -> [Rect; 2] {
    let (rect, palette) = (sheet_place(ui, content.min(most_room(ui))), ui.palette);
    let (side, top, title_size) = if ui.is_compact() {
        (space::MEDIUM, space::SMALL, text::HEADING)
    } else {
        (space::HUGE, space::LARGE, text::TITLE)
    };
    // A compact layout's sheet has no corners where it meets the edge that it came from.
    let beyond = if ui.is_compact() && !is_form(ui) { radius::PANEL } else { 0.0 };
    ui.card(rect.with_max_y(rect.bottom() + beyond), radius::PANEL, palette.chosen, palette.panel);
    let is_light = !ui.stage.view().overlay().is_some_and(Overlay::needs_answer);
    ui.offer(Hotspot::backdrop("sheet", rect, move |gesture| {
        (is_light && gesture.motion == Motion::Swipe(Step::South)).then_some(Action::Dismiss)
    }));
    let inner = rect.shrink(side).with_min_y(rect.top() + top);
    let [strip, room] = rows(inner, [Fixed(ui.target(size::CONTROL)), REST], top);
    let strip = ui.icon_at_end(
        strip.with_max_x(strip.right() + space::SMALL),
        "Close",
        Icon::Close,
        Action::Dismiss,
        Look::Flat,
    );
    let style = ui.text_style(Font::Bold, title_size).within(strip.width());
    let style = ui.shrunk(title, style, text::SMALL);
    let title = ui.text(strip.left_center(), Align2::LEFT_CENTER, title, style);
    [strip.with_min_x(title.right()).shrink2(vec2(top, 0.0)), room]
}

/// Beside what it speaks of: the maze is on the left, and the gallery on the right.
fn wide_place(ui: &Ui) -> Align2 {
    match ui.stage.view().overlay() {
        Some(Overlay::WhyNot(..)) => Align2::RIGHT_CENTER,
        Some(Overlay::Arrange) => Align2::LEFT_CENTER,
        Some(Overlay::Views | Overlay::Searches(_) | Overlay::Mistakes) => Align2::RIGHT_TOP,
        _ => Align2::CENTER_CENTER,
    }
}

fn is_form(ui: &Ui) -> bool {
    matches!(ui.stage.view().overlay(), Some(Overlay::Form(_)))
}

/// In a compact layout it slides up from the bottom, but for a form, which a phone's keyboard would cover there.
fn sheet_place(ui: &Ui, content: Vec2) -> Rect {
    let mut size = content + margins(ui);
    // It covers the whole of the controls behind it, and not half of each.
    size.x = match ui.shape {
        Shape::Wide => size.x,
        Shape::Upright => ui.screen.width(),
        Shape::OnItsSide => size.x.max(ui.screen.width() - ui.screen.height() + space::SMALL),
    };
    let align = match ui.shape {
        Shape::Wide => return wide_place(ui).align_size_within_rect(size, ui.screen.shrink(space::LARGE)),
        _ if is_form(ui) => return Align2::CENTER_TOP.align_size_within_rect(size, ui.screen),
        Shape::Upright => Align2::CENTER_BOTTOM,
        Shape::OnItsSide => Align2::RIGHT_BOTTOM,
    };
    let opened = if ui.stage.host().reduces_motion() { 1.0 } else { easing::cubic_out(ui.stage.view().opening()) };
    align.align_size_within_rect(size, ui.screen).translate(vec2(0.0, size.y * (1.0 - opened)))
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
