//! The maze, with the search, the game or the edits on it.

use emath::{Rect, vec2};

use super::walker;
use crate::{
    puzzle::{Board, Cell, Maze, Tile},
    solver::Presence,
    stage::{Action, Edit, Mode, Panel, Play, View, ViewAction, WatchAction, words},
    ui::{
        Button, Hotspot, Motion, Role, Ui,
        canvas::{Grid, GridCell},
        layout::{REST, Share::Fixed, rows},
        style::{line, size, space},
        widgets::{
            Look, legend, rulers,
            tiles::{self, CELL_GAP, Ramp, cell_rect},
            viewport::{self, Viewport},
        },
    },
};

const ROOM_FOR_LEGEND: f32 = 430.0;
const TALL_ENOUGH_FOR_LEGEND: f32 = 560.0;

/// What colours the open cells.
pub enum Shading {
    Plain,
    /// How many boards each cell has been visited with, and the top of the scale.
    Heat(Vec<u16>, u16),
    Layer(Vec<Presence>),
    /// The cells that a flood has taken in. Nothing moves on them, so they can be brighter than a layer's.
    Region(Vec<bool>),
    /// Cells that no walk enters are grey.
    Reach,
}

impl Shading {
    fn of(ui: &Ui, board: Board) -> Self {
        let (mode, focus) = (ui.stage.mode(), ui.stage.watch().focus());
        match mode {
            Mode::Edit => Self::Reach,
            _ if focus.replay().is_some() || mode == Mode::Play => Self::Plain,
            // Alone on a slide, the maze has no disc beside it.
            _ if focus.layer().is_none()
                && if ui.solo { ui.lane.is_beyond_one_layer() } else { ui.stage.shows_heat(ui.lane) } =>
            {
                let (heat, top) = ui.lane.heat();
                Self::Heat(heat, top)
            }
            _ => Self::Layer(ui.lane.layer(board)),
        }
    }
}

pub fn draw(ui: &mut Ui, panel: Rect) {
    let (stage, maze, board) = (ui.stage, ui.stage.maze(), board_on_show(ui));
    let shading = Shading::of(ui, board);
    let is_beside_layers = stage.shows_layers();

    let mut room = panel.shrink(if ui.is_compact() { space::SMALL } else { space::LARGE });
    if stage.watch().focus().layer().is_some()
        && (ui.interactive || is_beside_layers || !stage.panels().has(Panel::Board))
    {
        room = legend::layer_banner(ui, room, board);
    } else {
        room = legend::mistake_banner(ui, room);
    }
    // A compact layout has a legend only where the maze can spare the room.
    let is_snug = room.height() < TALL_ENOUGH_FOR_LEGEND
        && room.height() - size::SMALL_CONTROL / 2.0 < room.width() * maze.rows() as f32 / maze.columns() as f32;
    if !(ui.is_compact() && (is_snug || room.width() < ROOM_FOR_LEGEND)) {
        let mut strip;
        [room, strip] =
            rows(room.with_max_y(panel.bottom() - space::SMALL), [REST, Fixed(size::SMALL_CONTROL)], space::TINY);
        if !is_beside_layers && !stage.shows_disc() {
            strip = viewport::zoom_buttons(ui, strip);
        }
        if stage.shows_disc() && ui.interactive && !ui.is_compact() && stage.watch().focus().layer().is_none() {
            let [mut top, below] = rows(room, [Fixed(size::SMALL_CONTROL), REST], 0.0);
            let shows_heat = stage.shows_heat(ui.lane);
            top = ui.button_at_end(top, ("Heat map", ViewAction::ToggleHeat.into(), Look::Tab(shows_heat)));
            ui.heading_in(
                top.shrink2(vec2(space::SMALL, 0.0)),
                if shows_heat { "Every layer at once" } else { "Bessie’s layer" },
                "",
            );
            room = below;
        }
        legend::draw(ui, strip.shrink2(vec2(space::SMALL, 0.0)), &shading);
    }
    picture(ui, room, &shading);
}

/// With no banner and no legend.
pub fn bare(ui: &mut Ui, room: Rect) {
    let shading = Shading::of(ui, board_on_show(ui));
    picture(ui, room, &shading);
}

fn board_on_show(ui: &Ui) -> Board {
    ui.stage.watch().focus().layer().unwrap_or(ui.pose.state.board)
}

/// Where the cells go under the maze's camera. It draws the rulers.
pub fn place(ui: &mut Ui, room: Rect) -> (Grid, Viewport) {
    let (maze, ruled) = (ui.stage.maze(), rulers::inside(room));
    let room = ruled.unwrap_or(room);
    let fitted = ui.fit_grid(room, maze.columns(), maze.rows(), CELL_GAP).size();
    let viewport = Viewport::new(ui, View::Maze, room, fitted);
    let grid = ui.fit_grid(viewport.content.expand(0.01), maze.columns(), maze.rows(), CELL_GAP);
    if ruled.is_some() {
        rulers::draw(ui, &grid, room);
    }
    let outline = (grid.pitch.x * 0.045).max(2.0 / ui.scale).min((grid.pitch.x * 0.06).max(1.0 / ui.scale));
    (Grid { outline: (outline, grid.outline.1), ..grid }, viewport)
}

