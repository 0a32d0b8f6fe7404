//! Looking closer: at a cell, at a layer, or at a board that is not in the gallery.

use crate::{
    puzzle::{Board, Cell, Mark, Square, Step, Tile},
    solver::{self, Position},
    stage::{Anchor, Mode, Overlay, Scroll, Stage, Target, Transport, View},
};

/// A cell whose visits are listed.
#[derive(Clone, Debug)]
pub struct Inspection {
    pub cell: Cell,
    pub scroll: Scroll,
    /// Where the search was before a visit was chosen, so that the later ones stay listed.
    pub(in crate::stage) horizon: Option<Position>,
}

/// A change to the board in "Why not this board?".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhyNotEdit {
    /// Empty to M to O to empty.
    Cycle(Square),
    /// Writes on the focused square and moves on.
    Write(Option<Mark>),
    /// Moves back and empties that square.
    Erase,
    Clear,
}

impl Stage {
    /// The boards that the inspected cell has been visited with.
    pub fn visits(&self) -> Vec<(Position, Board)> {
        let position = self.playback.cursor.position;
        let Some(Inspection { cell, horizon, .. }) = self.inspection else {
            return Vec::new();
        };
        self.trace().visits(cell, horizon.unwrap_or(position).max(position))
    }

    /// Whether a layer may be shown: while the answer is hidden, only once the search has been there.
    pub fn reveals_layer(&self, board: Board) -> bool {
        let is_reached = || self.trace().has_reached(board, self.playback.cursor.position);
        !self.hides_answer || (is_reached() && !(board.wins() && self.hides_found()))
    }

    pub(in crate::stage) fn inspect(&mut self, cell: Cell) {
        self.set_mode(Mode::Watch);
        self.view = View::Maze;
        let again = self.inspection.as_ref().is_some_and(|inspection| inspection.cell == cell);
        self.inspection = (!again && self.maze().tile(cell) != Tile::Wall).then(|| Inspection {
            cell,
            scroll: Scroll::default(),
            horizon: None,
        });
    }

    pub(in crate::stage) fn toggle_inspection(&mut self) {
        let bessie = self.pose().state;
        if self.shows_layers() && self.layer.take().is_none() {
            self.show_layer(bessie.board);
        } else if !self.shows_layers() && self.inspection.take().is_none() {
            self.inspect(bessie.cell);
        }
    }

    pub(in crate::stage) fn move_cursor(&mut self, step: Step) {
        if self.shows_layers() {
            let layers = self.layers();
            if let Some(next) =
                self.layer.and_then(|board| layers.beside(board, step, |board| self.reveals_layer(board)))
                && let Some(slot) = layers.slot(next)
            {
                self.set_camera(View::Layers, self.layers_camera.showing(slot.center()));
                self.show_layer(next);
            }
            return;
        }
        let cell = if let Some(inspection) = &self.inspection {
            // Hay has no visits, so the cursor jumps it.
            let line = std::iter::successors(Some(inspection.cell.towards(step)), |cell| Some(cell.towards(step)));
            let Some(cell) =
                line.take_while(|&cell| self.maze().contains(cell)).find(|&cell| self.maze().tile(cell) != Tile::Wall)
            else {
                return;
            };
            self.inspect(cell);
            cell
        } else {
            self.editor.move_cursor(&self.search.solution.maze, step)
        };
        self.set_camera(View::Maze, self.maze_camera.showing(self.point_of(cell)));
    }

    pub(in crate::stage) fn seek_visit(&mut self, position: Position) {
        let now = self.playback.cursor.position;
        let horizon = self.inspection.as_ref().and_then(|inspection| inspection.horizon).unwrap_or(now).max(now);
        self.transport(Transport::Pause);
        self.transport(Transport::Seek(Target::Position(position)));
        if let Some(inspection) = &mut self.inspection {
            inspection.horizon = Some(horizon);
        }
    }

    pub(in crate::stage) fn seek_visit_by(&mut self, by: isize) {
        let (visits, now) = (self.visits(), self.playback.cursor.position);
        let index = match by {
            ..0 => visits.iter().rposition(|&(position, _)| position < now).or(visits.len().checked_sub(1)),
            _ => visits.iter().position(|&(position, _)| position > now).or((!visits.is_empty()).then_some(0)),
        };
        if let (Some(index), Some(inspection)) = (index, &mut self.inspection) {
            inspection.scroll.ease_to(Anchor::Middle(index));
            self.seek_visit(visits[index].0);
        }
    }

    pub(in crate::stage) fn show_layer(&mut self, board: Board) {
        self.set_mode(Mode::Watch);
        self.replay = None;
        self.layer = Some(board);
        self.gallery.deselect();
        if board.wins() {
            (self.gallery.selected, self.gallery.route) = (Some(board), self.route_to(board));
        }
    }

    pub(in crate::stage) fn ask(&mut self) {
        let board = self.gallery.selected.unwrap_or(Board::EMPTY);
        self.open_overlay(Overlay::WhyNot(board, solver::why_not(self.maze(), board)));
    }

    pub(in crate::stage) fn inquire(&mut self, inquiry: WhyNotEdit) {
        let Some(Overlay::WhyNot(board, _)) = self.overlay else {
            return;
        };
        let square = |index: usize| Square::all().nth(index);
        let (focus, changed) = match inquiry {
            WhyNotEdit::Cycle(square) => {
                let next = match board.get(square) {
                    None => Some(Mark::M),
                    Some(Mark::M) => Some(Mark::O),
                    Some(Mark::O) => None,
                };
                (square.index(), Some(board.with(square, next)))
            }
            WhyNotEdit::Write(mark) => {
                ((self.focus + 1).min(9), square(self.focus).map(|square| board.with(square, mark)))
            }
            WhyNotEdit::Erase => {
                let back = self.focus.clamp(1, 9) - 1;
                (back, square(back).map(|square| board.with(square, None)))
            }
            WhyNotEdit::Clear => (0, Some(Board::EMPTY)),
        };
        let board = changed.unwrap_or(board);
        self.overlay = Some(Overlay::WhyNot(board, solver::why_not(self.maze(), board)));
        self.focus = focus;
    }
}
