//! Questions about the state of a recorded search at some moment. None costs more late in a search than early.

use std::{iter, ops::RangeInclusive, sync::atomic::Ordering::Relaxed};

use super::{Cursor, Event, Outcome, Position, Trace, Visited, log::BATCH_SIZE};
use crate::puzzle::{Board, Move, State, Step, Tile};

/// The status of one state at some moment of a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Presence {
    /// Whether the search has visited the state by this moment.
    pub visited: bool,
    /// Whether the state is in the queue or on the stack at this moment.
    pub waiting: bool,
}

/// The maximum number of states, from the top of a search's stack, that are scanned to find those with a given board.
/// No stack is this deep under the correct rules, but the deliberate bug of overwriting letters can stack millions.
const DEEPEST_STACK_SHOWN: usize = 100_000;
/// The maximum number of upcoming visits that are examined in order to list the front of a search's queue.
const QUEUE_LOOKAHEAD: usize = 64;

#[doc(hidden)]
impl Trace {
    /// Returns for each cell, row by row, the number of boards that it has been visited with in the search's first
    /// `position` visits.
    pub fn heat(&self, position: Position) -> Vec<u16> {
        let by_slot = self.log.heat(position.min(self.last()));
        self.maze.cells().map(|cell| by_slot[self.terrain.slot(cell).index()]).collect()
    }

    /// Returns for each board the number of cells that have been visited with it in the search's first `position`
    /// visits, indexed by board.
    pub fn layer_visits(&self, position: Position) -> Vec<u16> {
        self.log.layers(position.min(self.last()))
    }

    /// Returns for each cell, row by row, whether the search has visited it with `board` by the moment `cursor`, and
    /// whether that state is then in the queue or on the stack.
    pub fn layer(&self, board: Board, cursor: Cursor) -> Vec<Presence> {
        let (has_stack, so_far) = (self.has_stack(), self.visited(cursor.position));
        let presence = |cell| {
            let state = State { cell, board };
            let visited = so_far.contains(state);
            Presence { visited, waiting: !has_stack && !visited && self.is_discovered(state, cursor, &so_far) }
        };
        let mut layer: Vec<_> = self.maze.cells().map(presence).collect();
        if has_stack && cursor.event != Event::Done {
            // A route never loses a letter, so once the stack has fewer letters than `board`, nothing below can have
            // that board.
            let stack = self
                .way_back(cursor.state)
                .take(DEEPEST_STACK_SHOWN)
                .take_while(|state| state.board.marks() >= board.marks());
            for state in stack.filter(|state| state.board == board) {
                layer[self.maze.index(state.cell)].waiting = true;
            }
        }
        layer
    }

    /// Returns the states on the search's route to `state`, in reverse: `state` comes first, and the start last.
    pub fn way_back(&self, state: State) -> impl Iterator<Item = State> {
        iter::successors(Some(state), |&state| Some(self.origin(state)?.0))
    }

    /// Returns the size of the search's queue or stack at the moment `cursor`.
    pub fn waiting(&self, cursor: Cursor) -> usize {
        if cursor.event == Event::Done {
            return 0;
        }
        let mut waiting = self.log.waiting(cursor.position);
        let state_at = |back: usize| self.state_at(cursor.position.offset(-(back as isize)));
        let backed_up = |from: State, to: State| self.way_back(from).take_while(|&state| state != to).count();
        for back in (1..=(cursor.position.get() - 1) % BATCH_SIZE).rev() {
            let (state, next) = (state_at(back), state_at(back - 1));
            waiting = match self.origin(next) {
                Some((origin, _)) if self.has_stack() => waiting + 1 - backed_up(state, origin),
                _ => waiting + self.discovering_steps(state).count() - 1,
            };
        }
        if self.has_stack() {
            waiting - backed_up(state_at(0), cursor.state)
        } else {
            waiting + self.discovering_steps(cursor.state).filter(|&step| has_tried(cursor, step)).count()
        }
    }

