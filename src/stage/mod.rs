//! What is on show, as plain data, and the [`Action`]s that change it.
//!
//! The [`Stage`] holds all that decides the picture, so seeking, playing and exporting cannot disagree.
//! It is a few parts, each with its own state and actions. Only `apply` changes more than one.

mod action;
mod apply;
mod caption;
mod documents;
mod edit;
mod figures;
mod host;
mod jobs;
mod lane_view;
mod page;
mod play;
mod presenting;
mod pseudocode;
mod scene;
mod timeline;
mod view;
mod watch;
pub(crate) mod words;

pub use {
    action::{Action, Effect},
    documents::{
        Description, Document, DocumentAction, DocumentId, Documents, LevelCard, LevelFile, Opened, Origin, Revision,
    },
    edit::{Aim, Edit, Editor},
    figures::{Counting, Figures, LayerMove, LayerProgress, Note, Phase, Slot, Summary, Tally},
    host::{Host, HostAction, Platform, Recent, Settings},
    jobs::{FileStamp, JobAction, JobId, JobRequest, JobResult, Jobs, Paper, Printing, Recipe, Saving},
    lane_view::LaneView,
    page::Page,
    play::{Game, Play},
    presenting::{
        Beat, BeatAction, BeatLevel, Clock, NewBeat, Notes, POINTING_SECONDS, Place, Presenting, Slide, SlideFile,
        Speaker, SpeakerAction, Talk, TalkAction, TalkLevel,
    },
    pseudocode::Pseudocode,
    scene::{Scene, Sharing, Subject, lacks_route},
    timeline::{Timeline, Unit},
    view::{
        Arrival, Camera, CameraAction, Choice, Dialog, Form, FormKind, Introduction, Notice, Overlay, Panel, Panels,
        TextEdit, TextField, Theme, View, ViewAction, ViewState, WhyNotEdit,
    },
    watch::{
        Anchor, Arrangement, Disc, Flight, FlightKind, Focus, Gallery, Inspection, Lane, LaneChange, Layers,
        MOST_LANES, MyBoards, Pace, Playback, Pose, Replay, Scroll, Search, Solution, Sort, Speed, Stepper, Stretch,
        Target, Track, Transport, Watch, WatchAction,
    },
};

use std::{borrow::Cow, sync::Arc};

use figures::PHASES;

use crate::{
    level::{self, Level},
    puzzle::Maze,
    solver::RecordError,
};

/// The built-in level that is shown when none is named.
pub const SAMPLE: &str = "sample";
/// The fewest cells, halves of layer cards or dots that zooming in leaves in view.
const CLOSEST: f32 = 3.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Watch,
    Play,
    Edit,
}

#[derive(Clone)]
pub struct Stage {
    mode: Mode,
    documents: Documents,
    watch: Watch,
    game: Game,
    editor: Editor,
    view: ViewState,
    presenting: Presenting,
    jobs: Jobs,
    host: Host,
    /// Whether the user has asked to quit.
    quits_once_saved: bool,
}

impl Stage {
    /// A level, playing from its start.
    pub fn new(level: Level, origin: Origin) -> Self {
        let documents = Documents::new(level, origin);
        let watch = Watch::new(documents.open().level());
        Self {
            mode: Mode::Watch,
            game: Game::new(watch.solution()),
            editor: Editor::new(watch.solution().maze()),
            view: ViewState::default(),
            presenting: Presenting::default(),
            jobs: Jobs::default(),
            host: Host::default(),
            quits_once_saved: false,
            documents,
            watch,
        }
    }

    /// A built-in level, playing from its start.
    pub fn built_in(name: &str) -> Option<Self> {
        Some(Self::new(level::built_in(name)?, Origin::BuiltIn(name.to_owned())))
    }

    /// At a beat, counted from 0. The talk's first level is there to return to.
    pub fn giving(talk: Arc<Talk>, beat: usize) -> Self {
        let first = Arc::unwrap_or_clone(talk.level(&talk.beats[0].level));
        let mut stage = Self::new(first, Origin::Scratch(talk.title.clone()));
        stage.apply(TalkAction::Begin(talk, beat));
        stage
    }

