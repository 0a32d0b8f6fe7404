//! The events between one visit of a search and the next, such as trying a neighbour. They are derived from the trace,
//! and never stored.

use super::{Position, Trace};
use crate::puzzle::{State, Step};

/// The result of trying one step from the state that a search is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The step leads into a wall, or out of the maze.
    Wall,
    /// The step enters a move tile, but the tile leaves the board unchanged, since its square is already filled. The
    /// next event says whether the state is new.
    Filled(State),
    /// The step leads to a state that the search has already discovered.
    Seen(State),
    /// The step leads to a new state, which joins the queue. A search with a stack never has this outcome, because it
    /// visits a new state at once.
    Queued(State),
}

/// One small action of a search, such as visiting a state or trying a neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The search visits a new state, which is in [`Cursor::state`]. It may be the start or a win.
    Visit,
    /// The search tries a step to a neighbouring cell, with this outcome.
    Try(Step, Outcome),
    /// A search with a stack backs up, undoing this step.
    BackUp(Step),
    /// The search has finished, because no state is left to visit.
    Done,
}

/// One moment in the replay of a recorded search: how many states it has visited, and what it is doing, such as trying
/// a neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    /// The number of states that the search has visited by this moment.
    pub position: Position,
    /// The cell and board that the search is at once the event is over.
    pub state: State,
    /// What the search is doing at this moment, such as trying a neighbour or backing up.
    pub event: Event,
}

#[doc(hidden)]
impl Trace {
    /// Returns the moment at which the search makes visit number `position`, or its last recorded visit if that is
    /// earlier.
    pub fn cursor_at(&self, position: Position) -> Cursor {
        let position = position.min(self.last());
        Cursor { position, state: self.state_at(position), event: Event::Visit }
    }

    /// Returns the moment at which the search is done. If it has not finished yet, returns the last recorded visit.
    pub fn end(&self) -> Cursor {
        let finished = self.is_finished();
        let last = self.cursor_at(self.last());
        if finished { Cursor { state: State::start(&self.maze), event: Event::Done, ..last } } else { last }
    }

    /// Returns the visit at `visit`, and then each recorded event that comes before the next visit.
    pub(crate) fn events_from(&self, visit: Cursor) -> impl Iterator<Item = Cursor> {
        let is_before_next = move |cursor: &Cursor| cursor.position == visit.position && cursor.event != Event::Done;
        std::iter::successors(Some(visit), |&cursor| self.after(cursor)).take_while(is_before_next)
    }

    /// Returns the moment of the search's next action after `cursor`, such as trying a neighbour. Returns `None` if the
    /// search is done, or that action has not been recorded yet.
    pub fn after(&self, cursor: Cursor) -> Option<Cursor> {
        let following = |step: Step| Step::ALL.into_iter().find(|&later| later > step);
        let step = match cursor.event {
            Event::Done => return None,
            Event::Visit => (!self.rules.stops(cursor.state.board)).then_some(Step::North),
            Event::Try(step, Outcome::Filled(next)) => return self.try_neighbour(cursor, step, next),
            Event::Try(step, _) | Event::BackUp(step) => following(step),
        };
        let Some(step) = step else {
            return self.after_last_step(cursor);
        };
        let outcome = match self.rules.step(&self.maze, cursor.state, step) {
            None => Outcome::Wall,
            Some(next) if next.board == cursor.state.board && self.maze.tile(next.cell).as_move().is_some() => {
                Outcome::Filled(next)
            }
            Some(next) => return self.try_neighbour(cursor, step, next),
        };
        Some(Cursor { event: Event::Try(step, outcome), ..cursor })
    }

    /// Returns the moment of the search's last action before `cursor`, or `None` if `cursor` is the start of the
    /// search.
    pub fn before(&self, cursor: Cursor) -> Option<Cursor> {
        let position = cursor.position.offset(-isize::from(cursor.event == Event::Visit));
        let events = std::iter::successors(Some(self.cursor_at(position)), |&earlier| self.after(earlier));
        events.take_while(|&earlier| earlier != cursor).last()
    }

    /// Returns the event in which `step` reaches the state `next`, which is then seen, queued or visited. Returns
    /// `None` if that visit has not been recorded yet.
    fn try_neighbour(&self, cursor: Cursor, step: Step, next: State) -> Option<Cursor> {
        let outcome = match self.origin(next) == Some((cursor.state, step)) {
            true if self.has_stack() => return self.next_visit(cursor),
            true => Outcome::Queued(next),
            false => Outcome::Seen(next),
        };
        Some(Cursor { event: Event::Try(step, outcome), ..cursor })
    }

    /// Returns what the search does after it has tried all four neighbours of `cursor.state`: it backs up, visits the
    /// next state, or ends. Returns `None` if that has not been recorded yet.
    fn after_last_step(&self, cursor: Cursor) -> Option<Cursor> {
        match self.origin(cursor.state) {
            Some((state, step)) if self.has_stack() => Some(Cursor { state, event: Event::BackUp(step), ..cursor }),
            _ if self.is_finished() && cursor.position == self.last() => Some(self.end()),
            _ => self.next_visit(cursor),
        }
    }

    fn next_visit(&self, cursor: Cursor) -> Option<Cursor> {
        (cursor.position < self.last()).then(|| self.cursor_at(cursor.position.offset(1)))
    }
}
