//! Watching: the lanes on one maze, the place in them, the focus and the gallery's order.

mod bookmark;
mod compare;
mod disc;
mod flight;
mod focus;
mod gallery;
mod lane;
mod layers;
mod playback;
mod pose;
mod replay;
mod scroll;
mod solution;
mod speed;
mod stepper;
mod steppers;

use std::sync::Arc;

pub(super) use {bookmark::Bookmark, speed::is_first_visit_of_win};
pub use {
    compare::{LaneChange, MOST_LANES},
    disc::{Disc, Track},
    flight::{Flight, FlightKind},
    focus::{Focus, Inspection},
    gallery::{Gallery, MyBoards, Sort},
    lane::{Lane, Search},
    layers::{Arrangement, Layers},
    playback::{Playback, Target, Transport},
    pose::Pose,
    replay::Replay,
    scroll::{Anchor, Scroll},
    solution::Solution,
    speed::{Pace, Speed, Stretch},
    stepper::Stepper,
};

use super::{Notice, words};
use crate::{
    level::Level,
    puzzle::{Board, Cell, Line, Rules},
    solver::{Algorithm, Position},
};

#[derive(Clone, Debug, PartialEq)]
pub enum WatchAction {
    Transport(Transport),
    /// For the first lane.
    NextAlgorithm,
    ChangeLane(usize, LaneChange),
    /// A lane for each of these searches.
    SetLanes(Vec<Search>),
    SeekDeparture,

    /// Selects a board and replays a route to it.
    Select(Board),
    Inspect(Cell),
    SeekVisit(Position),
    ScrollVisits(Anchor, Anchor),
    ShowLayer(Board),

    ScrollGallery(Anchor, Anchor),
    Filter(Option<Line>),
    SortBy(Sort),
    ToggleSort,
    /// For the maze on show.
    SetMyBoards(Option<Arc<MyBoards>>),
}

impl WatchAction {
    /// The gallery and its replays serve Play and Edit too.
    pub(super) fn needs_watch_mode(&self) -> bool {
        use WatchAction::{ChangeLane, Inspect, NextAlgorithm, SetLanes, ShowLayer};
        matches!(self, NextAlgorithm | ChangeLane(..) | SetLanes(_) | Inspect(_) | ShowLayer(_))
    }
}

#[derive(Clone)]
pub struct Watch {
    /// Never empty, and all of one [`Solution`].
    lanes: Vec<Arc<Lane>>,
    /// The lane that the playback is a place in.
    pacer: usize,
    playback: Playback,
    counting: Option<Stepper>,
    focus: Focus,
    gallery: Gallery,
    /// With the maze that they are for.
    my_boards: Option<(Arc<Solution>, Arc<MyBoards>)>,
    /// Whether the user has been told that the recording is cut.
    knows_of_cut: bool,
}

impl Watch {
    pub(super) fn new(level: &Arc<Level>) -> Self {
        let lane = Lane::new(Arc::new(Solution::new(level)), Search::default());
        Self {
            playback: Playback::new(&lane),
            lanes: vec![Arc::new(lane)],
            pacer: 0,
            counting: None,
            focus: Focus::Nothing,
            gallery: Gallery::default(),
            my_boards: None,
            knows_of_cut: false,
        }
    }

    /// For recording them. What they show is read through a [`super::LaneView`].
    pub fn lanes(&self) -> &[Arc<Lane>] {
        &self.lanes
    }

    /// Records all that is left, here and now.
    pub fn complete(&self) {
        self.lanes.iter().for_each(|lane| lane.complete());
    }

