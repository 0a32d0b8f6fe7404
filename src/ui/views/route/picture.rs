//! The picture of one route: its layers in a row, each with its board and the walk inside it, and an arc for each move.

use emath::{Align2, Pos2, Rect, Vec2, easing, lerp, pos2, vec2};

use crate::{
    puzzle::{Board, Cell, Rules, State, Step, Tile},
    solver::{Position, Presence},
    stage::{Action, PanelName, Replay, Target, Transport, words},
    ui::{
        Hotspot, Ui,
        canvas::{Colour, Font, GridCell, Icon, Slanted, Sprite, Style},
        layout::{REST, Share::Fixed, rows},
        movement::{Spot, Whereabouts},
        panel::Panel,
        panels::{
            board::{self, Tone},
            maze::{self, Shading},
        },
        style::{line, size, space, text},
        widgets::{Look, tiles::CELL_GAP},
    },
};

/// The slope at which each copy of the maze is skewed: how far it drops for each unit to the right.
const SLOPE: f32 = 0.36;
/// The fraction of its allotted width that each slanted copy of the maze fills.
const SLOT_FILL: f32 = 0.8;
/// The maximum ratio of height to width for the cells of a slanted copy of the maze. It is exceeded if the copy would
/// otherwise be very short.
const TALLEST_CELL: f32 = 1.6;
/// If the cells of the slanted copies of the maze would be narrower than this, in layout units, the current copy is
/// drawn larger and without slant.
const LEAST_CELL: f32 = 22.0;
/// The maximum fraction of the picture's width that the current copy of the maze takes when it is drawn without slant.
const FACING_SHARE: f32 = 0.62;
/// The maximum fraction of the picture's height that the row of boards above the copies of the maze takes.
const BOARDS_SHARE: f32 = 0.2;
/// The minimum width, in layout units, at which a maze cell shows the letter M or O that its tile places.
const ROOM_FOR_LETTER: f32 = 15.0;
/// How far a copy of the maze that the replayed route has not reached yet fades into the background, from 0 to 1.
const FADE_AHEAD: f32 = 0.6;
/// The number of straight segments in the arc that joins one copy of the maze to the next.
const ARC_PIECES: usize = 20;

/// A stretch of a route during which the board does not change. It is drawn on its own copy of the maze.
struct Leg<'a> {
    states: &'a [State],
    /// The number of the route's step at which this stretch begins, which is 0 for the first stretch.
    first: usize,
    /// The screen position and slant of the copy of the maze on which this stretch of the route is drawn.
    plane: Slanted,
    /// The rectangle allotted to this copy of the maze in the row of copies.
    slot: Rect,
}

impl Leg<'_> {
    fn board(&self) -> Board {
        self.states[0].board
    }

    fn point(&self, cell: Cell) -> Pos2 {
        self.plane.cell_centre(cell.row.into(), cell.column.into())
    }
}

/// The panel that shows one route as a row of slanted copies of the maze, one for each board on the way.
pub static PANEL: Panel = Panel::picture("route", draw).read_aloud();

fn draw(ui: &mut Ui, panel: Rect) {
    let mut room = panel.shrink(ui.style.panel.picture_padding);
    let Some(replay) = ui.stage.watch().replay() else {
        let style = ui.quiet_style(Font::Regular, text::HEADING).wrapped(room.width(), 3).centred();
        ui.text(room.center(), Align2::CENTER_CENTER, "There is no route to show.", style);
        return;
    };
    if ui.interactive && (ui.style.panel.has_tools || room.height() > room.width() * 0.8) {
        let strip;
        [strip, room] = rows(room, [Fixed(ui.target(size::SMALL_CONTROL)), REST], space::SMALL);
        heading(ui, strip);
    }
    let side = (room.height() * BOARDS_SHARE).min(room.width() / (replay.moves().len() + 1) as f32 * SLOT_FILL);
    let [boards, room] = rows(room, [Fixed(side), REST], space::MEDIUM);
    let (begun, part) =
        (replay.steps_begun(), if ui.stage.host().reduces_motion() { 1.0 } else { replay.stepper().part() });
    let legs = legs(ui, room, replay, part);
    // A copy and its board light up only once Bessie is on the move that leads there, which is halfway through her step.
    let taken = begun.saturating_sub(usize::from(part < 0.5));
    for leg in &legs {
        layer(ui, leg, taken);
    }
    let boards = boards_above(ui, boards, &legs, taken);
    let copies = legs.iter().zip(boards).map(|(leg, board)| (leg.board(), Spot { maze: leg.plane.rect(), board }));
    ui.landmarks.boards.push(Whereabouts::Copies(copies.collect()));
    let bessie = walk(ui, &legs, begun, part);
    let here = legs.iter().rfind(|leg| leg.first <= begun).unwrap_or(&legs[0]);
    let side = (here.plane.pitch.y * 0.95).clamp(size::SMALL_CONTROL, size::TALL_ROW).round();
    ui.sprite(Rect::from_center_size(bessie, Vec2::splat(side)), Sprite::Bessie);
}

