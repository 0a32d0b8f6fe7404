//! Draws a story's callout: a card that points at cells of the maze, and shows the boards that go with them.

use emath::{Align2, Pos2, Rect, Vec2, vec2};

use super::board;
use crate::{
    puzzle::Cell,
    stage::{Callout, Moment},
    ui::{
        Ui,
        canvas::{Font, Grid, Style},
        layout::{REST, Share::Fixed, clear_place, rows, table},
        style::{line, radius, space, text},
        widgets::tiles::cell_rect,
    },
};

/// The sides that a board on the card may have, as fractions of the shorter side of the maze's picture. The first is used
/// that lets the card stand clear of the cows.
const BOARD_SHARES: [f32; 3] = [0.22, 0.18, 0.15];

/// A card for a callout, with its place on the maze.
struct Card {
    rect: Rect,
    /// The side of each board on it.
    side: f32,
    style: Style,
    /// The area of the cows and of the cells pointed at that it covers.
    covered: f32,
}

/// Returns the card for `callout` that covers the least of `avoided`, as near to `wanted` as it can be inside `room`.
fn place(ui: &mut Ui, room: Rect, callout: &Callout, wanted: Pos2, avoided: &[Rect]) -> Card {
    let mut card_with = |share: f32| {
        let side = room.size().min_elem() * share;
        let style = ui.text_style(Font::Strong, ui.least_text((side * 0.2).min(text::TITLE)));
        let widest = callout.boards.iter().map(|(_, words)| ui.measure(words, style).x).fold(side, f32::max);
        let content =
            vec2((widest + space::LARGE) * callout.boards.len() as f32 - space::LARGE, side + text::line(style.size));
        let size = content + Vec2::splat(space::LARGE * 2.0);
        let (rect, covered) = clear_place(room.shrink(space::SMALL), size, wanted, avoided);
        Card { rect, side, style, covered }
    };
    let [largest, smaller @ ..] = BOARD_SHARES;
    let mut best = card_with(largest);
    for share in smaller {
        if best.covered > 0.0 {
            best = std::cmp::min_by(best, card_with(share), |a, b| a.covered.total_cmp(&b.covered));
        }
    }
    best
}

/// Draws the story's callouts, if any are on show, over the maze on `grid` and inside `room`.
pub fn draw(ui: &mut Ui, grid: &Grid, room: Rect) {
    let lane = ui.lane;
    for shown in ui.stage.moment().into_iter().flat_map(Moment::callouts) {
        ui.faded(shown.opacity, |ui| draw_one(ui, grid, room, shown.callout, &lane.cows_beside(shown)));
    }
}

/// Draws `callout` inside `room`. It keeps clear of the cells that it points at, and of the cells of `herd`.
fn draw_one(ui: &mut Ui, grid: &Grid, room: Rect, callout: &Callout, herd: &[Cell]) {
    let cells: Vec<_> = callout.cells.iter().map(|&cell| cell_rect(grid, cell)).collect();
    let Some(bounds) = cells.iter().copied().reduce(Rect::union) else {
        return;
    };
    // A cow who walks alone stands on one of those cells or next to it.
    let margin = grid.pitch.x * if herd.is_empty() { 0.9 } else { 0.3 };
    let cows = herd.iter().map(|&cell| cell_rect(grid, cell).shrink(grid.pitch.x * 0.1));
    let avoided: Vec<_> =
        cells.iter().map(|cell| cell.expand(margin)).chain(cows.filter(|cow| cow.intersects(room))).collect();
    let (palette, wanted) = (ui.palette, bounds.center().lerp(room.center(), 0.3));
    let Card { rect: card, side, style, .. } = place(ui, room, callout, wanted, &avoided);

    let width = (grid.pitch.x * 0.05).max(line::THICK);
    for cell in cells.iter().map(|cell| cell.expand(width)) {
        let towards_card = (card.center() - cell.center()).normalized();
        let ends = [card.intersects_ray_from_center(-towards_card), cell.intersects_ray_from_center(towards_card)];
        ui.line(ends[0], ends[1], width, palette.text);
        ui.stroke(cell, grid.radius + width, width, palette.text);
    }
    // Nothing dark lies under the card, since it would show through while the card fades.
    ui.fill(card, radius::PANEL, palette.panel);
    ui.stroke(card.expand(width / 2.0), radius::PANEL + width / 2.0, width, palette.text);
    let places = table(card.shrink(space::LARGE), callout.boards.len(), 1, space::LARGE);
    for ((board, words), place) in callout.boards.iter().zip(places) {
        let [above, below] = rows(place, [Fixed(side), REST], space::TINY);
        board::small(ui, above, *board);
        ui.text(below.center(), Align2::CENTER_CENTER, words, style);
    }
}
