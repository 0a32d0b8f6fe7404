//! Questions put to a trace. None costs more late in a search than early.

use std::{iter, ops::RangeInclusive, sync::atomic::Ordering::Relaxed};

use super::{Algorithm, Cursor, Event, Outcome, Position, Trace, Visited, log::STRIDE};
use crate::puzzle::{Board, Move, State, Step, Tile};

/// How a state stands at some moment of a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Presence {
    /// Its position has been passed.
    pub visited: bool,
    /// In the queue, or on the stack.
    pub waiting: bool,
}

/// Deeper than any stack under the correct rules. Overwriting can stack millions of states.
const DEEPEST_STACK_SHOWN: usize = 100_000;
/// How far ahead to look for the next entries of a queue.
const QUEUE_LOOKAHEAD: usize = 64;

#[doc(hidden)]
impl Trace {
    /// For each cell, row by row, how many boards it has been visited with.
    pub fn heat(&self, position: Position) -> Vec<u16> {
        let by_slot = self.log.heat(position.min(self.last()));
        self.maze.cells().map(|cell| by_slot[self.terrain.slot(cell).index()]).collect()
    }

    /// For each board, how many states of its layer have been visited.
    pub fn layer_visits(&self, position: Position) -> Vec<u16> {
        self.log.layers(position.min(self.last()))
    }

    /// How each cell of a layer stands, row by row.
    pub fn layer(&self, board: Board, cursor: Cursor) -> Vec<Presence> {
        let (depth_first, so_far) = (self.algorithm == Algorithm::Dfs, self.visited(cursor.position));
        let presence = |cell| {
            let state = State { cell, board };
            let visited = so_far.contains(state);
            Presence { visited, waiting: !depth_first && !visited && self.is_met(state, cursor, &so_far) }
        };
        let mut layer: Vec<_> = self.maze.cells().map(presence).collect();
        if depth_first && cursor.event != Event::Done {
            // Marks are never lost along a route, so nothing below a smaller board can be in this layer.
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

    /// The search's route to a state, backwards: that state first, the start last.
    pub fn way_back(&self, state: State) -> impl Iterator<Item = State> {
        iter::successors(Some(state), |&state| Some(self.origin(state)?.0))
    }

    /// The size of the queue or stack.
    pub fn waiting(&self, cursor: Cursor) -> usize {
        if cursor.event == Event::Done {
            return 0;
        }
        let mut waiting = self.log.waiting(cursor.position);
        let state_at = |back: usize| self.state_at(cursor.position.offset(-(back as isize)));
        let backed_up = |from: State, to: State| self.way_back(from).take_while(|&state| state != to).count();
        for back in (1..=(cursor.position.get() - 1) % STRIDE).rev() {
            let (state, next) = (state_at(back), state_at(back - 1));
            waiting = match self.origin(next) {
                Some((origin, _)) if self.algorithm == Algorithm::Dfs => waiting + 1 - backed_up(state, origin),
                _ => waiting + self.children(state).count() - 1,
            };
        }
        match self.algorithm {
            Algorithm::Dfs => waiting - backed_up(state_at(0), cursor.state),
            _ => waiting + self.children(cursor.state).filter(|&step| has_tried(cursor, step)).count(),
        }
    }

    /// The top of the stack or the front of the queue, at most `most` states.
    pub fn next_waiting(&self, cursor: Cursor, most: usize) -> Vec<State> {
        if cursor.event == Event::Done {
            return Vec::new();
        }
        if self.algorithm == Algorithm::Dfs {
            return self.way_back(cursor.state).take(most).collect();
        }
        let (mut next, so_far) = (Vec::new(), self.visited(cursor.position));
        let mut position = cursor.position.offset(1);
        for _ in 0..QUEUE_LOOKAHEAD {
            let Some(state) = self.state(position).filter(|_| next.len() < most) else {
                break;
            };
            if self.is_met(state, cursor, &so_far) {
                next.push(state);
                position = position.offset(1);
            } else if let (Algorithm::Flood, Some(span)) = (self.algorithm, self.span(state.board)) {
                position = span.end().offset(1);
            } else {
                break;
            }
        }
        next
    }

    /// The first and last recorded visits to a layer.
    #[inline]
    pub(crate) fn span(&self, board: Board) -> Option<RangeInclusive<Position>> {
        let span = &self.spans[board.index()];
        let first = span.first.load(Relaxed) as usize;
        (first != 0).then(|| Position::new(first)..=Position::new(span.last.load(Relaxed) as usize))
    }

    /// Whether any state of a layer has been visited by a position.
    #[inline]
    pub(crate) fn has_reached(&self, board: Board, until: Position) -> bool {
        self.span(board).is_some_and(|span| *span.start() <= until)
    }

    /// The board that a move leads to from a layer, if the recording has come to both ends of that move, and whether
    /// both have been visited by a position.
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

    /// The number of boards recorded.
    pub fn layers_reached(&self) -> usize {
        self.tally().layers
    }

    /// The number of recorded states whose board wins.
    pub fn winning_states(&self) -> usize {
        self.tally().winning_states
    }

    /// The largest size of the queue or stack.
    pub fn most_waiting(&self) -> usize {
        self.tally().most_waiting.max(1)
    }

    /// The steps by which a state was the first to meet another.
    fn children(&self, state: State) -> impl Iterator<Item = Step> {
        Step::ALL.into_iter().filter(move |&step| {
            self.rules.step(&self.maze, state, step).is_some_and(|next| self.origin(next) == Some((state, step)))
        })
    }

    /// Whether a search with a queue has queued a state by the cursor.
    fn is_met(&self, state: State, cursor: Cursor, so_far: &Visited) -> bool {
        self.origin(state).is_some_and(|(origin, step)| {
            if origin == cursor.state { has_tried(cursor, step) } else { so_far.contains(origin) }
        })
    }
}

/// Whether a search with a queue has done with this step from the cursor's state.
fn has_tried(cursor: Cursor, step: Step) -> bool {
    match cursor.event {
        Event::Try(tried, Outcome::Filled(_)) => step < tried,
        Event::Try(tried, _) => step <= tried,
        Event::Visit | Event::BackUp(_) | Event::Done => false,
    }
}
