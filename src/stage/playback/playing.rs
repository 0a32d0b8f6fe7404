//! The one thing that is playing, and so takes the playback controls.

use crate::stage::{Replay, Stepper};

/// What the timeline shows and the playback controls move. Only one thing plays at a time.
#[derive(Clone, Debug)]
pub enum Playing {
    /// The search is playing. Its playback position is in [`crate::stage::Watch::playback`], which is kept while
    /// something else plays. In Play and Edit modes the search is out of sight, and waits.
    Search,
    /// A walk through the maze is playing: the route to a selected board, or a walk that is part of a talk.
    Replay(Replay),
    /// A view is playing its own sequence of steps instead of the search, such as the steps of the counting algorithm.
    Steps(Stepper),
    /// Nothing plays, because the view has nothing to show, as in the route view of a maze with no win.
    Nothing,
}

impl Playing {
    pub fn replay(&self) -> Option<&Replay> {
        if let Self::Replay(replay) = self { Some(replay) } else { None }
    }

    /// Returns the playback state of a replay or of a view's own steps, or `None` if neither is playing.
    pub fn stepper(&self) -> Option<&Stepper> {
        match self {
            Self::Replay(replay) => Some(replay.stepper()),
            Self::Steps(stepper) => Some(stepper),
            Self::Search | Self::Nothing => None,
        }
    }
}