    pub fn is_complete(&self) -> bool {
        self.lanes.iter().all(|lane| lane.is_complete())
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn focus(&self) -> &Focus {
        &self.focus
    }

    pub fn gallery(&self) -> &Gallery {
        &self.gallery
    }

    pub(super) fn my_boards(&self) -> Option<&MyBoards> {
        self.my_boards
            .as_ref()
            .filter(|(solution, _)| solution.maze() == self.solution().maze())
            .map(|(_, mine)| &**mine)
    }

    pub(super) fn lead(&self) -> &Lane {
        &self.lanes[self.pacer]
    }

    pub(super) fn pacer(&self) -> usize {
        self.pacer
    }

    pub(super) fn solution(&self) -> &Arc<Solution> {
        self.lead().solution()
    }

    /// Whether the search or the fast count is playing, or Bessie is on a walk.
    pub(super) fn is_under_way(&self) -> bool {
        match (&self.counting, self.focus.replay()) {
            (Some(counting), _) => counting.is_moving(),
            (None, Some(replay)) => replay.is_moving(),
            (None, None) => self.playback.playing,
        }
    }

    pub(super) fn is_moving(&self, search_runs: bool) -> bool {
        (search_runs && self.focus.replay().is_none() && self.playback.is_moving())
            || self.focus.is_moving()
            || self.counting.as_ref().is_some_and(Stepper::is_moving)
            || self.gallery.scroll.is_moving()
    }

    /// The search waits for a replay. A seek that is following the recording waits for nothing.
    pub(super) fn tick(&mut self, seconds: f32, search_runs: bool) {
        if self.playback.is_moving() || self.playback.is_done() {
            self.pace_by_longest();
        }
        if search_runs && self.focus.replay().is_none() {
            self.playback.tick(&self.lanes[self.pacer], seconds);
        } else if self.playback.seeking.is_some() {
            self.playback.tick(&self.lanes[self.pacer], 0.0);
        }
        self.focus.tick(seconds);
        self.counting.iter_mut().for_each(|counting| counting.tick(seconds));
        self.gallery.scroll.tick(seconds);
    }

    /// Once for each recording that is cut.
    pub(super) fn news_of_cut(&mut self) -> Option<Notice> {
        let cut = self.lead().cut();
        let is_news = !std::mem::replace(&mut self.knows_of_cut, cut.is_some());
        let states = words::counted(cut.filter(|_| is_news)?.get(), "state");
        let room = if cfg!(target_family = "wasm") { "a tab" } else { "the memory that there is" };
        Some(Notice::warning(format!(
            "This level is too large for {room}, so the recording stops at {states}. The count is still exact."
        )))
    }

    /// `rules` are those that the picture is under.
    pub(super) fn apply(&mut self, action: WatchAction, rules: Rules, is_watching: bool) -> Option<Notice> {
        let search = self.lanes[0].search();
        match action {
            WatchAction::Transport(transport) => self.transport(transport),
            WatchAction::NextAlgorithm => {
                let mut later = Algorithm::ALL.into_iter().skip_while(|&other| other != search.algorithm).skip(1);
                let algorithm = later.find(|next| next.runs_under(search.rules)).unwrap_or_default();
                return self.change_lane(0, LaneChange::Algorithm(algorithm));
            }
            WatchAction::ChangeLane(index, change) => return self.change_lane(index, change),
            WatchAction::SetLanes(searches) => self.set_searches(&searches),
            WatchAction::SeekDeparture => return self.seek_departure(is_watching),

            WatchAction::Select(board) => return self.select(board, rules),
            WatchAction::Inspect(cell) => self.inspect(cell),
            WatchAction::SeekVisit(position) => self.seek_visit(position),
            WatchAction::ScrollVisits(from, to) => self.focus.inspection_mut()?.scroll.ease(from, to),
            WatchAction::ShowLayer(board) => self.show_layer(board),

            WatchAction::ScrollGallery(from, to) => self.gallery.scroll_by_hand(from, to),
            WatchAction::Filter(line) => self.gallery.arrange(line, self.gallery.sort),
            WatchAction::SortBy(sort) => self.gallery.arrange(self.gallery.filter, sort),
            WatchAction::ToggleSort => self.gallery.arrange(self.gallery.filter, self.gallery.sort.other()),
            WatchAction::SetMyBoards(mine) => {
                self.my_boards = mine.map(|mine| (self.solution().clone(), mine));
                self.gallery = Gallery::default();
            }
        }
        None
    }

    pub(super) fn transport(&mut self, transport: Transport) {
        if !matches!(transport, Transport::Faster | Transport::Slower) {
            self.resume_following();
        }
        self.pace_by_longest();
        self.playback.apply(&self.lanes[self.pacer], transport);
    }

    /// Stands still at a place, ready to go on at a speed.
    pub(super) fn hold_at(&mut self, target: Target, speed: Speed) {
        self.playback.speed = speed;
        self.transport(Transport::Pause);
        self.transport(Transport::Seek(target));
    }

    /// The picture returns from a replay, an earlier visit or a scroll to what is happening now.
    pub(super) fn resume_following(&mut self) {
        self.stop_replay();
        self.gallery.follows = true;
        if let Some(inspection) = self.focus.inspection_mut() {
            inspection.horizon = None;
        }
    }

    pub(super) fn reset_focus_and_gallery(&mut self) {
        (self.focus, self.gallery) = (Focus::Nothing, Gallery::default());
    }

    /// Scrolls the gallery to a win, unless it has been scrolled by hand.
    pub(super) fn follow_win(&mut self, index: usize, eases: bool) {
        self.gallery.follow(index, eases && self.playback.speed.pace != Pace::Rush);
    }

    /// Starts on another document's level.
    pub(super) fn show_another(&mut self, level: &Arc<Level>, searches: &[Search]) {
        if *self.solution().maze() == level.maze {
            self.set_searches(searches);
        } else {
            self.solve(level, searches);
        }
        self.restart();
        self.gallery = Gallery::default();
    }

    /// Starts on lanes that may have been recorded already.
    pub(super) fn show_lanes(&mut self, lanes: Vec<Arc<Lane>>) {
        (self.lanes, self.pacer) = (lanes, 0);
        self.restart();
    }

    /// Runs the same searches on a level's maze. If that is a change, gives the maze before it.
    pub(super) fn follow(&mut self, level: &Arc<Level>) -> Option<Arc<Solution>> {
        let before = Some(self.solution()).filter(|solution| *solution.maze() != level.maze)?.clone();
        self.solve(level, &self.searches());
        self.restart();
        Some(before)
    }

    fn solve(&mut self, level: &Arc<Level>, searches: &[Search]) {
        let solution = Arc::new(Solution::new(level));
        self.lanes =
            searches.iter().map(|&search| Arc::new(Lane::among(searches.len(), solution.clone(), search))).collect();
        self.pacer = 0;
    }

    fn restart(&mut self) {
        self.playback = Playback::new(self.lead());
        (self.focus, self.counting) = (Focus::Nothing, None);
        self.gallery.follows = true;
    }
}
