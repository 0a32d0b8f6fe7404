//! The flood: breadth-first search within one layer, which puts off every state of another layer until its queue is
//! empty. Layers whose boards have fewer letters come first, so every way into a layer is known before it begins.

use std::collections::BTreeSet;

use super::{Frontier, SearchInfo, breadth_first::Queue};
use crate::{
    puzzle::Board,
    solver::{
        Trace,
        discovery::Discovery,
        recorder::{Search, Workspace},
        terrain::SlotState,
    },
};

pub(super) const INFO: SearchInfo = SearchInfo {
    frontier: Frontier::Queue,
    visits_by_distance: false,
    visits_whole_layers: true,
    name_in_sentence: "board-by-board search",
    menu_detail: "One board at a time. It makes no mistakes.",
    lane_subtitle: "fewest letters first, so ring by ring",
    short_lane_subtitle: "fewest letters",
    pseudocode_next_state: "go on with the emptiest board:",
    disc_caption: "Board-by-board search fills the dots ring by ring",
    how_it_goes: "finishes one board before it begins the next",
};

pub(super) struct Flood {
    /// The queued states that have the board which the search is now exploring.
    queue: Queue,
    deferred: Deferred,
}

impl Search for Flood {
    fn start(trace: &Trace, _: &mut Workspace) -> Self {
        let deferred = Deferred { discoveries: vec![Vec::new(); Board::COUNT], boards: BTreeSet::new(), count: 0 };
        Self { queue: Queue::with_start(trace), deferred }
    }

    fn visit_batch(&mut self, trace: &Trace, workspace: &mut Workspace, most: usize) -> bool {
        if self.queue.is_empty() {
            let Some(next_layer) = self.deferred.pop_layer() else {
                return true;
            };
            self.queue.push(trace, &mut workspace.writer, &next_layer);
        }
        let count = self.queue.visit_front(trace, workspace, most, self.deferred.count);
        let kept = self.deferred.take_from(&mut workspace.batch.found[..count], trace);
        self.queue.push(trace, &mut workspace.writer, &workspace.batch.found[..kept]);
        false
    }

    fn bytes(&self) -> usize {
        let deferred: usize = self.deferred.discoveries.iter().map(Vec::capacity).sum();
        self.queue.bytes() + deferred * size_of::<Discovery>()
    }
}

/// The states that the search has discovered, but has set aside because it has not begun to explore their boards.
struct Deferred {
    /// The states that are set aside until the search explores their board, indexed by board.
    discoveries: Vec<Vec<Discovery>>,
    /// The boards that have states set aside for later, each paired with its number of letters so that fewer letters
    /// sort first.
    boards: BTreeSet<(usize, Board)>,
    /// The total number of states that are set aside for later, over all boards.
    count: usize,
}

impl Deferred {
    /// Removes and returns the deferred states of a board with the fewest letters, or `None` if no state is deferred.
    fn pop_layer(&mut self) -> Option<Vec<Discovery>> {
        let (_, board) = self.boards.pop_first()?;
        let discoveries = std::mem::take(&mut self.discoveries[board.index()]);
        self.count -= discoveries.len();
        Some(discoveries)
    }

    /// Defers the states in `found` that were reached by a step that changed the board. Moves the other states to the
    /// front of `found`, and returns how many of those there are.
    fn take_from(&mut self, found: &mut [Discovery], trace: &Trace) -> usize {
        let mut kept = 0;
        for index in 0..found.len() {
            let discovery @ Discovery { state: SlotState { board, .. }, arrival } = found[index];
            if arrival.changes_board() {
                trace.tables.defer(discovery);
                if self.discoveries[board.index()].is_empty() {
                    self.boards.insert((board.marks(), board));
                }
                self.discoveries[board.index()].push(discovery);
            } else {
                found[kept] = discovery;
                kept += 1;
            }
        }
        self.count += found.len() - kept;
        kept
    }
}
