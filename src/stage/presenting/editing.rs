//! Changes to a talk's list of beats, which the overview of beats makes, and their undoing.

use std::{path::PathBuf, sync::Arc};

/// The most changes that can be undone.
const MOST_UNDONE: usize = 50;

/// A command of the overview of beats. Most act on the highlighted beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BeatCommand {
    /// Turns editing on or off. While it is on, a click highlights a beat and does not go to it.
    ToggleEditing,
    MoveEarlier,
    MoveLater,
    Duplicate,
    Delete,
    AskForCaption,
    Undo,
}

/// A change to a talk's file. Each index is that of a beat.
#[derive(Clone, Debug, PartialEq)]
pub enum BeatEdit {
    /// Moves the beat at the first index to the second, which is next to it.
    Move(usize, usize),
    Duplicate(usize),
    Delete(usize),
    Recaption(usize, String),
    /// Puts back these earlier bytes of the file.
    Restore(Arc<[u8]>),
    /// Changes nothing, and reads the file again.
    Reread,
}

/// A request to change a talk's file.
#[derive(Clone, Debug, PartialEq)]
pub struct TalkEdit {
    pub file: PathBuf,
    /// The bytes of the talk on show. If the file no longer holds these, it is left alone.
    pub text: Arc<[u8]>,
    pub edit: BeatEdit,
}

#[derive(Clone, Default)]
pub(in crate::stage) struct Editing {
    pub(in crate::stage) is_on: bool,
    /// The file's bytes before each change that can be undone, with the beat that was highlighted then.
    earlier: Vec<(Arc<[u8]>, usize)>,
    /// The file's bytes after the latest change.
    latest: Arc<[u8]>,
}

impl Editing {
    /// Returns the bytes that undo the latest change, unless something else has since made the file into `text`.
    pub(in crate::stage) fn undoing(&self, text: &[u8]) -> Option<Arc<[u8]>> {
        self.earlier.last().filter(|_| *self.latest == *text).map(|(bytes, _)| bytes.clone())
    }

    /// Records that `edit` has made the file into `text`. Returns the index of the beat to highlight, which is
    /// `highlighted` unless the change has moved that.
    pub(in crate::stage) fn record(&mut self, edit: &TalkEdit, text: Arc<[u8]>, highlighted: usize) -> usize {
        if std::mem::replace(&mut self.latest, text) != edit.text {
            self.earlier.clear();
        }
        let (before, after) = match edit.edit {
            BeatEdit::Move(from, to) => (from, to),
            BeatEdit::Duplicate(index) => (index, index + 1),
            BeatEdit::Delete(index) | BeatEdit::Recaption(index, _) => (index, index),
            BeatEdit::Restore(_) => return self.earlier.pop().map_or(highlighted, |(_, index)| index),
            BeatEdit::Reread => {
                self.earlier.clear();
                return highlighted;
            }
        };
        self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDONE - 1));
        self.earlier.push((edit.text.clone(), before));
        after
    }
}
