//! Everything that decides what is on show, and the [`Action`]s that change it.
//!
//! The [`Stage`] holds all that decides the picture, so seeking, playing and exporting cannot disagree. It is made of a
//! few parts, each with its own state and actions. The `apply` module sends each action to the parts that it changes.

mod action;
mod apply;
mod caption;
mod direction;
mod display;
mod documents;
mod edit;
mod focus;
mod gallery;
mod geometry;
mod host;
mod jobs;
mod lanes;
mod motion;
mod play;
mod playback;
mod presenting;
mod progress;
mod pseudocode;
mod scene;
mod sets;
mod site_address;
mod story;
mod tracks;
mod views;
mod visible_results;
mod watch;
pub(crate) mod words;

pub use {
    action::{Action, Effect},
    direction::{
        Aim, Area, Code, DirectAction, Directing, Direction, Language, Listing, Lit, MOST_LIT, Marker, ModelSolution,
    },
    display::{
        Arrival, Camera, CameraAction, CameraKind, Choice, CommandGroup, Dialog, DisplayAction, DisplayState, Form,
        FormKind, GuessEdit, Introduction, Notice, Overlay, PanelName, PanelSet, SidePanels, TextEdit, TextField,
        Theme, WhyNotEdit,
    },
    documents::{
        Description, Document, DocumentAction, DocumentId, Documents, LevelCard, LevelFile, Opened, Origin, Revision,
    },
    edit::{Edit, Editor, MistakeCounter},
    focus::{Focus, Inspection},
    gallery::{Anchor, Gallery, MyBoards, Scroll, Sort},
    geometry::{Arrangement, Disc, Layers, Track},
    host::{Host, HostAction, Platform, Recent, Settings},
    jobs::{
        AddedBeat, Destination, DialogAnswer, ExportKind, ExportOutcome, ExportRequest, FileStamp, GenerateRequest,
        Handout, Imported, JobAction, JobId, JobRequest, JobResult, JobRunner, Jobs, Paper, PdfKind, SaveOutcome,
        Saving,
    },
    lanes::{Lane, LaneView, Search, Solution},
    motion::{Cow, Flight, FlightKind, Herd, MOST_COWS, Pose},
    play::{Game, Play},
    playback::{Detail, Playback, Playing, Replay, Speed, Stepper, Stretch, Target, Timeline, Transport, Unit},
    presenting::{
        Beat, BeatAction, BeatCommand, BeatEdit, BeatLevel, Clock, MOST_EVENTS, NewBeat, Notes, POINTING_SECONDS,
        Place, Presenting, Slide, SlideFile, Speaker, SpeakerAction, Talk, TalkAction, TalkEdit, TalkLevel,
        TalkSources,
    },
    progress::{Dated, Ending, LevelRecord, MazeKey, PlayerProgress, ProgressAction},
    pseudocode::Pseudocode,
    scene::{Scene, Shared, Sharing, Subject},
    sets::{LevelSet, OpenSet, PlayOffer, Prominence, SetAction, SetEdit, SetResult},
    site_address::SiteAddress,
    story::{Callout, Chapter, Guide, Look, Moment, Offer, Pace, ShownCallout, Story, StoryAction, StoryBeat, Telling},
    tracks::Tracks,
    views::{FastCountState, Phase, View, why_no_route},
    visible_results::{LayerMove, LayerProgress, Note, Slot, Summary, Tally, VisibleResults},
    watch::{LaneChange, MOST_LANES, Watch, WatchAction},
};

pub(crate) use {
    story::Script,
    views::{Start, StepWins, Steps, ViewModel},
};

use std::{borrow, sync::Arc};

use crate::{
    level::{self, Level},
    puzzle::Maze,
    solver::RecordError,
};

/// The name of the built-in level that is shown when no level is named.
pub const SAMPLE: &str = "sample";
/// The zoom limit: the minimum number of items that fit across the picture when it is fully zoomed in. An item is a
/// maze cell or, in the chart of reachable boards, a dot or half a card.
const FEWEST_IN_VIEW: f32 = 3.0;

