//! What is on show, as plain data, and the [`Action`]s that change it.
//!
//! The [`Stage`] holds all that decides the picture, so seeking, playing and exporting cannot disagree.

mod action;
mod apply;
mod caption;
mod documents;
mod edit;
mod play;
mod presenting;
mod pseudocode;
mod view;
mod watch;
pub(crate) mod words;

use std::sync::Arc;

pub use {
    action::{Action, Effect},
    documents::document::{Document, DocumentId, LevelCard, Origin},
    edit::{Edit, Editor},
    play::{Game, Play},
    presenting::{Beat, BeatAction, Place, Talk, TalkAction},
    pseudocode::Pseudocode,
    view::camera::{Anchor, Camera, Scroll},
    view::form::{Form, FormKind, TextEdit, TextField},
    view::overlay::{Choice, Dialog, Notice, Overlay},
    watch::focus::{Inspection, WhyNotEdit},
    watch::gallery::{Gallery, Note, Slot, Sort, Tally},
    watch::lane::{Lane, Solution},
    watch::layers::Layers,
    watch::playback::{Flight, FlightKind, Playback, Target, Transport},
    watch::pose::{Pose, Replay},
    watch::speed::{Pace, Speed, Stretch},
};

use crate::{
    level::{self, Level},
    puzzle::{Board, Maze, Rules},
    solver::{Algorithm, Trace},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Watch,
    Play,
    Edit,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
pub enum View {
    #[default]
    Maze,
    Layers,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Dark,
    Light,
}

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
}

/// A set of panels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Panels(u8);

impl Panels {
    pub fn of(panels: &[Panel]) -> Self {
        Self(panels.iter().fold(0, |set, &panel| set | 1 << panel as u8))
    }

    pub fn has(self, panel: Panel) -> bool {
        self.0 & 1 << panel as u8 != 0
    }
}

#[derive(Clone)]
pub struct Stage {
    pub document: Document,
    /// Other documents that have unsaved edits, or no file to be opened from again.
    pub drafts: Vec<Document>,
    /// The levels of the folder that was opened, for the level picker.
    pub folder: Arc<[LevelCard]>,
    pub search: Arc<Lane>,
    pub playback: Playback,
    pub replay: Option<Replay>,
    pub gallery: Gallery,
    pub inspection: Option<Inspection>,
    /// The layer that the maze shows in place of Bessie's.
    pub layer: Option<Board>,
    pub mode: Mode,
    pub game: Game,
    pub editor: Editor,
    pub view: View,
    pub maze_camera: Camera,
    pub layers_camera: Camera,
    /// Whether the queue and the pseudocode are beside the maze.
    pub shows_workings: bool,
    /// Whether the gallery is beside the layers.
    pub shows_side_gallery: bool,
    pub hides_answer: bool,
    pub theme: Theme,
    pub text_scale: f32,
    pub overlay: Option<Overlay>,
    /// The overlay's choice that Enter takes.
    pub focus: usize,
    pub notice: Option<Notice>,
    /// Why a file could not be read. It stays until it is mended or dismissed.
    pub problem: Option<String>,
    pub show: Option<Place>,
    /// The number that the next opened document gets.
    next_document: DocumentId,
}

impl Stage {
    /// A level, playing from its start.
    pub fn new(level: Level, origin: Origin) -> Self {
        let solution = Arc::new(Solution::new(&level.maze));
        let search = Arc::new(Lane::new(solution.clone(), Algorithm::default(), Rules::Correct));
        Self {
            document: Document::new(DocumentId::FIRST, Arc::new(level), origin),
            drafts: Vec::new(),
            folder: Arc::new([]),
            playback: Playback::new(&search),
            replay: None,
            gallery: Gallery::default(),
            inspection: None,
            layer: None,
            mode: Mode::Watch,
            game: Game::new(&solution),
            editor: Editor::new(&solution.maze),
            view: View::Maze,
            maze_camera: Camera::default(),
            layers_camera: Camera::default(),
            shows_workings: true,
            shows_side_gallery: false,
            hides_answer: false,
            theme: Theme::Dark,
            text_scale: 1.0,
            overlay: None,
            focus: 0,
            notice: None,
            problem: None,
            show: None,
            next_document: DocumentId::FIRST.next(),
            search,
        }
    }

    /// A built-in level, playing from its start.
    pub fn built_in(name: &str) -> Option<Self> {
        Some(Self::new(level::built_in(name)?, Origin::BuiltIn(name.to_owned())))
    }

    pub fn maze(&self) -> &Maze {
        &self.search.solution.maze
    }

    pub fn solution(&self) -> &Solution {
        &self.search.solution
    }

    pub fn trace(&self) -> &Trace {
        &self.search.trace
    }

    /// The rules that the picture is under. Mistakes are only watched.
    pub fn rules(&self) -> Rules {
        if self.mode == Mode::Watch { self.trace().rules() } else { Rules::Correct }
    }

    pub fn layers(&self) -> &Layers {
        let of_beat = self.cue().filter(|_| self.hides_answer).and_then(|cue| cue.layers.as_deref());
        of_beat.unwrap_or_else(|| self.search.layers())
    }

    pub fn shows_layers(&self) -> bool {
        self.mode == Mode::Watch && self.view == View::Layers
    }

    /// The panels on show.
    pub fn panels(&self) -> Panels {
        use Panel::{Board, Code, Gallery, Maze, Queue, Summary, Timeline};
        match self.cue() {
            Some(cue) => cue.panels,
            None if self.mode != Mode::Watch => Panels::of(&[Maze, Board, Gallery]),
            None if self.shows_layers() && self.shows_side_gallery => Panels::of(&[Maze, Gallery, Timeline]),
            None if self.shows_layers() => Panels::of(&[Maze, Timeline]),
            None if !self.shows_workings => Panels::of(&[Maze, Board, Gallery, Timeline]),
            None if self.playback.is_done() && !self.hides_answer => {
                Panels::of(&[Maze, Board, Summary, Gallery, Timeline])
            }
            None => Panels::of(&[Maze, Board, Queue, Code, Gallery, Timeline]),
        }
    }

    /// Whether the next tick will change the picture.
    pub fn is_moving(&self) -> bool {
        let in_mode = match self.mode {
            Mode::Watch => self.playback.is_moving() && !self.holds_playback(),
            Mode::Play => self.game.is_moving(),
            Mode::Edit => false,
        };
        in_mode
            || self.replay.as_ref().is_some_and(Replay::is_moving)
            || self.gallery.scroll.is_moving()
            || self.inspection.as_ref().is_some_and(|inspection| inspection.scroll.is_moving())
            || self.notice.is_some()
    }

    /// The search waits for a replay, and behind an overlay, so that nothing is missed.
    fn holds_playback(&self) -> bool {
        self.replay.is_some() || self.overlay.is_some()
    }
}
