//! The overlays: menus, forms and other cards that open over the panels. The card of an overlay is called a sheet.

pub mod beats;
mod compact_sheets;
mod form;
mod guess;
mod help;
mod keys;
mod levels;
mod menus;
mod more;
mod pages;
mod rules;
mod sets;
mod share;
mod why_not;

use emath::{Align2, Rect, Vec2, vec2};

use crate::{
    puzzle::Step,
    stage::{Action, Overlay},
    ui::{
        Hotspot, Motion, Ui,
        canvas::{Font, Icon},
        layout::{REST, Share::Fixed, rows, table},
        style::{line, radius, size, space, text},
        widgets::{Labelled, Look},
    },
};

/// The opacity, from 0 to 1, of the lighter backdrop that is used when the panels should stay visible behind an
/// overlay.
const THIN_VEIL: f32 = 0.7;

/// Draws `overlay` over the panels, on a backdrop that dims them and takes their input.
pub fn draw(ui: &mut Ui, overlay: &Overlay) {
    ui.begin_panel("overlay");
    ui.controls.covered = ui.controls.hotspots.len();
    let opacity = match overlay {
        // These overlays change what the maze shows, or ask about it, so the maze is not dimmed.
        Overlay::Playback | Overlay::Brushes | Overlay::Size | Overlay::WhyNot(..) | Overlay::Guess => 0.0,
        Overlay::Rules(_) | Overlay::Arrange | Overlay::Views | Overlay::Searches(_) | Overlay::Mistakes => THIN_VEIL,
        _ => ui.style.sheet.veil,
    };
    let (screen, veil) = (ui.screen, ui.palette.background.with_opacity(opacity));
    ui.fill(screen.expand(line::THIN), 0.0, veil);
    // What has been typed, or a question that needs an answer, is not lost to a stray click.
    let is_dismissible = !overlay.needs_answer();
    ui.offer(Hotspot::backdrop("outside", screen, move |gesture| {
        (is_dismissible && gesture.motion == Motion::Click).then_some(Action::Dismiss)
    }));
    ui.controls.choice_columns = 1;
    match overlay {
        Overlay::Help => help::draw(ui),
        Overlay::Keys if ui.style.sheet.lists_keys => keys::draw(ui),
        // The window has been made too small for the list of keys since it was opened.
        Overlay::Keys => help::draw(ui),
        Overlay::Introduction(introduction) => rules::introduction(ui, introduction),
        Overlay::Rules(win) => rules::card(ui, *win),
        Overlay::Guess => guess::card(ui),
        Overlay::Playback => compact_sheets::playback(ui),
        Overlay::Gallery => compact_sheets::gallery(ui),
        Overlay::Brushes => compact_sheets::brushes(ui),
        Overlay::Size => compact_sheets::size(ui),
        Overlay::Levels => levels::draw(ui),
        Overlay::SetLevels => sets::levels(ui),
        Overlay::OwnSet => sets::own_set(ui),
        Overlay::Picking => sets::picking(ui),
        Overlay::SetResult => sets::result(ui),
        Overlay::Beats => beats::draw(ui),
        Overlay::Menu => more::draw(ui),
        Overlay::Commands(group) => more::draw_group(ui, *group),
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

/// Returns the size of the largest content that an overlay's card can hold on this screen.
fn largest_content_size(ui: &Ui) -> Vec2 {
    ui.style.sheet.largest_content_size(ui.screen)
}

/// Draws an overlay's card with a title and a Close button, large enough for `content` if the screen allows. Returns
/// the free part of the title's strip, and the rectangle for the content.
fn sheet(ui: &mut Ui, title: &str, content: Vec2) -> [Rect; 2] {
    sheet_with_title_share(ui, title, content, 1.0)
}

/// Draws a card as [`sheet`] does, but its title takes at most the fraction `share` of its strip.
fn sheet_with_title_share(ui: &mut Ui, title: &str, content: Vec2, share: f32) -> [Rect; 2] {
    let (style, palette) = (ui.style.sheet, ui.palette);
    let ([rect, card], top) = (style.place(ui.stage, ui.screen, content), style.title_margin);
    ui.card(card, radius::PANEL, palette.chosen, palette.panel);
    let is_dismissible = !ui.stage.display().overlay().is_some_and(Overlay::needs_answer);
    ui.offer(Hotspot::backdrop("sheet", rect, move |gesture| {
        (is_dismissible && gesture.motion == Motion::Swipe(Step::South)).then_some(Action::Dismiss)
    }));
    let inner = rect.shrink(style.side_margin).with_min_y(rect.top() + top);
    let [strip, room] = rows(inner, [Fixed(ui.target(size::CONTROL)), REST], top);
    let strip = ui.icon_at_end(
        strip.with_max_x(strip.right() + space::SMALL),
        "Close",
        Icon::Close,
        Action::Dismiss,
        Look::Flat,
    );
    let style = ui.text_style(Font::Bold, style.title_size).within(strip.width() * share);
    let style = ui.shrunk(title, style, text::SMALL);
    let title = ui.text(strip.left_center(), Align2::LEFT_CENTER, title, style);
    [strip.with_min_x(title.right()).shrink2(vec2(top, 0.0)), room]
}

/// Adds `action` to the choices that the arrow keys move through, and returns its index among them.
fn add_choice(ui: &mut Ui, action: Action) -> usize {
    ui.controls.choices.push(action);
    ui.controls.choices.len() - 1
}

/// Draws buttons of equal width across `strip`, and adds them to the choices that the arrow keys move through.
fn choice_row(ui: &mut Ui, strip: Rect, buttons: Vec<Labelled>) {
    for (rect, (label, action, look)) in table(strip, buttons.len(), 1, space::SMALL).into_iter().zip(buttons) {
        let index = add_choice(ui, action.clone());
        ui.text_button(Hotspot::button(label, rect, action).with_choice(index), look);
    }
}
