//! Depth-first search over a terrain, some states at a time.

use super::{
    entry::{Arrival, Entry},
    seen::Seen,
    terrain::{Spot, Terrain},
};

/// The route to the latest state, less that state if the walk stops there.
pub(super) struct Stack {
    /// Only the first `depth` count.
    spots: Vec<Spot>,
    depth: usize,
    pub(super) deepest: usize,
}

impl Stack {
    pub(super) fn new(terrain: &Terrain) -> Self {
        Self { spots: vec![terrain.start], depth: 1, deepest: 1 }
    }

    /// The length of the route to the state that has just been found.
    pub(super) fn depth_of(&self, latest: Spot) -> usize {
        self.depth + usize::from(self.spots[self.depth - 1] != latest)
    }

    pub(super) fn bytes(&self) -> usize {
        self.spots.capacity() * size_of::<Spot>()
    }

    /// Fills `found` with the next states, and gives those: fewer only at the end of the search.
    ///
    /// Only the layer's own bits say what to try next, so the search seldom waits for anything else. A cell that
    /// changes the board has no state in the layer that it is entered from, so its bit there says that it was tried.
    #[inline(never)]
    pub(super) fn advance<'a>(&mut self, terrain: &Terrain, seen: &mut Seen, found: &'a mut [Entry]) -> &'a [Entry] {
        self.spots.resize(self.spots.len().max(self.depth + found.len()), terrain.start);
        let (spots, mut depth, mut deepest, mut count) = (&mut self.spots[..], self.depth, self.deepest, 0);
        let Some(mut top) = spots[..depth].last().copied() else {
            return &[];
        };
        while count < found.len() {
            let beside = |step| Spot { slot: terrain.beside(top.slot, step), ..top };
            // Written out, since an `Option` here becomes a conditional move, which makes each step wait for the last.
            let (step, beside) = match () {
                () if !seen.contains(beside(0)) => (0, beside(0)),
                () if !seen.contains(beside(1)) => (1, beside(1)),
                () if !seen.contains(beside(2)) => (2, beside(2)),
                () if !seen.contains(beside(3)) => (3, beside(3)),
                () => {
                    depth -= 1;
                    let Some(&below) = spots.get(depth.wrapping_sub(1)) else {
                        break;
                    };
                    top = below;
                    continue;
                }
            };
            let layer = terrain.layer(top.board);
            let arrival = Arrival { step, change: layer.change(beside.slot) };
            let mut record = |spot| {
                (spots[depth], found[count]) = (spot, Entry { spot, arrival });
                (count, deepest) = (count + 1, deepest.max(depth + 1));
            };
            if !arrival.changes_board() {
                seen.insert(beside);
                record(beside);
                (top.slot, depth) = (beside.slot, depth + 1);
                continue;
            }
            let spot = layer.enter(beside.slot, arrival.change);
            // In this order, since they are one bit to a search that does not remember the board.
            let is_new = seen.insert(spot);
            seen.insert(beside);
            if is_new {
                record(spot);
                if !terrain.layer(spot.board).stops() {
                    seen.prepare(spot.board);
                    (top, depth) = (spot, depth + 1);
                }
            }
        }
        (self.depth, self.deepest) = (depth, deepest);
        &found[..count]
    }
}