/// What the user is doing with the level: watching a search, walking the maze as a game, or editing it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Watch,
    Play,
    Edit,
}

/// The whole state of the app that decides the picture. [`Stage::apply`] changes it, and the UI only reads it.
#[derive(Clone)]
pub struct Stage {
    mode: Mode,
    documents: Documents,
    watch: Watch,
    guide: Guide,
    directing: Directing,
    game: Game,
    progress: PlayerProgress,
    /// The set that a level was last opened from. [`Stage::open_set`] says whether that level is still open.
    set: Option<OpenSet>,
    editor: Editor,
    display: DisplayState,
    presenting: Presenting,
    jobs: Jobs,
    host: Host,
    /// Whether the user has asked to quit, so that the app should close when the saves in progress have finished.
    quits_once_saved: bool,
}

impl Stage {
    /// Creates the app state that shows `level`, with its search playing from the start.
    pub fn new(level: Level, origin: Origin) -> Self {
        let documents = Documents::new(level, origin);
        let watch = Watch::new(documents.open().level());
        Self {
            mode: Mode::Watch,
            guide: Guide::default(),
            directing: Directing::default(),
            game: Game::new(watch.solution()),
            progress: PlayerProgress::default(),
            set: None,
            editor: Editor::new(watch.solution().maze()),
            display: DisplayState::default(),
            presenting: Presenting::default(),
            jobs: Jobs::default(),
            host: Host::default(),
            quits_once_saved: false,
            documents,
            watch,
        }
    }

    /// Creates the app state that shows the built-in level called `name`, or returns `None` if there is no such level.
    pub fn built_in(name: &str) -> Option<Self> {
        Some(Self::new(level::built_in(name)?, Origin::BuiltIn(name.to_owned())))
    }

    /// Creates the app state that presents `talk`, starting at the step with index `beat`. Leaving the talk shows the
    /// level of its first step.
    pub fn giving(talk: Arc<Talk>, beat: usize) -> Self {
        let first = Arc::unwrap_or_clone(talk.level(&talk.beats[0].scene.subject));
        let mut stage = Self::new(first, Origin::Scratch(talk.title.clone()));
        stage.apply(TalkAction::Begin(talk, beat));
        stage
    }

    /// Creates the app state with the level and display settings in `scene`. If `scene` names the built-in talk,
    /// leaving the talk shows the sample level.
    pub fn showing(scene: Scene) -> Self {
        Self::showing_at(Pace::Steady, scene)
    }

    /// Creates a stage that shows `scene`, and that plays this and every later scene at `pace` unless the scene names
    /// another.
    pub fn showing_at(pace: Pace, scene: Scene) -> Self {
        Self::resuming(PlayerProgress::default(), pace, scene)
    }

