//! The one thing that the user has selected for a closer look: a cell, a layer or a route.

use std::sync::Arc;

use crate::{
    puzzle::{Board, Cell, State},
    solver::Position,
    stage::{Pose, Scroll},
};

/// What the user has selected for a closer look.
#[derive(Clone, Debug)]
pub enum Focus {
    Nothing,
    Cell(Inspection),
    /// A board that the user has selected, whose visited cells the maze shows in place of those of the search's current
    /// board. A winning board also has a route that leads to it.
    Layer {
        board: Board,
        route: Option<Arc<[State]>>,
    },
    /// A board that was selected in the gallery, with a route to it if there is one.
    Route {
        board: Board,
        route: Option<Arc<[State]>>,
    },
}

/// A cell that the user is inspecting. A panel lists the boards that the search has visited it with.
#[derive(Clone, Debug)]
pub struct Inspection {
    pub cell: Cell,
    pub scroll: Scroll,
    /// The number of states that the search had visited before the user rewound it to an earlier visit. Visits up to
    /// there stay in the list. With `None`, the list ends at the current playback position.
    pub(super) listed_until: Option<Position>,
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

    /// Returns the board to highlight in the gallery of winning boards. A board that was selected as a `Layer` is
    /// returned only if it wins.
    pub fn selected(&self) -> Option<Board> {
        match *self {
            Self::Route { board, .. } => Some(board),
            _ => self.layer().filter(|board| board.wins()),
        }
    }

    /// Returns the states along a route to the selected board, if there is such a route.
    pub fn route(&self) -> Option<&[State]> {
        match self {
            Self::Layer { route, .. } | Self::Route { route, .. } => route.as_deref(),
            _ => None,
        }
    }

    /// Returns how to draw Bessie, the cow who walks the maze, at the end of the route to the selected board. Returns
    /// `None` unless the selection is a `Layer` with a route.
    pub fn pose_in_won_layer(&self) -> Option<Pose> {
        let route = self.layer().and(self.route())?;
        Some(Pose::walking(route.iter().rev().copied(), 1.0, &[]))
    }

    pub(super) fn inspection_mut(&mut self) -> Option<&mut Inspection> {
        if let Self::Cell(inspection) = self { Some(inspection) } else { None }
    }

    pub(super) fn is_moving(&self) -> bool {
        self.inspection().is_some_and(|inspection| inspection.scroll.is_moving())
    }

    pub(super) fn tick(&mut self, seconds: f32) {
        if let Self::Cell(inspection) = self {
            inspection.scroll.tick(seconds);
        }
    }
}
