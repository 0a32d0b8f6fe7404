//! The description of Bessie that a frame is drawn from: her state, her motion and the route behind her.

use crate::{
    puzzle::{Board, Cell, Square, State, Step},
    solver::{Cursor, Event, Position, Trace},
    stage::{Detail, Flight, FlightKind},
};

/// The maximum number of states in the trail that is drawn behind the character who walks the maze. Older states have
/// faded out completely.
const LONGEST_TRAIL: usize = 120;
/// The most cells of one unbroken run of backing up that are animated. A mistaken search can back up over millions.
const LONGEST_BACKING_UP: usize = 2_000;

/// Everything that is needed to draw Bessie, the cow who walks the maze, and her trail in one frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Pose {
    /// The cell and board that the walking character has reached, or is moving to.
    pub state: State,
    /// The cell that the walking character is moving from.
    pub from: Cell,
    /// The progress of the animation of the character's current step, from 0 to 1.
    pub motion: f32,
    /// The direction that the character leans in while the search tries a step without taking it.
    pub glance: Option<Step>,
    /// The states of the character's route through the maze in reverse order, beginning with `state`.
    pub trail: Vec<State>,
    pub flights: Vec<Flight>,
}

/// Returns the steps that Bessie takes after the visit at `position`, up to and including her next visit. All but the
/// last are steps of backing up. The list ends early if the search does, or its recording.
pub(in crate::stage) fn steps_after(trace: &Trace, position: Position) -> Vec<Cursor> {
    let (mut steps, mut cursor) = (Vec::new(), trace.cursor_at(position));
    while let Some(next) = Detail::Glide.next(trace, cursor).filter(|next| next.event != Event::Done) {
        steps.push(next);
        cursor = next;
        if next.event == Event::Visit || steps.len() == LONGEST_BACKING_UP {
            break;
        }
    }
    steps
}

impl Pose {
    /// Returns the pose of Bessie during the event at `cursor` of a search.
    pub(in crate::stage) fn during(trace: &Trace, cursor: Cursor, motion: f32, flights: &[Flight]) -> Self {
        let (cell, pose) = (cursor.state.cell, Self::walking(trace.way_back(cursor.state), motion, flights));
        match cursor.event {
            Event::Visit => pose,
            Event::BackUp(step) => Self { from: cell.towards(step), ..pose },
            Event::Try(step, _) => Self { from: cell, glance: Some(step), ..pose },
            Event::Done => Self { from: cell, ..pose },
        }
    }

    /// Returns the data for drawing the character at the end of a route through the maze. `way_back` gives the route's
    /// states from last to first, and must not be empty.
    pub(in crate::stage) fn walking(way_back: impl Iterator<Item = State>, motion: f32, flights: &[Flight]) -> Self {
        let trail: Vec<_> = way_back.take(LONGEST_TRAIL).collect();
        let from = trail.get(1).unwrap_or(&trail[0]).cell;
        Self { state: trail[0], from, motion, glance: None, trail, flights: flights.to_vec() }
    }

    /// Returns the current board without the letters that are still being animated towards their squares.
    pub fn landed_board(&self) -> Board {
        self.flights.iter().fold(self.state.board, |board, flight| match flight.kind {
            FlightKind::Mark(_, play) if board.get(play.square) == Some(play.mark) => board.with(play.square, None),
            _ => board,
        })
    }

    /// Returns the board square that the route wrote on last, or `None` if that was before the start of the drawn
    /// trail.
    pub fn newest_square(&self) -> Option<Square> {
        let earlier = self.trail.iter().find(|state| state.board != self.state.board)?.board;
        Square::all().find(|&square| earlier.get(square) != self.state.board.get(square))
    }

    /// Returns how faded the trail is at `back` states behind the walking character, from 0 (solid) to 1 (invisible).
    pub fn fade(back: usize) -> f32 {
        (back as f32 / LONGEST_TRAIL as f32).sqrt().min(1.0)
    }
}