    /// A talk has the sample to return to.
    pub fn showing(scene: Scene) -> Self {
        let mut stage = match &scene.subject {
            Subject::Level(level, origin) => Self::new(Level::clone(level), origin.clone()),
            Subject::Talk(_) => Self::built_in(SAMPLE).expect("the sample is built in"),
        };
        stage.apply(scene);
        stage
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn documents(&self) -> &Documents {
        &self.documents
    }

    pub fn watch(&self) -> &Watch {
        &self.watch
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    pub fn view(&self) -> &ViewState {
        &self.view
    }

    pub fn presenting(&self) -> &Presenting {
        &self.presenting
    }

    pub fn jobs(&self) -> &Jobs {
        &self.jobs
    }

    pub fn host(&self) -> &Host {
        &self.host
    }

    /// All that would be lost if the app stopped now: edits, and what has been typed into a form about a level.
    pub fn unsaved(&self) -> Vec<Document> {
        let mut documents = Cow::Borrowed(&self.documents);
        self.view.forms().filter_map(Form::description).for_each(|typed| documents.to_mut().describe(typed));
        documents.unsaved().cloned().collect()
    }

    /// The open document.
    pub fn document(&self) -> &Document {
        self.documents.open()
    }

    pub fn maze(&self) -> &Maze {
        &self.document().level().maze
    }

    /// What the level picker offers.
    pub fn cards(&self) -> Vec<LevelCard> {
        self.documents.cards(&self.host.settings().recent)
    }

    pub fn window_title(&self) -> String {
        let name = self.presenting.place().map_or_else(|| self.document().title(), |place| place.talk.title.clone());
        let name: String = name.chars().filter(|letter| !letter.is_control()).take(80).collect();
        format!("{}{name} - Maze Tac Toe", if self.document().is_edited() { "*" } else { "" })
    }

    /// The beat on show, unless the speaker has left the script.
    pub fn beat(&self) -> Option<&Beat> {
        self.presenting.beat()
    }

    /// The overlay that the room sees. With a presenter's window, the list of beats opens there.
    pub fn public_overlay(&self) -> Option<&Overlay> {
        let has_own_window = self.presenting.has_presenter() && self.host.platform() == Platform::Desktop;
        self.view.overlay().filter(|overlay| !(has_own_window && **overlay == Overlay::Beats))
    }

    pub fn slide(&self) -> Option<&Slide> {
        self.beat()?.slide.as_deref()
    }

    /// A slide with none has its room too.
    pub fn has_caption(&self) -> bool {
        self.beat().is_none_or(|beat| beat.slide.is_none() || !beat.caption.is_empty())
    }

    /// The lane whose events the timeline and the caption follow.
    pub fn lead(&self) -> LaneView<'_> {
        LaneView::new(self, self.watch.pacer())
    }

    /// The lanes on show. Play and Edit have only the lead.
    pub fn lanes(&self) -> impl ExactSizeIterator<Item = LaneView<'_>> {
        let lead = self.watch.pacer();
        if self.mode == Mode::Watch { 0..self.watch.lanes().len() } else { lead..lead + 1 }
            .map(|index| LaneView::new(self, index))
    }

    /// Those on show, and once they are recorded, the next that a talk will want.
    pub fn lanes_to_record(&self) -> impl Iterator<Item = &Arc<Lane>> {
        // The editor shows no trace, and would throw one away with every stroke.
        let on_show = if self.mode == Mode::Edit { &[] } else { self.watch.lanes() };
        on_show.iter().filter(|lane| !lane.is_complete()).chain(self.presenting.lane_to_prepare(on_show))
    }

