//! Bessie in the maze: her route, where she looks, and a hint of where to go.

use emath::{Pos2, Rect, Vec2, easing};

use crate::{
    puzzle::{Cell, Maze, Step},
    solver::{Event, Outcome},
    stage::Pose,
    ui::{
        Ui,
        canvas::{Grid, Icon, Sprite},
        style::{line, space},
        unit_step,
        widgets::tiles::{self, cell_rect},
    },
};

/// However large the maze, Bessie can be seen.
const SMALLEST_BESSIE: f32 = 38.0;

fn bessie_centre(pose: &Pose, grid: &Grid) -> Pos2 {
    let (from, to) = (cell_rect(grid, pose.from).center(), cell_rect(grid, pose.state.cell).center());
    let lean = pose.glance.map_or(Vec2::ZERO, unit_step);
    from.lerp(to, easing::sin_in_out(pose.motion))
        + lean * grid.pitch * 0.14 * (pose.motion * std::f32::consts::PI).sin()
}

/// The route from the start, with its older part faded, passing under the moves.
pub fn route(ui: &mut Ui, grid: &Grid, maze: &Maze, pose: &Pose, is_spent: &dyn Fn(Cell) -> bool) {
    let palette = ui.palette;
    let is_arriving = pose.trail.get(1).is_some_and(|state| state.cell == pose.from);
    let trail = &pose.trail[usize::from(is_arriving)..];
    let points: Vec<_> = std::iter::once(bessie_centre(pose, grid))
        .chain(trail.iter().map(|state| cell_rect(grid, state.cell).center()))
        .collect();
    let width = (grid.pitch.x * 0.075).max(line::THICK);
    for (back, pair) in points.windows(2).enumerate().rev() {
        let fade = Pose::fade(back);
        ui.line(pair[0], pair[1], width * (1.0 - 0.35 * fade), palette.text.mix(palette.faint, fade));
    }
    for state in &pose.trail {
        if let Some(sprite) =
            tiles::sprite(maze.tile(state.cell), state.cell, is_spent(state.cell), 0.0).filter(|_| grid.gap > 0.0)
        {
            ui.sprite(cell_rect(grid, state.cell), sprite);
        }
    }
}

/// Arrows as far as the next move. Beyond it the route may double back over them.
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

pub fn bessie(ui: &mut Ui, grid: &Grid, pose: &Pose) {
    let (palette, centre) = (ui.palette, bessie_centre(pose, grid));
    ui.sprite(Rect::from_center_size(centre, Vec2::splat((grid.pitch.x * 0.9).max(SMALLEST_BESSIE))), Sprite::Bessie);
    if let (Some(_), Event::Try(step, outcome)) = (pose.glance, ui.lane.glimpse.event) {
        let here = cell_rect(grid, pose.state.cell);
        let there = here.translate(unit_step(step) * grid.pitch);
        let (icon, colour) = match outcome {
            Outcome::Wall => (Icon::Close, palette.wrong),
            Outcome::Filled(_) => (Icon::Minus, palette.quiet),
            Outcome::Seen(_) => (Icon::Tick, palette.quiet),
            Outcome::Queued(_) => (Icon::Plus, palette.waiting),
        };
        ui.stroke(there, grid.radius, grid.outline.0, colour);
        let (between, radius) = (here.center().lerp(there.center(), 0.58), (grid.pitch.x * 0.17).max(space::SMALL));
        ui.disc(between, radius, colour);
        ui.icon(between, radius * 1.6, icon, palette.panel);
    }
}
