//! The Share overlay, which gives a link to a level or a set, its QR code, and files to hand out in its place.

use emath::{Align2, Rect, pos2, vec2};

use super::{choice_row, largest_content_size, sheet};
use crate::{
    link,
    stage::{Action, DisplayAction, Effect, FormKind, Handout, Platform, Scene, Shared, Sharing, Subject},
    ui::{
        Ui,
        canvas::{Font, Style},
        layout::{REST, Share::Fixed, columns, rows, span_of, square_in, table},
        style::{line, radius, size, space, text},
        widgets::{Labelled, Look},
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
/// The number of characters of a link that are laid out, which is more than its lines can show.
const SHOWN_OF_LINK: usize = 400;

pub fn draw(ui: &mut Ui, sharing: Sharing) {
    let (stage, site) = (ui.stage, ui.stage.host().site_address());
    let scene = Scene::to_share(stage, sharing);
    let link = link::write(&scene, site);
    let is_too_long = link::check_length(&link).is_err();
    let choices = choices(ui, sharing, (!is_too_long).then(|| link.clone()));
    let buttons = span_of(choices.len(), ui.target(size::ROW), space::SMALL);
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
    if is_too_long {
        no_code(ui, code, "This set is too long for a link. Hand out its file instead.");
    } else if site.is_none() {
        no_code(
            ui,
            code,
            "A QR code needs the address of the app’s page. Without one, send a file, or copy this link: anyone can \
             paste it into the app.",
        );
    } else if !ui.qr_code(code, &link) {
        no_code(ui, code, "This link is too long for a QR code. Copy it instead.");
    }
    let [words, buttons] = rows(side, [REST, Fixed(buttons)], space::MEDIUM);
    describe(
        ui,
        words,
        &scene.subject,
        if is_too_long { "" } else { &link[..link.floor_char_boundary(SHOWN_OF_LINK)] },
    );
    for (strip, row) in table(buttons, 1, choices.len(), space::SMALL).into_iter().zip(choices) {
        choice_row(ui, strip, row);
    }
}

/// Draws an empty frame in place of the QR code, with the reason `why` inside it.
fn no_code(ui: &mut Ui, room: Rect, why: &str) {
    let (room, edge) = (square_in(room), ui.palette.faint);
    ui.stroke(room, radius::PANEL, line::THIN, edge);
    let style = ui.text_style(Font::Regular, ui.style.text.placeholder).wrapped(room.width() * 0.8, 9).centred();
    ui.text(room.center(), Align2::CENTER_CENTER, why, style);
}

/// Draws the title of `subject` and its link, with a warning if the link works only on this device or truncates a name
/// or a description.
fn describe(ui: &mut Ui, room: Rect, subject: &Subject, link: &str) {
    let name = if let Subject::Set(set, _) = subject { set.title().to_owned() } else { ui.stage.document().title() };
    let warning = if ui.stage.host().site_address().is_some_and(|site| site.is_local()) {
        "No phone can open this local address."
    } else if !link::is_whole(subject) {
        "The link cuts the name or description short."
    } else {
        ""
    };
    let (title_size, gap) = (ui.style.text.name, ui.style.sheet.paragraph_gap);
    let size = if link.len() <= SHORT_LINK { ui.style.text.statement } else { ui.style.text.detail };
    let title = ui.text_style(Font::Bold, title_size).within(room.width());
    let top = ui.text(room.left_top(), Align2::LEFT_TOP, &name, title).bottom() + gap;
    let warning_height = if warning.is_empty() { 0.0 } else { text::line(size) + gap };
    let lines = (((room.bottom() - top - warning_height) / text::line(size)) as usize).min(LINK_LINES);
    let style = ui.quiet_style(Font::Mono, size).wrapped(room.width(), lines);
    // A phone on its side may have no room for the link, which its button copies anyway.
    let top = if lines > 1 || lines == 1 && !ui.is_cut(link, style) {
        ui.text(pos2(room.left(), top), Align2::LEFT_TOP, link, style).bottom() + gap
    } else {
        top
    };
    let style = Style::new(Font::Strong, size, ui.palette.m);
    ui.label(room.with_min_y(top), Align2::LEFT_TOP, warning, style);
}

/// Returns the rows of buttons. `link` is `None` if it is too long to be used.
fn choices(ui: &Ui, sharing: Sharing, link: Option<String>) -> Vec<Vec<Labelled<'static>>> {
    let (host, change) = (ui.stage.host(), |sharing| Action::from(DisplayAction::SetSharing(sharing)));
    let look = if link.is_some() { Look::Primary } else { Look::Disabled };
    let mut copying = vec![("Copy the link", Effect::Copy(link.unwrap_or_default(), "the link").into(), look)];
    if host.accepts_another_address() {
        let label = if host.site_address().is_some() { "Change address…" } else { "Give the address…" };
        copying.push((label, Action::OpenForm(FormKind::SiteAddress), Look::Raised));
    }
    let mut files = vec![("Save the file", Action::HandOut(sharing, Handout::File), Look::Raised)];
    if host.platform() == Platform::Browser && ui.stage.presenting().place().is_some() {
        files.push(("Save the talk", Effect::DownloadTalkPage.into(), Look::Raised));
    } else if host.has_page() {
        files.push(("Save as one page", Action::HandOut(sharing, Handout::Page), Look::Raised));
    }
    let mode = |label, plays| (label, change(Sharing { plays, ..sharing }), Look::Option(sharing.plays == plays));
    let toggled = change(Sharing { is_challenge: !sharing.is_challenge, ..sharing });
    let mut checks = vec![("A challenge: hide the answer", toggled, Look::Check(sharing.is_challenge))];
    if ui.stage.open_set().is_some() && sharing.what != Shared::OwnSet {
        let is_set = sharing.what == Shared::OpenSet;
        let what = if is_set { Shared::Level } else { Shared::OpenSet };
        checks[0].0 = "A challenge";
        checks.push(("The whole set", change(Sharing { what, ..sharing }), Look::Check(is_set)));
    }
    vec![copying, files, vec![mode("Opens in Watch", false), mode("Opens in Play", true)], checks]
}
