//! "Boards so far": the layers view at a small size, with only the boards that have been reached.
//!
//! A new board grows in at its place in the layers view's order, and the others move aside and shrink to make room.

use emath::{Pos2, Rect, Vec2, easing, pos2, vec2};

use super::cards::Cards;
use crate::{
    puzzle::Board,
    stage::{Arrangement, Layers, Mode, WatchAction},
    ui::{Hotspot, Motion, Role, Ui, panel::Panel, panels::disc, style::space},
};

/// The greatest distance from one card to the next, in layout units.
const LARGEST_PITCH: f32 = 128.0;
/// The side of a card, as a fraction of the distance from one card to the next.
const CARD_FILL: f32 = 0.86;
/// The gap between two columns, as a fraction of the distance from one card to the next.
const COLUMN_GAP: f32 = 0.45;
/// The least height of a map that has a heading, in layout units.
const ROOM_FOR_HEADING: f32 = 200.0;
/// The least width of a map whose heading says what a ring means, in layout units.
const ROOM_FOR_NOTE: f32 = 520.0;

/// The panel that maps the boards reached so far, in columns by their number of letters.
pub static PANEL: Panel = Panel::card("map", draw);

fn draw(ui: &mut Ui, panel: Rect) {
    let note = match ui.lane.herd() {
        Some(herd) if herd.size() > 1 && panel.width() >= ROOM_FOR_NOTE => "ringed: a cow carries it now",
        _ => "",
    };
    let room = if panel.height() >= ROOM_FOR_HEADING {
        ui.heading(panel, "Boards so far", note)
    } else {
        panel.shrink(space::SMALL)
    };
    let layers = match ui.results.layers() {
        Arrangement::Columns(layers) => layers,
        // A mistake can reach too many boards for cards, even on a small level.
        Arrangement::Disc(disc) => return disc::picture(ui, room, disc),
    };
    let cards = Cards::new(place(layers, room, ui.results.growth()), room, true);
    cards.draw(ui);
    if ui.stage.mode() == Mode::Watch {
        let on_enter = WatchAction::ShowLayer(ui.pose.state.board);
        ui.offer(Hotspot::area(Role::Picture, "Boards so far", room, on_enter, move |gesture| match gesture.motion {
            Motion::Click => cards.at(gesture.at).map(|board| WatchAction::ShowLayer(board).into()),
            _ => None,
        }));
    }
}

/// Returns the most cards that a strip may have from top to bottom, so that the finished map has the largest cards that
/// fit in `size`. A longer column is split into strips side by side.
fn longest_strip(layers: &Layers, size: Vec2) -> usize {
    let lengths = || layers.columns.iter().map(|column| column.boards.len());
    let pitch = |rows: usize| {
        let width: f32 = lengths().map(|length| length.div_ceil(rows) as f32 + COLUMN_GAP).sum();
        (size / vec2(width - COLUMN_GAP, rows as f32)).min_elem()
    };
    (1..=lengths().max().unwrap_or(1)).max_by(|&a, &b| pitch(a).total_cmp(&pitch(b))).unwrap_or(1)
}

/// Returns the rectangle in `room` of each board that has begun to grow. `growth` gives a board's size, from 0 to 1.
fn place(layers: &Layers, room: Rect, growth: impl Fn(Board) -> f32) -> Vec<(Board, Rect)> {
    let (most, mut cards, mut size) = (longest_strip(layers, room.size()), Vec::new(), vec2(-COLUMN_GAP, 1.0));
    // Cards are first placed in units of the distance between them, with each strip centred on y = 0.
    for boards in layers.columns.iter().map(|column| &column.boards).filter(|boards| !boards.is_empty()) {
        let sizes: Vec<_> = boards.iter().map(|&board| (board, easing::sin_in_out(growth(board)))).collect();
        let largest = |cards: &[(Board, f32)]| cards.iter().map(|&(_, size)| size).fold(0.0, f32::max);
        size.x += COLUMN_GAP * largest(&sizes);
        for strip in sizes.chunks(sizes.len().div_ceil(sizes.len().div_ceil(most))) {
            let (width, height) = (largest(strip), strip.iter().map(|&(_, size)| size).sum::<f32>());
            let mut top = -height / 2.0;
            for &(board, side) in strip.iter().filter(|&&(_, side)| side > 0.0) {
                cards.push((board, pos2(size.x + width / 2.0, top + side / 2.0), side));
                top += side;
            }
            size = vec2(size.x + width, size.y.max(height));
        }
    }
    let pitch = (room.size() / size).min_elem().min(LARGEST_PITCH);
    // Spare width goes into the gaps, where the moves are drawn.
    let across = (room.width() / size.x).min(pitch * 1.4);
    let rect = |(board, at, side): (Board, Pos2, f32)| {
        let centre = room.center() + vec2((at.x - size.x / 2.0) * across, at.y * pitch);
        (board, Rect::from_center_size(centre, Vec2::splat(side * pitch * CARD_FILL)))
    };
    cards.into_iter().map(rect).collect()
}
