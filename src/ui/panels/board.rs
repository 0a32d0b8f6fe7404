//! Boards: Bessie's, and the small ones in lists and on cards.

use emath::{Rect, Vec2};

use crate::{
    puzzle::{Board, Square},
    ui::{
        Ui,
        canvas::{Grid, GridCell, Sprite},
        style::space,
        widgets::legend,
    },
};

const SQUARE_GAP: f32 = 0.08;
const LARGEST: f32 = 560.0;
/// With fewer pixels than this, a square is filled with its mark's colour instead of a letter.
const ROOM_FOR_MARK: f32 = 6.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    /// A winning line is boxed in green.
    True,
    /// A winning line is boxed in red.
    False,
    /// Only outlines: the board is not there.
    Ghost,
    /// Grey: the search has not come to it yet.
    Ahead,
}

pub fn toned(ui: &mut Ui, room: Rect, board: Board, tone: Tone) -> Grid {
    let palette = ui.palette;
    let (plain, lit, outline) = match tone {
        Tone::True => (palette.raised, palette.win_fill, palette.win),
        Tone::False => (palette.raised, palette.wrong_fill, palette.wrong),
        Tone::Ghost => (palette.panel, palette.panel, palette.faint),
        Tone::Ahead => (palette.raised.mix(palette.panel, 0.5), palette.raised, palette.faint),
    };
    let grid = ui.fit_grid(room, 3, 3, SQUARE_GAP);
    let grid = Grid { outline: (grid.outline.0, outline), ..grid };
    let dim = tone == Tone::Ahead;
    let has_letters = grid.pitch.x * ui.scale >= ROOM_FOR_MARK;
    let winning =
        board.winning_lines().flat_map(|line| line.squares()).fold(0, |squares, square| squares | square.bit());
    let [plain, lit] = [plain, lit].map(GridCell::filled);
    ui.grid(&grid, |row, column| {
        let Some(square) = Square::new(row, column) else {
            return (plain, None);
        };
        let wins = winning & square.bit() != 0;
        match board.get(square) {
            Some(mark) if !has_letters => (GridCell::filled(palette.ink(mark, dim)), None),
            mark => (
                if wins { lit } else { plain }.outlined(wins || tone == Tone::Ghost),
                mark.map(|mark| Sprite::Letter { mark, dim }),
            ),
        }
    });
    grid
}

/// Gives what it covers.
pub fn small(ui: &mut Ui, room: Rect, board: Board) -> Rect {
    toned(ui, room, board, Tone::True).rect()
}

pub fn square_rect(grid: &Grid, square: Square) -> Rect {
    grid.cell_rect(square.row(), square.column())
}

pub fn draw(ui: &mut Ui, panel: Rect) {
    let stage = ui.stage;
    // When the search is over Bessie is back with an empty board, which shows nothing.
    let is_over = stage.shows_search() && ui.lane.is_done() && stage.watch().focus().replay().is_none();
    let (title, other) = match (stage.watch().focus().layer(), is_over.then(|| ui.figures.last_win()).flatten()) {
        (Some(layer), _) => ("The layer’s board", Some(layer)),
        (None, Some(win)) => ("The last board found", Some(win)),
        (None, None) => ("Bessie’s board", None),
    };
    let labelled =
        if ui.solo { legend::mistake_banner(ui, panel.shrink(space::LARGE)).expand(space::LARGE) } else { panel };
    let room = if ui.is_compact() {
        panel.shrink(space::SMALL)
    } else {
        ui.heading(labelled, title, "").with_max_y(panel.bottom() - space::WIDE)
    };
    let room =
        if ui.solo { room } else { Rect::from_center_size(room.center(), room.size().min(Vec2::splat(LARGEST))) };
    let board = other.unwrap_or(if ui.solo { ui.pose.state.board } else { ui.pose.landed_board() });
    let grid = toned(ui, room, board, if ui.figures.is_invented(board) { Tone::False } else { Tone::True });
    if let Some((square, mark)) = ui
        .pose
        .newest_square()
        .filter(|_| other.is_none() && !board.wins())
        .and_then(|square| Some((square, board.get(square)?)))
    {
        let colour = ui.palette.mark(mark);
        ui.stroke(square_rect(&grid, square), grid.radius, grid.outline.0, colour);
    }
    ui.landmarks.board = Some(grid);
}