fn heading(ui: &mut Ui, mut strip: Rect) {
    let (slots, selected) = (ui.results.slots(), ui.stage.watch().focus().selected());
    if ui.style.panel.has_tools {
        strip = ui.button_at_end(
            strip,
            ("Gallery", Action::TogglePanels, Look::Option(ui.stage.panels().has(PanelName::Gallery))),
        );
    }
    let number = slots.iter().position(|slot| slot.board == selected).map(|index| words::grouped(index + 1));
    if !slots.is_empty() {
        strip = ui.icon_at_end(strip, "Next board", Icon::Chevron(Step::East), Action::SelectBy(1), Look::Flat);
        strip = ui.icon_at_end(strip, "Previous board", Icon::Chevron(Step::West), Action::SelectBy(-1), Look::Flat);
    }
    let note = number.map(|number| format!("board {number} of {}", words::grouped(slots.len()))).unwrap_or_default();
    ui.heading_in(
        strip.shrink2(vec2(space::SMALL, 0.0)),
        if ui.style.panel.titles_pictures { "A shortest route" } else { "Route" },
        &note,
    );
}

/// Splits the route wherever the board changes, and lays out a copy of the maze for each stretch across `room`. `part`
/// is how much of the current step has been played, from 0 to 1.
fn legs<'a>(ui: &Ui, room: Rect, replay: &'a Replay, part: f32) -> Vec<Leg<'a>> {
    let (maze, begun) = (ui.stage.maze(), replay.steps_begun());
    let (runs, cells): (Vec<_>, _) =
        (replay.states.chunk_by(|a, b| a.board == b.board).collect(), vec2(maze.columns() as f32, maze.rows() as f32));
    let slanted_pitch = |slot: f32| {
        let across = (slot * SLOT_FILL / cells.x).min(room.height() / (cells.y + cells.x * SLOPE));
        vec2(
            across,
            ((room.height() - across * cells.x * SLOPE) / cells.y)
                .min((across * TALLEST_CELL).max(room.height() * 0.6 / cells.y)),
        )
    };
    let even = room.width() / runs.len() as f32;
    let facing = ui
        .fit_grid(room.with_max_x(room.left() + room.width() * FACING_SHARE), maze.columns(), maze.rows(), CELL_GAP)
        .pitch;
    let turns = slanted_pitch(even).x < LEAST_CELL.min(facing.x * SLOT_FILL);
    let wide = if turns { facing.x * cells.x + space::WIDE } else { even };
    let narrow = (room.width() - wide) / (runs.len() - 1).max(1) as f32;
    // `focus` is the index of Bessie's layer, and lies between two indices while she crosses from one to the next.
    let moves = replay.moves();
    let crossing = if moves.contains(&begun) { 1.0 - easing::sin_in_out((part * 2.0 - 1.0).max(0.0)) } else { 0.0 };
    let focus = moves.partition_point(|&step| step <= begun) as f32 - crossing;
    let (mut left, mut first) = (room.left(), 0);
    let leg = |(index, states): (usize, &'a [State])| {
        let turned = if turns { (1.0 - (index as f32 - focus).abs()).max(0.0) } else { 0.0 };
        let slot = Rect::from_x_y_ranges(left..=left + lerp(narrow..=wide, turned), room.y_range());
        let (pitch, slope) = (lerp(slanted_pitch(narrow)..=facing, turned), SLOPE * (1.0 - turned));
        let plane = Slanted { origin: Pos2::ZERO, pitch, slope, columns: maze.columns(), rows: maze.rows() };
        let leg =
            Leg { states, first, plane: Slanted { origin: slot.center() - plane.rect().size() / 2.0, ..plane }, slot };
        (left, first) = (slot.right(), first + states.len());
        leg
    };
    runs.into_iter().enumerate().map(leg).collect()
}

