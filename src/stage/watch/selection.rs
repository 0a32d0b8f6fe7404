//! Changing the focus: selecting a board, inspecting a cell, and showing a layer.

use std::sync::Arc;

use crate::{
    puzzle::{Board, Cell, Rules, State, Tile},
    solver::{Position, Visits},
    stage::{Anchor, Focus, Inspection, Notice, Playing, Replay, Scroll, Target, Transport, Watch},
};

impl Watch {
    /// Returns the visits to the inspected cell by the search on the timeline, or `None` if no cell is being inspected.
    pub(in crate::stage) fn visits(&self) -> Option<Visits<'_>> {
        let (now, inspection) = (self.playback.cursor.position, self.focus.inspection()?);
        Some(self.primary_lane().trace().visits(inspection.cell, inspection.listed_until.unwrap_or(now).max(now)))
    }

    /// Changes which cell or board is selected. A replay belongs to the selection that began it, so it stops.
    fn set_focus(&mut self, focus: Focus) {
        self.stop_replay();
        self.focus = focus;
    }

    pub(in crate::stage) fn clear_focus(&mut self) {
        self.set_focus(Focus::Nothing);
    }

    /// Replays a talk's walk through `states`, taking `seconds`. If `at_end` is true, it skips to the end of the walk.
    pub(in crate::stage) fn show_walk(&mut self, states: Arc<[State]>, seconds: f32, at_end: bool) {
        let walk = Replay::walk(states, seconds);
        self.play(Focus::Nothing, Playing::Replay(if at_end { walk.at_end() } else { walk }));
    }

    pub(super) fn inspect(&mut self, cell: Cell) {
        let focus = if self.focus.cell() == Some(cell) || self.solution().maze().tile(cell) == Tile::Wall {
            Focus::Nothing
        } else {
            Focus::Cell(Inspection { cell, scroll: Scroll::default(), listed_until: None })
        };
        self.set_focus(focus);
    }

    pub(super) fn show_layer(&mut self, board: Board) {
        let route =
            board.wins().then(|| self.primary_lane().route_to(board, self.primary_lane().search().rules)).flatten();
        self.set_focus(Focus::Layer { board, route });
    }

    /// Selects `board` and replays a route to it under `rules`. Returns a notice if there is no route to show.
    pub(super) fn select(&mut self, board: Board, rules: Rules) -> Option<Notice> {
        let route = self.primary_lane().route_to(board, rules);
        let playing = route.clone().map_or(Playing::Search, |route| Playing::Replay(Replay::new(route)));
        self.play(Focus::Route { board, route }, playing);
        let why = if rules.is_mistake() {
            "The mistaken route to that board is too long to show."
        } else {
            "No walk reaches that board now."
        };
        self.focus.route().is_none().then(|| Notice::info(why))
    }

    /// Selects the board that is `by` places after the selected one in `boards`, wrapping round at the ends. If none is
    /// selected, it selects the first, or the last if `by` is negative. Returns a notice if there is no route to show.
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
        let listed_until =
            self.focus.inspection().and_then(|inspection| inspection.listed_until).unwrap_or(now).max(now);
        self.transport(Transport::Pause);
        self.transport(Transport::Seek(Target::Position(position)));
        if let Some(inspection) = self.focus.inspection_mut() {
            inspection.listed_until = Some(listed_until);
        }
    }

    pub(in crate::stage) fn seek_visit_by(&mut self, by: isize) {
        if let (Some((index, position)), Some(inspection)) = (self.adjacent_visit(by), self.focus.inspection_mut()) {
            inspection.scroll.ease_to(Anchor::Middle(index));
            self.seek_visit(position);
        }
    }

    /// Returns the index and the position of the next visit to the inspected cell, or of the previous visit if `by` is
    /// negative. It wraps round at the ends of the list.
    fn adjacent_visit(&self, by: isize) -> Option<(usize, Position)> {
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