    /// Creates a stage as [`Stage::showing_at`] does, for a player who has made `progress` in earlier runs.
    pub fn resuming(progress: PlayerProgress, pace: Pace, scene: Scene) -> Self {
        let mut stage = match &scene.subject {
            Subject::Level(level, origin) => Self::new(Level::clone(level), origin.clone()),
            Subject::Set(..) | Subject::Talk(_) => Self::built_in(SAMPLE).expect("the sample is built in"),
        };
        stage.progress = progress;
        stage.guide.set_usual_pace(pace);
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

    pub fn guide(&self) -> &Guide {
        &self.guide
    }

    pub fn directing(&self) -> &Directing {
        &self.directing
    }

    /// Returns the real code that stands in place of the pseudocode, if any does.
    pub fn listing(&self) -> Option<&Listing> {
        match self.directing.code() {
            _ if !self.shows_search() => None,
            Code::Pseudocode => None,
            Code::Model(language) => Some(&language.solution(self.watch.primary_lane().search())?.listing),
            Code::File(listing) => Some(listing),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn progress(&self) -> &PlayerProgress {
        &self.progress
    }

    fn maze_key(&self) -> MazeKey {
        self.watch.solution().key
    }

    /// Returns what the player has done in the open maze.
    fn level_record(&self) -> Option<&Arc<LevelRecord>> {
        self.progress.get(self.maze_key())
    }

    /// Returns how the player has finished a maze, as far as that may be shown. Whether they have every board of the
    /// open one is kept back with its answer.
    pub fn ending_on_show(&self, key: MazeKey) -> Option<Ending> {
        let is_secret = key == self.maze_key() && self.display.keeps_answer_hidden();
        self.progress.ending(key).filter(|&ending| !(is_secret && ending == Ending::AllFound))
    }

    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    pub fn display(&self) -> &DisplayState {
        &self.display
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

    /// Returns the documents with changes that would be lost if the app stopped now. Text that has been typed into a
    /// form about a level, but not yet submitted, is included.
    pub fn unsaved(&self) -> Vec<Document> {
        let mut documents = borrow::Cow::Borrowed(&self.documents);
        self.display.forms().filter_map(Form::description).for_each(|typed| documents.to_mut().describe(typed));
        documents.unsaved().cloned().collect()
    }

    /// Returns the document that is open.
    pub fn document(&self) -> &Document {
        self.documents.open()
    }

    pub fn maze(&self) -> &Maze {
        &self.document().level().maze
    }

    /// Returns the entries of the level picker, one card for each level.
    pub fn cards(&self) -> Vec<LevelCard> {
        self.documents.cards(&self.host.settings().recent)
    }

    pub fn window_title(&self) -> String {
        let name = self.presenting.place().map_or_else(|| self.document().title(), |place| place.talk.title.clone());
        let name: String = name.chars().filter(|letter| !letter.is_control()).take(80).collect();
        format!("{}{name} - Maze Tac Toe", if self.document().is_edited() { "*" } else { "" })
    }

    /// Returns the current beat, which is one step of a talk. Returns `None` if no talk is being given, or if the
    /// speaker has left it to explore the app.
    pub fn beat(&self) -> Option<&Beat> {
        self.presenting.beat()
    }

    /// Returns the menu or dialog that the audience sees. The list of the talk's steps is left out when the presenter
    /// has a separate window, since it opens there.
    pub fn public_overlay(&self) -> Option<&Overlay> {
        let has_own_window = self.presenting.has_presenter() && self.host.platform() == Platform::Desktop;
        self.display.overlay().filter(|overlay| !(has_own_window && **overlay == Overlay::Beats))
    }

    pub fn slide(&self) -> Option<&Slide> {
        self.beat()?.slide.as_deref()
    }

    /// Returns whether the layout should leave room for a caption. Only a slide with an empty caption needs none.
    pub fn has_caption(&self) -> bool {
        self.beat().is_none_or(|beat| beat.slide.is_none() || !beat.caption.is_empty())
    }

    /// Returns the primary lane: the search whose events the timeline and the caption follow.
    pub fn primary_lane(&self) -> LaneView<'_> {
        LaneView::new(self, self.watch.primary_index())
    }

    /// Returns the searches that are displayed side by side. Play and Edit modes get only the one that the timeline
    /// follows.
    pub fn lanes(&self) -> impl ExactSizeIterator<Item = LaneView<'_>> {
        let primary_lane = self.watch.primary_index();
        if self.mode == Mode::Watch { 0..self.watch.lanes().len() } else { primary_lane..primary_lane + 1 }
            .map(|index| LaneView::new(self, index))
    }

    /// Returns the searches that still need recording: those that are displayed, and once those are recorded, the next
    /// one that a talk will need.
    pub fn lanes_to_record(&self) -> impl Iterator<Item = &Arc<Lane>> {
        // The editor shows no trace, and would throw one away with every stroke.
        let on_show = if self.mode == Mode::Edit { &[] } else { self.watch.lanes() };
        on_show.iter().filter(|lane| !lane.is_complete()).chain(self.presenting.lane_to_prepare(on_show))
    }

    /// Returns how much of the search has been recorded, from 0 to 1, while the talk's current step is waiting for that
    /// recording. Returns `None` if it is not waiting.
    pub fn beat_progress(&self) -> Option<f32> {
        let beat = self.beat().filter(|beat| beat.shows_search())?;
        let target = match beat.action {
            _ if self.panels().has(PanelName::Summary) => Target::End,
            BeatAction::Tell(_) => beat.end(),
            _ => self.watch.playback().target(),
        };
        let is_behind = |lane: &&Arc<Lane>| !lane.is_cut() && !target.resolve(lane.trace()).1;
        let progress = self.watch.lanes().iter().find(is_behind)?.progress();
        let total = match target {
            Target::Position(position) => position.get(),
            _ => progress.total,
        };
        Some(progress.done as f32 / total as f32)
    }

    /// Returns an error message if a search on show stopped recording for lack of memory. An export checks this, so
    /// that it never presents part of a search as the whole.
    pub fn out_of_memory_error(&self) -> Option<String> {
        // A story says itself that memory ran out.
        if !self.shows_search() || self.slide().is_some() || self.moment().is_some() {
            return None;
        }
        let cut = self.watch.lanes().iter().find_map(|lane| lane.cut())?;
        Some(RecordError::Memory { states: cut.get() }.to_string())
    }

    /// Returns whether several lanes are shown side by side.
    pub fn is_comparing(&self) -> bool {
        self.lane_count() > 1
    }

    /// Returns the number of lanes on show: one for each search, and one for the fast count if it is racing them.
    pub fn lane_count(&self) -> usize {
        self.lanes().len() + usize::from(self.mode == Mode::Watch && self.watch.fast_count_lane().is_some())
    }

    /// Returns the counts and boards that the viewer may see for the primary lane, which is the search that the
    /// timeline follows.
    pub fn results(&self) -> VisibleResults<'_> {
        self.primary_lane().results()
    }

    /// Returns the view that is drawn. Play and Edit modes always show the maze, whichever view Watch mode was left in.
    pub fn view_on_show(&self) -> View {
        match self.moment() {
            Some(moment) => moment.beat().view,
            None if self.mode == Mode::Watch => self.display.view(),
            None => View::Maze,
        }
    }

    /// Returns what the story shows now, or `None` if none is being told. A story waits while a replay covers it.
    pub fn moment(&self) -> Option<Moment<'_>> {
        let is_covered = self.watch.replay().is_some() && self.display.view().shows_search();
        if self.mode == Mode::Watch && !is_covered { self.guide.moment(self.display.view()) } else { None }
    }

