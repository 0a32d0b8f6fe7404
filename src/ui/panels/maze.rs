//! The maze, with the search, the game or the edits on it.

use emath::{Rect, vec2};

use super::walker;
use crate::{
    puzzle::{Board, Cell, Tile},
    solver::Presence,
    stage::{Action, Edit, Mode, Panel, Play, Stage, View, words},
    ui::{
        Button, Motion, Ui,
        canvas::{Grid, GridCell},
        widgets::{
            legend,
            tiles::{self, CELL_GAP, Ramp, cell_rect},
            viewport::{self, Viewport},
        },
    },
};

/// From 0, where the hottest cell always tops the scale, to 1, where only the finished search does.
const HEAT_HEADROOM: f32 = 0.12;

/// What colours the open cells.
pub enum Shading {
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
                let at_the_end =
                    if playback.is_done() { most } else { stage.solution().answer.walking_boards() as f32 };
                let top = most * (at_the_end / most).max(1.0).powf(HEAT_HEADROOM);
                Self::Heat(heat, top.round() as u16)
            }
            _ => Self::Layer(trace.layer(board, playback.cursor)),
        }
    }
}

pub fn draw(ui: &mut Ui, panel: Rect) {
    let (stage, maze) = (ui.stage, ui.stage.maze());
    let board = stage.layer.unwrap_or(ui.pose.state.board);
    let shading = Shading::of(stage, board);
    let is_beside_layers = stage.shows_layers();

    let mut room = panel.shrink(16.0);
    if stage.layer.is_some() && (ui.interactive || is_beside_layers || !stage.panels().has(Panel::Board)) {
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
        Shading::Reach => !stage.solution().answer.reaches_cell(cell),
        _ => spends && stage.rules().enter(board, maze.tile(cell)) == board,
    };
    cells(ui, &grid, &shading, &is_spent);
    if let Some(pose) =
        stage.pose_in_selected_win().or_else(|| Some(ui.pose.clone()).filter(|pose| pose.state.board == board))
    {
        walker::route(ui, &grid, &pose, &is_spent);
        walker::bessie(ui, &grid, &pose);
    }
    if stage.mode == Mode::Play && stage.replay.is_none() {
        walker::hint(ui, &grid);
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
            Shading::Reach if !stage.solution().answer.reaches_cell(cell) => grey,
            _ => floor,
        };
        (fill, tiles::sprite(tile, cell, matches!(tile, Tile::Move(_)) && is_spent(cell), pixels))
    });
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
            let (tile, now) = (stage.editor.tile_for(stage.maze(), cell), stage.solution().answer.count());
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
    if stage.mode == Mode::Watch {
        ui.tooltip = Some((rect.intersect(room), text));
    } else {
        ui.tooltip_below(room, text);
    }
}

fn respond(ui: &mut Ui, grid: Grid, viewport: Viewport) {
    let mode = ui.stage.mode;
    ui.on_gesture("maze", viewport.room, move |gesture| {
        let cell_at = |point| grid.cell_at(point).map(|(row, column)| Cell::at(row, column));
        let cell = cell_at(gesture.at);
        match (mode, gesture.motion, gesture.button) {
            (_, Motion::Wheel(_), _) | (_, _, Button::Middle) => viewport.respond(gesture),
            (Mode::Edit, Motion::Press, Button::Primary) => Some(Action::Edit(Edit::Press(cell?))),
            (Mode::Edit, Motion::Press, _) => Some(Action::Edit(Edit::PressToErase(cell?))),
            (Mode::Edit, Motion::Drag, _) => Some(Action::Edit(Edit::Drag(
                cell_at(gesture.from).and(cell).filter(|_| viewport.room.contains(gesture.at))?,
            ))),
            (Mode::Play, Motion::Click, Button::Primary) => Some(Action::Play(Play::WalkTo(cell?))),
            (Mode::Watch, Motion::Click, Button::Primary) => Some(Action::Inspect(cell?)),
            _ => viewport.respond(gesture),
        }
    });
}
