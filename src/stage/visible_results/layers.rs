//! The layers that may be shown, and the moves between them.

use super::VisibleResults;
use crate::{
    puzzle::{Board, Mark, Move, State},
    solver::Pattern,
    stage::{Arrangement, FlightKind, Herd, Layers, Mode},
};

/// The fraction of a search's length within which a visit counts as recent.
const RECENT_SHARE: f32 = 0.02;
/// The time that a board waits after a story has reached it, and then takes to grow into the map, in seconds.
const GROWING_SECONDS: f32 = 0.35;

/// The progress that a search has made through one layer, which is the set of all states with the same board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LayerProgress {
    /// The fraction of the states with this board that have been visited, from 0 to 1. A winning board counts as
    /// complete once it is found.
    pub share: f32,
    /// The fraction of the states with this board that were visited recently, which is included in `share`.
    pub lately: f32,
}

/// The progress that a search has made through every layer. The disc reads it for each of its dots on every frame, so
/// all that does not depend on the board is worked out beforehand.
pub struct LayersProgress {
    /// The number of visits to each board's states, now and a little earlier.
    visits: Vec<u16>,
    earlier: Vec<u16>,
    /// The fraction of a layer that one state is, for each pattern.
    per_state: [f32; Pattern::COUNT],
    is_mistaken: bool,
    shows_every_layer: bool,
    hides_answer: bool,
    hides_found: bool,
}

impl LayersProgress {
    /// Returns the progress through the states that have `board`, or `None` if that board is hidden.
    #[inline(always)]
    pub fn of(&self, board: Board) -> Option<LayerProgress> {
        if self.shows_every_layer {
            return Some(LayerProgress { share: 1.0, lately: 0.0 });
        }
        let visits = self.visits[board.index()];
        if visits == 0 {
            return (!self.hides_answer).then_some(LayerProgress { share: 0.0, lately: 0.0 });
        }
        let (earlier, wins) = (self.earlier[board.index()], board.wins());
        let is_hidden = self.hides_answer && self.hides_found && wins;
        let per_state = if wins && !self.is_mistaken { 1.0 } else { self.per_state[Pattern::of(board).index()] };
        // The share is limited with `clamp`, because `f32::min` would cost WebAssembly a call to `fminf` for each dot.
        let share = |visits: u16| (f32::from(visits) * per_state).clamp(0.0, 1.0);
        (!is_hidden).then(|| LayerProgress { share: share(visits), lately: share(visits) - share(earlier) })
    }
}

/// A transition from one board to another, made by stepping on a move tile that writes a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LayerMove {
    pub from: Board,
    pub to: Board,
    pub play: Move,
    /// Whether the search has visited the states on both sides of this transition between boards.
    pub is_taken: bool,
}

impl<'a> VisibleResults<'a> {
    /// Returns whether every layer is drawn as if it had been searched. The fast count's story begins so, to show the
    /// work that a search would do.
    fn shows_every_layer(self) -> bool {
        self.lane.stage.shows_layers() && !self.lane.stage.display.view().shows_search()
    }

    /// Returns whether the search, or in Play mode the player, has got to `board`.
    #[inline]
    pub fn has_reached(self, board: Board) -> bool {
        match self.lane.stage.mode {
            Mode::Play => self.lane.stage.game.has_reached(board),
            _ => self.shows_every_layer() || self.lane.has_reached(board),
        }
    }

    /// Returns a function that says whether a state is drawn as visited, in its board's copy of the maze.
    pub fn visited(self) -> impl Fn(State) -> bool {
        let (visited, shows_every_layer) = (self.lane.visited(), self.shows_every_layer());
        let solution = self.lane.solution();
        move |state| if shows_every_layer { solution.can_walk(state) } else { visited.contains(state) }
    }

    /// Returns a function that says how far a board has grown into the map of the boards so far, from 0 for one that has
    /// not been reached to 1. A board grows once its letter has been written.
    pub fn growth(self) -> impl Fn(Board) -> f32 {
        let (lane, pose) = (self.lane, self.lane.pose());
        let is_newest = move |board: Board| match lane.stage.mode {
            Mode::Play => lane.stage.game.has_just_reached(board),
            _ => lane.trace().span(board).is_some_and(|span| *span.start() == lane.cursor.position),
        };
        let letter = pose.flights.iter().rfind(|flight| matches!(flight.kind, FlightKind::Mark(..))).copied();
        move |board| match lane.moment().zip(lane.trace().span(board)) {
            _ if !self.has_reached(board) || !self.reveals_layer(board) => 0.0,
            _ if board == Board::EMPTY || lane.stage.host.reduces_motion() => 1.0,
            Some((moment, span)) => {
                (moment.seconds_since(lane.trace(), *span.start()) / GROWING_SECONDS - 1.0).clamp(0.0, 1.0)
            }
            None if is_newest(board) => letter.map_or(1.0, |letter| letter.progress().max(0.0)),
            None => 1.0,
        }
    }

