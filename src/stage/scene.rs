//! What is on show, as far as a link or the window's flags can say it.

use std::sync::Arc;

use super::{LevelCard, Mode, Origin, Search, Stage, Target, Theme, View};
use crate::{
    level::Level,
    puzzle::{Board, Maze},
    solver::{self, Position, Verdict},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Level(Arc<Level>, Origin),
    /// The built-in talk at a beat, counted from 0. A beat sets all else but the theme.
    Talk(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub subject: Subject,
    /// One for each lane.
    pub searches: Vec<Search>,
    pub view: View,
    pub mode: Mode,
    /// The one that the route view leads to. With none, it is the first.
    pub board: Option<Board>,
    /// Where the search, the route or the fast count stands paused. With none, it plays from its start.
    pub at: Option<Target>,
    /// With none, it is the viewer's own.
    pub theme: Option<Theme>,
    pub hides_answer: bool,
}

/// How a shared link opens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sharing {
    pub plays: bool,
    /// Whether the answer is hidden.
    pub is_challenge: bool,
}

impl Scene {
    pub fn of(subject: Subject) -> Self {
        let (view, mode) = Default::default();
        Self {
            subject,
            searches: vec![Search::default()],
            view,
            mode,
            board: None,
            at: None,
            theme: None,
            hides_answer: false,
        }
    }
}

impl Stage {
    /// In the built-in talk that is the beat, and otherwise [`Stage::level_scene`].
    pub fn scene(&self) -> Scene {
        match self.presenting.place().filter(|place| place.is_on_script && place.talk.file.is_none()) {
            Some(place) => Scene { theme: self.view.chosen_theme(), ..Scene::of(Subject::Talk(place.beat)) },
            None => self.level_scene(),
        }
    }

    /// What Share hands to others: the open level, in their own theme.
    pub fn shared_scene(&self, Sharing { plays, is_challenge }: Sharing) -> Scene {
        let shown = self.level_scene();
        if plays {
            return Scene { mode: Mode::Play, hides_answer: is_challenge, ..Scene::of(shown.subject) };
        }
        // A place late in the search would give the answer away, and a beat holds still only for the speaker.
        let at = shown.at.filter(|&at| {
            !is_challenge && self.beat().is_none() && ![Target::Start, Target::Position(Position::FIRST)].contains(&at)
        });
        Scene { mode: Mode::Watch, at, theme: None, hides_answer: is_challenge, ..shown }
    }

    /// The open level, and how it is shown.
    pub fn level_scene(&self) -> Scene {
        let document = self.document();
        let origin = match document.origin() {
            // A talk's level may be a built-in one, and an edited one no longer is.
            Origin::BuiltIn(_) | Origin::Scratch(_) => LevelCard::built_in()
                .iter()
                .find(|card| card.level() == Some(document.level()))
                .map_or_else(|| Origin::Untitled(document.title()), |card| card.origin.clone()),
            origin => origin.clone(),
        };

        Scene {
            subject: Subject::Level(document.level().clone(), origin),
            searches: self.watch.searches(),
            view: self.view.current(),
            mode: self.mode,
            board: self.watch.focus().selected().filter(|_| self.view_on_show() == View::Route),
            at: self.paused_at(),
            theme: self.view.chosen_theme(),
            hides_answer: self.view.hides_answer(),
        }
    }
}

/// Why the route view cannot lead to a board, if it cannot.
pub fn lacks_route(maze: &Maze, board: Board) -> Option<String> {
    let verdict = solver::why_not(maze, board);
    (!matches!(verdict, Verdict::Reached(_))).then(|| format!("There is no route to {board}. {}", verdict.sentence()))
}
