//! The maze, with the search, the game or the edits on it.

use bevy::input::mouse::MouseButton;
use emath::{Pos2, Rect, Vec2, easing, vec2};

use super::{
    Motion, Ui, legend,
    tiles::{self, CELL_GAP, Ramp, cell_rect},
    viewport::{self, Viewport},
};
use crate::{
    app::canvas::{Grid, GridCell, Icon, Sprite},
    puzzle::{Board, Cell, Step, Tile},
    solver::{Event, Outcome, Presence},
    stage::{Action, Edit, Mode, Play, Pose, Stage, View, words},
};

/// However large the maze, Bessie can be seen.
const SMALLEST_BESSIE: f32 = 38.0;
/// From 0, where the hottest cell always tops the scale, to 1, where only the finished search does.
const HEAT_HEADROOM: f32 = 0.12;

/// What colours the open cells.
pub(super) enum Shading {
    Plain,
    /// How many boards each cell has been visited with, and the top of the scale.
    Heat(Vec<u16>, u16),
    Layer(Vec<Presence>),
    /// Cells that no walk enters are grey.
    Reach,
}

impl Shading {
    fn of(stage: &Stage, board: Board) -> Self {
        let (trace, playback) = (stage.trace(), &stage.playback);
        match stage.mode {
            Mode::Edit => Self::Reach,
            _ if stage.replay.is_some() || stage.mode == Mode::Play => Self::Plain,
            _ if playback.shows_heat() && stage.layer.is_none() => {
                let heat = trace.heat(playback.cursor.position);
                // The scale runs a little ahead of the hottest cell, so that the maze brightens as the search goes on.
                let most = f32::from(heat.iter().copied().fold(2, u16::max));
                let at_the_end = if playback.is_done() { most } else { stage.study().answer.walking_boards() as f32 };
                let top = most * (at_the_end / most).max(1.0).powf(HEAT_HEADROOM);
                Self::Heat(heat, top.round() as u16)
            }
            _ => Self::Layer(trace.layer(board, playback.cursor)),
        }
    }
}

pub(super) fn draw(ui: &mut Ui, panel: Rect) {
    let (stage, maze) = (ui.stage, ui.stage.maze());
    let board = stage.layer.unwrap_or(ui.pose.state.board);
    let shading = Shading::of(stage, board);
    let is_beside_layers = stage.shows_layers();

    let mut room = panel.shrink(16.0);
    if stage.layer.is_some() {
        room = legend::layer_banner(ui, room, board);
    } else {
        room = legend::mistake_banner(ui, room);
    }
    let mut strip = room.with_min_y(panel.bottom() - 50.0).with_max_y(panel.bottom() - 6.0);
    room.max.y = strip.top() - 2.0;
    if !is_beside_layers {
        strip = viewport::zoom_buttons(ui, strip);
    }
    legend::draw(ui, strip.shrink2(vec2(8.0, 0.0)), &shading);

    let fitted = ui.fit_grid(room, maze.columns(), maze.rows(), CELL_GAP).size();
    let viewport = Viewport::new(ui, View::Maze, room, fitted);
    let grid = ui.fit_grid(viewport.content.expand(0.01), maze.columns(), maze.rows(), CELL_GAP);
    let grid =
        Grid { outline: ((grid.pitch.x * 0.045).max(2.0 / ui.scale).min(grid.pitch.x * 0.2), grid.outline.1), ..grid };
    let outer = ui.clip_to(room);
    // In a rush her board changes too often for the moves to follow it.
    let spends = !(matches!(shading, Shading::Heat(..)) && stage.playback.playing);
    let is_spent = |cell: Cell| match shading {
        Shading::Reach => !stage.study().answer.reaches_cell(cell),
        _ => spends && stage.rules().enter(board, maze.tile(cell)) == board,
    };
    cells(ui, &grid, &shading, &is_spent);
    if board == ui.pose.state.board {
        route(ui, &grid, &is_spent);
        bessie(ui, &grid);
    }
    if stage.mode == Mode::Play && stage.replay.is_none() {
        hint(ui, &grid);
    }
    markers(ui, &grid, room, &shading);
    ui.restore_clip(outer);
    ui.landmarks.maze = Some((grid, room));
    respond(ui, grid, viewport);
}

