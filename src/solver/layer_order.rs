//! The order in which depth-first search first meets the layers, from one pass that keeps no trace.

use std::sync::{Mutex, OnceLock, PoisonError};

use super::{
    bits,
    terrain::{Spot, Terrain},
};
use crate::puzzle::{Board, Maze, Rules};

struct Pass {
    terrain: Terrain,
    seen: Vec<u64>,
    /// Each state with the steps that it has tried.
    stack: Vec<(Spot, u8)>,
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

    pub(crate) fn advance(&self, maze: &Maze, mut states: usize) {
        let mut running = self.pass.lock().unwrap_or_else(PoisonError::into_inner);
        if self.get().is_some() {
            return;
        }
        let Pass { terrain, seen, stack, is_met, met } = running.get_or_insert_with(|| {
            let terrain = Terrain::new(maze, Rules::Correct);
            let (seen, stack) = (terrain.only_start_seen(), vec![(terrain.start, 0)]);
            let is_met = Board::all().map(|board| board == Board::EMPTY).collect();
            Pass { terrain, seen, stack, is_met, met: vec![Board::EMPTY] }
        });
        'stack: while let Some((from, tried)) = stack.last_mut().filter(|_| states > 0 && met.len() < self.layers) {
            for step in *tried..4 {
                let (next, _) = terrain.step(*from, step.into());
                if bits::insert(seen, terrain.bit(next)) {
                    (*tried, states) = (step + 1, states - 1);
                    if !std::mem::replace(&mut is_met[next.board.index()], true) {
                        met.push(next.board);
                    }
                    stack.push((next, if next.board.wins() { 4 } else { 0 }));
                    continue 'stack;
                }
            }
            stack.pop();
        }
        if met.len() == self.layers {
            self.order.get_or_init(|| std::mem::take(met));
            *running = None;
        }
    }
}
