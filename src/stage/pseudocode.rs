//! The lines of pseudocode that stand beside the picture. Each view supplies its own.

use crate::stage::Marker;

/// The contents of the code panel: six lines of pseudocode, and which of them to highlight.
pub struct Pseudocode {
    pub lines: [&'static str; 6],
    /// The index of the line that is being executed, or `None` if no line is highlighted.
    pub running: Option<usize>,
    /// The index of the line that holds the search's deliberate bug, or `None` if the search is correct.
    pub mistaken: Option<usize>,
    /// The step of a search that is being executed, by which real code finds the line to highlight.
    pub step: Option<Marker>,
}
