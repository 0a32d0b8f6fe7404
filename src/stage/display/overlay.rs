//! Overlays, which open over the picture on demand, and notices, which are short messages that appear over it.

use super::{Form, Introduction};
use crate::{
    level::Diagnostic,
    puzzle::{Board, Maze},
    solver::{self, Verdict},
    stage::{Action, Sharing, words},
};

/// The time that the user may need to notice that a message has appeared, in seconds.
const NOTICING_SECONDS: f32 = 1.5;
/// The number of warnings that one notice spells out. A set can have one for each of its levels.
const MOST_WARNINGS: usize = 3;

/// A menu, a dialog or another window that opens over the picture.
#[derive(Clone, Debug, PartialEq)]
pub enum Overlay {
    Help,
    /// The table of all the keys, which opens from `Help`.
    Keys,
    Introduction(Introduction),
    /// A popup that explains the puzzle's rules, with this board as its example of a win.
    Rules(Board),
    /// A card with a keypad, which asks for a guess at the number of winning boards.
    Guess,
    /// The level picker.
    Levels,
    /// The level picker with only the levels of the open set.
    SetLevels,
    /// The levels of the set that the user is making, with the buttons that change it.
    OwnSet,
    /// The level picker, in which a press puts a level in the user's set or takes it out.
    Picking,
    /// What the player has done in each level of the open set.
    SetResult,
    /// The list of all the slides of a presentation, from which the speaker can jump to one.
    Beats,
    /// The menu of the commands that have no button of their own.
    Menu,
    /// A short menu of commands that few people need, which opens from `Menu`.
    Commands(CommandGroup),
    Views,
    /// The menu that chooses the algorithm, and any deliberate bug, of the search with this index among those shown.
    Searches(usize),
    /// The menu that chooses a deliberately buggy search. The editor compares the number of winning boards that it
    /// finds with the correct number.
    Mistakes,
    /// The menu that filters and sorts the gallery of winning boards.
    Arrange,
    /// The playback controls that a small screen has no room for.
    Playback,
    /// The gallery of winning boards, on a screen too small to show it as a panel.
    Gallery,
    /// The editor's brushes, on a screen too small to show them in a bar.
    Brushes,
    /// The editor's controls for the maze's size, on a screen too small to show them in a bar.
    Size,
    Share(Sharing),
    /// The "Why not this board?" dialog. It holds a board, the reason that it is or is not a winning board of the maze,
    /// and any winning board that would end the walk before that board is reached.
    WhyNot(Board, Verdict, Option<Board>),
    Dialog(Dialog),
    Form(Form),
}

/// A group of commands that few people need. Each group has a menu of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CommandGroup {
    Files,
    /// The commands for sets and for progress, which open from the level picker.
    Sets,
    Boards,
    LookCloser,
    Editing,
    Presenting,
    /// The choice between the pseudocode and real code.
    Code,
}

impl Overlay {
    /// Returns whether the overlay is a dialog or a form, which only the user may close.
    pub fn needs_answer(&self) -> bool {
        matches!(self, Self::Dialog(_) | Self::Form(_))
    }

    /// Returns whether this overlay opens again when `next`, which was opened from it, closes.
    pub(super) fn reopens_after(&self, next: &Self) -> bool {
        matches!(
            (self, next),
            (Self::Share(_) | Self::Beats | Self::OwnSet, Self::Form(_))
                | (Self::OwnSet, Self::Picking | Self::Share(_))
                | (Self::Gallery, Self::Arrange)
        )
    }

    pub(in crate::stage) fn why_not(maze: &Maze, board: Board) -> Self {
        let verdict = solver::why_not(maze, board);
        let may_be_blocked = matches!(verdict, Verdict::NoWalk | Verdict::NeverFirstWin);
        Self::WhyNot(board, verdict, may_be_blocked.then(|| solver::blocking_win(maze, board)).flatten())
    }
}

/// A question for the user, with a button for each choice. Dismissing the dialog chooses nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Dialog {
    pub title: String,
    pub body: String,
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub label: String,
    pub action: Action,
}

impl Choice {
    pub fn new(label: &str, action: impl Into<Action>) -> Self {
        Self { label: label.to_owned(), action: action.into() }
    }
}

/// A short message for the user. It stays until the user does something else, once there has been time to read it.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    /// The usual message. Read it through [`crate::stage::VisibleResults`], which knows whether the answer is hidden.
    pub(in crate::stage) text: String,
    /// The message to show while the answer is hidden, if the usual message would give the answer away.
    pub(in crate::stage) answerless_text: Option<String>,
    pub is_warning: bool,
    /// The time for which the notice has been on show, in seconds. It stops counting at the time needed to read it.
    age: f32,
}

impl Notice {
    pub fn info(text: impl Into<String>) -> Self {
        Self { text: text.into(), answerless_text: None, is_warning: false, age: 0.0 }
    }

    pub fn warning(text: impl Into<String>) -> Self {
        Self { text: text.into(), answerless_text: None, is_warning: true, age: 0.0 }
    }

    /// Returns one notice that lists `warnings`, or `None` if there are none.
    pub fn of_warnings(warnings: &[Diagnostic]) -> Option<Self> {
        let sentence = |warnings: &[Diagnostic]| {
            let others = warnings.len().saturating_sub(MOST_WARNINGS);
            let messages = warnings.iter().take(MOST_WARNINGS).map(|warning| warning.message().replace('`', ""));
            let text = words::listed(messages.chain((others > 0).then(|| words::counted(others, "more warning"))));
            words::sentence(&text)
        };
        let without_answer: Vec<_> = warnings.iter().cloned().map(Diagnostic::without_answer).collect();
        (!warnings.is_empty())
            .then(|| Self::warning(sentence(warnings)).with_answerless_message(sentence(&without_answer)))
    }

    /// Sets the message that replaces the usual one while the puzzle's answer is hidden.
    pub(in crate::stage) fn with_answerless_message(self, text: impl Into<String>) -> Self {
        Self { answerless_text: Some(text.into()), ..self }
    }

    /// Returns whether the notice has been on show for long enough to be noticed and read.
    pub(super) fn has_been_read(&self) -> bool {
        self.age >= NOTICING_SECONDS + words::reading_seconds(&self.text)
    }

    pub(super) fn tick(&mut self, seconds: f32) {
        if !self.has_been_read() {
            self.age += seconds;
        }
    }
}
