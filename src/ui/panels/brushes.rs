//! The editor's brushes, and the size of the maze.

use emath::{Align2, Rect, Vec2};

use crate::{
    puzzle::{Cell, Mark, Move, Square, Step, Tile},
    stage::{Action, Edit, Overlay, ViewAction, words},
    ui::{
        Hotspot, Role, Ui,
        canvas::{Font, Icon},
        layout::{REST, Share::Fixed, columns, rows, span_of, square_in, table},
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
const PLAIN: [(&str, Tile); 3] = [("Hay", Tile::Wall), ("Floor", Tile::Floor), ("Start", Tile::Start)];

pub fn draw(ui: &mut Ui, panel: Rect) {
    let room = ui.heading(panel, "Brush", "");
    let side = (room.size().min_elem() / 6.0).min(LARGEST_BRUSH);
    let (label, sizes) = (text::line(text::SMALL), span_of(2, size::CONTROL, space::MEDIUM));
    let [plain, moves, sizes] = rows(room, [Fixed(side + space::TINY + label), REST, Fixed(sizes)], space::WIDE);

    for ((name, tile), place) in PLAIN.into_iter().zip(table(plain, PLAIN.len(), 1, 0.0)) {
        brush(ui, name, Align2::CENTER_TOP.align_size_within_rect(Vec2::splat(side), place), tile);
        let style = ui.quiet_style(Font::Regular, text::SMALL);
        ui.label(place, Align2::CENTER_BOTTOM, name, style);
    }
    every_move(ui, moves);
    resizing(ui, sizes);
}

/// The plain brushes, and the way to the moves.
pub fn quick(ui: &mut Ui, panel: Rect) {
    let places = table(square_in(panel.shrink(space::TINY)), 2, 2, 0.0);
    for ((name, tile), &place) in PLAIN.into_iter().zip(&places) {
        brush(ui, name, place, tile);
    }
    let any_move = Tile::Move(Move::all().next().expect("there are moves"));
    let tile = Some(ui.stage.editor().brush()).filter(|tile| tile.as_move().is_some()).unwrap_or(any_move);
    sample(ui, Hotspot::button("Choose a move", places[3], ViewAction::OpenOverlay(Overlay::Brushes)), tile);
}

pub fn every_move(ui: &mut Ui, moves: Rect) {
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
}

fn brush(ui: &mut Ui, name: &str, rect: Rect, tile: Tile) {
    let action = Action::from(Edit::Brush(tile)).chosen_if(ui.stage.view().overlay().is_some());
    sample(ui, Hotspot::button(name, rect, action), tile);
}

/// A button that looks like a tile, and is ringed while that is the brush.
fn sample(ui: &mut Ui, button: Hotspot, tile: Tile) {
    let rect = button.rect;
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
    ui.offer(button.with_role(Role::Toggle(is_chosen)));
}

pub fn resizing(ui: &mut Ui, room: Rect) {
    let maze = ui.stage.maze();
    let sides = [("row", maze.rows(), Step::North, Step::South), ("column", maze.columns(), Step::West, Step::East)];
    for ((noun, count, fewer, more), strip) in sides.into_iter().zip(rows(room, [REST; 2], space::MEDIUM)) {
        let [left, middle, right] = columns(strip, [Fixed(strip.height()), REST, Fixed(strip.height())], 0.0);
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
