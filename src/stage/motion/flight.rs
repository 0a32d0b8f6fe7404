//! What flies between panels: a mark to its square, and a win to the gallery.

use crate::puzzle::{Board, Cell, Move, State};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FlightKind {
    /// A mark flies from its cell to its square.
    Mark(Cell, Move),
    /// A new win flies from Bessie's board to the gallery.
    Win(Board),
}

/// A motion that may outlast the event that began it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    pub kind: FlightKind,
    age: f32,
}

impl FlightKind {
    /// The seconds that it waits, and that it takes.
    fn timing(self) -> (f32, f32) {
        match self {
            Self::Mark(..) => (0.08, 0.32),
            Self::Win(_) => (0.6, 0.4),
        }
    }
}

impl Flight {
    /// Those that a step sets off.
    pub(in crate::stage) fn of_step(from: State, to: State, is_new_win: bool) -> impl Iterator<Item = Self> {
        let mark = to.board.moves().find(|play| from.board.get(play.square) != Some(play.mark));
        let kinds = [mark.map(|play| FlightKind::Mark(to.cell, play)), is_new_win.then_some(FlightKind::Win(to.board))];
        kinds.into_iter().flatten().map(|kind| Self { kind, age: 0.0 })
    }

    /// From 0 to 1; less while it waits its turn.
    pub fn progress(self) -> f32 {
        let (delay, seconds) = self.kind.timing();
        (self.age - delay) / seconds
    }

    /// One that is this far on its way.
    pub(super) fn of_win(board: Board, progress: f32) -> Self {
        let kind = FlightKind::Win(board);
        Self { kind, age: kind.timing().0 + kind.timing().1 * progress }
    }

    pub(in crate::stage) fn age_all(flights: &mut Vec<Self>, seconds: f32) {
        flights.iter_mut().for_each(|flight| flight.age += seconds);
        flights.retain(|flight| flight.progress() < 1.0);
    }
}
