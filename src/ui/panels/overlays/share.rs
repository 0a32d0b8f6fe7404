//! Share: a link to the level on show, and its QR code.

use emath::{Align2, Rect, Vec2, vec2};

use super::{choice_row, sheet};
use crate::{
    link,
    stage::{Action, Effect, FormKind, Sharing, ViewAction},
    ui::{
        Ui,
        canvas::{Font, Style},
        layout::{REST, Share::Fixed, columns, rows, span_of, square_in},
        style::{line, radius, size, space, text},
        widgets::Look,
    },
};

/// The words and the buttons beside the code.
const SIDE: f32 = 480.0;
const LINK_LINES: usize = 6;

pub fn draw(ui: &mut Ui, sharing: Sharing) {
    let (stage, page) = (ui.stage, ui.stage.host().page());
    let link = link::write(&stage.shared_scene(sharing), page);
    // For a back row, the code is as large as the screen allows.
    let height = ui.screen.height() * 0.9;
    let [_, room] = sheet(ui, "Share", vec2(height + SIDE, height));
    let [code, side] = columns(room, [REST, Fixed(SIDE)], space::HUGE);
    if page.is_none() {
        no_code(
            ui,
            code,
            "A QR code needs the address of the app’s page. To get one, run web/serve, or host what web/build writes.",
        );
    } else if !ui.qr_code(code, &link) {
        no_code(ui, code, "This link is too long for a QR code. Copy it instead.");
    }
    let [words, buttons] = rows(side, [REST, Fixed(span_of(3, size::ROW, space::SMALL))], space::MEDIUM);
    describe(ui, words, &link);
    choices(ui, buttons, sharing, link);
}

fn no_code(ui: &mut Ui, room: Rect, why: &str) {
    let (room, edge) = (square_in(room), ui.palette.faint);
    ui.stroke(room, radius::PANEL, line::THIN, edge);
    let style = ui.text_style(Font::Regular, text::HEADING).wrapped(room.width() * 0.8, 9).centred();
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
    let parts = [
        (&*document.title(), ui.text_style(Font::Bold, text::TITLE).wrapped(room.width(), 2)),
        (link, ui.quiet_style(Font::Mono, text::BODY).wrapped(room.width(), LINK_LINES)),
        (warning, Style::new(Font::Strong, text::BODY, ui.palette.m).wrapped(room.width(), 2)),
    ];
    let mut corner = room.left_top();
    for (words, style) in parts {
        corner = ui.text(corner, Align2::LEFT_TOP, words, style).left_bottom() + Vec2::Y * space::MEDIUM;
    }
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
