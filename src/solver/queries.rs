//! Questions put to a trace. None costs more late in a search than early.

use std::{iter, ops::RangeInclusive, sync::atomic::Ordering::Relaxed};

use super::{
    Algorithm, Cursor, Event, Outcome, Position, Trace,
    trace::{CHUNK, LAYER_STRIDE, STRIDE},
};
use crate::puzzle::{Board, Cell, Move, State, Step, Tile};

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
        let position = position.min(self.last());
        let checkpoint = self.chunk(position).0.heat.get();
        let mut by_slot = checkpoint.expect("a chunk gets its checkpoint with its first visit").to_vec();
        self.entries_through(position).for_each(|entry| by_slot[usize::from(entry.spot().slot.0)] += 1);
        let mut heat = vec![0; self.maze.area()];
        self.terrain.cells.iter().zip(by_slot).for_each(|(&cell, visits)| heat[self.maze.index(cell)] = visits);
        heat
    }

    /// For each board, how many states of its layer have been visited.
    pub fn layer_visits(&self, position: Position) -> Vec<u16> {
        let position = position.min(self.last());
        let before = (position.get() - 1) / LAYER_STRIDE * LAYER_STRIDE;
        let checkpoint = self.chunk(Position::after(before)).0.layers.get();
        let mut visits = checkpoint.expect("a chunk gets its checkpoint with its first visit").to_vec();
        for start in (before..position.get()).step_by(CHUNK) {
            self.entries_through(Position::new(start + CHUNK).min(position))
                .for_each(|entry| visits[entry.spot().board.index()] += 1);
        }
        visits
    }

    /// How each cell of a layer stands, row by row.
    pub fn layer(&self, board: Board, cursor: Cursor) -> Vec<Presence> {
        let depth_first = self.algorithm == Algorithm::Dfs;
        let presence = |cell| {
            let state = State { cell, board };
            let visited = self.is_visited(state, cursor.position);
            Presence { visited, waiting: !depth_first && !visited && self.is_met(state, cursor) }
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
        let (chunk, index) = self.chunk(cursor.position);
        let mut waiting = chunk.waiting[index / STRIDE].load(Relaxed) as usize;
        let state_at = |back: usize| self.state_at(cursor.position.offset(-(back as isize)));
        let backed_up = |from: State, to: State| self.way_back(from).take_while(|&state| state != to).count();
        for back in (1..=index % STRIDE).rev() {
            let (state, next) = (state_at(back), state_at(back - 1));
            waiting = match self.origin(next) {
                Some((origin, _)) if self.algorithm == Algorithm::Dfs => waiting + 1 - backed_up(state, origin),
                _ => waiting + self.children(state).count() - 1,
            };
        }
        match self.algorithm {
            Algorithm::Dfs => waiting - backed_up(state_at(0), cursor.state),
            _ => waiting + self.children(cursor.state).filter(|&child| self.is_met(child, cursor)).count(),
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
        let mut next = Vec::new();
        let mut position = cursor.position.offset(1);
        for _ in 0..QUEUE_LOOKAHEAD {
            let Some(state) = self.state(position).filter(|_| next.len() < most) else {
                break;
            };
            if self.is_met(state, cursor) {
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

    /// The boards that a cell has been visited with, in the order of the visits.
    pub fn visits(&self, cell: Cell, until: Position) -> Vec<(Position, Board)> {
        let visit =
            |board| Some((self.position_of(State { cell, board }).filter(|&position| position <= until)?, board));
        let mut visits: Vec<_> = Board::all().filter_map(visit).collect();
        visits.sort_unstable();
        visits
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

    /// The board that a move leads to from a layer, and when both ends of that move have first
    /// been visited.
    pub(crate) fn layer_move(&self, from: Board, play: Move) -> Option<(Board, Position)> {
        let to = self.rules.enter(from, Tile::Move(play));
        if to == from || self.rules.stops(from) {
            return None;
        }
        let taken = self.terrain.cells_of_move[play.index()].iter().filter_map(|&cell| {
            let top = self.position_of(State { cell, board: to })?;
            let foot = Step::ALL
                .into_iter()
                .filter_map(|step| self.position_of(State { cell: cell.towards(step), board: from }));
            Some(foot.min()?.max(top))
        });
        Some((to, taken.min()?))
    }

    #[inline]
    pub(crate) fn is_visited(&self, state: State, until: Position) -> bool {
        self.position_of(state).is_some_and(|position| position <= until)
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

    /// The states that were first met from this one.
    fn children(&self, state: State) -> impl Iterator<Item = State> {
        Step::ALL.into_iter().filter_map(move |step| {
            self.rules.step(&self.maze, state, step).filter(|&next| self.origin(next) == Some((state, step)))
        })
    }

    /// Whether a search with a queue has queued a state by the cursor.
    fn is_met(&self, state: State, cursor: Cursor) -> bool {
        let Some((origin, step)) = self.origin(state) else {
            return false;
        };
        match cursor.event {
            _ if origin != cursor.state => self.is_visited(origin, cursor.position),
            Event::Try(tried, Outcome::Filled(_)) => step < tried,
            Event::Try(tried, _) => step <= tried,
            Event::Visit | Event::BackUp(_) | Event::Done => false,
        }
    }
}
