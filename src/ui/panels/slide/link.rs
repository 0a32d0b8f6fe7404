//! A QR code of the beat's level, to play, and its address.

use emath::{Rect, vec2};

use super::sized;
use crate::{
    link,
    stage::Sharing,
    ui::{
        Ui,
        canvas::{Font, Style},
        layout::{REST, Share::Fixed, columns, rows, square_in},
        style::{space, text},
        widgets::tiles,
    },
};

const NAME: f32 = 56.0;
const ADDRESS: f32 = 40.0;
/// The most of the longer side that the code takes.
const CODE_SHARE: f32 = 0.52;

pub(super) fn draw(ui: &mut Ui, room: Rect) {
    let (stage, palette, page) = (ui.stage, ui.palette, ui.stage.host().page());
    let sharing = Sharing { plays: true, is_challenge: ui.figures.are_hidden() };
    let link = link::write(&stage.shared_scene(sharing), page);
    let shares = [Fixed(room.size().min_elem().min(room.size().max_elem() * CODE_SHARE)), REST];
    let [code, words] = if room.aspect_ratio() > 1.0 {
        columns(room, shares, space::HUGE * 1.5)
    } else {
        rows(room, shares, space::WIDE)
    };
    // With no page to open, a code would lead nowhere.
    let lead = if page.is_some() && ui.qr_code(code, &link) {
        "Scan it to play"
    } else {
        tiles::thumbnail(ui, square_in(code), stage.maze(), Some(&|_| false));
        if page.is_some() { "Open this link to play" } else { "Paste this into Maze Tac Toe" }
    };
    let (title, least) = (stage.document().title(), ui.least_text(text::TINY));
    let parts = [
        (vec![lead], Style::new(Font::Regular, sized(ADDRESS, room), palette.quiet), 0.2),
        (vec![&*title], Style::new(Font::Bold, sized(NAME, room), palette.text), 0.25),
        (pieces(&link), Style::new(Font::Mono, sized(ADDRESS, room), palette.waiting), 0.45),
    ];
    let parts = parts
        .map(|(lines, style, share)| (ui.fit_prose(&lines, style, 0.0, words.size() * vec2(1.0, share), least), lines));
    let [above, name, address] = parts.each_ref().map(|(fitted, _)| Fixed(fitted.size.y));
    let [_, places @ .., _] = rows(words, [REST, above, name, address, REST], words.height() * 0.02);
    for ((fitted, lines), place) in parts.into_iter().zip(places) {
        ui.prose(place, &lines, fitted.style, 0.0);
    }
}

/// The page, and then each key, so that someone can type it.
fn pieces(link: &str) -> Vec<&str> {
    let starts: Vec<_> = link.match_indices(['#', '&']).map(|(at, _)| at).filter(|&at| at > 0).collect();
    [0].iter().chain(&starts).zip(starts.iter().chain([&link.len()])).map(|(&start, &end)| &link[start..end]).collect()
}
