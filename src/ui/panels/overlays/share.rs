//! Share: a link to the level on show, and its QR code.

use emath::{Align2, Rect, pos2, vec2};

use super::{choice_row, most_room, sheet};
use crate::{
    link,
    stage::{Action, Effect, FormKind, Sharing, ViewAction},
    ui::{
        Ui,
        canvas::{Font, Style},
        layout::{REST, Shape, Share::Fixed, columns, rows, span_of, square_in},
        style::{line, radius, size, space, text},
        widgets::Look,
    },
};

/// The words and the buttons beside the code.
const SIDE: f32 = 480.0;
/// Upright, what the words have under the code.
const WORDS_HEIGHT: f32 = 136.0;
const LINK_LINES: usize = 6;
/// Someone at the back might type a link of this many characters.
const SHORT_LINK: usize = 90;

pub fn draw(ui: &mut Ui, sharing: Sharing) {
    let (stage, page) = (ui.stage, ui.stage.host().page());
    let link = link::write(&stage.shared_scene(sharing), page);
    let buttons = span_of(3, ui.target(size::ROW), space::SMALL);
    // For a back row, the code is as large as the screen allows.
    let most = most_room(ui);
    let [code, side] = if ui.shape == Shape::Upright {
        let below = buttons + WORDS_HEIGHT;
        let [_, room] = sheet(ui, "Share", vec2(most.x, most.x + below));
        rows(room, [REST, Fixed(below)], space::MEDIUM)
    } else {
        let [_, room] = sheet(ui, "Share", vec2(most.y + space::HUGE + SIDE, most.y));
        columns(room, [REST, Fixed(SIDE)], space::HUGE)
    };
    if page.is_none() {
        no_code(
            ui,
            code,
            "A QR code needs the address of the app’s page. To get one, run web/serve, or host what web/build writes.",
        );
    } else if !ui.qr_code(code, &link) {
        no_code(ui, code, "This link is too long for a QR code. Copy it instead.");
    }
    let [words, buttons] = rows(side, [REST, Fixed(buttons)], space::MEDIUM);
    describe(ui, words, &link);
    choices(ui, buttons, sharing, link);
}

fn no_code(ui: &mut Ui, room: Rect, why: &str) {
    let (room, edge) = (square_in(room), ui.palette.faint);
    ui.stroke(room, radius::PANEL, line::THIN, edge);
    let style = ui
        .text_style(Font::Regular, if ui.is_compact() { text::BODY } else { text::HEADING })
        .wrapped(room.width() * 0.8, 9)
        .centred();
    ui.text(room.center(), Align2::CENTER_CENTER, why, style);
}

fn describe(ui: &mut Ui, room: Rect, link: &str) {
    let (document, page) = (ui.stage.document(), ui.stage.host().page());
    let warning = if page.is_some_and(|page| page.is_local()) {
        "This address opens only on this device."
    } else if !link::is_whole(document.level()) {
        "The link cuts the name or description short."
    } else {
        ""
    };
    let (title_size, size, gap) = if ui.is_compact() {
        (text::LARGE, text::SMALL, space::TINY)
    } else {
        (text::TITLE, if link.len() <= SHORT_LINK { text::HEADING } else { text::BODY }, space::MEDIUM)
    };
    let title = ui.text_style(Font::Bold, title_size).within(room.width());
    let top = ui.text(room.left_top(), Align2::LEFT_TOP, &document.title(), title).bottom() + gap;
    let warning_height = if warning.is_empty() { 0.0 } else { text::line(size) + gap };
    let lines = (((room.bottom() - top - warning_height) / text::line(size)) as usize).clamp(1, LINK_LINES);
    let style = ui.quiet_style(Font::Mono, size).wrapped(room.width(), lines);
    let top = ui.text(pos2(room.left(), top), Align2::LEFT_TOP, link, style).bottom() + gap;
    let style = Style::new(Font::Strong, size, ui.palette.m);
    ui.label(room.with_min_y(top), Align2::LEFT_TOP, warning, style);
}

fn choices(ui: &mut Ui, room: Rect, sharing: Sharing, link: String) {
    let [copying, modes, challenge] = rows(room, [REST; 3], space::SMALL);
    let host = ui.stage.host();
    let mut buttons = vec![("Copy the link", Action::from(Effect::Copy(link, "the link")), Look::Primary)];
    if host.takes_another_page() {
        let label = if host.page().is_some() { "Change address…" } else { "Give the address…" };
        buttons.push((label, Action::OpenForm(FormKind::Page), Look::Raised));
    }
    choice_row(ui, copying, buttons);
    let mode = |label, plays| {
        (label, ViewAction::SetSharing(Sharing { plays, ..sharing }).into(), Look::Option(sharing.plays == plays))
    };
    choice_row(ui, modes, vec![mode("Opens in Watch", false), mode("Opens in Play", true)]);
    let toggled = ViewAction::SetSharing(Sharing { is_challenge: !sharing.is_challenge, ..sharing });
    choice_row(
        ui,
        challenge,
        vec![("A challenge: hide the answer", toggled.into(), Look::Check(sharing.is_challenge))],
    );
}
