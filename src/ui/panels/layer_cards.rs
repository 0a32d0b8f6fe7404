//! Draws layers as cards, each with a board beside that board's copy of the maze.

use emath::Rect;

use super::board::{self, Tone};
use crate::{
    puzzle::{Board, State},
    ui::{Ui, movement::Spot, widgets::tiles},
};

/// The radius of a card's corners, as a fraction of its height.
pub const RADIUS: f32 = 0.12;

/// Returns the board of the one cow who is followed, or `None` if no cow is, as when the search has ended.
pub fn current(ui: &Ui) -> Option<Board> {
    let board = ui.pose.state.board;
    (ui.lane.follows_one_cow() && ui.results.carried().contains(&board)).then_some(board)
}

/// Returns where a card in the rectangle `card` has its board and its copy of the maze. A square card has no copy.
pub fn parts(card: Rect) -> Spot {
    let has_maze = card.aspect_ratio() > 1.5;
    let (board, maze) =
        card.shrink(card.height() * 0.07).split_left_right_at_fraction(if has_maze { 0.5 } else { 1.0 });
    Spot { board, maze: if has_maze { maze } else { Rect::from_pos(card.center()) } }
}

/// Draws a card for each board in its rectangle. A wide card shows the board beside a thumbnail of the maze cells
/// visited with it, and a square card shows only the board.
pub fn draw(ui: &mut Ui, cards: &[(Board, Rect)]) {
    let (results, palette) = (ui.results, ui.palette);
    let tone = |board| match (results.has_reached(board), results.is_invented(board)) {
        (false, _) => Tone::NotReached,
        (true, false) => Tone::Normal,
        (true, true) => Tone::Invented,
    };
    for &(board, card) in cards {
        let (radius, border) = (card.height() * RADIUS, (card.height() * 0.028).clamp(1.5, 4.0));
        let edge = match tone(board) {
            Tone::Normal if board.wins() => palette.win,
            Tone::Normal => palette.faint,
            Tone::Invented => palette.wrong,
            Tone::NotReached | Tone::Absent => palette.raised,
        };
        ui.fill(card, radius, edge);
        ui.fill(card.shrink(border), radius - border, palette.panel);
    }
    let visited = results.visited();
    for &(board, card) in cards {
        let places = parts(card);
        board::draw_with_tone(ui, places.board, board, tone(board));
        let is_visited = |cell| visited(State { cell, board });
        if places.maze.is_positive() {
            tiles::thumbnail(ui, places.maze, ui.stage.maze(), results.has_reached(board).then_some(&is_visited));
        }
    }
}