fn picture(ui: &mut Ui, room: Rect, shading: &Shading) {
    let (stage, lane, maze, board) = (ui.stage, ui.lane, ui.stage.maze(), board_on_show(ui));
    let (grid, viewport) = place(ui, room);
    let room = viewport.room;
    let outer = ui.clip_to(room);
    // In a rush her board changes too often for the moves to follow it.
    let spends = !(matches!(shading, Shading::Heat(..)) && stage.watch().playback().playing);
    let is_spent = |cell: Cell| match shading {
        Shading::Reach => !lane.can_reach(cell),
        _ => spends && lane.rules().enter(board, maze.tile(cell)) == board,
    };
    cells(ui, &grid, maze, shading, &is_spent);
    if let Some(pose) = stage
        .watch()
        .focus()
        .pose_in_won_layer()
        .or_else(|| Some(ui.pose.clone()).filter(|pose| pose.state.board == board))
    {
        walker::route(ui, &grid, maze, &pose, &is_spent);
        walker::bessie(ui, &grid, &pose);
    }
    if stage.mode() == Mode::Play && stage.watch().focus().replay().is_none() {
        walker::hint(ui, &grid);
    }
    markers(ui, &grid, room, shading);
    ui.restore_clip(outer);
    ui.landmarks.maze = Some((grid, room));
    respond(ui, grid, viewport);
    viewport::way_back_out(ui, &viewport);
}

pub fn cells(ui: &mut Ui, grid: &Grid, maze: &Maze, shading: &Shading, is_spent: &dyn Fn(Cell) -> bool) {
    let (lane, palette, pixels) = (ui.lane, ui.palette, grid.pitch.x * ui.scale);
    let ramp = Ramp::heat(palette);
    let [hay, floor, visited, flooded, grey] =
        [palette.hay, palette.floor, palette.visited, palette.flooded, palette.chosen].map(GridCell::filled);
    ui.grid(grid, |row, column| {
        let cell = Cell::at(row, column);
        let (tile, index) = (maze.tile(cell), maze.index(cell));
        let fill = match shading {
            _ if tile == Tile::Wall => hay,
            Shading::Heat(heat, most) if heat[index] > 0 => ramp.at(f32::from(heat[index] - 1) / f32::from(most - 1)),
            Shading::Layer(layer) => if layer[index].visited { visited } else { floor }.outlined(layer[index].waiting),
            Shading::Region(region) if region[index] => flooded,
            Shading::Reach if !lane.can_reach(cell) => grey,
            _ => floor,
        };
        (fill, tiles::sprite(tile, cell, matches!(tile, Tile::Move(_)) && is_spent(cell), pixels))
    });
}

/// The cursor, and the cell under the pointer with its name.
fn markers(ui: &mut Ui, grid: &Grid, room: Rect, shading: &Shading) {
    let (stage, palette) = (ui.stage, ui.palette);
    let cursor = if stage.mode() == Mode::Edit { Some(stage.editor().cursor()) } else { stage.watch().focus().cell() };
    if let Some(cell) = cursor {
        let width = (grid.pitch.x * 0.05).max(line::THICK);
        ui.stroke(cell_rect(grid, cell).expand(width), grid.radius + width, width, palette.text);
    }
    let Some((row, column)) =
        ui.pointer.filter(|&pointer| room.contains(pointer)).and_then(|pointer| grid.cell_at(pointer))
    else {
        return;
    };
    let (cell, rect) = (Cell::at(row, column), grid.cell_rect(row, column));
    ui.stroke(rect.expand(1.0), grid.radius, line::THIN, palette.quiet);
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
        Shading::Reach => ui.figures.count_after_pressing(cell).map(|count| {
            let (tile, now) = (stage.editor().tile_for(stage.maze(), cell), ui.figures.tally().total);
            let tile = tile.as_move().map_or_else(|| name(tile), |play| play.to_string());
            format!(
                "with {tile} the count {} {}",
                if Some(count) == now { "stays" } else { "becomes" },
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
    if stage.mode() == Mode::Watch {
        ui.tooltip = Some((rect.intersect(room), text));
    } else {
        ui.tooltip_below(room, text);
    }
}

fn respond(ui: &mut Ui, grid: Grid, viewport: Viewport) {
    let (mode, is_alone) = (ui.stage.mode(), !ui.stage.is_comparing());
    let on_enter = match mode {
        Mode::Watch => Action::ToggleInspection,
        Mode::Play => Play::Hint.into(),
        Mode::Edit => Edit::Put(None).into(),
    };
    ui.offer(Hotspot::area(Role::Picture, "The maze", viewport.room, on_enter, move |gesture| {
        let cell_at = |point| grid.cell_at(point).map(|(row, column)| Cell::at(row, column));
        let cell = cell_at(gesture.at);
        match (mode, gesture.motion, gesture.button) {
            (_, Motion::Wheel(_) | Motion::Pinch(_), _) | (_, _, Button::Middle) => viewport.respond(gesture),
            (Mode::Edit, Motion::Press, Button::Primary | Button::Finger) => Some(Action::Edit(Edit::Press(cell?))),
            (Mode::Edit, Motion::Press, _) => Some(Action::Edit(Edit::PressToErase(cell?))),
            (Mode::Edit, Motion::Drag, _) => Some(Action::Edit(Edit::Drag(
                cell_at(gesture.from).and(cell).filter(|_| viewport.room.contains(gesture.at))?,
            ))),
            (Mode::Play, Motion::Swipe(step), _) => Some(Play::Step(step).into()),
            (Mode::Play, Motion::Drag, Button::Finger) => None,
            (Mode::Play, Motion::Click, Button::Primary | Button::Finger) => Some(Action::Play(Play::WalkTo(cell?))),
            (Mode::Watch, Motion::Click, Button::Primary | Button::Finger) if is_alone => {
                Some(Action::Watch(WatchAction::Inspect(cell?)))
            }
            _ => viewport.respond(gesture),
        }
    }));
}
