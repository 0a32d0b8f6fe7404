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
    /// Beside the maze of a large level. A talk does not have it.
    #[serde(skip)]
    Disc,
}

/// A set of panels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Panels(u16);

impl Panels {
    pub fn of(panels: &[Panel]) -> Self {
        Self(panels.iter().fold(0, |set, &panel| set | 1 << panel as u8))
    }

    pub fn has(self, panel: Panel) -> bool {
        self.0 & 1 << panel as u8 != 0
    }
}