/// Draws the copy of the maze for one stretch of a route, and shades the cells entered in the route's first `begun`
/// steps.
fn layer(ui: &mut Ui, leg: &Leg, begun: usize) {
    let (maze, palette, board) = (ui.stage.maze(), ui.palette, leg.board());
    let mut presence = vec![Presence::default(); maze.area()];
    for state in leg.states.iter().take((begun + 1).saturating_sub(leg.first)) {
        presence[maze.index(state.cell)].visited = true;
    }
    let is_spent = |cell| Rules::Correct.enter(board, maze.tile(cell)) == board;
    if leg.plane.slope == 0.0 {
        let grid = ui.fit_grid(leg.plane.rect().expand(0.01), maze.columns(), maze.rows(), CELL_GAP);
        return maze::cells(ui, &grid, maze, &Shading::Layer(presence), &is_spent);
    }
    let (is_ahead, has_letters) = (leg.first > begun, leg.plane.pitch.x >= ROOM_FOR_LETTER);
    let faded = |colour: Colour| GridCell::filled(colour.mix(palette.panel, if is_ahead { FADE_AHEAD } else { 0.0 }));
    // Moves that are too small for letters are paler, so that they do not distract from the walk.
    let [m, o] = [palette.m, palette.o].map(|colour| colour.mix(palette.floor, 0.5));
    let [hay, floor, visited, m, o] = [palette.hay, palette.floor, palette.visited, m, o].map(faded);
    ui.slanted(&leg.plane, |row, column| match maze.tile(Cell::at(row, column)) {
        Tile::Wall => hay,
        _ if presence[maze.index(Cell::at(row, column))].visited => visited,
        Tile::Move(play) if !has_letters && !is_spent(Cell::at(row, column)) => [m, o][play.mark as usize],
        _ => floor,
    });
    let side = Vec2::splat((leg.plane.pitch.min_elem() * 1.1 / space::TINY).round() * space::TINY);
    if has_letters {
        for (cell, play) in maze.moves() {
            let sprite = Sprite::Letter { mark: play.mark, dim: is_ahead || is_spent(cell) };
            ui.sprite(Rect::from_center_size(leg.point(cell), side), sprite);
        }
    }
}

/// Draws in `strip` the board of each stretch of a route, above that stretch's copy of the maze if there is space. A
/// click on a board moves playback to the start of its stretch.
/// Returns the rectangles of the boards.
fn boards_above(ui: &mut Ui, strip: Rect, legs: &[Leg], begun: usize) -> Vec<Rect> {
    let mut places = Vec::new();
    let narrowest = legs.iter().map(|leg| leg.slot.width()).fold(f32::MAX, f32::min) * SLOT_FILL;
    let is_over_layers = narrowest >= strip.height() * 0.6;
    let side = if is_over_layers { strip.height().min(narrowest) } else { strip.height() };
    for (index, leg) in legs.iter().enumerate() {
        let x = if is_over_layers {
            leg.slot.center().x
        } else {
            lerp(strip.x_range(), (index as f32 + 0.5) / legs.len() as f32)
        };
        let rect = Rect::from_center_size(pos2(x, strip.center().y), Vec2::splat(side));
        let grid = board::draw_with_tone(
            ui,
            rect,
            leg.board(),
            if leg.first > begun { Tone::NotReached } else { Tone::Normal },
        );
        if leg.first <= begun
            && !leg.board().wins()
            && let Some(play) = ui.stage.maze().tile(leg.states[0].cell).as_move()
        {
            let colour = ui.palette.mark(play.mark);
            ui.stroke(board::square_rect(&grid, play.square), grid.radius, grid.outline.0, colour);
        }
        if (leg.first..leg.first + leg.states.len()).contains(&begun) {
            let colour = ui.palette.text;
            ui.ring(grid.rect(), grid.radius, colour);
        }
        if side >= ui.target(0.0) {
            let target = if leg.first == 0 { Target::Start } else { Target::Position(Position::new(leg.first)) };
            ui.offer(
                Hotspot::button(&format!("Copy {}: {}", index + 1, leg.board()), rect, Transport::Seek(target))
                    .with_id(index),
            );
        }
        places.push(rect);
    }
    places
}

