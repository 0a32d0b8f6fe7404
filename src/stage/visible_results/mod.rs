//! Every figure that could give the answer away. Panels, captions and commands read them only here,
//! and get nothing where the answer is hidden.

mod counting;
mod layers;
mod slots;

pub(super) use counting::PHASES;
pub use {
    counting::{Counting, Phase},
    layers::{LayerMove, LayerProgress},
    slots::{Note, Slot},
};

use super::{LaneView, LevelCard, Mode, MyBoards, Notice, View};
use crate::{
    level::Level,
    puzzle::{Board, Cell, Rules},
    solver::{Position, Visits},
};

/// The numbers above the gallery. Each is missing if it is hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub found: Option<usize>,
    /// The true count.
    pub total: Option<usize>,
}

/// The figures of a whole search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub states: usize,
    pub layers: usize,
    pub winning_states: usize,
    pub wins: usize,
    pub most_waiting: usize,
}

#[derive(Clone, Copy)]
pub struct Figures<'a> {
    lane: LaneView<'a>,
    hides_answer: bool,
    /// Even the boards found are hidden once they are the whole answer.
    hides_found: bool,
}

impl<'a> Figures<'a> {
    pub(super) fn new(lane: LaneView<'a>) -> Self {
        let hides_answer = lane.stage.view.hides_answer();
        let is_whole = || match lane.stage.mode {
            Mode::Watch if let Some(counting) = lane.stage.watch.counting() => {
                counting.begun() + 1 >= counting.length()
            }
            Mode::Watch if lane.stage.view.current() == View::Route => true,
            // A mistake that ends on the true count has given it away as surely as the right search.
            Mode::Watch => {
                lane.lane.total() == Some(lane.cursor.position.get())
                    && lane.trace().wins_until(lane.cursor.position) == lane.solution().wins.len()
            }
            Mode::Play => false,
            Mode::Edit => true,
        };
        Self { lane, hides_answer, hides_found: hides_answer && is_whole() }
    }

    pub fn are_hidden(self) -> bool {
        self.hides_answer
    }

    fn unless_hidden<T>(self, figure: impl FnOnce() -> T) -> Option<T> {
        (!self.hides_answer).then(figure)
    }

    /// Whether the fast count supplies the boards that lie beyond a cut recording.
    pub(super) fn counts_on(self) -> bool {
        self.lane.is_at_cut() && !self.hides_answer && !self.lane.rules().is_mistake()
    }

    /// Whether the gallery is simply every winning board, in order.
    pub fn lists_all(self) -> bool {
        self.lane.stage.mode == Mode::Edit || self.lane.stage.view_on_show() == View::Route
    }

    /// The user's list, while the gallery marks it. A mistake or a second lane has boards of its own to mark.
    pub fn my_boards(self) -> Option<&'a MyBoards> {
        let stage = self.lane.stage;
        let is_plain = stage.mode == Mode::Watch && stage.beat().is_none() && !stage.is_comparing();
        let has_gallery = is_plain && !self.lane.rules().is_mistake() && stage.view.current() != View::FastCount;
        stage.watch.my_boards().filter(|_| has_gallery && !self.hides_answer)
    }

    /// The true winning boards, in order.
    pub fn wins(self) -> Option<&'a [Board]> {
        self.unless_hidden(|| &*self.lane.solution().wins)
    }

    /// The count, hidden or not. Only the presenter's window and the speaker's notes may show it.
    pub fn count_for_speaker(self) -> usize {
        self.lane.solution().wins.len()
    }

    pub fn tally(self) -> Tally {
        let lane = self.lane;
        let found = || match lane.stage.mode {
            Mode::Watch if let Some(counting) = self.counting() => counting.wins().count(),
            Mode::Watch if self.counts_on() || self.lists_all() => lane.solution().wins.len(),
            Mode::Watch => lane.trace().wins_until(lane.cursor.position),
            Mode::Play => lane.stage.game.found().len(),
            Mode::Edit => lane.solution().wins.len(),
        };
        Tally { found: (!self.hides_found).then(found), total: self.wins().map(<[Board]>::len) }
    }

    /// The states of the whole search, if that is known.
    pub fn total_states(self) -> Option<usize> {
        self.unless_hidden(|| self.lane.lane.total())?
    }

    /// There is none until the search is recorded.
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

    /// Where the timeline marks a win.
    pub fn win_positions(self) -> impl Iterator<Item = Position> {
        let positions = self.lane.trace().wins().into_iter().map(|win| win.position);
        positions
            .filter(move |&position| !self.hides_found && (!self.hides_answer || position <= self.lane.cursor.position))
    }

    /// The boards that the inspected cell has been visited with.
    pub fn visits(self) -> Option<Visits<'a>> {
        let mut visits = self.lane.stage.watch.visits()?;
        visits.retain(|board| !(self.hides_found && board.wins()));
        Some(visits)
    }

    /// The last board that the search finds.
    pub fn last_win(self) -> Option<Board> {
        Some(self.unless_hidden(|| self.lane.trace().wins().pop())??.board)
    }

    /// Whether only a mistake gets to a board.
    #[inline]
    pub fn is_invented(self, board: Board) -> bool {
        !self.hides_answer && !self.lane.solution().answer.reaches_board(board)
    }

    /// The length of a shortest route to a winning board, once that is known.
    pub fn steps(self, board: Board) -> Option<usize> {
        self.lane.solution().steps(board)
    }

    /// In Play, how many winning boards Bessie can still end on. That there are none is never hidden.
    pub fn within_reach(self) -> Option<usize> {
        Some(self.lane.stage.game.reachable().len()).filter(|&wins| wins == 0 || !self.hides_answer)
    }

    /// How many of those are not in the gallery yet.
    pub fn new_within_reach(self) -> Option<usize> {
        self.unless_hidden(|| self.lane.stage.game.unfound().count())
    }

    /// What the count would be after pressing on a cell in Edit, if that would change the cell.
    pub fn count_after_pressing(self, cell: Cell) -> Option<usize> {
        self.unless_hidden(|| self.lane.stage.editor.preview(self.lane.stage.maze(), cell))?
    }

    /// In Edit, the chosen mistake, and its count once that is known.
    pub fn aim(self) -> Option<(Rules, Option<usize>)> {
        self.unless_hidden(|| self.lane.stage.editor.aim())?.map(|aim| (aim.search.rules, aim.count()))
    }

    /// The winning boards that the latest edit gained and lost, each in order.
    pub fn gained_and_lost(self) -> Option<(Vec<Board>, Vec<Board>)> {
        let (before, now) = (self.lane.stage.editor.before()?, self.lane.solution());
        self.unless_hidden(|| (now.wins_not_in(before), before.wins_not_in(now)))
    }

    pub fn count_of(self, card: &LevelCard) -> Option<usize> {
        self.unless_hidden(|| card.count)?
    }

    pub fn notice(self, notice: &Notice) -> &str {
        notice.discreet_text.as_ref().filter(|_| self.hides_answer).unwrap_or(&notice.text)
    }

    /// A description may well give the answer away.
    pub fn description(self, level: &Level) -> Option<&str> {
        self.unless_hidden(|| &*level.description).filter(|text| !text.is_empty())
    }
}
