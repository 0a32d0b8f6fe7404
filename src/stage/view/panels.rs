//! The panels that can be left out.

/// A part of the picture that can be left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
pub enum Panel {
    /// The maze, or the layers, as the view says.
    Maze,
    Board,
    Queue,
    Code,
    Gallery,
    /// The figures of a finished search.
    Summary,
    Timeline,
    /// Beside the maze of a large level.
    Disc,
    /// All of the fast count's.
    Patterns,
}

/// A set of panels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Panels(u16);

impl Panels {
    pub fn of(panels: &[Panel]) -> Self {
        Self(panels.iter().fold(0, |set, &panel| set | 1 << panel as u8))
    }

    pub fn iter(self) -> impl Iterator<Item = Panel> {
        use Panel::{Board, Code, Disc, Gallery, Maze, Patterns, Queue, Summary, Timeline};
        [Maze, Disc, Board, Patterns, Queue, Code, Gallery, Summary, Timeline]
            .into_iter()
            .filter(move |&panel| self.has(panel))
    }

    pub fn has(self, panel: Panel) -> bool {
        self.0 & 1 << panel as u8 != 0
    }
}
