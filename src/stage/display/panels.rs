//! The names of the panels that can be shown or left out, and sets of them.

/// A panel of the window that can be shown or hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename = "Panel")]
pub enum PanelName {
    /// The main picture, which is the maze or the diagram of all reachable boards, depending on the view.
    Maze,
    Board,
    Queue,
    Code,
    Gallery,
    /// The totals of a finished search.
    Summary,
    Timeline,
    /// The disc chart, which has one dot for each reachable board. It is shown beside the maze of a large level.
    Disc,
    /// The list of patterns, or sets of filled board squares, for each of which the fast counting algorithm flood-fills
    /// the maze.
    Patterns,
    /// "Boards so far", the map of the boards that have been reached.
    Map,
}

/// A set of panels, stored as one bit for each [`PanelName`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PanelSet(u16);

impl PanelSet {
    pub fn of(panels: &[PanelName]) -> Self {
        Self(panels.iter().fold(0, |set, &panel| set | 1 << panel as u8))
    }

    pub fn iter(self) -> impl Iterator<Item = PanelName> {
        use PanelName::{Board, Code, Disc, Gallery, Map, Maze, Patterns, Queue, Summary, Timeline};
        [Maze, Disc, Map, Board, Patterns, Queue, Code, Gallery, Summary, Timeline]
            .into_iter()
            .filter(move |&panel| self.has(panel))
    }

    pub(in crate::stage) fn with(self, panel: PanelName, is_wanted: bool) -> Self {
        Self(self.0 & !(1 << panel as u8) | u16::from(is_wanted) << panel as u8)
    }

    pub fn has(self, panel: PanelName) -> bool {
        self.0 & 1 << panel as u8 != 0
    }
}

/// A group of panels beside the main picture that the viewer can switch on and off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SidePanels {
    QueueAndCode,
    /// The disc chart, with one dot for each reachable board. A large level has it in place of the queue and pseudocode
    /// panels.
    Disc,
    /// The gallery of winning boards, in the views whose main picture otherwise takes the whole width.
    Gallery,
}
