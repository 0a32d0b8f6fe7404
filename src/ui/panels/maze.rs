//! The maze panel, which shows the search, the player's walk or the editor's cursor on the maze.

use emath::{Rect, vec2};

use super::{callout, herd, walker};
use crate::{
    puzzle::{Board, Cell, Maze, Tile},
    solver::Presence,
    stage::{self, Action, CameraKind, DisplayAction, Edit, Mode, PanelName, Play, WatchAction, words},
    ui::{
        Button, Hotspot, Motion, Role, Ui,
        canvas::{Grid, GridCell},
        layout::{REST, Share::Fixed, rows},
        panel::Panel,
        style::{line, size, space},
        widgets::{
            Look, legend, rulers,
            tiles::{self, CELL_GAP, Ramp, cell_rect},
            viewport::{self, Viewport},
        },
    },
};

/// The minimum width, in layout units, at which a maze panel without tool buttons has a legend.
const ROOM_FOR_LEGEND: f32 = 430.0;
/// The minimum height, in layout units, at which a maze panel without tool buttons may shrink the maze to fit a legend.
const TALL_ENOUGH_FOR_LEGEND: f32 = 560.0;

/// The way in which the maze's open cells are coloured.
pub enum Shading {
    /// Every open cell has the floor's colour.
    Plain,
    /// A heat map. It holds the number of different boards with which each cell has been visited, and the number that
    /// gets the hottest colour.
    Heat(Vec<u16>, u16),
    /// The search's progress with one board: whether each cell has been visited, and whether it is in the queue or
    /// stack.
    Layer(Vec<Presence>),
    /// How strongly each cell is flooded, from 0 to 1. Nothing is animated over these cells, so their colour can be
    /// brighter than that of a search's visited cells.
    Region(Vec<f32>),
    /// Cells that cannot be reached from the start are grey.
    Reach,
    /// The strength of each cell's colour in a story: 0 if it has not been visited, 1 if it has, and up to 2.
    Story(Vec<f32>),
}

