//! The controls of Edit and Play.

use emath::{Align2, Rect, Vec2, pos2, vec2};

use crate::{
    puzzle::{Cell, Mark, Move, Square, Step, Tile},
    stage::{Action, DocumentAction, Edit, FormKind, JobRequest, Play, words},
    ui::{
        Hotspot, Role, Ui,
        canvas::{Font, Icon, Style},
        layout::split,
        widgets::{Look, tiles},
    },
};

pub fn brushes(ui: &mut Ui, panel: Rect) {
    let room = ui.heading(panel, "Brush", "");
    let side = (room.width() / 6.0).min((room.height() - 200.0) / 4.0).min(100.0);
    let plain = [("Hay", Tile::Wall), ("Floor", Tile::Floor), ("Start", Tile::Start)];
    for ((name, tile), across) in plain.into_iter().zip(split(room.x_range(), &[1.0; 3], 0.0)) {
        let rect = Rect::from_center_size(pos2(across.center(), room.top() + 6.0 + side / 2.0), Vec2::splat(side));
        brush(ui, name, rect, tile);
        let style = ui.quiet_style(Font::Regular, 20.0);
        ui.text(rect.center_bottom() + vec2(0.0, 6.0), Align2::CENTER_TOP, name, style);
    }

    // The two blocks stand side by side, or where that would make them small, one above the other.
    let blocks = room.with_min_y(room.top() + side + 58.0).with_max_y(room.bottom() - 128.0);
    let is_stacked = (blocks.height() - 14.0) / 2.0 > (blocks.width() - 14.0) / 2.0 * 1.2;
    let halves = split(if is_stacked { blocks.y_range() } else { blocks.x_range() }, &[1.0; 2], 14.0);
    for (mark, half) in Mark::ALL.into_iter().zip(halves) {
        let block = if is_stacked {
            Rect::from_x_y_ranges(blocks.x_range(), half)
        } else {
            Rect::from_x_y_ranges(half, blocks.y_range())
        };
        let grid = ui.fit_grid(block, 3, 3, 0.02);
        for square in Square::all() {
            let play = Move { mark, square };
            brush(ui, &play.to_string(), grid.cell_rect(square.row(), square.column()), Tile::Move(play));
        }
    }

    let maze = ui.stage.maze();
    let sides = [("row", maze.rows(), Step::North, Step::South), ("column", maze.columns(), Step::West, Step::East)];
    for ((noun, count, fewer, more), down) in
        sides.into_iter().zip(split(room.with_min_y(room.bottom() - 108.0).y_range(), &[1.0; 2], 12.0))
    {
        let strip = Rect::from_x_y_ranges(room.x_range(), down);
        let resize = |step| Action::Edit(Edit::Resize(step));
        ui.icon_button(
            &format!("One {noun} fewer"),
            strip.left_center() + vec2(24.0, 0.0),
            48.0,
            Icon::Minus,
            resize(fewer),
            Look::Raised,
        );
        ui.icon_button(
            &format!("One {noun} more"),
            strip.right_center() - vec2(24.0, 0.0),
            48.0,
            Icon::Plus,
            resize(more),
            Look::Raised,
        );
        let style = ui.text_style(Font::Regular, 23.0);
        ui.text(strip.center(), Align2::CENTER_CENTER, &words::counted(count, noun), style);
    }
}

fn brush(ui: &mut Ui, name: &str, rect: Rect, tile: Tile) {
    let (palette, radius) = (ui.palette, rect.width() * 0.14);
    if tile.as_move().is_none() {
        ui.fill(
            rect.shrink(rect.width() * 0.1),
            radius * 0.7,
            if tile == Tile::Wall { palette.hay } else { palette.floor },
        );
        ui.stroke(
            rect.shrink(rect.width() * 0.1),
            radius * 0.7,
            1.5,
            if tile == Tile::Wall { palette.hay } else { palette.chosen },
        );
    }
    if let Some(sprite) = tiles::sprite(tile, Cell::at(0, 0), false, f32::MAX) {
        ui.sprite(if tile == Tile::Wall { rect.shrink(rect.width() * 0.1) } else { rect }, sprite);
    }
    let is_chosen = ui.stage.editor().brush() == tile;
    if is_chosen {
        ui.stroke(rect, radius, 3.5, palette.text);
    } else if ui.is_hovered(rect) {
        ui.stroke(rect, radius, 2.5, palette.faint);
    }
    ui.offer(Hotspot::button(name, rect, Edit::Brush(tile)).with_role(Role::Toggle(is_chosen)));
}

