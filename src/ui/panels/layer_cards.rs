//! Layers as cards: each a board, beside its copy of the maze.

use emath::Rect;

use super::board::{self, Tone};
use crate::{
    puzzle::{Board, State},
    ui::{Ui, widgets::tiles},
};

/// A card's corners, as a part of its height.
pub const RADIUS: f32 = 0.12;

/// The layer that Bessie is in, while there is a search or a replay to follow.
pub fn current(ui: &Ui) -> Option<Board> {
    Some(ui.pose.state.board).filter(|_| !ui.lane.is_done() || ui.stage.watch().focus().replay().is_some())
}

/// A square one has only its board.
pub fn draw(ui: &mut Ui, cards: &[(Board, Rect)]) {
    let (lane, figures, palette) = (ui.lane, ui.figures, ui.palette);
    let tone = |board| match (lane.has_reached(board), figures.is_invented(board)) {
        (false, _) => Tone::Ahead,
        (true, false) => Tone::True,
        (true, true) => Tone::False,
    };
    for &(board, card) in cards {
        let (radius, border) = (card.height() * RADIUS, (card.height() * 0.028).clamp(1.5, 4.0));
        let edge = match tone(board) {
            Tone::True if board.wins() => palette.win,
            Tone::True => palette.faint,
            Tone::False => palette.wrong,
            Tone::Ahead | Tone::Ghost => palette.raised,
        };
        ui.fill(card, radius, edge);
        ui.fill(card.shrink(border), radius - border, palette.panel);
    }
    let visited = lane.visited();
    for &(board, card) in cards {
        let has_maze = card.aspect_ratio() > 1.5;
        let (left, right) =
            card.shrink(card.height() * 0.07).split_left_right_at_fraction(if has_maze { 0.5 } else { 1.0 });
        board::toned(ui, left, board, tone(board));
        let is_visited = |cell| visited.contains(State { cell, board });
        if has_maze {
            tiles::thumbnail(ui, right, ui.stage.maze(), lane.has_reached(board).then_some(&is_visited));
        }
    }
}
