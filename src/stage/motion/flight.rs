//! The animations that cross between panels: a letter flies to its square, and a winning board flies to the gallery.

use crate::puzzle::{Board, Cell, Move, State};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FlightKind {
    /// A letter flies from the maze's cell to its square on the board.
    Mark(Cell, Move),
    /// A newly found winning board flies from the board panel to the gallery.
    Win(Board),
}

/// A letter or a board that is flying from one panel to another. The animation may outlast the step that began it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    pub kind: FlightKind,
    age: f32,
}

impl FlightKind {
    /// Returns the delay before the flight starts and the time that it then takes, both in seconds.
    fn timing(self) -> (f32, f32) {
        match self {
            Self::Mark(..) => (0.08, 0.32),
            Self::Win(_) => (0.6, 0.4),
        }
    }
}

impl Flight {
    pub(in crate::stage) fn starting(kind: FlightKind) -> Self {
        Self { kind, age: 0.0 }
    }

    /// Returns the flying animations that the step from `from` to `to` starts: one for a letter that it writes on the
    /// board, and one for a newly found winning board.
    pub(in crate::stage) fn of_step(from: State, to: State, is_new_win: bool) -> impl Iterator<Item = Self> {
        let mark = to.board.moves().find(|play| from.board.get(play.square) != Some(play.mark));
        let kinds = [mark.map(|play| FlightKind::Mark(to.cell, play)), is_new_win.then_some(FlightKind::Win(to.board))];
        kinds.into_iter().flatten().map(Self::starting)
    }

    /// Returns the flight as it is `age` seconds after the step that starts it, or `None` if it has landed by then.
    pub(in crate::stage) fn at_age(self, age: f32) -> Option<Self> {
        Some(Self { age, ..self }).filter(|flight| flight.progress() < 1.0)
    }

    /// Returns how far the flight has gone, from 0 to 1. The value is negative during the delay before it starts.
    pub fn progress(self) -> f32 {
        let (delay, seconds) = self.kind.timing();
        (self.age - delay) / seconds
    }

    /// Returns an animation of `board` flying to the gallery of winning boards, which has already gone `progress` of
    /// the way, from 0 to 1.
    pub(in crate::stage) fn of_win(board: Board, progress: f32) -> Self {
        let kind = FlightKind::Win(board);
        Self { kind, age: kind.timing().0 + kind.timing().1 * progress }
    }

    /// Advances all of `flights` by `seconds`, and removes those that have landed.
    pub(in crate::stage) fn age_all(flights: &mut Vec<Self>, seconds: f32) {
        flights.iter_mut().for_each(|flight| flight.age += seconds);
        flights.retain(|flight| flight.progress() < 1.0);
    }
}