impl Shading {
    /// Returns how to colour the maze's cells in the current mode and selection. `board` is the board being displayed.
    fn of(ui: &Ui, board: Board) -> Self {
        let (mode, focus) = (ui.stage.mode(), ui.stage.watch().focus());
        match mode {
            _ if ui.is_hidden() => Self::Plain,
            Mode::Edit => Self::Reach,
            _ if ui.stage.watch().replay().is_some() || mode == Mode::Play => Self::Plain,
            _ if let Some(moment) = ui.lane.moment() => Self::Story(ui.lane.strengths(moment)),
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

/// The panel that shows the maze, with the cow that walks it and her route, any banner, and the legend.
pub static PANEL: Panel = Panel::maze_picture("maze", draw);

fn draw(ui: &mut Ui, panel: Rect) {
    let (stage, maze, board) = (ui.stage, ui.stage.maze(), board_on_show(ui));
    let shading = Shading::of(ui, board);
    let is_beside_layers = stage.shows_layers();

    let mut room = panel.shrink(ui.style.panel.picture_padding);
    if stage.watch().focus().layer().is_some()
        && (ui.interactive || is_beside_layers || !stage.panels().has(PanelName::Board))
    {
        room = legend::layer_banner(ui, room, board);
    } else {
        room = legend::mistake_banner(ui, room);
    }
    // A panel without tool buttons has a legend only if the maze can spare the room.
    let is_snug = room.height() < TALL_ENOUGH_FOR_LEGEND
        && room.height() - size::SMALL_CONTROL / 2.0 < room.width() * maze.rows() as f32 / maze.columns() as f32;
    if ui.style.panel.has_tools || !(is_snug || room.width() < ROOM_FOR_LEGEND) {
        let mut strip;
        [room, strip] =
            rows(room.with_max_y(panel.bottom() - space::SMALL), [REST, Fixed(size::SMALL_CONTROL)], space::TINY);
        if !is_beside_layers && !stage.shows_disc() {
            strip = viewport::zoom_buttons(ui, strip);
        }
        if stage.shows_disc() && ui.interactive && ui.style.panel.has_tools && stage.watch().focus().layer().is_none() {
            let [mut top, below] = rows(room, [Fixed(size::SMALL_CONTROL), REST], 0.0);
            let shows_heat = stage.shows_heat(ui.lane);
            top = ui.button_at_end(top, ("Heat map", DisplayAction::ToggleHeat.into(), Look::Tab(shows_heat)));
            ui.heading_in(
                top.shrink2(vec2(space::SMALL, 0.0)),
                if shows_heat { "Every copy at once" } else { "Bessie’s copy" },
                "",
            );
            room = below;
        }
        legend::draw(ui, strip.shrink2(vec2(space::SMALL, 0.0)), &shading);
    }
    picture(ui, room, &shading);
}

/// Draws the maze and all that is on it, with no banner and no legend.
pub fn draw_picture_only(ui: &mut Ui, room: Rect) {
    let shading = Shading::of(ui, board_on_show(ui));
    picture(ui, room, &shading);
}

/// Returns the board for which the maze is drawn: the one that the user selected, or else the current one.
fn board_on_show(ui: &Ui) -> Board {
    ui.stage.watch().focus().layer().unwrap_or(ui.pose.state.board)
}

/// Works out where the maze's cells go in `room` at the current pan and zoom, and draws the row and column numbers.
/// Returns the grid of cells, and the viewport through which it is seen.
pub fn place(ui: &mut Ui, room: Rect) -> (Grid, Viewport) {
    let (maze, ruled) = (ui.stage.maze(), rulers::inside(room));
    let room = ruled.unwrap_or(room);
    let fitted = ui.fit_grid(room, maze.columns(), maze.rows(), CELL_GAP).size();
    let viewport = Viewport::new(ui, CameraKind::Maze, room, fitted);
    ui.is_zooming = viewport.is_moved_by_story(ui);
    let grid = ui.fit_grid(viewport.content.expand(0.01), maze.columns(), maze.rows(), CELL_GAP);
    ui.is_zooming = false;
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
    // While a heat map plays, Bessie's board changes too often for the dimming of moves to follow it.
    // A herd has many boards, so in a story no one board's moves are dimmed for it.
    let dims_spent_moves = match lane.moment() {
        Some(moment) => moment.beat().look == stage::Look::Steps && lane.herd().is_none() && !lane.is_done(),
        None => !(matches!(shading, Shading::Heat(..)) && stage.watch().playback().playing),
    };
    let is_spent = |cell: Cell| match shading {
        Shading::Reach => !lane.can_reach(cell),
        _ => dims_spent_moves && lane.rules().enter(board, maze.tile(cell)) == board,
    };
    cells(ui, &grid, maze, shading, &is_spent);
    if let Some(pose) = stage
        .watch()
        .focus()
        .pose_in_won_layer()
        .or_else(|| Some(ui.pose.clone()).filter(|pose| pose.state.board == board))
    {
        ui.faded(lane.opacity_of_cows(), |ui| match lane.herd() {
            Some(herd) => herd::draw(ui, &grid, herd),
            None if lane.follows_one_cow() && !ui.is_hidden() => {
                walker::route(ui, &grid, maze, &pose, &is_spent);
                walker::bessie(ui, &grid, maze, &pose);
            }
            None => {}
        });
    }
    callout::draw(ui, &grid, room);
    if stage.mode() == Mode::Play && stage.watch().replay().is_none() {
        walker::hint(ui, &grid);
    }
    markers(ui, &grid, room, shading);
    ui.restore_clip(outer);
    ui.landmarks.set_maze(grid, room);
    offer_hotspot(ui, grid, viewport);
    viewport::zoom_to_fit_button(ui, &viewport);
}

/// Draws every cell of `maze` on `grid`. A tile that places a letter is dimmed if `is_spent` returns true for its cell,
/// which usually means that it would no longer change the board.
pub fn cells(ui: &mut Ui, grid: &Grid, maze: &Maze, shading: &Shading, is_spent: &dyn Fn(Cell) -> bool) {
    let (lane, palette, pixels) = (ui.lane, ui.palette, grid.pitch.x * ui.scale);
    let ramp = if let Shading::Story(_) = shading { Ramp::story(palette) } else { Ramp::heat(palette) };
    let [hay, floor, visited, flooded, grey] =
        [palette.hay, palette.floor, palette.visited, palette.flooded, palette.faint].map(GridCell::filled);
    ui.grid(grid, |row, column| {
        let cell = Cell::at(row, column);
        let (tile, index) = (maze.tile(cell), maze.index(cell));
        let fill = match shading {
            _ if tile == Tile::Wall => hay,
            Shading::Heat(heat, most) if heat[index] > 0 => ramp.at(f32::from(heat[index] - 1) / f32::from(most - 1)),
            Shading::Layer(layer) => if layer[index].visited { visited } else { floor }.outlined(layer[index].waiting),
            Shading::Story(strengths) => ramp.at(strengths[index] / 2.0),
            Shading::Region(region) if region[index] >= 1.0 => flooded,
            Shading::Region(region) if region[index] > 0.0 => {
                GridCell::filled(palette.floor.mix(palette.flooded, region[index]))
            }
            Shading::Reach if !lane.can_reach(cell) => grey,
            _ => floor,
        };
        (fill, tiles::sprite(tile, cell, matches!(tile, Tile::Move(_)) && is_spent(cell), pixels))
    });
}

/// Outlines the selected cell and the cell under the pointer, and describes the latter in a tooltip.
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
        Shading::Reach => ui.results.count_after_pressing(cell).map(|count| {
            let (tile, now) = (stage.editor().tile_for(stage.maze(), cell), ui.results.tally().total);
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

/// Registers the maze's input handler. Gestures pan and zoom, and a click inspects a cell, walks to it or paints it,
/// according to the mode.
fn offer_hotspot(ui: &mut Ui, grid: Grid, viewport: Viewport) {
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
            (Mode::Edit, Motion::Drag, _) => {
                cell_at(gesture.from)?;
                let edit = match cell {
                    Some(cell) if viewport.room.contains(gesture.at) => Edit::Drag(cell),
                    _ => Edit::DragOut(cell_at(grid.rect().intersect(viewport.room).shrink(0.5).clamp(gesture.at))?),
                };
                Some(edit.into())
            }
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
