//! The winning boards on show, their order, and the one that is selected.

use std::sync::Arc;

use crate::{
    puzzle::{Board, Line, Rules, State},
    solver,
    stage::{Anchor, Mode, Notice, Pace, Replay, Scroll, Stage},
};

/// A mistaken route can be millions of steps long. Past this, it is not worth watching.
const LONGEST_MISTAKEN_REPLAY: usize = 20_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sort {
    #[default]
    Discovery,
    Steps,
}

impl Sort {
    pub(in crate::stage) fn other(self) -> Self {
        if self == Self::Discovery { Self::Steps } else { Self::Discovery }
    }
}

/// How a board differs from the true answer, or from the answer before an edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Note {
    Gained,
    Lost,
    Invented,
    Missed,
}

/// A place in the gallery. One with no board is a win yet to be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub board: Option<Board>,
    pub note: Option<Note>,
}

/// The numbers above the gallery.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub found: usize,
    /// The true count, unless it is hidden.
    pub total: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Gallery {
    pub filter: Option<Line>,
    pub sort: Sort,
    pub scroll: Scroll,
    /// Whether it scrolls to keep the latest win in view.
    pub(in crate::stage) follows: bool,
    pub selected: Option<Board>,
    /// The states of a route to the selected board.
    pub route: Option<Arc<[State]>>,
}

impl Default for Gallery {
    fn default() -> Self {
        Self {
            filter: None,
            sort: Sort::default(),
            scroll: Scroll::default(),
            follows: true,
            selected: None,
            route: None,
        }
    }
}

impl Gallery {
    pub(in crate::stage) fn deselect(&mut self) {
        (self.selected, self.route) = (None, None);
    }

    pub(in crate::stage) fn scroll_by_hand(&mut self, from: Anchor, to: Anchor) {
        self.follows = false;
        self.scroll.ease(from, to);
    }

    pub(in crate::stage) fn arrange(&mut self, filter: Option<Line>, sort: Sort) {
        (self.filter, self.sort, self.scroll, self.follows) = (filter, sort, Scroll::default(), true);
    }

    fn admits(&self, board: Board) -> bool {
        self.filter.is_none_or(|line| board.wins_on(line))
    }
}

impl Stage {
    /// Whether even the boards found must be hidden, because they are the whole answer.
    pub fn hides_found(&self) -> bool {
        let is_whole = self.mode == Mode::Edit
            || (self.mode == Mode::Watch && self.playback.is_done() && !self.rules().is_mistake());
        self.hides_answer && is_whole
    }

    pub fn tally(&self) -> Tally {
        let count = self.solution().answer.count();
        let found = match self.mode {
            _ if self.hides_found() => 0,
            Mode::Watch => self.trace().wins_until(self.playback.cursor.position),
            Mode::Play => self.game.found.len(),
            Mode::Edit => count,
        };
        Tally { found, total: (!self.hides_answer).then_some(count) }
    }

    /// The gallery, filtered and in order.
    pub fn slots(&self) -> Vec<Slot> {
        let solution = self.solution();
        let slot = |board, note| Slot { board: Some(board), note };
        let mut slots: Vec<Slot> = match self.mode {
            _ if self.hides_found() => Vec::new(),
            Mode::Watch => {
                let found =
                    self.trace().wins().into_iter().take_while(|win| win.position <= self.playback.cursor.position);
                found
                    .map(|win| slot(win.board, (!solution.answer.reaches_board(win.board)).then_some(Note::Invented)))
                    .collect()
            }
            Mode::Play => self.game.found.iter().map(|&board| slot(board, None)).collect(),
            Mode::Edit => {
                let (gained, lost) = self.editor.difference(solution);
                let kept = solution
                    .wins
                    .iter()
                    .filter(|board| gained.binary_search(board).is_err())
                    .map(|&board| slot(board, None));
                let gained = gained.iter().map(|&board| slot(board, Some(Note::Gained)));
                gained.chain(lost.into_iter().map(|board| slot(board, Some(Note::Lost)))).chain(kept).collect()
            }
        };
        slots.retain(|slot| slot.board.is_some_and(|board| self.gallery.admits(board)));
        if self.gallery.sort == Sort::Steps && self.mode != Mode::Edit {
            slots.sort_by_cached_key(|slot| slot.board.and_then(|board| solution.steps(board)).unwrap_or(usize::MAX));
        }

        let answer = solution.wins.iter().copied().filter(|&board| self.gallery.admits(board));
        if self.hides_answer {
            // What is yet to come would give the answer away, and so would calling a board invented.
            slots.iter_mut().for_each(|slot| slot.note = None);
        } else if self.rules().is_mistake() {
            let finished = self.playback.is_done();
            slots.extend(
                answer
                    .filter(|&board| finished && self.trace().span(board).is_none())
                    .map(|board| slot(board, Some(Note::Missed))),
            );
        } else if self.mode != Mode::Edit {
            slots.resize(answer.count(), Slot { board: None, note: None });
        }
        slots
    }

    pub(in crate::stage) fn follow_latest_win(&mut self, eases: bool) {
        if !self.gallery.follows {
            return;
        }
        let in_order_found = self.gallery.sort == Sort::Discovery && self.gallery.filter.is_none();
        let found = match self.mode {
            Mode::Watch if in_order_found => self.trace().wins_until(self.playback.glimpse.position),
            Mode::Play if in_order_found => self.game.found.len(),
            _ => 0,
        };
        let anchor = Anchor::Bottom(found.saturating_sub(1));
        if eases && self.playback.speed.pace != Pace::Rush {
            self.gallery.scroll.ease_to(anchor);
        } else if anchor != self.gallery.scroll.to {
            self.gallery.scroll = Scroll::at(anchor);
        }
    }

    /// A shortest route to a board, or the mistaken search's own if only that gets there.
    pub(in crate::stage) fn route_to(&self, board: Board) -> Option<Arc<[State]>> {
        let (maze, start) = (self.maze(), State::start(self.maze()));
        if self.solution().answer.reaches_board(board) {
            return Some(solver::shortest_route(maze, start, board)?.states(maze, Rules::Correct, start)?.into());
        }
        let first = self.trace().state(*self.trace().span(board)?.start()).filter(|_| self.rules().is_mistake())?;
        let mut states: Vec<_> = self.trace().way_back(first).take(LONGEST_MISTAKEN_REPLAY).collect();
        states.reverse();
        (states[0] == start).then(|| states.into())
    }

    pub(in crate::stage) fn select(&mut self, board: Board) {
        self.layer = None;
        self.gallery.selected = Some(board);
        self.gallery.route = self.route_to(board);
        self.replay = self.gallery.route.clone().map(Replay::new);
        if self.replay.is_none() {
            let why = if self.rules().is_mistake() {
                "The mistaken route to that board is too long to show."
            } else {
                "No walk reaches that board now."
            };
            self.notice = Some(Notice::info(why));
        }
    }

    pub(in crate::stage) fn select_by(&mut self, by: isize) {
        let boards: Vec<_> = self.slots().into_iter().map_while(|slot| slot.board).collect();
        if boards.is_empty() {
            return;
        }
        let index = match boards.iter().position(|&board| Some(board) == self.gallery.selected) {
            Some(index) => (index as isize + by).rem_euclid(boards.len() as isize) as usize,
            None if by < 0 => boards.len() - 1,
            None => 0,
        };
        self.gallery.follows = false;
        self.gallery.scroll.ease_to(Anchor::Middle(index));
        self.select(boards[index]);
    }
}
