//! The order in which depth-first search first meets the layers, from one pass that keeps no trace.

use std::sync::{Mutex, OnceLock, PoisonError};

use super::{depth_first::Stack, entry::Entry, seen::Seen, terrain::Terrain};
use crate::puzzle::{Board, Maze, Rules};

/// The states that are met between two looks at their boards.
const BATCH: usize = 256;

struct Pass {
    terrain: Box<Terrain>,
    seen: Seen,
    stack: Stack,
    is_met: Vec<bool>,
    met: Vec<Board>,
}

pub(crate) struct LayerOrder {
    layers: usize,
    order: OnceLock<Vec<Board>>,
    pass: Mutex<Option<Pass>>,
}

impl LayerOrder {
    /// Knowing the number of layers lets the pass stop at the last one.
    pub(crate) fn new(layers: usize) -> Self {
        Self { layers, order: OnceLock::new(), pass: Mutex::new(None) }
    }

    pub(crate) fn get(&self) -> Option<&[Board]> {
        self.order.get().map(Vec::as_slice)
    }

    pub(crate) fn advance(&self, maze: &Maze, states: usize) {
        let mut running = self.pass.lock().unwrap_or_else(PoisonError::into_inner);
        if self.get().is_some() {
            return;
        }
        let Pass { terrain, seen, stack, is_met, met } = running.get_or_insert_with(|| {
            let terrain = Terrain::new(maze, Rules::Correct);
            let (seen, stack) = (Seen::new(maze, &terrain, Rules::Correct), Stack::new(&terrain));
            let is_met = Board::all().map(|board| board == Board::EMPTY).collect();
            Pass { terrain, seen, stack, is_met, met: vec![Board::EMPTY] }
        });
        let mut found = [Entry::start(terrain); BATCH];
        for _ in 0..states.div_ceil(BATCH) {
            let boards = stack.advance(terrain, seen, &mut found).iter().map(|entry| entry.spot.board);
            met.extend(boards.filter(|board| !std::mem::replace(&mut is_met[board.index()], true)));
            if met.len() == self.layers {
                self.order.get_or_init(|| std::mem::take(met));
                *running = None;
                return;
            }
        }
    }
}
