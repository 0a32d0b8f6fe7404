//! Moving the focus and the cameras, which depends on what is on show.

use emath::{Pos2, pos2, vec2};

use crate::{
    puzzle::{Cell, Step, Tile},
    stage::{Camera, CameraAction, Mode, Stage, View, WatchAction},
};

/// The part of what is in view that a key pans by.
const PAN: f32 = 0.25;

impl Stage {
    pub(super) fn select_by(&mut self, by: isize) {
        if self.watch.focus().cell().is_some() {
            self.watch.seek_visit_by(by);
        } else {
            self.select_board_by(by);
        }
    }

    pub(super) fn activate(&mut self) {
        if self.shows_layers() && self.watch.focus().layer().is_some() {
            self.view.show(View::Maze);
        } else {
            self.select_board_by(0);
        }
    }

    fn select_board_by(&mut self, by: isize) {
        let boards: Vec<_> = self.figures().slots().into_iter().map_while(|slot| slot.board).collect();
        if self.view_on_show() == View::FastCount && !boards.is_empty() {
            self.view.show(View::Route);
        }
        let notice = self.watch.select_among(&boards, by, self.lead().rules());
        self.notify(notice);
        self.explain_invented();
    }

    pub(super) fn toggle_inspection(&mut self) {
        let (bessie, focus) = (self.lead().pose().state, self.watch.focus());
        match self.view_on_show() {
            View::Layers if focus.layer().is_none() => self.apply_to_watch(WatchAction::ShowLayer(bessie.board)),
            View::Maze if focus.cell().is_none() => self.apply_to_watch(WatchAction::Inspect(bessie.cell)),
            View::Layers | View::Maze => self.watch.clear_focus(),
            View::Route | View::FastCount => {}
        }
    }

    pub(super) fn move_cursor(&mut self, step: Step) {
        if self.shows_layers() {
            self.move_selected_layer(step);
        } else if let Some(from) = self.watch.focus().cell() {
            // Hay has no visits, so the cursor jumps it.
            let line = std::iter::successors(Some(from.towards(step)), |cell| Some(cell.towards(step)));
            let maze = self.maze();
            let next = line.take_while(|&cell| maze.contains(cell)).find(|&cell| maze.tile(cell) != Tile::Wall);
            if let Some(cell) = next {
                self.apply_to_watch(WatchAction::Inspect(cell));
                self.bring_cell_into_view(cell);
            }
        } else {
            self.editor.move_cursor(self.watch.solution().maze(), step);
            self.bring_cell_into_view(self.editor.cursor());
        }
    }

    fn move_selected_layer(&mut self, step: Step) {
        let figures = self.figures();
        let beside = |board| figures.layers().beside(board, step, |board| figures.reveals_layer(board));
        if let Some(next) = self.watch.focus().layer().and_then(beside)
            && let Some(place) = figures.layers().place(next)
        {
            self.set_camera(View::Layers, self.view.camera(View::Layers).showing(place));
            self.apply_to_watch(WatchAction::ShowLayer(next));
        }
    }

    /// Large lanes side by side are discs, whichever the view.
    fn view_to_zoom(&self) -> View {
        if self.shows_layers() || (self.is_comparing() && self.is_large()) { View::Layers } else { View::Maze }
    }

    pub(super) fn move_camera(&mut self, action: CameraAction) {
        let view = self.view_to_zoom();
        let camera = self.view.camera(view);
        match action {
            CameraAction::Set(view, camera) => self.set_camera(view, camera),
            CameraAction::Zoom(factor) => self.set_camera(view, camera.zoomed(factor, self.point_of_interest())),
            CameraAction::Fit if self.shows_disc() => {
                [View::Maze, View::Layers].into_iter().for_each(|view| self.view.fit(view))
            }
            CameraAction::Fit => self.view.fit(view),
            CameraAction::Pan(step) => {
                let (down, right) = step.offset();
                let centre = camera.centre + vec2(right.into(), down.into()) * PAN / camera.zoom;
                self.set_camera(view, Camera { centre, ..camera });
            }
        }
    }

    pub(super) fn bring_cell_into_view(&mut self, cell: Cell) {
        self.set_camera(View::Maze, self.view.camera(View::Maze).showing(self.point_of(cell)));
    }

    fn set_camera(&mut self, view: View, camera: Camera) {
        self.view.set_camera(view, camera.within(self.closest_zoom(view)));
    }

    fn point_of_interest(&self) -> Option<Pos2> {
        let (bessie, focus) = (self.lead().pose().state, self.watch.focus());
        match (self.view_to_zoom(), self.mode) {
            (View::Layers, _) => self.figures().layers().place(focus.layer().unwrap_or(bessie.board)),
            (_, Mode::Edit) => Some(self.point_of(self.editor.cursor())),
            _ => Some(self.point_of(focus.cell().unwrap_or(bessie.cell))),
        }
    }

    /// The middle of a cell, as a camera's centre.
    fn point_of(&self, cell: Cell) -> Pos2 {
        pos2(
            (f32::from(cell.column) + 0.5) / self.maze().columns() as f32,
            (f32::from(cell.row) + 0.5) / self.maze().rows() as f32,
        )
    }
}
