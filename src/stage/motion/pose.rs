//! How Bessie stands: her state, her motion and the route behind her.

use super::{Flight, FlightKind};
use crate::{
    puzzle::{Board, Cell, Maze, Square, State, Step},
    stage::{Counting, Phase},
};

/// The most states of a route that are drawn. The older ones have faded by then.
const LONGEST_TRAIL: usize = 120;
const MOST_FLIGHTS: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Pose {
    /// Where she is, or is arriving.
    pub state: State,
    /// The cell that she is gliding from.
    pub from: Cell,
    /// How far through the motion she is, from 0 to 1.
    pub motion: f32,
    /// The way that she is looking without going.
    pub glance: Option<Step>,
    /// Her route backwards, from `state`.
    pub trail: Vec<State>,
    pub flights: Vec<Flight>,
}

impl Pose {
    /// At the head of a route, which comes backwards and is never empty.
    pub(in crate::stage) fn walking(way_back: impl Iterator<Item = State>, motion: f32, flights: &[Flight]) -> Self {
        let trail: Vec<_> = way_back.take(LONGEST_TRAIL).collect();
        let from = trail.get(1).unwrap_or(&trail[0]).cell;
        Self { state: trail[0], from, motion, glance: None, trail, flights: flights.to_vec() }
    }

    /// The fast count has no Bessie, but has a board, and wins that fly to the gallery.
    pub(in crate::stage) fn counting(maze: &Maze, counting: Counting) -> Self {
        let (step, progress) = (counting.step(), counting.progress(Phase::KeepWins));
        let board = step.and_then(|step| step.walking.iter().chain(&step.wins).next().copied()).unwrap_or(Board::EMPTY);
        let wins = step.filter(|_| progress > 0.0 && progress < 1.0).map_or(&[][..], |step| &step.wins);
        let flights: Vec<_> = wins.iter().rev().take(MOST_FLIGHTS).map(|&win| Flight::of_win(win, progress)).collect();
        Self::walking(std::iter::once(State { board, ..State::start(maze) }), 1.0, &flights)
    }

    /// Her board without the marks that are still in the air.
    pub fn landed_board(&self) -> Board {
        self.flights.iter().fold(self.state.board, |board, flight| match flight.kind {
            FlightKind::Mark(_, play) if board.get(play.square) == Some(play.mark) => board.with(play.square, None),
            _ => board,
        })
    }

    /// The square that her route wrote on last, if that was recent.
    pub fn newest_square(&self) -> Option<Square> {
        let earlier = self.trail.iter().find(|state| state.board != self.state.board)?.board;
        Square::all().find(|&square| earlier.get(square) != self.state.board.get(square))
    }

    /// How faded the route is this many states back, from 0 to 1.
    pub fn fade(back: usize) -> f32 {
        (back as f32 / LONGEST_TRAIL as f32).sqrt().min(1.0)
    }
}
