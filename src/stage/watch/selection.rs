//! The one thing that is being looked at closely: a cell, a layer or a route.

use std::sync::Arc;

use super::{Anchor, Pose, Replay, Scroll, Target, Watch};
use crate::{
    puzzle::{Board, Cell, Rules, State, Tile},
    solver::{Position, Visits},
    stage::Notice,
};

#[derive(Clone, Debug)]
pub enum Focus {
    Nothing,
    Cell(Inspection),
    /// Shown in the maze in place of Bessie's. A winning one has its route.
    Layer {
        board: Board,
        route: Option<Arc<[State]>>,
    },
    /// The route to a board of the gallery, if it has one, which is replayed once.
    Route {
        board: Board,
        route: Option<Arc<[State]>>,
        replay: Option<Replay>,
    },
    /// A talk's route, which leads to no board in particular.
    Walk(Replay),
}

/// A cell whose visits are listed.
#[derive(Clone, Debug)]
pub struct Inspection {
    pub cell: Cell,
    pub scroll: Scroll,
    /// Where the search was before a visit was chosen, so that the later ones stay listed.
    pub(super) horizon: Option<Position>,
}

impl Focus {
    pub fn inspection(&self) -> Option<&Inspection> {
        if let Self::Cell(inspection) = self { Some(inspection) } else { None }
    }

    pub fn cell(&self) -> Option<Cell> {
        Some(self.inspection()?.cell)
    }

    pub fn layer(&self) -> Option<Board> {
        if let Self::Layer { board, .. } = self { Some(*board) } else { None }
    }

    /// The board that the gallery rings.
    pub fn selected(&self) -> Option<Board> {
        match *self {
            Self::Route { board, .. } => Some(board),
            _ => self.layer().filter(|board| board.wins()),
        }
    }

    /// The states of a route to the selected board.
    pub fn route(&self) -> Option<&[State]> {
        match self {
            Self::Layer { route, .. } | Self::Route { route, .. } => route.as_deref(),
            _ => None,
        }
    }

    pub fn replay(&self) -> Option<&Replay> {
        match self {
            Self::Route { replay, .. } => replay.as_ref(),
            Self::Walk(replay) => Some(replay),
            _ => None,
        }
    }

    /// At the end of the route to the selected layer, if that is a winning one.
    pub fn pose_in_won_layer(&self) -> Option<Pose> {
        let route = self.layer().and(self.route())?;
        Some(Pose::walking(route.iter().rev().copied(), 1.0, &[]))
    }

    pub(super) fn replay_mut(&mut self) -> Option<&mut Replay> {
        match self {
            Self::Route { replay, .. } => replay.as_mut(),
            Self::Walk(replay) => Some(replay),
            _ => None,
        }
    }

    pub(super) fn inspection_mut(&mut self) -> Option<&mut Inspection> {
        if let Self::Cell(inspection) = self { Some(inspection) } else { None }
    }

    pub(super) fn is_moving(&self) -> bool {
        self.replay().is_some_and(Replay::is_moving)
            || self.inspection().is_some_and(|inspection| inspection.scroll.is_moving())
    }

    pub(super) fn tick(&mut self, seconds: f32) {
        match self {
            Self::Cell(inspection) => inspection.scroll.tick(seconds),
            Self::Route { replay, .. } => {
                replay.take_if(|replay| {
                    replay.tick(seconds);
                    replay.is_over()
                });
            }
            Self::Walk(replay) => replay.tick(seconds),
            Self::Nothing | Self::Layer { .. } => {}
        }
    }
}

impl Watch {
    /// The boards that the inspected cell has been visited with in the lead's lane.
    pub(in crate::stage) fn visits(&self) -> Option<Visits<'_>> {
        let (now, inspection) = (self.playback.cursor.position, self.focus.inspection()?);
        Some(self.lead().trace().visits(inspection.cell, inspection.horizon.unwrap_or(now).max(now)))
    }

    pub(in crate::stage) fn clear_focus(&mut self) {
        self.focus = Focus::Nothing;
    }

    pub(in crate::stage) fn stop_replay(&mut self) {
        match &mut self.focus {
            Focus::Route { replay, .. } => *replay = None,
            Focus::Walk(_) => self.clear_focus(),
            _ => {}
        }
    }

    pub(in crate::stage) fn show_walk(&mut self, states: Arc<[State]>, seconds: f32, at_end: bool) {
        let walk = Replay::walk(states, seconds);
        self.focus = Focus::Walk(if at_end { walk.at_end() } else { walk });
    }

    pub(super) fn inspect(&mut self, cell: Cell) {
        self.focus = if self.focus.cell() == Some(cell) || self.solution().maze().tile(cell) == Tile::Wall {
            Focus::Nothing
        } else {
            Focus::Cell(Inspection { cell, scroll: Scroll::default(), horizon: None })
        };
    }

    pub(super) fn show_layer(&mut self, board: Board) {
        let route = board.wins().then(|| self.lead().route_to(board, self.lead().search().rules)).flatten();
        self.focus = Focus::Layer { board, route };
    }

    pub(super) fn select(&mut self, board: Board, rules: Rules) -> Option<Notice> {
        let route = self.lead().route_to(board, rules);
        self.focus = Focus::Route { board, replay: route.clone().map(Replay::new), route };
        let why = if rules.is_mistake() {
            "The mistaken route to that board is too long to show."
        } else {
            "No walk reaches that board now."
        };
        self.focus.route().is_none().then(|| Notice::info(why))
    }

    /// Selects the one of the gallery's boards that is this far from the selected one.
    pub(in crate::stage) fn select_among(&mut self, boards: &[Board], by: isize, rules: Rules) -> Option<Notice> {
        let last = boards.len().checked_sub(1)?;
        let index = match boards.iter().position(|&board| Some(board) == self.focus.selected()) {
            Some(index) => (index as isize + by).rem_euclid(boards.len() as isize) as usize,
            None if by < 0 => last,
            None => 0,
        };
        self.gallery.follows = false;
        self.gallery.scroll.ease_to(Anchor::Middle(index));
        self.select(boards[index], rules)
    }

    pub(super) fn seek_visit(&mut self, position: Position) {
        let now = self.playback.cursor.position;
        let horizon = self.focus.inspection().and_then(|inspection| inspection.horizon).unwrap_or(now).max(now);
        self.hold_at(Target::Position(position), self.playback.speed);
        if let Some(inspection) = self.focus.inspection_mut() {
            inspection.horizon = Some(horizon);
        }
    }

    pub(in crate::stage) fn seek_visit_by(&mut self, by: isize) {
        if let (Some((index, position)), Some(inspection)) = (self.visit_beside(by), self.focus.inspection_mut()) {
            inspection.scroll.ease_to(Anchor::Middle(index));
            self.seek_visit(position);
        }
    }

    /// The index and the position of the visit before this moment or after it, going round at the ends.
    fn visit_beside(&self, by: isize) -> Option<(usize, Position)> {
        let (visits, now) = (self.visits()?, self.playback.cursor.position);
        let index = match by {
            ..0 if now == Position::FIRST => visits.count(),
            ..0 => visits.count_until(now.offset(-1)) + visits.count(),
            _ => visits.count_until(now) + 1,
        };
        let index = index.checked_sub(1)?.checked_rem(visits.count())?;
        Some((index, visits.get(index..index + 1).pop()?.0))
    }
}
