//! What flies between panels: a mark to its square, and a win to the gallery.

use emath::{Rect, Vec2, easing};

use super::board;
use crate::{
    puzzle::Board,
    stage::FlightKind,
    ui::{
        Ui,
        canvas::{Grid, Sprite},
        widgets::tiles,
    },
};

/// Few sizes make for few sprites.
const SIZE_STEP: f32 = 6.0;

/// Where the panels put the things that flights start from and land on.
#[derive(Default)]
pub struct Landmarks {
    /// With the part of it that is in view.
    pub maze: Option<(Grid, Rect)>,
    pub board: Option<Grid>,
    /// The gallery's places for the wins that are on their way.
    pub slots: Vec<(Board, Rect)>,
}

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
