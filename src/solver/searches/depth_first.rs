//! Depth-first search: it visits each new state at once, and backs up when a state has no step left to try.

use super::{Frontier, SearchInfo};
use crate::solver::{
    Trace,
    discovery::{Arrival, Discovery},
    recorder::{GROWTH_FACTOR, Search, Workspace},
    seen::Seen,
    terrain::{SlotState, Terrain},
};

pub(super) const INFO: SearchInfo = SearchInfo {
    frontier: Frontier::Stack,
    visits_by_distance: false,
    visits_whole_layers: false,
    name_in_sentence: "depth-first search",
    menu_detail: "Walks on while it can, then backs up.",
    lane_subtitle: "dives deep, then sweeps round",
    short_lane_subtitle: "dives deep",
    pseudocode_next_state: "go on from the newest state:",
    disc_caption: "Depth-first search sweeps round the dots",
    how_it_goes: "walks on while it can, and then backs up",
};

pub(super) struct DepthFirst {
    stack: Stack,
}

impl Search for DepthFirst {
    fn start(trace: &Trace, workspace: &mut Workspace) -> Self {
        workspace.writer.visit(trace, &[trace.terrain.start], 1);
        Self { stack: Stack::new(&trace.terrain) }
    }

    fn visit_batch(&mut self, trace: &Trace, workspace: &mut Workspace, most: usize) -> bool {
        let (stack, Workspace { seen, batch, writer }) = (&mut self.stack, workspace);
        // The writer needs the stack's size at the batch's first state, so that state is found on its own.
        let [first] = stack.advance(&trace.terrain, seen, &mut batch.found[..1]) else {
            return true;
        };
        let depth = stack.depth_of(first.state);
        let count = 1 + stack.advance(&trace.terrain, seen, &mut batch.found[1..most]).len();
        let found = &batch.found[..count];
        batch.visited.iter_mut().zip(found).for_each(|(state, discovery)| *state = discovery.state);
        writer.statistics.most_waiting = stack.deepest;
        writer.assign_ranks(trace, found);
        writer.visit(trace, &batch.visited[..count], depth);
        count < most
    }

    fn bytes(&self) -> usize {
        self.stack.bytes() * GROWTH_FACTOR
    }
}

/// The stack of a depth-first search: the route from the start to the latest state. The latest state is left off if the
/// walk ends there with a win.
pub(in crate::solver) struct Stack {
    /// The stack's storage, bottom first. Only the first `depth` entries are in use.
    states: Vec<SlotState>,
    depth: usize,
    /// The length of the longest route so far, in states.
    deepest: usize,
}

impl Stack {
    pub(in crate::solver) fn new(terrain: &Terrain) -> Self {
        Self { states: vec![terrain.start], depth: 1, deepest: 1 }
    }

    /// Returns the number of states on the route to `latest`, which must be the state that has just been found.
    fn depth_of(&self, latest: SlotState) -> usize {
        self.depth + usize::from(self.states[self.depth - 1] != latest)
    }

    fn bytes(&self) -> usize {
        self.states.capacity() * size_of::<SlotState>()
    }

    /// Runs the search until it has filled `found` with new states, and returns the filled part. That is shorter than
    /// `found` only when the search has finished.
    ///
    /// The next step is chosen from the current board's bits in `seen` alone, so the search seldom waits for other
    /// memory. A cell that changes the board has no state with the old board, so its bit there is reused to mean that
    /// the cell has been tried.
    #[inline(never)]
    pub(in crate::solver) fn advance<'a>(
        &mut self,
        terrain: &Terrain,
        seen: &mut Seen,
        found: &'a mut [Discovery],
    ) -> &'a [Discovery] {
        self.states.resize(self.states.len().max(self.depth + found.len()), terrain.start);
        let (states, mut depth, mut deepest, mut count) = (&mut self.states[..], self.depth, self.deepest, 0);
        let Some(mut top) = states[..depth].last().copied() else {
            return &[];
        };
        while count < found.len() {
            let neighbour = |step| SlotState { slot: terrain.neighbour(top.slot, step), ..top };
            // The four cases are written out, because an `Option` here compiles to a conditional move, which makes each
            // step wait for the one before.
            let (step, neighbour) = match () {
                () if !seen.contains(neighbour(0)) => (0, neighbour(0)),
                () if !seen.contains(neighbour(1)) => (1, neighbour(1)),
                () if !seen.contains(neighbour(2)) => (2, neighbour(2)),
                () if !seen.contains(neighbour(3)) => (3, neighbour(3)),
                () => {
                    depth -= 1;
                    let Some(&below) = states.get(depth.wrapping_sub(1)) else {
                        break;
                    };
                    top = below;
                    continue;
                }
            };
            let layer = terrain.layer(top.board);
            let arrival = Arrival { step, change: layer.change(neighbour.slot) };
            let mut record = |state| {
                (states[depth], found[count]) = (state, Discovery { state, arrival });
                (count, deepest) = (count + 1, deepest.max(depth + 1));
            };
            if !arrival.changes_board() {
                seen.insert(neighbour);
                record(neighbour);
                (top.slot, depth) = (neighbour.slot, depth + 1);
                continue;
            }
            let state = layer.enter(neighbour.slot, arrival.change);
            // The new state must be tested first. If the search does not remember the board, these two calls set the
            // same bit.
            let is_new = seen.insert(state);
            seen.insert(neighbour);
            if is_new {
                record(state);
                if !terrain.layer(state.board).stops() {
                    seen.prepare(state.board);
                    (top, depth) = (state, depth + 1);
                }
            }
        }
        (self.depth, self.deepest) = (depth, deepest);
        &found[..count]
    }
}
