//! Draws a story's callout: a card that points at cells of the maze, and shows the boards that go with them.

use emath::{Align2, Rect, Vec2, vec2};

use super::board;
use crate::{
    stage::Callout,
    ui::{
        Ui,
        canvas::{Font, Grid},
        layout::{REST, Share::Fixed, clear_place, rows, table},
        style::{line, radius, space, text},
        widgets::tiles::cell_rect,
    },
};

/// The side of a board on the card, as a fraction of the shorter side of the maze's picture.
const BOARD_SHARE: f32 = 0.22;

/// Draws `callout` over the maze on `grid`, inside `room` and clear of the cells that it points at.
pub fn draw(ui: &mut Ui, grid: &Grid, room: Rect, callout: &Callout) {
    let (palette, side) = (ui.palette, room.size().min_elem() * BOARD_SHARE);
    let style = ui.text_style(Font::Strong, ui.least_text((side * 0.2).min(text::TITLE)));
    let cells: Vec<_> = callout.cells.iter().map(|&cell| cell_rect(grid, cell)).collect();
    let Some(bounds) = cells.iter().copied().reduce(Rect::union) else {
        return;
    };
    let widest = callout.boards.iter().map(|(_, words)| ui.measure(words, style).x).fold(side, f32::max);
    let content =
        vec2((widest + space::LARGE) * callout.boards.len() as f32 - space::LARGE, side + text::line(style.size));
    // The cows who are being talked about stand on those cells or next to them.
    let avoided: Vec<_> = cells.iter().map(|cell| cell.expand(grid.pitch.x * 0.9)).collect();
    let size = content + Vec2::splat(space::LARGE * 2.0);
    let (card, _) = clear_place(room.shrink(space::SMALL), size, bounds.center().lerp(room.center(), 0.3), &avoided);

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
