//! The state of Watch mode: the searches of one maze, the playback position, the selection and the gallery.

mod bookmark;
mod compare;
mod first_wrong_step;
mod player;
mod selection;

use std::sync::Arc;

pub(super) use bookmark::Bookmark;
pub use compare::{LaneChange, MOST_LANES};

use super::{Notice, words};
use crate::{
    level::Level,
    puzzle::{Board, Cell, Line, Rules},
    solver::{Algorithm, Position},
    stage::{
        Anchor, Detail, Focus, Gallery, Lane, MyBoards, Playback, Playing, Replay, Scroll, Search, Solution, Sort,
        Speed, Transport,
    },
};

/// An action on the searches, their playback, the selection or the gallery.
#[derive(Clone, Debug, PartialEq)]
pub enum WatchAction {
    Transport(Transport),
    /// Switches the first displayed search to the next algorithm that can run under its rules.
    NextAlgorithm,
    /// Changes the algorithm or the rules of the displayed search with this index.
    ChangeLane(usize, LaneChange),
    /// Shows these searches side by side, in place of the current ones.
    SetLanes(Vec<Search>),
    /// Seeks to where the first deliberately buggy search first differs from the correct search. If playback is there
    /// already, it moves on to the next buggy search.
    SeekFirstWrongStep,
    /// Seeks to where the displayed search with this index first differs from the correct search.
    SeekFirstWrongStepOf(usize),

    /// Selects a board and replays a route to it.
    Select(Board),
    /// Lists the search's visits to this cell, or closes the list if it is already open for this cell.
    Inspect(Cell),
    /// Pauses the search at one of the listed visits to the inspected cell.
    SeekVisit(Position),
    /// Scrolls the list of visits smoothly from the first position to the second.
    ScrollVisits(Anchor, Anchor),
    /// Selects this board's layer, so that the maze shows the cells that were visited with this board.
    ShowLayer(Board),

    /// Scrolls the gallery smoothly from the first position to the second.
    ScrollGallery(Anchor, Anchor),
    /// Limits the gallery to the boards that win on this line. `None` shows them all.
    Filter(Option<Line>),
    SortBy(Sort),
    ToggleSort,
    /// Sets the boards that the user's own program found in the current maze. `None` clears them.
    SetMyBoards(Option<Arc<MyBoards>>),
}

impl WatchAction {
    /// Returns whether this action switches the stage to Watch mode. Actions on the gallery and its replays do not,
    /// since Play and Edit modes use them too.
    pub(super) fn needs_watch_mode(&self) -> bool {
        use WatchAction::{ChangeLane, Inspect, NextAlgorithm, SetLanes, ShowLayer};
        matches!(self, NextAlgorithm | ChangeLane(..) | SetLanes(_) | Inspect(_) | ShowLayer(_))
    }
}

/// The searches of the open maze, with the playback position, the selection and the gallery's settings.
#[derive(Clone)]
pub struct Watch {
    /// The searches on show. There is always at least one, and they all share one [`Solution`].
    lanes: Vec<Arc<Lane>>,
    /// The index in `lanes` of the primary search, whose events `playback` steps through.
    primary_index: usize,
    /// The place among the side-by-side lanes at which the fast count races the searches, or `None` if it does not.
    fast_count_lane: Option<usize>,
    /// The single search that was on show before the user last began comparing.
    search_before_comparing: Option<Search>,
    /// The place in the search, which is kept while something else plays.
    playback: Playback,
    playing: Playing,
    /// The index of a deliberately buggy search with a pending seek. Playback will jump to where it first differs from
    /// the correct search, once that is known.
    awaited_first_wrong_step: Option<usize>,
    focus: Focus,
    gallery: Gallery,
    /// The boards that the user's own program found, with the solution of the maze that they were given for.
    my_boards: Option<(Arc<Solution>, Arc<MyBoards>)>,
    /// Whether the user has been told that recording stopped for lack of memory.
    has_reported_cut: bool,
}

impl Watch {
    pub(super) fn new(level: &Arc<Level>) -> Self {
        let lane = Lane::new(Arc::new(Solution::new(level)), Search::default());
        Self {
            playback: Playback::new(&lane),
            lanes: vec![Arc::new(lane)],
            primary_index: 0,
            fast_count_lane: None,
            search_before_comparing: None,
            playing: Playing::Search,
            awaited_first_wrong_step: None,
            focus: Focus::Nothing,
            gallery: Gallery::default(),
            my_boards: None,
            has_reported_cut: false,
        }
    }

    /// Returns the displayed searches, so that they can be recorded. To read what one shows, use a [`super::LaneView`].
    pub fn lanes(&self) -> &[Arc<Lane>] {
        &self.lanes
    }

    /// Finishes recording every displayed search on this thread, and returns when that is done.
    pub fn complete(&self) {
        self.lanes.iter().for_each(|lane| lane.complete());
    }