    /// Returns one reachable board that fills the squares of `pattern` and does not win, if there is one.
    pub fn first_board_with(self, pattern: Pattern) -> Option<Board> {
        self.lane.solution().pattern_steps().iter().find(|step| step.pattern == pattern)?.walking.first().copied()
    }

    /// Returns the boards that the cows on show carry now, without repeats.
    pub fn carried(self) -> Vec<Board> {
        let (lane, is_replaying) = (self.lane, self.lane.stage.watch.replay().is_some());
        let herd = lane.herd().and_then(|herd| if herd.progress < 1.0 { herd.before() } else { Some(herd) });
        let mut boards: Vec<_> = herd.into_iter().flat_map(Herd::cows).map(|cow| cow.state.board).collect();
        let is_walking = is_replaying || lane.stage.mode == Mode::Play || !lane.is_done();
        if herd.is_none() && is_walking && lane.follows_one_cow() && !self.shows_every_layer() {
            boards.push(lane.pose().state.board);
        }
        boards.sort_unstable();
        boards.dedup();
        boards
    }

    /// Returns the layout that positions each reachable board in the chart of boards.
    pub fn layers(self) -> Arrangement<'a> {
        if self.lane.stage.mode == Mode::Play {
            return Arrangement::Columns(self.lane.stage.game.layers());
        } else if self.shows_every_layer() {
            return self.lane.solution().arrangement();
        }
        self.layers_of_beat().map_or_else(|| self.lane.lane.arrangement(), Arrangement::Columns)
    }

    /// Returns a chart layout of just the boards that the search reaches by the end of the talk's current step. Returns
    /// `None` unless the answer is hidden, the level is small, and its one search has been recorded that far.
    fn layers_of_beat(self) -> Option<&'a Layers> {
        let (stage, trace) = (self.lane.stage, self.lane.trace());
        let beat = stage.beat()?;
        if !self.hides_answer || stage.is_large() || stage.is_comparing() {
            return None;
        }
        let (end, is_recorded) = beat.end().resolve(trace);
        let reached = || Layers::new(Board::all().filter(|&board| trace.has_reached(board, end.position)));
        is_recorded.then(|| stage.presenting.reached().get_or_init(reached))
    }

    /// Returns the search's progress through each layer.
    pub fn progress_of_layers(self) -> LayersProgress {
        let (lane, now) = (self.lane, self.lane.cursor.position);
        let visits = lane.trace().layer_visits(now);
        let lately =
            if lane.is_done() || lane.is_at_cut() { 0 } else { (lane.length() as f32 * RECENT_SHARE).ceil() as isize };
        let (earlier, sizes) = (lane.trace().layer_visits(now.offset(-lately)), lane.solution().layer_sizes());
        // A mistaken search may reach a layer that has no true size, so the largest size stands in for it.
        let largest = sizes.iter().copied().fold(1, usize::max);
        let per_state = sizes.map(|size| 1.0 / if size == 0 { largest } else { size } as f32);
        LayersProgress {
            visits,
            earlier,
            per_state,
            is_mistaken: lane.rules().is_mistake(),
            shows_every_layer: self.shows_every_layer(),
            hides_answer: self.hides_answer,
            hides_found: self.hides_found,
        }
    }

    /// Returns whether `board` may be shown in the chart of reachable boards. While the answer is hidden, a board is
    /// shown only once the search has reached it.
    #[inline]
    pub fn reveals_layer(self, board: Board) -> bool {
        !self.hides_answer || (self.has_reached(board) && !(board.wins() && self.hides_found))
    }

    /// Returns the transitions from `board` to other boards, except those that would reveal a hidden answer.
    pub fn ways_out(self, board: Board) -> impl Iterator<Item = LayerMove> {
        Move::all().filter_map(move |play| self.layer_move(board, play))
    }

    /// Returns the transitions to and from `board`, except those that would reveal a hidden answer.
    pub fn ways(self, board: Board) -> Vec<LayerMove> {
        let before =
            |play: Move| [None, Some(Mark::M), Some(Mark::O)].map(|mark| (board.with(play.square, mark), play));
        let ways_in = board.moves().flat_map(before).filter_map(|(from, play)| self.layer_move(from, play));
        ways_in.chain(self.ways_out(board)).collect()
    }

    fn layer_move(self, from: Board, play: Move) -> Option<LayerMove> {
        let to = from.with(play.square, Some(play.mark));
        let (to, is_taken) = match self.lane.stage.mode {
            Mode::Play => self.lane.stage.game.has_played(from, play).then_some((to, true))?,
            _ if self.shows_every_layer() => self.lane.solution().has_exit(from, play).then_some((to, true))?,
            _ => self.lane.trace().layer_move(from, play, self.lane.cursor.position)?,
        };
        (!self.hides_answer || (is_taken && self.reveals_layer(to))).then_some(LayerMove { from, to, play, is_taken })
    }
}