    /// How much has been recorded, from 0 to 1, while a beat is held up for that.
    pub fn beat_progress(&self) -> Option<f32> {
        let beat = self.beat().filter(|beat| beat.shows_search())?;
        let needs_all = beat.panels.has(Panel::Summary);
        let is_behind = |lane: &&Arc<Lane>| {
            let target = if needs_all { Target::End } else { self.watch.playback().target() };
            !lane.is_cut() && !target.resolve(lane.trace()).1
        };
        let progress = self.watch.lanes().iter().find(is_behind)?.progress();
        let total = match self.watch.playback().target() {
            Target::Position(position) if !needs_all => position.get(),
            _ => progress.total,
        };
        Some(progress.done as f32 / total as f32)
    }

    /// An export must not pass off a cut search as the whole, so this says why there can be none.
    pub fn shortfall(&self) -> Option<String> {
        let cut = self
            .watch
            .lanes()
            .iter()
            .find_map(|lane| lane.cut())
            .filter(|_| self.shows_search() && self.slide().is_none())?;
        Some(RecordError::Memory { states: cut.get() }.to_string())
    }

    pub fn is_comparing(&self) -> bool {
        self.lanes().len() > 1
    }

    /// Those of the lead.
    pub fn figures(&self) -> Figures<'_> {
        self.lead().figures()
    }

    /// Play and Edit show the maze, whichever view Watch was left in.
    pub fn view_on_show(&self) -> View {
        if self.mode == Mode::Watch { self.view.current() } else { View::Maze }
    }

    pub fn shows_search(&self) -> bool {
        self.mode == Mode::Watch && self.view.current().shows_search()
    }

    pub fn shows_layers(&self) -> bool {
        self.view_on_show() == View::Layers
    }

    /// Whether the level has too many layers to follow by eye.
    pub fn is_large(&self) -> bool {
        self.watch.solution().is_large()
    }

    /// Whether the maze view has the disc beside its maze.
    pub fn shows_disc(&self) -> bool {
        self.panels().has(Panel::Disc) && self.view_on_show() == View::Maze && self.is_large() && !self.is_comparing()
    }

    /// Beside the disc the heat map is a choice. Elsewhere it takes over where one layer would tell nothing.
    pub fn shows_heat(&self, lane: LaneView) -> bool {
        if self.shows_disc() { self.view.prefers_heat() } else { lane.is_beyond_one_layer() }
    }

    pub fn closest_zoom(&self, view: View) -> f32 {
        let across = match view {
            View::Layers => self.figures().layers().across(),
            _ => self.maze().rows().max(self.maze().columns()),
        };
        (across as f32 / CLOSEST).max(1.0)
    }

    /// What Play offers once every board has been found. With the answer hidden, that would give it away.
    pub fn next_level(&self) -> Option<&LevelCard> {
        let tally = Some(self.figures().tally()).filter(|_| self.mode == Mode::Play)?;
        let is_complete = tally.total.is_some() && tally.found == tally.total;
        self.documents.next_card().filter(|card| is_complete && card.level().is_some())
    }

    /// Whether the view has anything to put in the queue, the code or the summary.
    pub fn can_show(&self, panel: Panel) -> bool {
        (self.shows_search() && !self.is_comparing())
            || (self.view_on_show() == View::FastCount && panel == Panel::Code)
    }

    /// The panels on show.
    pub fn panels(&self) -> Panels {
        match self.beat() {
            Some(beat) => beat.panels,
            None if self.mode != Mode::Watch => Panels::of(&[Panel::Maze, Panel::Board, Panel::Gallery]),
            None => self.view.panels(self.watch.playback().is_done() && !self.figures().are_hidden(), self.is_large()),
        }
    }

    /// Whether the next tick will change the picture.
    pub fn is_moving(&self) -> bool {
        self.watch.is_moving(self.search_runs())
            || (self.mode == Mode::Play && self.game.is_moving())
            || self.view.is_moving()
            || self.jobs.is_moving()
            || self.presenting.is_moving()
    }

    /// The search waits behind an overlay, so that nothing is missed, unless that holds its own controls.
    fn search_runs(&self) -> bool {
        self.shows_search() && matches!(self.view.overlay(), None | Some(Overlay::Playback | Overlay::Beats))
    }
}
