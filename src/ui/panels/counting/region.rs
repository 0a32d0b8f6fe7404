//! The maze, flooded once for all the boards of a pattern.

use std::collections::VecDeque;

use emath::Rect;

use crate::{
    puzzle::{Cell, Maze, Step},
    solver::Flood,
    stage::{Counting, Phase, Transport},
    ui::{
        Hotspot, Role, Ui,
        layout::{REST, Share::Fixed, rows},
        panels::maze::{self, Shading},
        style::{line, size, space},
        widgets::{legend, tiles::cell_rect, viewport},
    },
};

pub fn draw(ui: &mut Ui, panel: Rect) {
    let (Some(counting), maze, palette) = (ui.figures.counting(), ui.stage.maze(), ui.palette) else {
        return;
    };
    let shading = Shading::Region(flooded(maze, counting));
    let mut room = panel.shrink(if ui.is_compact() { space::SMALL } else { space::LARGE });
    if !ui.is_compact() {
        let strip;
        [room, strip] =
            rows(room.with_max_y(panel.bottom() - space::SMALL), [REST, Fixed(size::SMALL_CONTROL)], space::TINY);
        let strip = viewport::zoom_buttons(ui, strip);
        legend::draw(ui, strip, &shading);
    }
    let (grid, viewport) = maze::place(ui, room);
    let (step, outer) = (counting.step(), ui.clip_to(viewport.room.expand(line::THICK)));
    let is_spent = |cell| maze.tile(cell).as_move().zip(step).is_some_and(|(play, step)| step.pattern.has(play.square));
    maze::cells(ui, &grid, maze, &shading, &is_spent);
    if let Some(flood) = step.and_then(|step| step.flood.as_ref()).filter(|_| counting.progress(Phase::PassOn) > 0.0) {
        let width = (grid.pitch.x * 0.06).max(line::THIN).min(grid.pitch.x * 0.3);
        for (cell, _) in maze.moves().filter(|&(cell, _)| flood.is_exit(cell)) {
            ui.stroke(cell_rect(&grid, cell).expand(width / 2.0), grid.radius + width, width, palette.text);
        }
    }
    ui.restore_clip(outer);
    ui.offer(Hotspot::area(Role::Picture, "The maze", viewport.room, Transport::Toggle, move |gesture| {
        viewport.respond(gesture)
    }));
    viewport::way_back_out(ui, &viewport);
}

/// The region that the flood begins with, and as much more as it has taken in.
fn flooded(maze: &Maze, counting: Counting) -> Vec<bool> {
    let mut cells = vec![false; maze.area()];
    let Some(flood) = counting.step().and_then(|step| step.flood.as_ref()) else {
        return cells;
    };
    let progress = counting.progress(Phase::Flood);
    let smaller =
        counting.so_far.iter().find(|step| Some(step.pattern) == flood.grown_from).and_then(|step| step.flood.as_ref());
    let has_already = |cell| {
        if progress == 1.0 {
            flood.contains(cell)
        } else {
            smaller.map_or(cell == maze.start(), |smaller| smaller.contains(cell))
        }
    };
    let known: VecDeque<_> = maze.cells().filter(|&cell| has_already(cell)).collect();
    known.iter().for_each(|&cell| cells[maze.index(cell)] = true);
    let more = ((flood.cells - known.len()) as f32 * progress).ceil() as usize;
    spread(maze, flood, known, more, &mut cells);
    cells
}

/// Takes in this many more cells of a region, the nearest first.
fn spread(maze: &Maze, flood: &Flood, mut edge: VecDeque<Cell>, mut more: usize, cells: &mut [bool]) {
    while let Some(cell) = edge.pop_front().filter(|_| more > 0) {
        for next in Step::ALL.map(|step| cell.towards(step)) {
            if more > 0 && flood.contains(next) && !std::mem::replace(&mut cells[maze.index(next)], true) {
                edge.push_back(next);
                more -= 1;
            }
        }
    }
}