fn cells(ui: &mut Ui, grid: &Grid, shading: &Shading, is_spent: &dyn Fn(Cell) -> bool) {
    let (stage, palette, pixels) = (ui.stage, ui.palette, grid.pitch.x * ui.scale);
    let (maze, ramp) = (stage.maze(), Ramp::heat(palette));
    let [hay, floor, visited, grey] =
        [palette.hay, palette.floor, palette.visited, palette.chosen].map(GridCell::filled);
    ui.grid(grid, |row, column| {
        let cell = Cell::at(row, column);
        let (tile, index) = (maze.tile(cell), maze.index(cell));
        let fill = match shading {
            _ if tile == Tile::Wall => hay,
            Shading::Heat(heat, most) if heat[index] > 0 => ramp.at(f32::from(heat[index] - 1) / f32::from(most - 1)),
            Shading::Layer(layer) => if layer[index].visited { visited } else { floor }.outlined(layer[index].waiting),
            Shading::Reach if !stage.study().answer.reaches_cell(cell) => grey,
            _ => floor,
        };
        (fill, tiles::sprite(tile, cell, matches!(tile, Tile::Move(_)) && is_spent(cell), pixels))
    });
}

fn bessie_centre(pose: &Pose, grid: &Grid) -> Pos2 {
    let (from, to) = (cell_rect(grid, pose.from).center(), cell_rect(grid, pose.state.cell).center());
    let lean = pose.glance.map_or(Vec2::ZERO, |step| vec2(step.offset().1.into(), step.offset().0.into()));
    from.lerp(to, easing::sin_in_out(pose.motion))
        + lean * grid.pitch * 0.14 * (pose.motion * std::f32::consts::PI).sin()
}

