//! Finds the order in which depth-first search first reaches each board, with a search that records no trace.

use std::sync::{Mutex, OnceLock, PoisonError};

use super::{discovery::Discovery, searches::Stack, seen::Seen, terrain::Terrain};
use crate::puzzle::{Board, Maze, Rules};

/// The number of states that the search finds before their boards are checked for new ones.
const BATCH_SIZE: usize = 256;

struct RunningSearch {
    terrain: Box<Terrain>,
    seen: Seen,
    stack: Stack,
    is_discovered: Vec<bool>,
    order_so_far: Vec<Board>,
}

/// The order in which depth-first search first reaches each board of a maze. It is computed incrementally.
pub(crate) struct LayerOrder {
    layers: usize,
    order: OnceLock<Vec<Board>>,
    search: Mutex<Option<RunningSearch>>,
}

impl LayerOrder {
    /// Prepares to find the order. `layers` is the number of reachable boards, so that the search can stop at the last.
    pub(crate) fn new(layers: usize) -> Self {
        Self { layers, order: OnceLock::new(), search: Mutex::new(None) }
    }

    /// Returns the boards in the order that they are first reached, or `None` if the search has not finished.
    pub(crate) fn get(&self) -> Option<&[Board]> {
        self.order.get().map(Vec::as_slice)
    }

    /// Searches about `states` more states. Every call must be given the same maze.
    pub(crate) fn advance(&self, maze: &Maze, states: usize) {
        let mut running = self.search.lock().unwrap_or_else(PoisonError::into_inner);
        if self.get().is_some() {
            return;
        }
        let RunningSearch { terrain, seen, stack, is_discovered, order_so_far } = running.get_or_insert_with(|| {
            let terrain = Terrain::new(maze, Rules::Correct);
            let (seen, stack) = (Seen::new(maze, &terrain, Rules::Correct), Stack::new(&terrain));
            let is_discovered = Board::all().map(|board| board == Board::EMPTY).collect();
            RunningSearch { terrain, seen, stack, is_discovered, order_so_far: vec![Board::EMPTY] }
        });
        let mut found = [Discovery::start(terrain); BATCH_SIZE];
        for _ in 0..states.div_ceil(BATCH_SIZE) {
            let boards = stack.advance(terrain, seen, &mut found).iter().map(|discovery| discovery.state.board);
            order_so_far.extend(boards.filter(|board| !std::mem::replace(&mut is_discovered[board.index()], true)));
            if order_so_far.len() == self.layers {
                self.order.get_or_init(|| std::mem::take(order_so_far));
                *running = None;
                return;
            }
        }
    }
}
