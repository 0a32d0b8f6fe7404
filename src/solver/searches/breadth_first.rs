//! Breadth-first search: it visits states in the order that it discovered them, and so by distance from the start.

use std::collections::VecDeque;

use super::{Frontier, SearchInfo};
use crate::solver::{
    Position, Trace,
    discovery::Discovery,
    log::BATCH_SIZE,
    recorder::{Batch, GROWTH_FACTOR, STEPS_PER_BATCH, Search, Workspace},
    seen::Seen,
    terrain::SlotState,
    writer::TraceWriter,
};

pub(super) const INFO: SearchInfo = SearchInfo {
    frontier: Frontier::Queue,
    visits_by_distance: true,
    visits_whole_layers: false,
    name_in_sentence: "breadth-first search",
    menu_detail: "Nearest states first, for shortest routes.",
    lane_subtitle: "fewest steps first, so everywhere at once",
    short_lane_subtitle: "fewest steps",
    pseudocode_next_state: "go on from the oldest state:",
    disc_caption: "Breadth-first search works on many dots at once",
    how_it_goes: "goes every way at once, nearest states first",
};

/// How far ahead in the queue, in states, the search prefetches memory into the processor's cache.
const PREFETCH_DISTANCE: usize = 8;

pub(super) struct BreadthFirst {
    queue: Queue,
    /// The number of states at the front of the queue that are at the distance now being visited.
    left_in_herd: usize,
}

impl Search for BreadthFirst {
    fn start(trace: &Trace, _: &mut Workspace) -> Self {
        Self { queue: Queue::with_start(trace), left_in_herd: 1 }
    }

    fn visit_batch(&mut self, trace: &Trace, workspace: &mut Workspace, most: usize) -> bool {
        if self.queue.is_empty() {
            return true;
        }
        let size = most.min(self.left_in_herd);
        let count = self.queue.visit_front(trace, workspace, size, 0);
        self.queue.push(trace, &mut workspace.writer, &workspace.batch.found[..count]);
        self.left_in_herd -= size;
        if self.left_in_herd == 0 {
            workspace.writer.statistics.herd_ends.push(Position::new(workspace.writer.visited));
            self.left_in_herd = self.queue.0.len();
        }
        false
    }

    fn bytes(&self) -> usize {
        self.queue.bytes()
    }
}

/// The states that a search has discovered and will visit next, first in and first out.
pub(super) struct Queue(VecDeque<SlotState>);

impl Queue {
    /// Returns a queue that holds only the maze's start.
    pub(super) fn with_start(trace: &Trace) -> Self {
        Self([trace.terrain.start].into())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Returns the peak memory that the queue takes while it next grows, in bytes.
    pub(super) fn bytes(&self) -> usize {
        self.0.capacity() * size_of::<SlotState>() * GROWTH_FACTOR
    }

    /// Visits up to `most` states from the front of the queue, which must not be empty, and returns how many new states
    /// they lead to. Those are left at the start of `workspace.batch.found`, and are not queued yet.
    /// `waiting_elsewhere` is the number of discovered states that the search keeps outside this queue.
    #[inline]
    pub(super) fn visit_front(
        &mut self,
        trace: &Trace,
        workspace: &mut Workspace,
        most: usize,
        waiting_elsewhere: usize,
    ) -> usize {
        let (queue, Workspace { seen, batch, writer }) = (&mut self.0, workspace);
        let (size, waiting) = (most.min(queue.len()), queue.len() + waiting_elsewhere - 1);
        batch.visited.iter_mut().zip(queue.drain(..size)).for_each(|(target, state)| *target = state);
        let (count, growth) = expand(batch, size, trace, seen);
        writer.statistics.most_waiting = writer.statistics.most_waiting.max(waiting + growth);
        writer.visit(trace, &batch.visited[..size], waiting);
        count
    }

    /// Adds states to the back of the queue, and records in the trace that they will be visited in this order.
    #[inline]
    pub(super) fn push(&mut self, trace: &Trace, writer: &mut TraceWriter, discoveries: &[Discovery]) {
        writer.assign_ranks(trace, discoveries);
        self.0.extend(discoveries.iter().map(|discovery| discovery.state));
    }
}

/// Fills `batch.found` with the unseen neighbours of the first `size` states of `batch.visited`. Returns how many
/// there are, and the most by which the queue would have grown if the states had been visited one at a time.
///
/// The processor cannot predict whether a state is new, so nothing here branches on that.
#[inline(never)]
fn expand(batch: &mut Batch, size: usize, trace: &Trace, seen: &mut Seen) -> (usize, usize) {
    let (terrain, mut found, mut growth) = (&*trace.terrain, 0_usize, 0);
    for (index, &from) in batch.visited[..size].iter().enumerate() {
        // A queue hops between layers, and without prefetching it would spend half of its time waiting for memory.
        let ahead = batch.visited[(index + PREFETCH_DISTANCE) % BATCH_SIZE];
        seen.prefetch(ahead);
        terrain.prefetch(ahead.board);
        trace.tables.prefetch(from, ahead.board);
        if !terrain.layer(from.board).stops() {
            seen.prepare(from.board);
            let after = |step| Discovery::after(terrain, from, step);
            for discovery in [after(0), after(1), after(2), after(3)] {
                batch.found[found % STEPS_PER_BATCH] = discovery;
                found += usize::from(seen.insert(discovery.state));
            }
            growth = found.saturating_sub(index).max(growth);
        }
    }
    (found, growth)
}
