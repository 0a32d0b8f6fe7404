//! Draws mazes and boards for printing in black and white. No meaning depends on telling one grey from another.

use std::ops::Range;

use emath::{Align2, Rect, Vec2, pos2, vec2};

use super::document::{BLACK, Page};
use crate::{
    puzzle::{Board, Cell, Maze, Square, Tile},
    ui::canvas::{Colour, Font, Style},
};

const HAY: Colour = Colour::hex(0xA8A8A8);
const WINNING: Colour = Colour::hex(0xDDDDDD);
const GRID_LINE: Colour = Colour::hex(0x888888);
/// The space reserved for the row and column numbers beside a maze, in points.
pub(super) const RULER: f32 = 14.0;
const MAX_CELL: f32 = 62.0;
/// The minimum width, in points, at which a maze cell is drawn with detail: the word "Start", or a small diagram of the
/// board square that its move tile fills.
const MIN_DETAILED_CELL: f32 = 36.0;

/// A rectangular part of a maze, as ranges of rows and columns that are counted from 0.
#[derive(Clone)]
pub(super) struct Region {
    pub(super) rows: Range<usize>,
    pub(super) columns: Range<usize>,
}

impl Region {
    fn cells(&self) -> Vec2 {
        vec2(self.columns.len() as f32, self.rows.len() as f32)
    }

    /// Returns the largest cell size, up to [`MAX_CELL`] points, at which the region and its row and column numbers fit
    /// in an area of size `room`.
    pub(super) fn pitch_in(&self, room: Vec2) -> f32 {
        ((room - Vec2::splat(RULER)) / self.cells()).min_elem().min(MAX_CELL)
    }
}

fn square_rect(board: Rect, square: Square) -> Rect {
    let size = board.size() / 3.0;
    Rect::from_min_size(board.min + vec2(square.column() as f32, square.row() as f32) * size, size)
}

/// Draws a region of `maze` at the top of the rectangle `room`, with its row and column numbers, and with cells `pitch`
/// points wide. Returns the rectangle that the cells cover.
pub(super) fn maze(page: &mut Page, room: Rect, maze: &Maze, region: &Region, pitch: f32) -> Rect {
    let size = region.cells() * pitch;
    let whole =
        Rect::from_min_size(pos2((room.center().x - size.x / 2.0).max(room.left() + RULER), room.top() + RULER), size);
    let ruler = Style::new(Font::Regular, (pitch * 0.45).min(9.0), BLACK);
    for (down, row) in region.rows.clone().enumerate() {
        for (across, column) in region.columns.clone().enumerate() {
            let rect = Rect::from_min_size(whole.min + vec2(across as f32, down as f32) * pitch, Vec2::splat(pitch));
            tile(page, rect, maze.tile(Cell::at(row, column)));
            if down == 0 {
                page.text(rect.center_top() - vec2(0.0, 1.0), Align2::CENTER_BOTTOM, &(column + 1).to_string(), ruler);
            }
            if across == 0 {
                page.text(rect.left_center() - vec2(3.0, 0.0), Align2::RIGHT_CENTER, &(row + 1).to_string(), ruler);
            }
        }
    }
    page.rect(whole, None, Some((1.0, BLACK)));
    whole
}

fn tile(page: &mut Page, rect: Rect, tile: Tile) {
    let (side, has_room) = (rect.width(), rect.width() >= MIN_DETAILED_CELL);
    page.rect(rect, (tile == Tile::Wall).then_some(HAY), Some((0.4, GRID_LINE)));
    let bold = |share: f32, colour| Style::new(Font::Bold, side * share, colour);
    match tile {
        Tile::Wall | Tile::Floor => {}
        Tile::Start => {
            page.rect(rect.shrink(side * 0.08), Some(BLACK), None);
            let (text, share) = if has_room { ("Start", 0.26) } else { ("S", 0.6) };
            page.text(rect.center(), Align2::CENTER_CENTER, text, bold(share, Colour::WHITE));
        }
        Tile::Move(play) if has_room => {
            let map = Rect::from_center_size(rect.lerp_inside([0.5, 0.33]), Vec2::splat(side * 0.4));
            for square in Square::all() {
                page.rect(square_rect(map, square), (square == play.square).then_some(BLACK), Some((0.5, BLACK)));
            }
            page.text(rect.lerp_inside([0.5, 0.75]), Align2::CENTER_CENTER, &play.to_string(), bold(0.28, BLACK));
        }
        Tile::Move(play) => {
            page.text(rect.center(), Align2::CENTER_CENTER, &play.to_string(), bold(0.41, BLACK));
        }
    }
}

/// Draws `board` in `rect`. The squares of a winning line are shaded, and their letters are bold.
pub(super) fn board(page: &mut Page, rect: Rect, board: Board) {
    for square in Square::all() {
        let (place, wins) =
            (square_rect(rect, square), board.winning_lines().any(|line| line.squares().contains(&square)));
        page.rect(place, wins.then_some(WINNING), Some((0.4, GRID_LINE)));
        if let Some(mark) = board.get(square) {
            let style = Style::new(if wins { Font::Bold } else { Font::Regular }, place.height() * 0.72, BLACK);
            page.text(place.center(), Align2::CENTER_CENTER, &mark.letter().to_string(), style);
        }
    }
    page.rect(rect, None, Some((0.9, BLACK)));
}
