//! Every result that could give the puzzle's answer away. Panels, captions and commands read such results only through
//! this module, which withholds them while the answer is hidden.

mod layers;
mod slots;

pub use {
    layers::{LayerMove, LayerProgress},
    slots::{Note, Slot},
};

use crate::{
    level::Level,
    puzzle::{Board, Cell, Rules},
    solver::{Position, Visits},
    stage::{FastCountState, Herd, LaneView, LevelCard, Mode, MyBoards, Notice, StepWins, Stepper},
};

/// The counts of winning boards that are shown above the gallery. Each is `None` while it is hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub found: Option<usize>,
    /// The true number of winning boards in the maze.
    pub total: Option<usize>,
}

/// The totals of a finished search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub states: usize,
    pub layers: usize,
    pub winning_states: usize,
    pub wins: usize,
    pub most_waiting: usize,
}

/// The results of one search, with everything withheld that would give away a hidden answer.
#[derive(Clone, Copy)]
pub struct VisibleResults<'a> {
    lane: LaneView<'a>,
    hides_answer: bool,
    /// Whether even the boards found so far are hidden, because they now make up the whole of a hidden answer.
    hides_found: bool,
}

impl<'a> VisibleResults<'a> {
    pub(super) fn new(lane: LaneView<'a>) -> Self {
        let hides_answer = lane.stage.display.hides_answer();
        let has_found_all = || match lane.stage.mode {
            // A first visit's story reveals the answer itself, just after its search has found the last board.
            Mode::Watch if lane.moment().is_some() && !lane.stage.display.keeps_answer_hidden() => false,
            Mode::Watch if let Some(steps) = lane.stage.display.view().steps() => {
                let is_at_last_step =
                    |stepper: &Stepper| stepper.begun() + usize::from(steps.has_ending()) >= stepper.length();
                steps.wins().is_none() || lane.stage.watch.playing().stepper().is_some_and(is_at_last_step)
            }
            // A mistake that ends on the true count has given it away as surely as the right search.
            Mode::Watch => {
                lane.lane.total() == Some(lane.cursor.position.get())
                    && lane.trace().wins_until(lane.cursor.position) == lane.solution().wins.len()
            }
            Mode::Play => false,
            Mode::Edit => true,
        };
        Self { lane, hides_answer, hides_found: hides_answer && has_found_all() }
    }

    pub fn are_hidden(self) -> bool {
        self.hides_answer
    }

    fn unless_hidden<T>(self, value: impl FnOnce() -> T) -> Option<T> {
        (!self.hides_answer).then(value)
    }

    /// Returns whether the gallery takes its remaining winning boards from the precomputed answer, because playback has
    /// reached the point where recording the search ran out of memory.
    pub(super) fn counts_on(self) -> bool {
        self.lane.is_at_cut() && !self.hides_answer && !self.lane.rules().is_mistake()
    }

    /// Returns whether the gallery lists every winning board in sorted order, rather than the boards found so far.
    pub fn lists_all(self) -> bool {
        self.lane.stage.mode == Mode::Edit
            || self.lane.stage.view_on_show().steps().is_some_and(|steps| steps.wins().is_none())
    }

