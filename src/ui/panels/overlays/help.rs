//! The puzzle in two sentences, and every key.

use emath::{Align2, Rect, Vec2, pos2, vec2};

use super::{choice_row, most_room, sheet};
use crate::{
    stage::Action,
    ui::{
        Ui,
        canvas::{Font, Style},
        input::bindings::{self, ARROWS, DIGITS, GROUPS, Group, Row},
        layout::{REST, split},
        style::{radius, size, space, text},
        widgets::Look,
    },
};

const PUZZLE: &str = "Bessie walks the maze with a 3×3 board. Entering a move such as M13 writes M on row 1, column 3, unless that square \
                      is filled. When a line reads MOO or OOM she has won and stops. How many different winning boards can she end on?";
const BY_MOUSE: &str =
    "The wheel zooms, dragging pans, cells, layers and boards can be clicked, and Tab and Enter reach every control.";
const BY_TOUCH: &str = "Tap a cell, a layer or a board to look closer, and pinch to zoom. In Play, tap or swipe to walk. \
    Hold a button for its name.";
const INTRODUCE: &str = "Show the introduction";
const BRIEF_WIDTH: f32 = 820.0;
/// How many groups each column holds.
const COLUMNS: [usize; 3] = [2, 2, 3];
const ROOM: Vec2 = vec2(1680.0, 860.0);
/// The height of a group's title, in lines.
const TITLE_LINES: f32 = 1.4;
/// These are parts of a line: its text's size, a key's height, and the width that its keys get.
const TEXT_SHARE: f32 = 0.64;
const KEY_SHARE: f32 = 0.84;
const KEYS_SHARE: f32 = 0.47;

pub fn draw(ui: &mut Ui) {
    if ui.is_compact() { brief(ui) } else { with_keys(ui) }
}

fn brief(ui: &mut Ui) {
    let width = most_room(ui).x.min(BRIEF_WIDTH);
    let style = ui.text_style(Font::Regular, text::BODY).wrapped(width, 12);
    let paragraphs = [
        PUZZLE,
        if ui.stage.host().is_touch() {
            BY_TOUCH
        } else {
            "The wheel zooms, and dragging pans. A larger window lists the keys."
        },
    ];
    let height: f32 = paragraphs.iter().map(|text| ui.measure(text, style).y + space::LARGE).sum();
    let [_, room] = sheet(ui, "Maze Tac Toe", vec2(width, height + size::FINGER));
    let mut corner = room.left_top();
    for text in paragraphs {
        corner.y = ui.text(corner, Align2::LEFT_TOP, text, style).bottom() + space::LARGE;
    }
    choice_row(ui, room.with_min_y(room.bottom() - size::FINGER), vec![(INTRODUCE, Action::Introduce, Look::Raised)]);
}

fn with_keys(ui: &mut Ui) {
    let [strip, room] = sheet(ui, "Maze Tac Toe", ROOM);
    ui.button_at_end(strip, (INTRODUCE, Action::Introduce, Look::Raised));
    let style = ui.text_style(Font::Regular, text::BODY).wrapped(room.width(), 3);
    let table = room.with_min_y(
        ui.text(room.left_top() - vec2(0.0, space::SMALL), Align2::LEFT_TOP, &format!("{PUZZLE} {BY_MOUSE}"), style)
            .bottom()
            + space::TINY,
    );

    let mut groups = GROUPS.iter();
    let ours = |row: &Row| {
        let keys: Vec<_> =
            row.keys.iter().map(|&(key, _)| key).filter(|key| bindings::is_ours(key, ui.stage)).collect();
        (!keys.is_empty()).then_some((row.label, keys))
    };
    let listed = |group: &Group| (group.title, group.rows.iter().filter_map(ours).collect::<Vec<_>>());
    let columns = COLUMNS.map(|count| groups.by_ref().take(count).map(listed).collect::<Vec<_>>());
    let lines = columns
        .iter()
        .map(|groups| groups.iter().map(|(_, rows)| rows.len() as f32 + TITLE_LINES).sum::<f32>())
        .fold(1.0, f32::max);
    let line = table.height() / lines;
    let size = (line * TEXT_SHARE).min(text::BODY);
    for (groups, across) in columns.into_iter().zip(split(table.x_range(), &[REST; COLUMNS.len()], space::HUGE)) {
        let mut y = table.top();
        for (name, rows) in groups {
            let title = Style::new(Font::Bold, size, ui.palette.waiting);
            ui.text(pos2(across.min, y + line * (TITLE_LINES - 0.5)), Align2::LEFT_CENTER, name, title);
            y += line * TITLE_LINES;
            for (does, keys) in rows {
                let strip = Rect::from_x_y_ranges(across, y..=y + line);
                let keys = key_caps(ui, strip, &keys, size.min(text::SMALL) - 1.0);
                let left = keys.max(strip.left() + strip.width() * KEYS_SHARE);
                let label = ui.quiet_style(Font::Regular, size).within(strip.right() - left);
                ui.fitted(pos2(left, strip.center().y), Align2::LEFT_CENTER, does, label);
                y += line;
            }
        }
    }
}

/// Draws a row's keys, a shared modifier only once, and gives where they end.
fn key_caps(ui: &mut Ui, strip: Rect, keys: &[&str], size: f32) -> f32 {
    let first = keys[0];
    let modifiers = &first[..first[..first.len() - 1].rfind('+').map_or(0, |plus| plus + 1)];
    let shared = if keys.iter().all(|key| key.starts_with(modifiers)) { modifiers } else { "" };
    let keys: Vec<_> = keys.iter().map(|key| &key[shared.len()..]).collect();
    let (style, colour) = (ui.text_style(Font::Strong, size), ui.palette.raised);
    let mut left = ui.text(strip.left_center(), Align2::LEFT_CENTER, shared, style).right();
    left += if shared.is_empty() { 0.0 } else { space::TINY };
    for key in if keys == ARROWS {
        vec!["Arrows"]
    } else if keys == DIGITS {
        vec!["0 to 9"]
    } else {
        keys
    } {
        let height = strip.height() * KEY_SHARE;
        let cap = Align2::LEFT_CENTER.anchor_size(
            pos2(left, strip.center().y),
            vec2((ui.measure(key, style).x + space::MEDIUM).max(height), height),
        );
        ui.fill(cap, radius::SMALL, colour);
        ui.text(cap.center(), Align2::CENTER_CENTER, key, style);
        left = cap.right() + space::TINY;
    }
    left + space::SMALL
}