    pub fn is_complete(&self) -> bool {
        self.lanes.iter().all(|lane| lane.is_complete())
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn playing(&self) -> &Playing {
        &self.playing
    }

    /// Returns the replay that is playing, if one is.
    pub fn replay(&self) -> Option<&Replay> {
        self.playing.replay()
    }

    pub fn focus(&self) -> &Focus {
        &self.focus
    }

    pub fn gallery(&self) -> &Gallery {
        &self.gallery
    }

    /// Returns the boards that the user's own program found, unless they were given for a different maze.
    pub(super) fn my_boards(&self) -> Option<&MyBoards> {
        self.my_boards
            .as_ref()
            .filter(|(solution, _)| solution.maze() == self.solution().maze())
            .map(|(_, mine)| &**mine)
    }

    pub(super) fn primary_lane(&self) -> &Lane {
        &self.lanes[self.primary_index]
    }

    pub(super) fn primary_index(&self) -> usize {
        self.primary_index
    }

    pub(super) fn solution(&self) -> &Arc<Solution> {
        self.primary_lane().solution()
    }

    /// Returns a warning if the recording of the search on the timeline has stopped for lack of memory. The warning is
    /// returned only once for each such recording.
    pub(super) fn take_out_of_memory_notice(&mut self) -> Option<Notice> {
        let cut = self.primary_lane().cut();
        let is_news = !std::mem::replace(&mut self.has_reported_cut, cut.is_some());
        if !is_news {
            return None;
        }
        let states = words::counted(cut?.get(), "state");
        let room = if cfg!(target_family = "wasm") { "a tab" } else { "the memory that there is" };
        Some(Notice::warning(format!(
            "This level is too large for {room}, so the recording stops at {states}. The count is still exact."
        )))
    }

    /// Applies `action`, and returns any notice for the user. `rules` are the rules that apply to the picture, which
    /// decide how a route to a selected board is found.
    pub(super) fn apply(&mut self, action: WatchAction, rules: Rules) -> Option<Notice> {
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
            WatchAction::SeekFirstWrongStep => return self.seek_next_first_wrong_step(),
            WatchAction::SeekFirstWrongStepOf(lane) => return self.seek_first_wrong_step(lane),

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

    /// Sends a playback control, such as pause or seek, to the search.
    pub(super) fn transport(&mut self, transport: Transport) {
        if !matches!(transport, Transport::Faster | Transport::Slower) {
            self.resume_following();
            self.stop_awaiting_first_wrong_step();
        }
        self.make_longest_primary();
        self.playback.apply(&self.lanes[self.primary_index], transport);
    }

    /// Sets the speed at which the search will go on.
    pub(super) fn set_speed(&mut self, speed: Speed) {
        self.playback.speed = speed;
    }

    /// Makes the display follow the search's playback again. It stops any replay, lets the gallery scroll to new
    /// winning boards, and ends the inspected cell's list of visits at the current position.
    pub(super) fn resume_following(&mut self) {
        self.stop_replay();
        self.gallery.follows = true;
        if let Some(inspection) = self.focus.inspection_mut() {
            inspection.listed_until = None;
        }
    }

    pub(super) fn reset_focus_and_gallery(&mut self) {
        self.clear_focus();
        self.gallery = Gallery::default();
    }

    /// Scrolls the gallery to the board at `index`, unless the user has scrolled it by hand. If `eases` is true, the
    /// scroll is smooth, except at high playback speeds.
    pub(super) fn scroll_to_win(&mut self, index: usize, eases: bool) {
        self.gallery.follow(index, eases && self.playback.speed.detail != Detail::Rush);
    }

    /// Sets the gallery's scroll, unless the viewer has scrolled it.
    pub(super) fn follow_with_scroll(&mut self, scroll: Scroll) {
        if self.gallery.follows {
            self.gallery.scroll = scroll;
        }
    }

    /// Starts `searches` from the beginning on a newly opened `level`. Recordings are reused if the maze is the same.
    pub(super) fn start_level(&mut self, level: &Arc<Level>, searches: &[Search]) {
        if *self.solution().maze() == level.maze {
            self.set_searches(searches);
        } else {
            self.solve(level, searches);
        }
        self.restart();
        self.gallery = Gallery::default();
    }

    /// Replaces the displayed searches with `lanes`, which may be recorded already, and plays them from the beginning.
    pub(super) fn show_lanes(&mut self, lanes: Vec<Arc<Lane>>) {
        (self.lanes, self.primary_index) = (lanes, 0);
        self.restart();
    }

    /// Restarts the same searches on `level`'s maze if that has changed, and returns the previous maze's solution.
    /// Returns `None` if the maze is the same.
    pub(super) fn update_maze(&mut self, level: &Arc<Level>) -> Option<Arc<Solution>> {
        if *self.solution().maze() == level.maze {
            return None;
        }
        let before = self.solution().clone();
        self.solve(level, &self.searches());
        self.restart();
        Some(before)
    }

    fn solve(&mut self, level: &Arc<Level>, searches: &[Search]) {
        let solution = Arc::new(Solution::new(level));
        self.lanes = searches
            .iter()
            .map(|&search| Arc::new(Lane::with_shared_budget(searches.len(), solution.clone(), search)))
            .collect();
        self.primary_index = 0;
    }

    fn restart(&mut self) {
        self.playback = Playback::new(self.primary_lane());
        self.play(Focus::Nothing, Playing::Search);
        self.stop_awaiting_first_wrong_step();
        self.gallery.follows = true;
    }
}