    /// Returns whether the view on show has a story, and nothing else is in the way of telling it.
    pub fn has_story(&self) -> bool {
        let (view, is_replaying) = (self.display.view(), self.watch.replay().is_some());
        self.mode == Mode::Watch && view.model().story().is_some() && !(is_replaying && view.shows_search())
    }

    /// Returns how far the buttons that offer what to do after a story have slid in, from 0 to 1.
    pub fn offering(&self) -> f32 {
        if self.moment().is_some() { self.guide.offering() } else { 0.0 }
    }

    /// Returns whether "Boards so far" is beside the maze. That is a map of the boards that have been reached.
    pub fn shows_map(&self) -> bool {
        let has_room = || self.view_on_show() == View::Maze && !self.is_comparing() && !self.is_large();
        let has_summary = || self.moment().is_none() && self.watch.playback().is_done() && !self.display.hides_answer();
        match self.mode {
            mode if let Some(beat) = self.beat() => mode == Mode::Watch && beat.has_panel(PanelName::Map) && has_room(),
            Mode::Watch => self.display.prefers_map() && has_room() && !has_summary(),
            Mode::Play => true,
            Mode::Edit => false,
        }
    }

    /// Returns whether a search is on show, which needs Watch mode and a view that plays the search. The fast
    /// count's story borrows such a view, but only for its picture.
    pub fn shows_search(&self) -> bool {
        self.mode == Mode::Watch && self.display.view().shows_search()
    }

