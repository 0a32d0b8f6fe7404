//! What opens over the picture on demand, and what passes over it for a moment.

use super::{Form, Introduction};
use crate::{
    level::Diagnostic,
    puzzle::{Board, Maze},
    solver::{self, Verdict},
    stage::{Action, Sharing, words},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Overlay {
    Help,
    Introduction(Introduction),
    /// A card with the rules. Its picture is the introduction's win.
    Rules(Board),
    Levels,
    /// All of a talk's, to jump to one.
    Beats,
    /// The commands that have no button of their own.
    Menu,
    Views,
    /// The searches, and the mistakes that they can make, for this lane.
    Searches(usize),
    /// The one that the editor counts.
    Mistakes,
    /// The gallery's filter and order.
    Arrange,
    /// These four hold what a small screen has no room for.
    Playback,
    Gallery,
    Brushes,
    Size,
    Share(Sharing),
    /// With the earlier win that is in the way, if one is.
    WhyNot(Board, Verdict, Option<Board>),
    Dialog(Dialog),
    Form(Form),
}

impl Overlay {
    /// Whether only the user may close it.
    pub fn needs_answer(&self) -> bool {
        matches!(self, Self::Dialog(_) | Self::Form(_))
    }

    /// Whether it comes back once another that was opened from it has closed.
    pub(super) fn waits_for(&self, next: &Self) -> bool {
        matches!((self, next), (Self::Share(_), Self::Form(_)) | (Self::Gallery, Self::Arrange))
    }

    pub(in crate::stage) fn why_not(maze: &Maze, board: Board) -> Self {
        let verdict = solver::why_not(maze, board);
        let may_be_blocked = matches!(verdict, Verdict::NoWalk | Verdict::NeverFirstWin);
        Self::WhyNot(board, verdict, may_be_blocked.then(|| solver::blocking_win(maze, board)).flatten())
    }
}

/// A question. Dismissing it chooses nothing.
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

/// A sentence that goes away by itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    /// It is read through [`crate::stage::Figures`], which knows which of the two may be shown.
    pub(in crate::stage) text: String,
    pub(in crate::stage) discreet_text: Option<String>,
    pub is_warning: bool,
    seconds_left: f32,
}

impl Notice {
    pub fn info(text: impl Into<String>) -> Self {
        Self { text: text.into(), discreet_text: None, is_warning: false, seconds_left: 3.5 }
    }

    pub fn warning(text: impl Into<String>) -> Self {
        Self { text: text.into(), discreet_text: None, is_warning: true, seconds_left: 8.0 }
    }

    pub fn of_warnings(warnings: &[Diagnostic]) -> Option<Self> {
        let sentence = |warnings: &[Diagnostic]| {
            let text = words::listed(warnings.iter().map(|warning| warning.message().replace('`', "")));
            words::sentence(&text)
        };
        let discreet: Vec<_> = warnings.iter().cloned().map(Diagnostic::discreet).collect();
        (!warnings.is_empty()).then(|| Self::warning(sentence(warnings)).or_discreetly(sentence(&discreet)))
    }

    /// What it says instead while the answer is hidden.
    pub(in crate::stage) fn or_discreetly(self, text: impl Into<String>) -> Self {
        Self { discreet_text: Some(text.into()), ..self }
    }

    pub(super) fn after(self, seconds: f32) -> Option<Self> {
        (seconds < self.seconds_left).then_some(Self { seconds_left: self.seconds_left - seconds, ..self })
    }
}
