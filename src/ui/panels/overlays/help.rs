//! The help overlay, which states the puzzle and the five things that a newcomer needs. The keys are one step further.

use emath::{Align2, Rect, vec2};

use super::{choice_row, keys::key_caps, largest_content_size, sheet};
use crate::{
    stage::{Action, DisplayAction, Mode, Overlay},
    ui::{
        Ui,
        canvas::Font,
        layout::{REST, Share::Fixed, columns, rows, table},
        style::{size, space, text},
        widgets::Look,
    },
};

const PUZZLE: &str = "A move such as M13 writes M on row 1, column 3 of Bessie’s board, if that square is empty. \
    MOO in a line wins. How many winning boards can she end on?";
const BY_MOUSE: &str = "Click a cell or a board to look closer. The wheel zooms, and dragging pans.";
const BY_TOUCH: &str = "Tap to look closer, and pinch to zoom.";
const WIDTH: f32 = 860.0;
/// The width of the column that names each part of the app, as a multiple of the font size.
const NAME_WIDTH: f32 = 4.2;

pub fn draw(ui: &mut Ui) {
    let (most, size, button) = (largest_content_size(ui), ui.style.text.body, ui.target(size::ROW));
    let (width, things) = (most.x.min(WIDTH), five_things());
    let words = format!("{PUZZLE} {}", if ui.stage.host().is_touch() { BY_TOUCH } else { BY_MOUSE });
    let style = ui.quiet_style(Font::Regular, ui.style.text.detail).wrapped(width, 8);
    let (paragraph, gap) = (ui.measure(&words, style).y, ui.style.sheet.paragraph_gap * 2.0);
    let list = size::CONTROL * things.len() as f32;
    let [_, room] = sheet(ui, "Maze Tac Toe", vec2(width, list + paragraph + button + gap * 2.0));
    let [list, below, buttons] = rows(room, [REST, Fixed(paragraph), Fixed(button)], gap);
    for (row, (name, does, action)) in table(list, 1, things.len(), 0.0).into_iter().zip(things) {
        thing(ui, row, size, [name, does], &action);
    }
    ui.text(below.left_top(), Align2::LEFT_TOP, &words, style);
    let mut choices = vec![("Show the introduction", Action::Introduce, Look::Raised)];
    if ui.style.sheet.lists_keys {
        choices.push(("All the keys", DisplayAction::ToggleOverlay(Overlay::Keys).into(), Look::Raised));
    }
    choice_row(ui, buttons, choices);
}

/// Returns the name of each main part of the app, what it is for, and the action that opens it.
fn five_things() -> [(&'static str, &'static str, Action); 5] {
    [
        ("Watch", "See a search explain the maze.", Action::SetMode(Mode::Watch)),
        ("Play", "Walk the maze yourself.", Action::SetMode(Mode::Play)),
        ("Edit", "Change the maze and its count.", Action::SetMode(Mode::Edit)),
        ("Levels", "Choose another maze.", DisplayAction::ToggleOverlay(Overlay::Levels).into()),
        ("Share", "Send this maze as a link.", Action::Share),
    ]
}

/// Draws one part of the app in `row`: its name, what it is for, and its key where the layout lists keys.
fn thing(ui: &mut Ui, row: Rect, size: f32, [name, does]: [&str; 2], action: &Action) {
    let key = if ui.style.sheet.lists_keys { ui.key_for(action) } else { None };
    let key_width = if key.is_some() { size::SMALL_CONTROL } else { 0.0 };
    let [left, middle, right] = columns(row, [Fixed(size * NAME_WIDTH), REST, Fixed(key_width)], space::TINY);
    let (bold, plain) = (ui.text_style(Font::Bold, size), ui.text_style(Font::Regular, size));
    ui.label(left, Align2::LEFT_CENTER, name, bold);
    ui.label(middle, Align2::LEFT_CENTER, does, plain);
    if let Some(key) = key {
        key_caps(ui, right.shrink2(vec2(0.0, space::TINY)), &[key], text::SMALL);
    }
}
