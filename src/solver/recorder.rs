//! Runs a search a slice at a time to fill in its trace, and defines what a search must provide for that.

use super::{Trace, discovery::Discovery, log::BATCH_SIZE, seen::Seen, terrain::SlotState, writer::TraceWriter};

/// The maximum number of steps that can be taken from one batch of states: four from each state.
pub(super) const STEPS_PER_BATCH: usize = BATCH_SIZE * 4;
/// The factor by which a stack's or queue's memory use peaks while it doubles its capacity, since it then holds both
/// the old and the new buffer.
pub(super) const GROWTH_FACTOR: usize = 3;

/// A search that is under way. It can stop after any visit, and go on later.
///
/// A trace stores only the order of the visits and the step that discovered each state, and derives the rest. So a
/// search must:
///
/// - try each state's neighbours in the order north, east, south, west;
/// - behave as its [`Frontier`](super::Frontier) says;
/// - pass each state to [`TraceWriter::assign_ranks`] before it passes it to [`TraceWriter::visit`], and give both the
///   states of one layer in the same order;
/// - keep `most_waiting` in the writer's statistics up to date.
pub(super) trait Search: Send {
    /// Starts the search. The state at the maze's start is already marked as seen and recorded as discovered, but has
    /// not been visited.
    fn start(trace: &Trace, workspace: &mut Workspace) -> Self
    where
        Self: Sized;

    /// Visits up to `most` more states, and returns whether the search has finished. `most` is from 1 to
    /// [`BATCH_SIZE`].
    fn visit_batch(&mut self, trace: &Trace, workspace: &mut Workspace, most: usize) -> bool;

    /// Returns the peak memory that the search's own stack or queue takes while it next grows, in bytes.
    fn bytes(&self) -> usize;

    /// Visits up to `states` more states, and returns whether the search has finished.
    ///
    /// This method is compiled once for each search, so all of those visits cost one dynamic call.
    fn advance(&mut self, trace: &Trace, workspace: &mut Workspace, states: usize) -> bool {
        let (until, mut finished) = (workspace.writer.visited.saturating_add(states), false);
        while workspace.writer.visited < until && !finished {
            let most = workspace.writer.room_in_batch().min(until - workspace.writer.visited);
            finished = self.visit_batch(trace, workspace, most);
        }
        finished
    }
}

/// The working memory that every search needs, whatever its order.
pub(super) struct Workspace {
    pub(super) seen: Seen,
    pub(super) batch: Box<Batch>,
    pub(super) writer: TraceWriter,
}

/// Scratch buffers for one batch: the states that are visited together, and the new states that are found meanwhile.
pub(super) struct Batch {
    pub(super) visited: [SlotState; BATCH_SIZE],
    pub(super) found: [Discovery; STEPS_PER_BATCH],
}

/// A running search with its working memory. The [`Trace`] that it records into drops it when the search has finished.
pub(super) struct Recorder {
    search: Box<dyn Search>,
    workspace: Workspace,
}

impl Recorder {
    /// Starts the search algorithm that `trace` is set up to record.
    pub(super) fn new(trace: &Trace) -> Self {
        let start = Discovery::start(&trace.terrain);
        let mut workspace = Workspace {
            seen: Seen::new(&trace.maze, &trace.terrain, trace.rules),
            batch: Box::new(Batch { visited: [start.state; BATCH_SIZE], found: [start; STEPS_PER_BATCH] }),
            writer: TraceWriter::new(trace.terrain.slots),
        };
        workspace.writer.assign_ranks(trace, &[start]);
        Self { search: trace.algorithm.start(trace, &mut workspace), workspace }
    }

    /// Returns the peak memory that the recorder takes while its stack or queue next grows, in bytes.
    pub(super) fn bytes(&self) -> usize {
        self.workspace.seen.bytes() + self.search.bytes()
    }

    /// Visits up to `states` more states, and then makes them visible to the threads that read the recording `trace`.
    pub(super) fn advance(&mut self, trace: &Trace, states: usize) {
        let finished = self.search.advance(trace, &mut self.workspace, states);
        self.workspace.writer.publish(trace, finished);
    }
}
