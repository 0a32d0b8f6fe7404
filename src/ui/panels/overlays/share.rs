//! The Share overlay, which gives a link to the level on show, and its QR code.

use emath::{Align2, Rect, pos2, vec2};

use super::{choice_row, largest_content_size, sheet};
use crate::{
    link,
    stage::{Action, DisplayAction, Effect, FormKind, Platform, Scene, Sharing},
    ui::{
        Ui,
        canvas::{Font, Style},
        layout::{REST, Share::Fixed, columns, rows, span_of, square_in},
        style::{line, radius, size, space, text},
        widgets::Look,
    },
};

/// The width of the column of text and buttons beside the QR code, in layout units.
const SIDE_COLUMN_WIDTH: f32 = 480.0;
/// The height of the text under the QR code on a portrait screen, in layout units.
const WORDS_HEIGHT: f32 = 136.0;
/// The maximum number of lines of the share link that are shown.
const LINK_LINES: usize = 6;
/// The longest link, in bytes, that is shown in large text because someone in an audience might type it.
const SHORT_LINK: usize = 90;

pub fn draw(ui: &mut Ui, sharing: Sharing) {
    let (stage, site) = (ui.stage, ui.stage.host().site_address());
    let link = link::write(&Scene::to_share(stage, sharing), site);
    let buttons = span_of(3, ui.target(size::ROW), space::SMALL);
    // The QR code is as large as the screen allows, so that it can be scanned from the back of a room.
    let most = largest_content_size(ui);
    let [code, side] = if ui.style.sheet.stacks {
        let below = buttons + WORDS_HEIGHT;
        let [_, room] = sheet(ui, "Share", vec2(most.x, most.x + below));
        rows(room, [REST, Fixed(below)], space::MEDIUM)
    } else {
        let [_, room] = sheet(ui, "Share", vec2(most.y + space::HUGE + SIDE_COLUMN_WIDTH, most.y));
        columns(room, [REST, Fixed(SIDE_COLUMN_WIDTH)], space::HUGE)
    };
    if site.is_none() {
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

/// Draws an empty frame in place of the QR code, with the reason `why` inside it.
fn no_code(ui: &mut Ui, room: Rect, why: &str) {
    let (room, edge) = (square_in(room), ui.palette.faint);
    ui.stroke(room, radius::PANEL, line::THIN, edge);
    let style = ui.text_style(Font::Regular, ui.style.text.placeholder).wrapped(room.width() * 0.8, 9).centred();
    ui.text(room.center(), Align2::CENTER_CENTER, why, style);
}

/// Draws the level's title and its share link, with a warning if the link works only on this device or truncates the
/// level's name or description.
fn describe(ui: &mut Ui, room: Rect, link: &str) {
    let (document, site) = (ui.stage.document(), ui.stage.host().site_address());
    let warning = if site.is_some_and(|site| site.is_local()) {
        "This address opens only on this device."
    } else if !link::is_whole(document.level()) {
        "The link cuts the name or description short."
    } else {
        ""
    };
    let (title_size, gap) = (ui.style.text.name, ui.style.sheet.paragraph_gap);
    let size = if link.len() <= SHORT_LINK { ui.style.text.statement } else { ui.style.text.detail };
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
    if host.accepts_another_address() {
        let label = if host.site_address().is_some() { "Change address…" } else { "Give the address…" };
        buttons.push((label, Action::OpenForm(FormKind::SiteAddress), Look::Raised));
    }
    if host.platform() == Platform::Browser && ui.stage.presenting().place().is_some() {
        buttons.push(("Save the talk", Effect::DownloadTalkPage.into(), Look::Raised));
    }
    choice_row(ui, copying, buttons);
    let mode = |label, plays| {
        (label, DisplayAction::SetSharing(Sharing { plays, ..sharing }).into(), Look::Option(sharing.plays == plays))
    };
    choice_row(ui, modes, vec![mode("Opens in Watch", false), mode("Opens in Play", true)]);
    let toggled = DisplayAction::SetSharing(Sharing { is_challenge: !sharing.is_challenge, ..sharing });
    choice_row(
        ui,
        challenge,
        vec![("A challenge: hide the answer", toggled.into(), Look::Check(sharing.is_challenge))],
    );
}