/// The route from the start, with its older part faded, passing under the moves.
fn route(ui: &mut Ui, grid: &Grid, is_spent: &dyn Fn(Cell) -> bool) {
    let (pose, palette, maze) = (ui.pose.clone(), ui.palette, ui.stage.maze());
    let is_arriving = pose.trail.get(1).is_some_and(|state| state.cell == pose.from);
    let trail = &pose.trail[usize::from(is_arriving)..];
    let points: Vec<_> = std::iter::once(bessie_centre(&pose, grid))
        .chain(trail.iter().map(|state| cell_rect(grid, state.cell).center()))
        .collect();
    let width = (grid.pitch.x * 0.075).max(2.5);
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
fn hint(ui: &mut Ui, grid: &Grid) {
    let (leg, colour) = (ui.stage.game.hinted_leg(), ui.palette.win);
    for pair in leg.windows(2) {
        let between = cell_rect(grid, pair[0].cell).center().lerp(cell_rect(grid, pair[1].cell).center(), 0.55);
        if let Some(step) = Step::ALL.into_iter().find(|&step| pair[0].cell.towards(step) == pair[1].cell) {
            ui.icon(between, (grid.pitch.x * 0.5).max(14.0), Icon::Chevron(step), colour);
        }
    }
    if let Some(goal) = leg.last() {
        ui.stroke(cell_rect(grid, goal.cell), grid.radius, grid.outline.0, colour);
    }
}

fn bessie(ui: &mut Ui, grid: &Grid) {
    let (stage, palette, centre) = (ui.stage, ui.palette, bessie_centre(&ui.pose, grid));
    ui.sprite(Rect::from_center_size(centre, Vec2::splat((grid.pitch.x * 0.9).max(SMALLEST_BESSIE))), Sprite::Bessie);
    if let (Some(_), Event::Try(step, outcome)) = (ui.pose.glance, stage.playback.glimpse.event) {
        let here = cell_rect(grid, ui.pose.state.cell);
        let there = here.translate(vec2(step.offset().1.into(), step.offset().0.into()) * grid.pitch);
        let (icon, colour) = match outcome {
            Outcome::Wall => (Icon::Close, palette.wrong),
            Outcome::Filled(_) => (Icon::Minus, palette.quiet),
            Outcome::Seen(_) => (Icon::Tick, palette.quiet),
            Outcome::Queued(_) => (Icon::Plus, palette.waiting),
        };
        ui.stroke(there, grid.radius, grid.outline.0, colour);
        let (between, radius) = (here.center().lerp(there.center(), 0.58), (grid.pitch.x * 0.17).max(9.0));
        ui.disc(between, radius, colour);
        ui.icon(between, radius * 1.6, icon, palette.panel);
    }
}

/// The cursor, and the cell under the pointer with its name.
fn markers(ui: &mut Ui, grid: &Grid, room: Rect, shading: &Shading) {
    let (stage, palette) = (ui.stage, ui.palette);
    let cursor = if stage.mode == Mode::Edit {
        Some(stage.editor.cursor)
    } else {
        stage.inspection.as_ref().map(|inspection| inspection.cell)
    };
    if let Some(cell) = cursor {
        let width = (grid.pitch.x * 0.05).max(3.0);
        ui.stroke(cell_rect(grid, cell).expand(width), grid.radius + width, width, palette.text);
    }
    let Some((row, column)) =
        ui.pointer.filter(|&pointer| room.contains(pointer)).and_then(|pointer| grid.cell_at(pointer))
    else {
        return;
    };
    let (cell, rect) = (Cell::at(row, column), grid.cell_rect(row, column));
    ui.stroke(rect.expand(1.0), grid.radius, 2.0, palette.quiet);
    let name = |tile| match tile {
        Tile::Wall => "hay".to_owned(),
        Tile::Floor => "floor".to_owned(),
        Tile::Start => "the start".to_owned(),
        Tile::Move(play) => format!("{play}, {} square", play.square.name()),
    };
    let more = match shading {
        Shading::Heat(heat, _) if heat[stage.maze().index(cell)] > 0 => {
            Some(words::counted(heat[stage.maze().index(cell)].into(), "board"))
        }
        Shading::Reach => stage.editor.preview(stage.maze(), cell).filter(|_| !stage.hides_answer).map(|count| {
            let (tile, now) = (stage.editor.tile_for(stage.maze(), cell), stage.study().answer.count());
            let tile = tile.as_move().map_or_else(|| name(tile), |play| play.to_string());
            format!(
                "with {tile} the count {} {}",
                if count == now { "stays" } else { "becomes" },
                words::grouped(count)
            )
        }),
        _ => None,
    };
    let text = format!(
        "Cell {cell}: {}{}",
        name(stage.maze().tile(cell)),
        more.map_or(String::new(), |more| format!("  ·  {more}"))
    );
    // Where clicks change things, the text keeps below the maze so that it covers no cell.
    let below = Rect::from_pos(room.center_bottom() + vec2(-40.0, 58.0));
    ui.tooltip = Some((if stage.mode == Mode::Watch { rect.intersect(room) } else { below }, text));
}

fn respond(ui: &mut Ui, grid: Grid, viewport: Viewport) {
    let mode = ui.stage.mode;
    ui.on_gesture("maze", viewport.room, move |gesture| {
        let cell_at = |point| grid.cell_at(point).map(|(row, column)| Cell::at(row, column));
        let cell = cell_at(gesture.at);
        match (mode, gesture.motion, gesture.button) {
            (_, Motion::Wheel(_), _) | (_, _, MouseButton::Middle) => viewport.respond(gesture),
            (Mode::Edit, Motion::Press, MouseButton::Left) => Some(Action::Edit(Edit::Press(cell?))),
            (Mode::Edit, Motion::Press, _) => Some(Action::Edit(Edit::PressToErase(cell?))),
            (Mode::Edit, Motion::Drag, _) => Some(Action::Edit(Edit::Drag(
                cell_at(gesture.from).and(cell).filter(|_| viewport.room.contains(gesture.at))?,
            ))),
            (Mode::Play, Motion::Click, MouseButton::Left) => Some(Action::Play(Play::WalkTo(cell?))),
            (Mode::Watch, Motion::Click, MouseButton::Left) => Some(Action::Inspect(cell?)),
            _ => viewport.respond(gesture),
        }
    });
}
