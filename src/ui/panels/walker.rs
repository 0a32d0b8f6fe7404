//! Draws Bessie in the maze, with her route, the neighbouring cell that she is trying, and a hint of where to go.

use emath::{Rect, Vec2, easing, vec2};

use crate::{
    puzzle::{Cell, Maze, State, Step},
    solver::{Event, Outcome},
    stage::Pose,
    ui::{
        Ui,
        canvas::{Grid, Icon, ROOM_FOR_LABEL, Sprite},
        style::{line, space},
        unit_step,
        widgets::tiles::{self, cell_rect},
    },
};

/// The minimum size at which Bessie the cow is drawn, in layout units, so that she is visible however large the maze
/// is.
const SMALLEST_BESSIE: f32 = 38.0;
/// The side of a cow, as a fraction of a cell's.
const COW_SIDE: f32 = 0.8;
/// The side of a cow who stands above a move's name, and how far she is raised, as fractions of a cell's side.
const COW_ABOVE_NAME: (f32, f32) = (0.54, 0.2);
/// The number of sizes that a cow is drawn at, between one size and twice that size.
const COW_SIZES_PER_DOUBLING: f32 = 12.0;
/// How far a cow leans towards a cell that she only tries, as a fraction of a cell's side.
const LEAN: f32 = 0.2;
/// The sideways distance between the strands of a route that has different boards, as a fraction of a cell's side.
const STRAND_GAP: f32 = 0.085;
/// The number of strands that fit side by side in a cell.
const STRANDS: usize = 5;

/// Returns the square that a cow covers when she stands on `cell`. On a move tile that shows its name, she is smaller
/// and stands above the name.
pub fn cow_on(ui: &Ui, grid: &Grid, maze: &Maze, cell: Cell) -> Rect {
    let rect = cell_rect(grid, cell);
    let has_name = maze.tile(cell).as_move().is_some() && rect.width() * ui.scale >= ROOM_FOR_LABEL as f32;
    let (side, lift) = if has_name { COW_ABOVE_NAME } else { (COW_SIDE, 0.0) };
    Rect::from_center_size(rect.center() - vec2(0.0, lift * grid.pitch.y), side * grid.pitch)
}

/// Draws a cow in the square `rect`. Its size is rounded, so that few sprites are made for a cow who changes size.
pub fn cow(ui: &mut Ui, rect: Rect) {
    let pixels = rect.width() * ui.scale;
    let step = (pixels / COW_SIZES_PER_DOUBLING).log2().floor().exp2().max(1.0);
    let side = (pixels / step).round() * step / ui.scale;
    ui.sprite(Rect::from_center_size(rect.center(), Vec2::splat(side)), Sprite::Bessie);
}

/// Returns how far a cow is displaced as she leans towards a cell that she only tries, in layout units.
pub fn lean(pose: &Pose, grid: &Grid) -> Vec2 {
    pose.glance.map_or(Vec2::ZERO, unit_step) * grid.pitch * LEAN * (pose.motion * std::f32::consts::PI).sin()
}

/// Returns the square that Bessie covers, which is between two cells while she steps.
fn bessie_rect(ui: &Ui, pose: &Pose, grid: &Grid, maze: &Maze) -> Rect {
    let [from, to] = [pose.from, pose.state.cell].map(|cell| cow_on(ui, grid, maze, cell));
    from.lerp_towards(&to, easing::sin_in_out(pose.motion)).translate(lean(pose, grid))
}

/// Draws the route that the cow has walked as a line that fades with age, under the tiles' icons. A tile that places a
/// letter is dimmed if `is_spent` returns true for its cell.
pub fn route(ui: &mut Ui, grid: &Grid, maze: &Maze, pose: &Pose, is_spent: &dyn Fn(Cell) -> bool) {
    let palette = ui.palette;
    let is_arriving = pose.trail.get(1).is_some_and(|state| state.cell == pose.from);
    let trail = &pose.trail[usize::from(is_arriving)..];
    // A route crosses a cell again only with another board, so each board has a strand of its own.
    let strand = |state: &State| {
        let aside = ((state.board.marks() + STRANDS / 2) % STRANDS) as f32 - (STRANDS / 2) as f32;
        cell_rect(grid, state.cell).center() + Vec2::splat(aside * STRAND_GAP) * grid.pitch
    };
    let points: Vec<_> =
        [bessie_rect(ui, pose, grid, maze).center()].into_iter().chain(trail.iter().map(strand)).collect();
    let width = (grid.pitch.x * 0.055).max(line::THICK);
    for (back, pair) in points.windows(2).enumerate().rev() {
        let fade = Pose::fade(back);
        ui.line(pair[0], pair[1], width * (1.0 - 0.35 * fade), palette.text.mix(palette.faint, fade));
    }
    for state in &pose.trail {
        if grid.gap > 0.0
            && let Some(sprite) = tiles::sprite(maze.tile(state.cell), state.cell, is_spent(state.cell), 0.0)
        {
            ui.sprite(cell_rect(grid, state.cell), sprite);
        }
    }
}

/// Draws arrows along the route that Play mode's hint suggests, as far as the next tile that places a letter. Beyond
/// that, the route might double back over them.
pub fn hint(ui: &mut Ui, grid: &Grid) {
    let (leg, colour) = (ui.stage.game().hinted_leg(), ui.palette.win);
    for pair in leg.windows(2) {
        let between = cell_rect(grid, pair[0].cell).center().lerp(cell_rect(grid, pair[1].cell).center(), 0.55);
        if let Some(step) = Step::ALL.into_iter().find(|&step| pair[0].cell.towards(step) == pair[1].cell) {
            ui.icon(between, (grid.pitch.x * 0.5).max(space::LARGE), Icon::Chevron(step), colour);
        }
    }
    if let Some(goal) = leg.last() {
        ui.stroke(cell_rect(grid, goal.cell), grid.radius, grid.outline.0, colour);
    }
}

/// Draws Bessie the cow in the maze. While the search checks a neighbouring cell, it also draws an icon for the
/// outcome, such as a wall or an already seen state.
pub fn bessie(ui: &mut Ui, grid: &Grid, maze: &Maze, pose: &Pose) {
    let rect = bessie_rect(ui, pose, grid, maze);
    cow(ui, rect.expand((SMALLEST_BESSIE - rect.width()).max(0.0) / 2.0));
    tried_cell(ui, grid, pose);
}

/// Outlines the neighbouring cell that the search is trying, if it is trying one, with an icon for what it finds there.
pub fn tried_cell(ui: &mut Ui, grid: &Grid, pose: &Pose) {
    let palette = ui.palette;
    if let (Some(_), Event::Try(step, outcome)) = (pose.glance, ui.lane.drawn_cursor.event) {
        let here = cell_rect(grid, pose.state.cell);
        let there = here.translate(unit_step(step) * grid.pitch);
        let (icon, colour) = match outcome {
            Outcome::Wall => (Icon::Close, palette.wrong),
            Outcome::Filled(_) => (Icon::Minus, palette.quiet),
            Outcome::Seen(_) => (Icon::Undo, palette.text),
            Outcome::Queued(_) => (Icon::Plus, palette.waiting),
        };
        ui.stroke(there, grid.radius, grid.outline.0, colour);
        let (between, radius) = (here.center().lerp(there.center(), 0.58), (grid.pitch.x * 0.17).max(space::SMALL));
        ui.disc(between, radius, colour);
        ui.icon(between, radius * 1.6, icon, palette.panel);
    }
}