    /// Returns the source of the gallery's boards if the view on show finds them by its own steps, rather than by a
    /// search.
    fn step_wins(self) -> Option<&'static dyn StepWins> {
        if self.lane.stage.mode == Mode::Watch { self.lane.stage.display.view().steps()?.wins() } else { None }
    }

    /// Returns the numbers of the current view's steps that find a winning board, for the timeline to mark.
    pub(super) fn steps_with_wins(self) -> Vec<usize> {
        match self.step_wins() {
            Some(wins) if !self.hides_found => wins.marks(self.lane.stage),
            _ => Vec::new(),
        }
    }

    /// Returns the number of states that a correct search visits, or `None` while the answer is hidden.
    pub fn true_states(self) -> Option<usize> {
        self.unless_hidden(|| self.lane.solution().answer.states())
    }

    /// Returns the winning boards that the user's own program found, if the gallery is comparing them with the answer.
    /// That is not done for a deliberately buggy search or for side-by-side searches, which need the gallery's labels.
    pub fn my_boards(self) -> Option<&'a MyBoards> {
        let stage = self.lane.stage;
        let is_plain = stage.mode == Mode::Watch && stage.beat().is_none() && !stage.is_comparing();
        let has_gallery = is_plain && !self.lane.rules().is_mistake() && self.step_wins().is_none();
        if has_gallery && !self.hides_answer { stage.watch.my_boards() } else { None }
    }

    /// Returns the true winning boards in sorted order, or `None` while the answer is hidden.
    pub fn wins(self) -> Option<&'a [Board]> {
        self.unless_hidden(|| &*self.lane.solution().wins)
    }

    /// Returns the number of winning boards, even while it is hidden. Only the presenter's window and the speaker's
    /// notes may show it.
    pub fn count_for_speaker(self) -> usize {
        self.lane.solution().wins.len()
    }

    pub fn tally(self) -> Tally {
        let lane = self.lane;
        let found = || match lane.stage.mode {
            Mode::Watch if let Some(wins) = self.step_wins() => wins.so_far(lane.stage).len(),
            Mode::Watch if self.counts_on() || self.lists_all() => lane.solution().wins.len(),
            Mode::Watch => lane.trace().wins_until(lane.cursor.position),
            Mode::Play => lane.stage.game.found().len(),
            Mode::Edit => lane.solution().wins.len(),
        };
        Tally { found: (!self.hides_found).then(found), total: self.wins().map(<[Board]>::len) }
    }

    /// Returns the fast count as it stands in its own lane, where it has walked as many cells as this lane's search, and
    /// the number of winning boards that it has found.
    pub fn fast_count_lane(self) -> (FastCountState<'a>, Tally) {
        let walked = if self.lane.is_done() { usize::MAX } else { self.lane.cursor.position.get() };
        let counting = FastCountState::after_walking(self.lane.stage, walked);
        let found = (!(self.hides_answer && counting.is_done)).then(|| counting.wins().count());
        (counting, Tally { found, total: self.wins().map(<[Board]>::len) })
    }

    /// Returns the number of states in the whole search, or `None` if that is hidden or not yet known.
    pub fn total_states(self) -> Option<usize> {
        self.unless_hidden(|| self.lane.lane.total())?
    }

    /// Returns the totals of the search, or `None` if the answer is hidden or the search has not been fully recorded.
    pub fn summary(self) -> Option<Summary> {
        let trace = Some(self.lane.trace()).filter(|trace| trace.is_finished())?;
        self.unless_hidden(|| Summary {
            states: trace.states(),
            layers: trace.layers_reached(),
            winning_states: trace.winning_states(),
            wins: trace.wins_until(trace.last()),
            most_waiting: trace.most_waiting(),
        })
    }

    /// Returns the positions at which the timeline marks a win. While the answer is hidden, wins that lie ahead are
    /// left out.
    pub fn win_positions(self) -> impl Iterator<Item = Position> {
        let positions = self.lane.trace().wins().into_iter().map(|win| win.position);
        positions
            .filter(move |&position| !self.hides_found && (!self.hides_answer || position <= self.lane.cursor.position))
    }

    /// Returns the boards with which the search has visited the inspected cell, or `None` if no cell is being
    /// inspected.
    pub fn visits(self) -> Option<Visits<'a>> {
        let mut visits = self.lane.stage.watch.visits()?;
        let cows = self.inspected_cows();
        visits.retain(|board| cows.is_empty() || cows.contains(&board));
        visits.retain(|board| !(self.hides_found && board.wins()));
        Some(visits)
    }

    /// Returns the boards of the cows that stand on the inspected cell in a story. If there are any, the list of that
    /// cell's visits has only those.
    pub fn inspected_cows(self) -> Vec<Board> {
        let herd = self.lane.moment().and(self.lane.herd());
        let standing = herd.and_then(|herd| if herd.progress < 1.0 { herd.before() } else { Some(herd) });
        let (states, cell) =
            (standing.into_iter().flat_map(Herd::cows).map(|cow| cow.state), self.lane.stage.watch.focus().cell());
        states.filter(|state| Some(state.cell) == cell).map(|state| state.board).collect()
    }

    /// Returns the winning board that a story has found last, or `None` if there is none or it would give the answer away.
    pub fn newest_win(self) -> Option<Board> {
        if self.hides_found { None } else { self.lane.newest_win(self.lane.moment()?) }
    }

    /// Returns whether a winning board may be shown without the user asking for it. While the answer is hidden, that is
    /// only once a search or the player has found it. A talk is exempt, since its author has chosen what it shows.
    pub(super) fn may_show_win(self, board: Board) -> bool {
        let stage = self.lane.stage;
        !self.hides_answer
            || stage.beat().is_some()
            || stage.lanes().any(|lane| lane.has_reached(board))
            || stage.game.has_found(stage.maze(), board)
    }

    /// Returns the last winning board in the recorded search, or `None` if there is none or the answer is hidden.
    pub fn last_win(self) -> Option<Board> {
        Some(self.unless_hidden(|| self.lane.trace().wins().pop())??.board)
    }

    /// Returns whether `board` is unreachable under the correct rules, so that only a deliberately buggy search can
    /// find it. Always returns false while the answer is hidden.
    #[inline]
    pub fn is_invented(self, board: Board) -> bool {
        !self.hides_answer && !self.lane.solution().answer.reaches_board(board)
    }

    /// Returns the length of a shortest route to the winning `board`, or `None` if that is not known yet.
    pub fn steps(self, board: Board) -> Option<usize> {
        self.lane.solution().steps(board)
    }

    /// Returns the number of winning boards that the player can still reach in Play mode. Returns `None` while the
    /// answer is hidden, unless the number is 0.
    pub fn within_reach(self) -> Option<usize> {
        Some(self.lane.stage.game.reachable().len()).filter(|&wins| wins == 0 || !self.hides_answer)
    }

    /// Returns the number of winning boards that the player can still reach in Play mode and has not found, or `None`
    /// while the answer is hidden.
    pub fn new_within_reach(self) -> Option<usize> {
        self.unless_hidden(|| self.lane.stage.game.unfound().count())
    }

    /// Returns the number of winning boards that there would be after a press on `cell` in Edit mode. Returns `None` if
    /// the press would change nothing or the answer is hidden.
    pub fn count_after_pressing(self, cell: Cell) -> Option<usize> {
        self.unless_hidden(|| self.lane.stage.editor.preview(self.lane.stage.maze(), cell))?
    }

    /// Returns the deliberately buggy rules that are chosen in Edit mode, and the number of winning boards that they
    /// give once that is known. Returns `None` if none are chosen or the answer is hidden.
    pub fn mistake_count(self) -> Option<(Rules, Option<usize>)> {
        self.unless_hidden(|| self.lane.stage.editor.mistake_counter())?
            .map(|counter| (counter.search.rules, counter.count()))
    }

    /// Returns the winning boards that the latest edit gained and those that it lost, each sorted. Returns `None` if
    /// there has been no edit or the answer is hidden.
    pub fn gained_and_lost(self) -> Option<(Vec<Board>, Vec<Board>)> {
        let (before, now) = (self.lane.stage.editor.before()?, self.lane.solution());
        self.unless_hidden(|| (now.wins_not_in(before), before.wins_not_in(now)))
    }

    pub fn count_of(self, card: &LevelCard) -> Option<usize> {
        self.unless_hidden(|| card.count)?
    }

    pub fn notice(self, notice: &Notice) -> &str {
        match &notice.answerless_text {
            Some(text) if self.hides_answer => text,
            _ => &notice.text,
        }
    }

    /// Returns `level`'s description, or `None` if it is empty. It is also withheld while the answer is hidden, since
    /// it may give the answer away.
    pub fn description(self, level: &Level) -> Option<&str> {
        self.unless_hidden(|| &*level.description).filter(|text| !text.is_empty())
    }
}