/// Draws the route's first `begun` steps, with an arc to the next copy of the maze wherever the board changes, and
/// returns the screen point reached. `part` is how much of the last of those steps has been played, from 0 to 1.
fn walk(ui: &mut Ui, legs: &[Leg], begun: usize, part: f32) -> Pos2 {
    let (palette, mut bessie, mut labels) = (ui.palette, legs[0].point(legs[0].states[0].cell), Vec::new());
    ui.disc(bessie, space::TINY * 1.5, palette.text);
    for (index, leg) in legs.iter().enumerate().take_while(|(_, leg)| leg.first < begun) {
        let (next, width) = (legs.get(index + 1), (leg.plane.pitch.y * 0.09).clamp(line::THIN, space::TINY * 1.5));
        let cells = leg.states[1..].iter().chain(next.map(|next| &next.states[0])).map(|state| state.cell);
        for (step, cell) in (leg.first + 1..=begun).zip(cells) {
            // A step onto a move takes half its time, and the way to the next layer the other half.
            let (crossing, part) = (next.filter(|next| next.first == step), if step == begun { part } else { 1.0 });
            let to = bessie.lerp(
                leg.point(cell),
                easing::sin_in_out(if crossing.is_some() { (part * 2.0).min(1.0) } else { part }),
            );
            ui.line(bessie, to, width, palette.text);
            bessie = to;
            if part > 0.5
                && let Some(next) = crossing
                && let Some(play) = ui.stage.maze().tile(cell).as_move()
            {
                let (along, colour) = (arc(bessie, next.point(cell)), palette.mark(play.mark));
                let points: Vec<_> = (0..=ARC_PIECES)
                    .map(|piece| along(piece as f32 / ARC_PIECES as f32 * (part * 2.0 - 1.0)))
                    .collect();
                for (width, colour) in [(space::SMALL, palette.panel), (space::TINY, colour)] {
                    points.windows(2).for_each(|pair| ui.line(pair[0], pair[1], width, colour));
                }
                labels.push((along(0.5), play));
                bessie = points[ARC_PIECES];
            }
        }
    }
    // If there is no room to label every move, the latest ones are labelled.
    let mut taken = vec![Rect::from_center_size(bessie, Vec2::splat(size::ICON))];
    for (at, play) in labels.into_iter().rev() {
        let style = Style::new(Font::Bold, ui.style.text.tag, palette.background);
        let pill = Rect::from_center_size(at, ui.measure(&play.to_string(), style) + vec2(space::LARGE, space::TINY));
        if taken.iter().all(|other| !other.intersects(pill)) && ui.screen.contains_rect(pill) {
            ui.card(pill, pill.height() / 2.0, palette.panel, palette.mark(play.mark));
            ui.text(at, Align2::CENTER_CENTER, &play.to_string(), style);
            taken.push(pill);
        }
    }
    bessie
}

/// Returns a function that maps a fraction from 0 to 1 to a point on an upward arc between `from` and `to`.
fn arc(from: Pos2, to: Pos2) -> impl Fn(f32) -> Pos2 {
    let peak = from.lerp(to, 0.5) - vec2(0.0, ((to.x - from.x) * 0.45).clamp(size::TALL_ROW, size::TALL_ROW * 1.6));
    move |part| from.lerp(peak, part).lerp(peak.lerp(to, part), part)
}
