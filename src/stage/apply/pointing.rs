//! Actions that move the selection or a camera. What they move depends on what is on show.

use emath::{Pos2, pos2, vec2};

use crate::{
    puzzle::{Cell, Step, Tile},
    stage::{Camera, CameraAction, CameraKind, Mode, Stage, View, WatchAction},
};

/// How far one key press pans the camera, as a fraction of the width or height in view.
const PAN_FRACTION: f32 = 0.25;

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
            self.show_view(View::Maze);
        } else {
            self.select_board_by(0);
        }
    }

    fn select_board_by(&mut self, by: isize) {
        let boards: Vec<_> = self.results().slots().into_iter().map_while(|slot| slot.board).collect();
        if !self.view_on_show().shows_search() && !boards.is_empty() {
            self.show_view(View::Route);
        }
        let notice = self.watch.select_among(&boards, by, self.primary_lane().rules());
        self.notify(notice);
        self.explain_invented();
    }

    pub(super) fn toggle_inspection(&mut self) {
        let view = self.view_on_show();
        match view.model().inspection(self) {
            Some(action) => self.apply_to_watch(action),
            None if view.shows_search() => self.watch.clear_focus(),
            None => {}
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
        let results = self.results();
        let beside = |board| results.layers().beside(board, step, |board| results.reveals_layer(board));
        if let Some(next) = self.watch.focus().layer().and_then(beside)
            && let Some(place) = results.layers().place(next)
        {
            self.set_camera(CameraKind::Layers, self.display.camera(CameraKind::Layers).showing(place));
            self.apply_to_watch(WatchAction::ShowLayer(next));
        }
    }

    /// Returns the camera that zooming and panning act on. When searches of a large level are compared, every view
    /// draws them as charts with a dot for each board, which use `CameraKind::Layers`.
    pub(in crate::stage) fn camera_in_use(&self) -> CameraKind {
        if self.shows_layers() || (self.is_comparing() && self.is_large()) {
            CameraKind::Layers
        } else {
            CameraKind::Maze
        }
    }

    pub(super) fn move_camera(&mut self, action: CameraAction) {
        let kind = self.camera_in_use();
        let camera = self.display.camera(kind);
        match action {
            CameraAction::Set(kind, camera) => self.set_camera(kind, camera),
            CameraAction::Zoom(factor) => self.set_camera(kind, camera.zoomed(factor, self.point_of_interest())),
            CameraAction::Fit if self.shows_disc() => {
                [CameraKind::Maze, CameraKind::Layers].into_iter().for_each(|kind| self.display.fit(kind))
            }
            CameraAction::Fit => self.display.fit(kind),
            CameraAction::Pan(step) => {
                let (down, right) = step.offset();
                let centre = camera.centre + vec2(right.into(), down.into()) * PAN_FRACTION / camera.zoom;
                self.set_camera(kind, Camera { centre, ..camera });
            }
        }
    }

    pub(super) fn bring_cell_into_view(&mut self, cell: Cell) {
        self.set_camera(CameraKind::Maze, self.display.camera(CameraKind::Maze).showing(self.point_of(cell)));
    }

    fn set_camera(&mut self, kind: CameraKind, camera: Camera) {
        self.display.set_camera(kind, camera.within(self.closest_zoom(kind)));
    }

    /// Returns the point that zooming centres on: the selection, the editor's cursor, or else the search's current
    /// place.
    fn point_of_interest(&self) -> Option<Pos2> {
        let (bessie, focus) = (self.primary_lane().pose().state, self.watch.focus());
        match (self.camera_in_use(), self.mode) {
            (CameraKind::Layers, _) => self.results().layers().place(focus.layer().unwrap_or(bessie.board)),
            (_, Mode::Edit) => Some(self.point_of(self.editor.cursor())),
            _ => Some(self.point_of(focus.cell().unwrap_or(bessie.cell))),
        }
    }

    /// Returns the middle of `cell` in camera coordinates, which run from 0 to 1 across the maze.
    fn point_of(&self, cell: Cell) -> Pos2 {
        pos2(
            (f32::from(cell.column) + 0.5) / self.maze().columns() as f32,
            (f32::from(cell.row) + 0.5) / self.maze().rows() as f32,
        )
    }
}