    /// Returns up to `most` states from the top of the stack or the front of the queue at the moment `cursor`, the next
    /// one first.
    pub fn next_waiting(&self, cursor: Cursor, most: usize) -> Vec<State> {
        if cursor.event == Event::Done {
            return Vec::new();
        }
        if self.has_stack() {
            return self.way_back(cursor.state).take(most).collect();
        }
        let (mut next, so_far) = (Vec::new(), self.visited(cursor.position));
        let mut position = cursor.position.offset(1);
        for _ in 0..QUEUE_LOOKAHEAD {
            if next.len() == most {
                break;
            }
            let Some(state) = self.state(position) else {
                break;
            };
            if self.is_discovered(state, cursor, &so_far) {
                next.push(state);
                position = position.offset(1);
            } else if self.algorithm.info().visits_whole_layers
                && let Some(span) = self.span(state.board)
            {
                position = span.end().offset(1);
            } else {
                break;
            }
        }
        next
    }

    /// Returns the sequence numbers of the first and last recorded visits with `board`, or `None` if there has been no
    /// visit.
    #[inline]
    pub(crate) fn span(&self, board: Board) -> Option<RangeInclusive<Position>> {
        let span = &self.spans[board.index()];
        let first = span.first.load(Relaxed) as usize;
        (first != 0).then(|| Position::new(first)..=Position::new(span.last.load(Relaxed) as usize))
    }

    /// Returns whether any of the search's first `until` visits has `board`.
    #[inline]
    pub(crate) fn has_reached(&self, board: Board, until: Position) -> bool {
        self.span(board).is_some_and(|span| *span.start() <= until)
    }

    /// Returns the board that results from writing the letter of `play` on `from`, and whether the search's first
    /// `until` visits include the states both before and after such a step. Returns `None` if `play` cannot change
    /// `from`, or if the recording holds no such pair of states.
    pub(crate) fn layer_move(&self, from: Board, play: Move, until: Position) -> Option<(Board, bool)> {
        let to = self.rules.enter(from, Tile::Move(play));
        if to == from || self.rules.stops(from) {
            return None;
        }
        let has_both_ends = |has: &dyn Fn(State) -> bool| {
            self.terrain.cells_of_move[play.index()].iter().any(|&cell| {
                has(State { cell, board: to })
                    && Step::ALL.into_iter().any(|step| has(State { cell: cell.towards(step), board: from }))
            })
        };
        has_both_ends(&|state| self.rank(state).is_some()).then(|| {
            let so_far = self.visited(until);
            (to, has_both_ends(&|state| so_far.contains(state)))
        })
    }

    /// Returns the number of different boards that have been recorded.
    pub fn layers_reached(&self) -> usize {
        self.statistics().layers
    }

    /// Returns the number of recorded states whose board wins.
    pub fn winning_states(&self) -> usize {
        self.statistics().winning_states
    }

    /// Returns the largest size that the queue or stack has had in the recording so far.
    pub fn most_waiting(&self) -> usize {
        self.statistics().most_waiting.max(1)
    }

    /// Returns the steps from `state` by which the search discovered a new state.
    fn discovering_steps(&self, state: State) -> impl Iterator<Item = Step> {
        Step::ALL.into_iter().filter(move |&step| {
            self.rules.step(&self.maze, state, step).is_some_and(|next| self.origin(next) == Some((state, step)))
        })
    }

    /// Returns whether a search with a queue has discovered `state` by the moment `cursor`. `so_far` holds the states
    /// that it has visited by then.
    fn is_discovered(&self, state: State, cursor: Cursor, so_far: &Visited) -> bool {
        self.origin(state).is_some_and(|(origin, step)| {
            if origin == cursor.state { has_tried(cursor, step) } else { so_far.contains(origin) }
        })
    }
}

/// Returns whether, at the moment `cursor`, a search with a queue has finished trying `step` from its current state.
fn has_tried(cursor: Cursor, step: Step) -> bool {
    match cursor.event {
        Event::Try(tried, Outcome::Filled(_)) => step < tried,
        Event::Try(tried, _) => step <= tried,
        Event::Visit | Event::BackUp(_) | Event::Done => false,
    }
}
