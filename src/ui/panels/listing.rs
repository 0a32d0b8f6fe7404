//! Draws real code in the code panel, and highlights the lines that the event on show would run.

use emath::{Align2, Rect, pos2};

use super::slide::highlight::{self, Highlighter};
use crate::{
    stage::Listing,
    ui::{
        Ui,
        canvas::{Font, MONO_WIDTH, Style},
        style::{radius, space, text},
    },
};

/// The distance from one line to the next, in multiples of the font size.
const LINE_PITCH: f32 = 1.42;

pub(super) fn draw(ui: &mut Ui, room: Rect, listing: &Listing) {
    let (lines, palette) = (&listing.lines, ui.palette);
    let lit = ui.lane.pseudocode().step.map(|step| listing.lines_of(step)).unwrap_or_default();
    let longest = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0).max(1);
    let across = (room.width() - space::MEDIUM) / (longest as f32 * MONO_WIDTH);
    let size = across.min(room.height() / lines.len() as f32 / LINE_PITCH).clamp(text::SMALL, text::TITLE);
    let size = ui.least_text((size * ui.scale).floor() / ui.scale);
    let pitch = size * LINE_PITCH;
    // Code that does not fit turns by half a panel at a time, so that it mostly stands still.
    let shown = ((room.height() / pitch + 0.01) as usize).clamp(1, lines.len());
    let turn = shown.div_ceil(2);
    let first = (lit.first().map_or(0, |line| line.saturating_sub(shown / 4)) / turn * turn).min(lines.len() - shown);
    let top = room.center().y - shown as f32 * pitch / 2.0;
    let (outer, mut highlighter) = (ui.clip_to(room), Highlighter::of(&listing.path));
    for (index, line) in lines.iter().enumerate().take(first + shown) {
        let pieces = highlighter.pieces(line);
        let Some(place) = index.checked_sub(first) else { continue };
        let (y, is_lit) = (top + place as f32 * pitch, lit.contains(&index));
        let mut at = pos2(room.left() + space::SMALL, y + pitch / 2.0);
        if is_lit {
            ui.fill(Rect::from_x_y_ranges(room.x_range(), y..=y + pitch), radius::SMALL, palette.highlight);
            // Colours would not stand out from the highlight.
            ui.text(at, Align2::LEFT_CENTER, line, Style::new(Font::MonoBold, size, palette.text));
            continue;
        }
        for (kind, piece) in pieces {
            let style = highlight::style_of(kind, Style::new(Font::Mono, size, palette.quiet), palette);
            at.x = ui.text(at, Align2::LEFT_CENTER, piece, style).right();
        }
    }
    ui.restore_clip(outer);
}
