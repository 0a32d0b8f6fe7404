//! The puzzle in two sentences, and every key.

use emath::{Align2, Rect, pos2, vec2};

use super::{
    super::{Ui, layout::split},
    sheet,
};
use crate::app::{
    canvas::{Font, Style},
    input::bindings::{ARROWS, GROUPS, Row},
};

const PUZZLE: &str = "Bessie walks the maze with a 3×3 board. Entering a move such as M13 writes M on row 1, column 3, unless that square \
                      is filled. When a line reads MOO or OOM she has won and stops. How many different winning boards can she end on? \
                      The wheel zooms, dragging pans, and cells, layers and boards can be clicked.";
/// How many groups each column holds.
const COLUMNS: [usize; 3] = [2, 2, 3];

pub(super) fn draw(ui: &mut Ui) {
    let room = sheet(ui, "Maze Tac Toe", vec2(1680.0, 860.0));
    let style = ui.text_style(Font::Regular, 22.0).wrapped(room.width(), 3);
    let table =
        room.with_min_y(ui.text(room.left_top() - vec2(0.0, 6.0), Align2::LEFT_TOP, PUZZLE, style).bottom() + 8.0);

    let mut groups = GROUPS.iter();
    let columns = COLUMNS.map(|count| groups.by_ref().take(count).collect::<Vec<_>>());
    let lines = columns
        .iter()
        .map(|groups| groups.iter().map(|group| group.rows.len() as f32 + 1.4).sum::<f32>())
        .fold(1.0, f32::max);
    let line = table.height() / lines;
    let size = (line * 0.64).min(21.0);
    for (groups, across) in columns.into_iter().zip(split(table.x_range(), &[1.0; 3], 30.0)) {
        let mut y = table.top();
        for group in groups {
            let title = Style::new(Font::Bold, size + 1.0, ui.palette.waiting);
            ui.text(pos2(across.min, y + line * 0.9), Align2::LEFT_CENTER, group.title, title);
            y += line * 1.4;
            for row in &group.rows {
                let strip = Rect::from_x_y_ranges(across, y..=y + line);
                let (keys, label) = (
                    ui.text_style(Font::Strong, size).within(strip.width() * 0.44),
                    ui.quiet_style(Font::Regular, size).within(strip.width() * 0.54),
                );
                ui.fitted(strip.left_center(), Align2::LEFT_CENTER, &key_names(row), keys);
                ui.fitted(strip.lerp_inside([0.46, 0.5]), Align2::LEFT_CENTER, row.label, label);
                y += line;
            }
        }
    }
}

/// "Ctrl+O, S" or "Shift+arrows".
fn key_names(row: &Row) -> String {
    let first = row.keys[0].0;
    let modifiers = &first[..first[..first.len() - 1].rfind('+').map_or(0, |plus| plus + 1)];
    let shared = if row.keys.iter().all(|(key, _)| key.starts_with(modifiers)) { modifiers } else { "" };
    let keys: Vec<_> = row.keys.iter().map(|(key, _)| &key[shared.len()..]).collect();
    match (keys == ARROWS, shared) {
        (true, "") => "Arrows".to_owned(),
        (true, _) => format!("{shared}arrows"),
        _ => format!("{shared}{}", keys.join("   ")),
    }
}
