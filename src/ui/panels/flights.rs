//! The animations that cross between panels: a letter flies to its square, and a winning board to the gallery.

use emath::{Rect, Vec2, easing};

use super::board;
use crate::{
    puzzle::Board,
    stage::FlightKind,
    ui::{
        Ui,
        canvas::{Grid, Sprite},
        movement::Whereabouts,
        widgets::tiles,
    },
};

/// The size of a letter or board that is animated between panels is rounded to a multiple of this many layout units, so
/// that few sprites have to be made.
const SIZE_STEP: f32 = 6.0;

/// The start and end points on screen of the animations in which letters and winning boards fly between panels. Panels
/// record them as they draw.
#[derive(Default)]
pub struct Landmarks {
    /// The maze's grid of cells and its clipping rectangle, or `None` if no maze was drawn.
    pub maze: Option<(Grid, Rect)>,
    /// The screen grid of the 3×3 board at which letter animations end and winning-board animations start, or `None` if
    /// no such board was drawn.
    pub board: Option<Grid>,
    /// Each winning board that is being animated towards the list of wins, and its destination rectangle in that list.
    pub slots: Vec<(Board, Rect)>,
    /// Where each picture has put the boards, for the movement from one view to another.
    pub boards: Vec<Whereabouts>,
}

impl Landmarks {
    /// Records that the maze has been drawn on `grid`, and is seen through `room`.
    pub fn set_maze(&mut self, grid: Grid, room: Rect) {
        self.maze = Some((grid, room));
        self.boards.push(Whereabouts::Maze(grid.rect().intersect(room)));
    }
}

/// Draws the animations in which a letter flies from the maze to the board, or a winning board to the list of wins.
/// Call it after the panels have been drawn.
pub fn draw(ui: &mut Ui) {
    let Some(grid) = ui.landmarks.board else {
        return;
    };
    for flight in ui.pose.flights.clone().into_iter().filter(|flight| flight.progress() >= 0.0) {
        let between = |from: Rect, to: Rect| {
            let rect = from.lerp_towards(&to, easing::cubic_in_out(flight.progress()));
            Rect::from_center_size(rect.center(), Vec2::splat((rect.width() / SIZE_STEP).round() * SIZE_STEP))
        };
        match (flight.kind, ui.landmarks.maze) {
            (FlightKind::Mark(cell, play), Some((maze, room)))
                if ui.pose.state.board.get(play.square) == Some(play.mark) =>
            {
                let from = tiles::cell_rect(&maze, cell);
                let from = Rect::from_center_size(room.clamp(from.center()), from.size().min(grid.pitch));
                ui.sprite(
                    between(from, board::square_rect(&grid, play.square)),
                    Sprite::Letter { mark: play.mark, dim: false },
                );
            }
            (FlightKind::Win(won), _) => {
                if let Some(&(_, slot)) = ui.landmarks.slots.iter().find(|(board, _)| *board == won) {
                    board::small(ui, between(grid.rect(), slot), won);
                }
            }
            (FlightKind::Mark(..), _) => {}
        }
    }
}
