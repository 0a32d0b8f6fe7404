//! The playback controls, and the places that they can seek to.

use crate::{
    solver::{Cursor, Event, Position, Trace},
    stage::Speed,
};

/// A place to seek to in a search or in other playback. The search may not have been recorded that far yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The beginning: a search's first state, or the moment before the first step of anything else.
    Start,
    Position(Position),
    Cursor(Cursor),
    End,
}

impl Target {
    /// Returns a seek target, usable in any search, for the same number of visited states as `cursor`. If `cursor` is
    /// at the end of its search, the result is [`Self::End`].
    pub(in crate::stage) fn of(cursor: Cursor) -> Self {
        if cursor.event == Event::Done { Self::End } else { Self::Position(cursor.position) }
    }

    /// Returns the recorded event of `trace` that is nearest to this target, and whether the target has been reached.
    /// The flag is false if more has to be recorded first.
    pub(crate) fn resolve(self, trace: &Trace) -> (Cursor, bool) {
        let finished = trace.is_finished();
        match self {
            Self::Start => (trace.cursor_at(Position::FIRST), true),
            Self::Cursor(cursor) => (cursor, true),
            Self::Position(position) if position <= trace.last() => (trace.cursor_at(position), true),
            Self::Position(position) if !finished => (trace.cursor_at(position), false),
            Self::Position(_) | Self::End => (trace.end(), finished),
        }
    }
}

/// A playback control, like the buttons of a media player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Transport {
    /// Plays or pauses. At the end, it plays again from the start.
    Toggle,
    Pause,
    StateBack,
    StateForward,
    EventBack,
    EventForward,
    PreviousWin,
    NextWin,
    Seek(Target),
    Faster,
    Slower,
    /// Plays at this speed, and pauses on reaching the target.
    PlayTo(Target, Speed),
}