    pub fn shows_layers(&self) -> bool {
        self.view_on_show() == View::Layers
    }

    /// Returns whether the level has too many layers (reachable boards) to follow by eye.
    pub fn is_large(&self) -> bool {
        self.watch.solution().is_large()
    }

    /// Returns whether the maze view shows the disc, a round chart with one dot for each board, beside the maze.
    pub fn shows_disc(&self) -> bool {
        self.panels().has(PanelName::Disc)
            && self.view_on_show() == View::Maze
            && self.is_large()
            && !self.is_comparing()
    }

    /// Returns whether the maze of the search `lane` is drawn as a heat map of visits. When the round chart of boards
    /// is beside the maze, the viewer chooses. Otherwise the heat map is used at high speed and at the end of the
    /// recording.
    pub fn shows_heat(&self, lane: LaneView) -> bool {
        if self.shows_disc() { self.display.prefers_heat() } else { lane.is_beyond_one_layer() }
    }

    /// Returns the largest zoom factor that the camera of this kind allows. It is at least 1.
    pub fn closest_zoom(&self, kind: CameraKind) -> f32 {
        let across = match kind {
            CameraKind::Layers => self.results().layers().across(),
            CameraKind::Maze => self.maze().rows().max(self.maze().columns()),
        };
        (across as f32 / FEWEST_IN_VIEW).max(1.0)
    }

    /// Returns whether the current view has any content for `panel`, which is the queue, code or summary panel.
    pub fn can_show(&self, panel: PanelName) -> bool {
        (self.shows_search() && !self.is_comparing())
            || (panel == PanelName::Code && self.view_on_show().model().pseudocode(self).is_some())
    }

    /// Returns the set of panels that are on show.
    pub fn panels(&self) -> PanelSet {
        match self.display.chosen_panels() {
            Some(panels) => panels,
            None if self.mode != Mode::Watch => PanelSet::of(&[PanelName::Maze, PanelName::Board, PanelName::Gallery]),
            None => self.view_on_show().model().panels(self),
        }
    }

    /// Returns the current level and display settings, in the form that a link stores.
    pub fn scene(&self) -> Scene {
        Scene::on(self)
    }

    /// Returns the sentence under the picture.
    pub fn caption(&self) -> String {
        caption::caption(self)
    }

    /// Returns whether the playback controls are on show. Play and Edit have them only during a replay.
    pub fn has_timeline(&self) -> bool {
        self.mode == Mode::Watch || self.watch.replay().is_some()
    }

    /// Returns the data for the timeline bar: the length, the playback position and the speed of what is playing.
    pub fn timeline(&self) -> Timeline {
        let timeline = self.watch.playing().timeline(self);
        match self.moment() {
            Some(_) => Timeline { is_playing: self.guide.is_playing(), is_done: self.guide.is_done(), ..timeline },
            None => timeline,
        }
    }

    /// Whether the next tick will change the picture.
    pub fn is_moving(&self) -> bool {
        self.watch.is_moving(self.search_runs())
            || (self.story_runs() && self.guide.is_playing())
            || (self.mode == Mode::Play && self.game.is_moving())
            || self.display.is_moving()
            || self.directing.is_moving()
            || self.jobs.is_moving()
            || self.presenting.is_moving()
    }

    /// Returns whether the search advances as time passes. It waits while it is out of sight or behind a menu or
    /// dialog, so that nothing is missed. The playback menu and the list of a talk's steps do not hold it up, since
    /// they control it.
    fn search_runs(&self) -> bool {
        self.shows_search() && !self.is_behind_overlay()
    }

    /// Returns whether a story is on show, and so advances as time passes unless it is paused.
    fn story_runs(&self) -> bool {
        self.moment().is_some() && !self.is_behind_overlay() && self.beat_progress().is_none()
    }

    fn is_behind_overlay(&self) -> bool {
        !matches!(self.display.overlay(), None | Some(Overlay::Playback | Overlay::Beats))
    }
}
