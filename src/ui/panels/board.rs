//! Draws 3×3 boards: the panel with Bessie's board, and the small boards in lists and on cards.

use emath::{Align2, Rect, Vec2, vec2};

use crate::{
    puzzle::{Board, Square},
    stage::words,
    ui::{
        Ui,
        canvas::{Font, Grid, GridCell, Sprite},
        layout::{REST, Share::Fixed, rows},
        panel::Panel,
        style::{space, text},
        widgets::legend,
    },
};

/// The gap between a board's squares, as a fraction of the distance between their centres.
const SQUARE_GAP: f32 = 0.08;
/// The maximum size at which the board panel draws its board, in layout units. A panel shown alone has no limit.
const LARGEST_SIDE: f32 = 560.0;
/// The minimum width, in pixels, at which a board's square shows its letter. A smaller square is filled with the
/// letter's colour.
const LEAST_PITCH_FOR_LETTERS: f32 = 6.0;

/// The colour scheme in which a board is drawn, which shows its status in the search's results.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    /// An ordinary board. Its winning line, if it has one, is boxed in green.
    Normal,
    /// A board that only a deliberately buggy search reaches. Its winning line is boxed in red.
    Invented,
    /// A winning board that was expected but is missing from the results, drawn with outlined squares.
    Absent,
    /// A board that the search has not reached yet, drawn in grey.
    NotReached,
}

/// Draws `board` as large as fits in `room`, in the colours of `tone`, and returns the grid of its squares.
pub fn draw_with_tone(ui: &mut Ui, room: Rect, board: Board, tone: Tone) -> Grid {
    let palette = ui.palette;
    let (plain, lit, outline) = match tone {
        Tone::Normal => (palette.square, palette.win_fill, palette.win),
        Tone::Invented => (palette.square, palette.wrong_fill, palette.wrong),
        Tone::Absent => (palette.panel, palette.panel, palette.faint),
        Tone::NotReached => (palette.raised.mix(palette.panel, 0.5), palette.raised, palette.faint),
    };
    let grid = ui.fit_grid(room, 3, 3, SQUARE_GAP);
    let grid = Grid { outline: (grid.outline.0, outline), ..grid };
    let dim = tone == Tone::NotReached;
    let has_letters = grid.pitch.x * ui.scale >= LEAST_PITCH_FOR_LETTERS;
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
                if wins { lit } else { plain }.outlined(wins || tone == Tone::Absent),
                mark.map(|mark| Sprite::Letter { mark, dim }),
            ),
        }
    });
    grid
}

/// Draws `board` in its ordinary colours, as large as fits in `room`, and returns the rectangle that it covers.
pub fn small(ui: &mut Ui, room: Rect, board: Board) -> Rect {
    draw_with_tone(ui, room, board, Tone::Normal).rect()
}

pub fn square_rect(grid: &Grid, square: Square) -> Rect {
    grid.cell_rect(square.row(), square.column())
}

/// The panel that shows one large 3×3 board: the one that the user selected, or else a finished search's last winning
/// board, or else the current board.
pub static PANEL: Panel = Panel::card("board", draw).with_height_share(340.0);

fn draw(ui: &mut Ui, panel: Rect) {
    let stage = ui.stage;
    // When the search is over Bessie is back with an empty board, which shows nothing.
    let is_over = stage.shows_search() && ui.lane.is_done() && stage.watch().replay().is_none();
    let last_win = if is_over { ui.results.last_win() } else { None };
    let (title, other) = match (stage.watch().focus().layer(), last_win) {
        (Some(layer), _) => ("This copy’s board", Some(layer)),
        (None, None) if !ui.lane.follows_one_cow() => match ui.results.newest_win() {
            Some(win) => ("The newest win", Some(win)),
            None if ui.results.tally().found.is_none() => ("The answer is hidden", Some(Board::EMPTY)),
            None => ("No win so far", Some(Board::EMPTY)),
        },
        (None, None) if ui.lane.herd().is_some_and(|herd| herd.size() > 1) => ("The ringed cow’s board", None),
        (None, Some(win)) => ("The last board found", Some(win)),
        (None, None) => ("Bessie’s board", None),
    };
    let labelled =
        if ui.solo { legend::mistake_banner(ui, panel.shrink(space::LARGE)).expand(space::LARGE) } else { panel };
    let room = if ui.style.panel.titles_pictures {
        ui.heading(labelled, title, "").with_max_y(panel.bottom() - space::WIDE)
    } else {
        panel.shrink(ui.style.panel.picture_padding)
    };
    let selected = stage.watch().focus().layer().or(stage.watch().focus().selected());
    let has_number = selected.is_some() && ui.interactive && ui.style.panel.titles_pictures;
    let [room, below] = rows(room, [REST, Fixed(if has_number { space::HUGE } else { 0.0 })], 0.0);
    let room =
        if ui.solo { room } else { Rect::from_center_size(room.center(), room.size().min(Vec2::splat(LARGEST_SIDE))) };
    let board = other.unwrap_or(if ui.solo { ui.pose.state.board } else { ui.pose.landed_board() });
    let grid =
        draw_with_tone(ui, room, board, if ui.results.is_invented(board) { Tone::Invented } else { Tone::Normal });
    if other.is_none()
        && !board.wins()
        && let Some(square) = ui.pose.newest_square()
        && let Some(mark) = board.get(square)
    {
        let colour = ui.palette.mark(mark);
        ui.stroke(square_rect(&grid, square), grid.radius, grid.outline.0, colour);
    }
    if has_number {
        base_three(ui, &grid, below.with_max_y(panel.bottom() - space::SMALL), board);
    }
    ui.landmarks.board = Some(grid);
}

/// Writes on each square of `grid` its digit in the board's number in base 3, and the whole number in `strip`.
fn base_three(ui: &mut Ui, grid: &Grid, strip: Rect, board: Board) {
    let style = ui.quiet_style(Font::Mono, text::SMALL);
    for square in Square::all() {
        let corner = square_rect(grid, square).right_bottom() - vec2(space::TINY * 1.5, 0.0);
        ui.text(corner, Align2::RIGHT_BOTTOM, &words::digit(board, square).to_string(), style);
    }
    let style = ui.quiet_style(Font::Regular, text::BODY).tabular();
    ui.label(strip, Align2::CENTER_CENTER, &words::in_base_three(board), style);
}
