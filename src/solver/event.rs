//! What happens between one visit and the next. Events are derived from the trace, never stored.

use super::{Algorithm, Position, Trace};
use crate::puzzle::{State, Step};

/// What Bessie finds when she tries a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Hay, or the outside.
    Wall,
    /// A move that changes nothing. Whether the state is new is the next event.
    Filled(State),
    /// A state that the search has already met.
    Seen(State),
    /// A new state, which joins the queue. Depth-first search visits it at once instead.
    Queued(State),
}

/// One thing that a search does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The state at the cursor's position is visited. It may be the start, or a win.
    Visit,
    /// A neighbour is looked at.
    Try(Step, Outcome),
    /// Depth-first search returns from the state that this step led to.
    BackUp(Step),
    /// No state is left.
    Done,
}

/// A moment of a search: a position, and an event at or after its visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    /// The latest visit.
    pub position: Position,
    /// Where Bessie is once the event is over.
    pub state: State,
    /// What is happening.
    pub event: Event,
}

#[doc(hidden)]
impl Trace {
    /// The visit at a position, or the last one recorded if that is sooner.
    pub fn cursor_at(&self, position: Position) -> Cursor {
        let position = position.min(self.last());
        Cursor { position, state: self.state_at(position), event: Event::Visit }
    }

    /// The end of the search, or the last visit recorded while it has none.
    pub fn end(&self) -> Cursor {
        let finished = self.is_finished();
        let last = self.cursor_at(self.last());
        if finished { Cursor { state: State::start(&self.maze), event: Event::Done, ..last } } else { last }
    }

    /// The next event, unless the search is done or the recording has not got there.
    pub fn after(&self, cursor: Cursor) -> Option<Cursor> {
        let following = |step: Step| Step::ALL.get(step as usize + 1).copied();
        let step = match cursor.event {
            Event::Done => return None,
            Event::Visit => (!self.rules.stops(cursor.state.board)).then_some(Step::North),
            Event::Try(step, Outcome::Filled(next)) => return self.meet(cursor, step, next),
            Event::Try(step, _) | Event::BackUp(step) => following(step),
        };
        let Some(step) = step else {
            return self.leave(cursor);
        };
        let outcome = match self.rules.step(&self.maze, cursor.state, step) {
            None => Outcome::Wall,
            Some(next) if next.board == cursor.state.board && self.maze.tile(next.cell).as_move().is_some() => {
                Outcome::Filled(next)
            }
            Some(next) => return self.meet(cursor, step, next),
        };
        Some(Cursor { event: Event::Try(step, outcome), ..cursor })
    }

    /// The event before this one, unless it is the first.
    pub fn before(&self, cursor: Cursor) -> Option<Cursor> {
        let position = cursor.position.offset(-isize::from(cursor.event == Event::Visit));
        let events = std::iter::successors(Some(self.cursor_at(position)), |&earlier| self.after(earlier));
        events.take_while(|&earlier| earlier != cursor).last()
    }

    fn meet(&self, cursor: Cursor, step: Step, next: State) -> Option<Cursor> {
        let outcome = match self.origin(next) == Some((cursor.state, step)) {
            true if self.algorithm == Algorithm::Dfs => return self.next_visit(cursor),
            true => Outcome::Queued(next),
            false => Outcome::Seen(next),
        };
        Some(Cursor { event: Event::Try(step, outcome), ..cursor })
    }

    /// What follows when a state has no step left to try.
    fn leave(&self, cursor: Cursor) -> Option<Cursor> {
        match self.origin(cursor.state) {
            Some((state, step)) if self.algorithm == Algorithm::Dfs => {
                Some(Cursor { state, event: Event::BackUp(step), ..cursor })
            }
            _ if self.is_finished() && cursor.position == self.last() => Some(self.end()),
            _ => self.next_visit(cursor),
        }
    }

    fn next_visit(&self, cursor: Cursor) -> Option<Cursor> {
        (cursor.position < self.last()).then(|| self.cursor_at(cursor.position.offset(1)))
    }
}