pub fn edit_commands(ui: &mut Ui, strip: Rect) {
    let document = ui.stage.document();
    let history = vec![
        ("Undo", Action::Edit(Edit::Undo), Look::raised_if(document.can_undo())),
        ("Redo", Action::Edit(Edit::Redo), Look::raised_if(document.can_redo())),
        ("Revert", Action::Edit(Edit::Revert), Look::raised_if(document.is_edited() || document.has_changed_on_disk())),
    ];
    let level = vec![
        ("Name…", Action::OpenForm(FormKind::Describe), Look::Raised),
        ("New level", Action::Edit(Edit::NewLevel), Look::Raised),
        ("Generate…", Action::OpenForm(FormKind::Generate), Look::Raised),
    ];
    let file = vec![
        ("Copy", Action::Document(DocumentAction::Copy), Look::Raised),
        ("Paste", Action::from(JobRequest::Paste), Look::Raised),
        ("Save as…", Action::Document(DocumentAction::SaveAs), Look::Raised),
        (
            "Save",
            Action::Document(DocumentAction::Save),
            if document.is_edited() { Look::Primary } else { Look::Raised },
        ),
    ];
    for (align, buttons) in
        [(Align2::LEFT_CENTER, history), (Align2::CENTER_CENTER, level), (Align2::RIGHT_CENTER, file)]
    {
        ui.button_row(strip, align, 10.0, buttons);
    }
}

/// What is still winnable, and arrows for the pointer.
pub fn walk(ui: &mut Ui, panel: Rect) {
    let (stage, game) = (ui.stage, ui.stage.game());
    let room = ui.heading(panel, "Your walk", &words::counted(game.steps(), "step"));
    let (status, colour) = match ui.figures.within_reach() {
        _ if game.state().board.wins() => ("Bessie has won".to_owned(), ui.palette.win),
        Some(0) => ("No win can be reached".to_owned(), ui.palette.wrong),
        None => ("A win can be reached".to_owned(), ui.palette.text),
        Some(wins) => (format!("{} within reach", words::counted(wins, "win")), ui.palette.text),
    };
    let style = Style::new(Font::Bold, 32.0, colour).within(room.width());
    ui.fitted(room.center_top() + vec2(0.0, 28.0), Align2::CENTER_CENTER, &status, style);

    let pad = room.with_min_y(room.top() + 70.0);
    let side = (pad.size().min_elem() / 3.0 - 6.0).min(84.0);
    for step in Step::ALL {
        let (down, right) = step.offset();
        let can_step = ui.lane.rules().step(stage.maze(), game.state(), step).is_some();
        let centre = pad.center() + vec2(right.into(), down.into()) * (side + 6.0);
        ui.icon_button(
            &format!("Step {}", step.name()),
            centre,
            side,
            Icon::Chevron(step),
            Action::Play(Play::Step(step)),
            Look::raised_if(can_step),
        );
    }
}

pub fn play_commands(ui: &mut Ui, strip: Rect) {
    let has_walked = Look::raised_if(ui.stage.game().steps() > 0);
    let buttons = vec![
        ("Undo", Action::Play(Play::Undo), has_walked),
        ("Restart", Action::Play(Play::Restart), has_walked),
        ("Hint", Action::Play(Play::Hint), Look::Raised),
    ];
    ui.button_row(strip, Align2::CENTER_CENTER, 10.0, buttons);
}
