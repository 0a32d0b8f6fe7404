//! The editor's brushes, which choose the tile to paint, and its buttons that resize the maze.

use emath::{Align2, Rect, Vec2};

use crate::{
    puzzle::{Cell, Mark, Move, Square, Step, Tile},
    stage::{Action, DisplayAction, Edit, Overlay, words},
    ui::{
        Hotspot, Role, Ui,
        canvas::{Font, Icon},
        layout::{REST, Share::Fixed, columns, rows, span_of, square_in, table},
        panel::Panel,
        style::{line, size, space, text},
        widgets::{Look, tiles},
    },
};

/// The maximum size of the editor's buttons for painting wall, floor and start tiles, in layout units.
const LARGEST_BRUSH: f32 = 100.0;
/// The radius of a brush button's corners, as a fraction of its side.
const RADIUS: f32 = 0.14;
/// The margin round the tile on a brush button, as a fraction of the button's side.
const MARGIN: f32 = 0.1;
/// The gap between the editor's buttons for painting move tiles, as a fraction of the distance between their centres.
const MOVE_GAP: f32 = 0.02;
/// The height-to-width ratio of the available area above which the buttons for M tiles go above those for O tiles,
/// instead of beside them.
const WORTH_STACKING: f32 = 1.2;
/// The label and the tile of each editor brush that paints something other than a move tile such as M11.
const PLAIN_BRUSHES: [(&str, Tile); 3] = [("Hay", Tile::Wall), ("Floor", Tile::Floor), ("Start", Tile::Start)];

/// The editor's panel with a button for each tile that can be painted, and the buttons that resize the maze.
pub static PANEL: Panel = Panel::card("brushes", draw);

fn draw(ui: &mut Ui, panel: Rect) {
    let room = ui.heading(panel, "Brush", "");
    let side = (room.size().min_elem() / 6.0).min(LARGEST_BRUSH);
    let (label, sizes) = (text::line(text::SMALL), span_of(2, size::CONTROL, space::MEDIUM));
    let [plain, moves, sizes] = rows(room, [Fixed(side + space::TINY + label), REST, Fixed(sizes)], space::WIDE);

    for ((name, tile), place) in PLAIN_BRUSHES.into_iter().zip(table(plain, PLAIN_BRUSHES.len(), 1, 0.0)) {
        brush(ui, name, Align2::CENTER_TOP.align_size_within_rect(Vec2::splat(side), place), tile);
        let style = ui.quiet_style(Font::Regular, text::SMALL);
        ui.label(place, Align2::CENTER_BOTTOM, name, style);
    }
    move_brushes(ui, moves);
    resize_buttons(ui, sizes);
}

/// The editor's small-screen panel for choosing the tile to paint. It has buttons for wall, floor and start, and one
/// that opens a menu of the move tiles, such as M11.
pub static QUICK: Panel = Panel::card("brushes", quick);

fn quick(ui: &mut Ui, panel: Rect) {
    let places = table(square_in(panel.shrink(space::TINY)), 2, 2, 0.0);
    for ((name, tile), &place) in PLAIN_BRUSHES.into_iter().zip(&places) {
        brush(ui, name, place, tile);
    }
    let any_move = Tile::Move(Move::all().next().expect("there are moves"));
    let chosen = ui.stage.editor().brush();
    let tile = if chosen.as_move().is_some() { chosen } else { any_move };
    tile_button(ui, Hotspot::button("Choose a move", places[3], DisplayAction::OpenOverlay(Overlay::Brushes)), tile);
}

/// Draws in `moves` a button that selects each of the 18 move tiles for painting. They form two 3×3 blocks, one for
/// tiles that write an M on the board and one for tiles that write an O.
pub fn move_brushes(ui: &mut Ui, moves: Rect) {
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

/// Draws a button that selects `tile` as the one that the editor paints, and closes any open overlay.
fn brush(ui: &mut Ui, name: &str, rect: Rect, tile: Tile) {
    let action = Action::from(Edit::Brush(tile)).chosen_if(ui.stage.display().overlay().is_some());
    tile_button(ui, Hotspot::button(name, rect, action), tile);
}

/// Draws `button` as a picture of `tile`, outlined while that is the tile that the editor paints.
fn tile_button(ui: &mut Ui, button: Hotspot, tile: Tile) {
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

/// Draws the maze's numbers of rows and columns, each between a minus and a plus button.
pub fn resize_buttons(ui: &mut Ui, room: Rect) {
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
