//! The editor's brushes, and the size of the maze.

use emath::{Align2, Rect, Vec2};

use crate::{
    puzzle::{Cell, Mark, Move, Square, Step, Tile},
    stage::{Edit, words},
    ui::{
        Hotspot, Role, Ui,
        canvas::{Font, Icon},
        layout::{REST, Share::Fixed, columns, rows, span_of, table},
        style::{line, size, space, text},
        widgets::{Look, tiles},
    },
};

const LARGEST_BRUSH: f32 = 100.0;
/// These are parts of a brush's side: its corners, the margin round its tile, and the gap between two moves.
const RADIUS: f32 = 0.14;
const MARGIN: f32 = 0.1;
const MOVE_GAP: f32 = 0.02;
/// The blocks of moves go one above the other only if that makes them this many times larger.
const WORTH_STACKING: f32 = 1.2;

pub fn draw(ui: &mut Ui, panel: Rect) {
    let room = ui.heading(panel, "Brush", "");
    let side = (room.size().min_elem() / 6.0).min(LARGEST_BRUSH);
    let (label, sizes) = (text::line(text::SMALL), span_of(2, size::CONTROL, space::MEDIUM));
    let [plain, moves, sizes] = rows(room, [Fixed(side + space::TINY + label), REST, Fixed(sizes)], space::WIDE);

    let tiles = [("Hay", Tile::Wall), ("Floor", Tile::Floor), ("Start", Tile::Start)];
    for ((name, tile), place) in tiles.into_iter().zip(table(plain, tiles.len(), 1, 0.0)) {
        brush(ui, name, Align2::CENTER_TOP.align_size_within_rect(Vec2::splat(side), place), tile);
        let style = ui.quiet_style(Font::Regular, text::SMALL);
        ui.label(place, Align2::CENTER_BOTTOM, name, style);
    }
    let is_stacked = moves.height() > moves.width() * WORTH_STACKING;
    let blocks =
        if is_stacked { rows(moves, [REST; 2], space::MEDIUM) } else { columns(moves, [REST; 2], space::MEDIUM) };
    for (mark, block) in Mark::ALL.into_iter().zip(blocks) {
        let grid = ui.fit_grid(block, 3, 3, MOVE_GAP);
        for square in Square::all() {
            let play = Move { mark, square };
            brush(ui, &play.to_string(), grid.cell_rect(square.row(), square.column()), Tile::Move(play));
        }
    }
    resizing(ui, sizes);
}

fn brush(ui: &mut Ui, name: &str, rect: Rect, tile: Tile) {
    let (palette, radius, inner) = (ui.palette, rect.width() * RADIUS, rect.shrink(rect.width() * MARGIN));
    if tile.as_move().is_none() {
        let (edge, fill) =
            if tile == Tile::Wall { (palette.hay, palette.hay) } else { (palette.chosen, palette.floor) };
        ui.card(inner.shrink(line::THIN), radius / 2.0, edge, fill);
    }
    if let Some(sprite) = tiles::sprite(tile, Cell::at(0, 0), false, f32::MAX) {
        ui.sprite(if tile == Tile::Wall { inner } else { rect }, sprite);
    }
    let is_chosen = ui.stage.editor().brush() == tile;
    if is_chosen || ui.is_hovered(rect) {
        ui.stroke(rect, radius, line::THICK, if is_chosen { palette.text } else { palette.faint });
    }
    ui.offer(Hotspot::button(name, rect, Edit::Brush(tile)).with_role(Role::Toggle(is_chosen)));
}

fn resizing(ui: &mut Ui, room: Rect) {
    let maze = ui.stage.maze();
    let sides = [("row", maze.rows(), Step::North, Step::South), ("column", maze.columns(), Step::West, Step::East)];
    for ((noun, count, fewer, more), strip) in sides.into_iter().zip(rows(room, [REST; 2], space::MEDIUM)) {
        let [left, middle, right] = columns(strip, [Fixed(size::CONTROL), REST, Fixed(size::CONTROL)], 0.0);
        ui.icon_button(
            Hotspot::button(&format!("One {noun} fewer"), left, Edit::Resize(fewer)),
            Icon::Minus,
            Look::Raised,
        );
        ui.icon_button(
            Hotspot::button(&format!("One {noun} more"), right, Edit::Resize(more)),
            Icon::Plus,
            Look::Raised,
        );
        let style = ui.text_style(Font::Regular, text::LARGE);
        ui.label(middle, Align2::CENTER_CENTER, &words::counted(count, noun), style);
    }
}
