//! The fast count's picture of the maze, which is flooded once for all the boards of a pattern.

use std::{collections::VecDeque, ops::RangeInclusive};

use emath::{Rect, lerp, remap_clamp};

use crate::{
    puzzle::{Cell, Maze, Step},
    solver::PatternStep,
    stage::{FastCountState, Moment, Phase, Pose, Stage, Transport},
    ui::{
        Hotspot, Role, Ui,
        canvas::Grid,
        layout::{REST, Share::Fixed, rows},
        panel::Panel,
        panels::{
            callout,
            maze::{self, Shading},
            walker,
        },
        style::{line, size, space},
        widgets::{
            legend::{self, Swatch},
            tiles::cell_rect,
            viewport,
        },
    },
};

/// The part of a story's beat during which Bessie walks back to the start.
const WALKING_BACK: RangeInclusive<f32> = 0.2..=0.8;
/// The fraction of that beat, at each end of it, in which she fades in and out.
const FADING_SHARE: f32 = 0.06;

/// The panel that animates the fast counting algorithm's flood fill of the maze, and outlines the tiles at its edge
/// that would fill another square of the board.
pub static PANEL: Panel = Panel::maze_picture("maze", draw);

fn draw(ui: &mut Ui, panel: Rect) {
    let (Some(counting), maze, palette) = (FastCountState::on(ui.stage), ui.stage.maze(), ui.palette) else {
        return;
    };
    let shading = if ui.is_hidden() { Shading::Plain } else { Shading::Region(flooded_smoothly(ui.stage, counting)) };
    let mut room = panel.shrink(ui.style.panel.picture_padding);
    if ui.style.panel.has_tools {
        let strip;
        [room, strip] =
            rows(room.with_max_y(panel.bottom() - space::SMALL), [REST, Fixed(size::SMALL_CONTROL)], space::TINY);
        let strip = viewport::zoom_buttons(ui, strip);
        // A callout outlines its cells as exits are outlined, so the legend would give them the wrong meaning.
        let has_callout = ui.stage.moment().is_some_and(|moment| moment.callouts().next().is_some());
        let swatches = [
            ("wall", Swatch::Filled(palette.hay)),
            ("flooded once", Swatch::Filled(palette.flooded)),
            ("an exit", Swatch::Outline(palette.text)),
        ];
        legend::swatches(ui, strip, if has_callout { &swatches[..2] } else { &swatches });
    }
    let (grid, viewport) = maze::place(ui, room);
    let (step, outer) = (counting.so_far.last(), ui.clip_to(viewport.room.expand(line::THICK)));
    let is_spent = |cell| is_spent(maze, step, cell);
    maze::cells(ui, &grid, maze, &shading, &is_spent);
    if counting.progress(Phase::PassOn) > 0.0
        && let Some(flood) = step.and_then(|step| step.flood.as_ref())
    {
        let width = (grid.pitch.x * 0.06).max(line::THIN).min(grid.pitch.x * 0.3);
        for (cell, _) in maze.moves().filter(|&(cell, _)| flood.is_exit(cell)) {
            ui.stroke(cell_rect(&grid, cell).expand(width / 2.0), grid.radius + width, width, palette.text);
        }
    }
    if let Some(moment) = ui.stage.moment() {
        walk_back(ui, &grid, moment);
    }
    callout::draw(ui, &grid, viewport.room);
    ui.restore_clip(outer);
    ui.landmarks.set_maze(grid, viewport.room);
    ui.offer(Hotspot::area(Role::Picture, "The maze", viewport.room, Transport::Toggle, move |gesture| {
        viewport.respond(gesture)
    }));
    viewport::zoom_to_fit_button(ui, &viewport);
}

/// Returns [`flooded`], mixed with the flood that a story has just hurried on from, so that the maze does not flash.
fn flooded_smoothly(stage: &Stage, counting: FastCountState) -> Vec<f32> {
    let mut strengths = flooded(stage.maze(), counting);
    if let Some((step, left)) = FastCountState::fading_step(stage) {
        for (cell, strength) in stage.maze().cells().zip(&mut strengths) {
            let before = f32::from(step.flood.as_ref().is_some_and(|flood| flood.contains(cell)));
            *strength = lerp(*strength..=before, left);
        }
    }
    strengths
}

/// Returns how strongly each cell of `maze` is flooded at this moment of the animation, from 0 to 1. A flood spreads from
/// the start, the nearest cells first, and fades while the next pattern's boards gather.
pub(super) fn flooded(maze: &Maze, counting: FastCountState) -> Vec<f32> {
    let flood_before = counting.so_far.iter().nth_back(1).and_then(|step| step.flood.as_ref());
    let fading = 1.0 - counting.progress(Phase::Gather);
    let left_over = |cell| if flood_before.is_some_and(|flood| flood.contains(cell)) { fading } else { 0.0 };
    let mut cells: Vec<_> = maze.cells().map(left_over).collect();
    let Some(flood) = counting.so_far.last().and_then(|step| step.flood.as_ref()) else {
        return cells;
    };
    let (mut edge, mut filled) = (VecDeque::from([maze.start()]), 0);
    let wanted = (flood.cells as f32 * counting.progress(Phase::Flood)).round() as usize;
    while filled < wanted
        && let Some(cell) = edge.pop_front()
    {
        if std::mem::replace(&mut cells[maze.index(cell)], 1.0) < 1.0 {
            filled += 1;
            edge.extend(Step::ALL.map(|step| cell.towards(step)).into_iter().filter(|&next| flood.contains(next)));
        }
    }
    cells
}

/// Returns whether `cell` holds a move whose square is already filled in the pattern that `step` deals with.
pub(super) fn is_spent(maze: &Maze, step: Option<&PatternStep>, cell: Cell) -> bool {
    maze.tile(cell).as_move().zip(step).is_some_and(|(play, step)| step.pattern.has(play.square))
}

/// Draws Bessie walking back to the start along the route that a story's beat is about, if it has one.
fn walk_back(ui: &mut Ui, grid: &Grid, moment: Moment) {
    let (route, progress, maze) = (moment.route(), moment.progress(), ui.stage.maze());
    let Some(steps) = route.len().checked_sub(1) else {
        return;
    };
    let left = remap_clamp(progress, WALKING_BACK, steps as f32..=0.0);
    let (state, from) = (route[left as usize], route[left.ceil() as usize].cell);
    let trail = route[..=left as usize].iter().rev().copied().collect();
    let pose = Pose { state, from, motion: 1.0 - left.fract(), glance: None, trail, flights: Vec::new() };
    ui.faded(progress.min(1.0 - progress) / FADING_SHARE, |ui| {
        walker::route(ui, grid, maze, &pose, &|_| true);
        walker::bessie(ui, grid, maze, &pose);
    });
}
