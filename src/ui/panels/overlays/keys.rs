//! The overlay that lists every key.

use emath::{Align2, Rect, Vec2, pos2, vec2};

use super::sheet;
use crate::ui::{
    Ui,
    canvas::{Font, Style},
    input::bindings::{self, ARROWS, DIGITS, GROUPS, Group, Row},
    layout::{REST, split},
    style::{radius, space, text},
};

/// How many groups of keyboard shortcuts each column of the help's table holds.
const GROUPS_PER_COLUMN: [usize; 3] = [2, 2, 3];
const CONTENT_SIZE: Vec2 = vec2(1680.0, 860.0);
/// The height of the title of a group of keyboard shortcuts, in rows of the help's table.
const TITLE_LINES: f32 = 1.4;
/// The font size in the table of keyboard shortcuts, as a fraction of a row's height.
const TEXT_SHARE: f32 = 0.64;
/// The height of a key cap in the table of keyboard shortcuts, as a fraction of its row's height.
const KEY_SHARE: f32 = 0.84;
/// The fraction of a keyboard shortcut's row width that is reserved for its key caps, left of its description.
const KEYS_SHARE: f32 = 0.47;

pub fn draw(ui: &mut Ui) {
    let [_, table] = sheet(ui, "All the keys", CONTENT_SIZE);
    let mut groups = GROUPS.iter();
    let ours = |row: &Row| {
        let keys: Vec<_> =
            row.keys.iter().map(|&(key, _)| key).filter(|key| bindings::is_handled_by_app(key, ui.stage)).collect();
        (!keys.is_empty()).then_some((row.label, keys))
    };
    let listed = |group: &Group| (group.title, group.rows.iter().filter_map(ours).collect::<Vec<_>>());
    let columns = GROUPS_PER_COLUMN.map(|count| groups.by_ref().take(count).map(listed).collect::<Vec<_>>());
    let lines = columns
        .iter()
        .map(|groups| groups.iter().map(|(_, rows)| rows.len() as f32 + TITLE_LINES).sum::<f32>())
        .fold(1.0, f32::max);
    let line = table.height() / lines;
    let size = (line * TEXT_SHARE).min(text::BODY);
    for (groups, across) in
        columns.into_iter().zip(split(table.x_range(), &[REST; GROUPS_PER_COLUMN.len()], space::HUGE))
    {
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

/// Draws `keys` as key caps from the left of `strip`, and returns the x at which text can follow them. A modifier that
/// they all share is written only once.
pub(super) fn key_caps(ui: &mut Ui, strip: Rect, keys: &[&str], size: f32) -> f32 {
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
