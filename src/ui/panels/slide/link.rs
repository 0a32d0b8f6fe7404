//! The slide that invites the audience to play the beat's level, with a QR code and the link.

use emath::{Rect, vec2};

use super::scaled_font_size;
use crate::{
    link,
    stage::{Scene, Sharing},
    ui::{
        Ui,
        canvas::{Font, Style},
        layout::{REST, Share::Fixed, columns, rows, square_in},
        style::{space, text},
        widgets::tiles,
    },
};

const NAME_SIZE: f32 = 56.0;
const ADDRESS_SIZE: f32 = 40.0;
/// The largest fraction of the slide's longer side that the QR code takes.
const CODE_SHARE: f32 = 0.52;

pub(super) fn draw(ui: &mut Ui, room: Rect) {
    let (stage, palette, site) = (ui.stage, ui.palette, ui.stage.host().site_address());
    let sharing = Sharing { plays: true, is_challenge: ui.results.are_hidden(), ..Sharing::default() };
    let link = link::write(&Scene::to_share(stage, sharing), site);
    let shares = [Fixed(room.size().min_elem().min(room.size().max_elem() * CODE_SHARE)), REST];
    let [code, words] = if room.aspect_ratio() > 1.0 {
        columns(room, shares, space::HUGE * 1.5)
    } else {
        rows(room, shares, space::WIDE)
    };
    // Without the web app's address, a QR code would lead nowhere.
    let instruction = if site.is_some() && ui.qr_code(code, &link) {
        "Scan it to play"
    } else {
        tiles::thumbnail(ui, square_in(code), stage.maze(), Some(&|_| false));
        if site.is_some() { "Open this link to play" } else { "Paste this into Maze Tac Toe" }
    };
    let (title, least) = (stage.document().title(), ui.least_text(text::TINY));
    let parts = [
        (vec![instruction], Style::new(Font::Regular, scaled_font_size(ADDRESS_SIZE, room), palette.quiet), 0.2),
        (vec![&*title], Style::new(Font::Bold, scaled_font_size(NAME_SIZE, room), palette.text), 0.25),
        (split_link(&link), Style::new(Font::Mono, scaled_font_size(ADDRESS_SIZE, room), palette.waiting), 0.45),
    ];
    let parts = parts
        .map(|(lines, style, share)| (ui.fit_prose(&lines, style, 0.0, words.size() * vec2(1.0, share), least), lines));
    let [above, name, address] = parts.each_ref().map(|(fitted, _)| Fixed(fitted.size.y));
    let [_, places @ .., _] = rows(words, [REST, above, name, address, REST], words.height() * 0.02);
    for ((fitted, lines), place) in parts.into_iter().zip(places) {
        ui.prose(place, &lines, fitted.style, 0.0);
    }
}

/// Splits `link` before each `#` and `&`, so that it can be shown one parameter to a line and is easy to type.
fn split_link(link: &str) -> Vec<&str> {
    let starts: Vec<_> = link.match_indices(['#', '&']).map(|(at, _)| at).filter(|&at| at > 0).collect();
    [0].iter().chain(&starts).zip(starts.iter().chain([&link.len()])).map(|(&start, &end)| &link[start..end]).collect()
}
