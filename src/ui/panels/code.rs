//! The panel that shows the search's pseudocode or real code, and highlights the line that is running.

use emath::{Align2, Rect, Vec2, vec2};

use super::listing;
use crate::{
    puzzle::Step,
    stage::{CommandGroup, DisplayAction, Overlay},
    ui::{
        Hotspot, Ui,
        canvas::{Font, Icon, Style},
        layout::table,
        panel::Panel,
        style::{line, radius, size, space, text},
        widgets::Look,
    },
};

/// The width of the longest line of pseudocode, in multiples of the font size: 33 characters of 0.6 each.
const LINE_WIDTH: f32 = 33.0 * 0.6;
/// The minimum height of a line of pseudocode, in multiples of the font size.
const LEAST_LINE_PITCH: f32 = 1.35;
/// The maximum height of a line of pseudocode, in multiples of the font size.
const LARGEST_LINE_PITCH: f32 = 2.2;

/// The panel that shows the search's pseudocode. It highlights the running line, and the faulty line of a deliberately
/// buggy search.
pub static PANEL: Panel = Panel::card("code", draw).with_height_share(255.0);

fn draw(ui: &mut Ui, panel: Rect) {
    match ui.stage.listing() {
        Some(code) => listing::draw(ui, panel.shrink(space::MEDIUM), code),
        None => pseudocode(ui, panel),
    }
    if ui.interactive && ui.stage.shows_search() {
        let menu = DisplayAction::ToggleOverlay(Overlay::Commands(CommandGroup::Code));
        let (side, corner) = (Vec2::splat(ui.target(size::SMALL_CONTROL)), panel.shrink(space::TINY));
        let button = Hotspot::button("Choose the code", Align2::RIGHT_TOP.align_size_within_rect(side, corner), menu);
        ui.icon_button(button, Icon::Chevron(Step::South), Look::Flat);
    }
}

fn pseudocode(ui: &mut Ui, panel: Rect) {
    let (code, palette) = (ui.lane.pseudocode(), ui.palette);
    let (room, lines) = (panel.shrink(space::MEDIUM), code.lines.len() as f32);
    let size =
        ((room.width() - space::MEDIUM) / LINE_WIDTH).min(room.height() / lines / LEAST_LINE_PITCH).min(text::TITLE);
    let size = ui.least_text((size * ui.scale).floor() / ui.scale);
    let room =
        Rect::from_center_size(room.center(), vec2(room.width(), room.height().min(size * LARGEST_LINE_PITCH * lines)));
    for (index, (text, row)) in code.lines.iter().zip(table(room, 1, code.lines.len(), 0.0)).enumerate() {
        let (is_running, is_mistaken) = (code.running == Some(index), code.mistaken == Some(index));
        if is_running || is_mistaken {
            ui.fill(row, radius::CONTROL, if is_mistaken { palette.wrong_fill } else { palette.highlight });
        }
        if is_running && is_mistaken {
            ui.stroke(row, radius::CONTROL, line::THIN, palette.wrong);
        }
        let colour = match (is_mistaken, is_running) {
            (true, _) => palette.wrong,
            (_, true) => palette.text,
            _ => palette.quiet,
        };
        ui.text(
            row.left_center() + vec2(space::SMALL, 0.0),
            Align2::LEFT_CENTER,
            text,
            Style::new(if is_running { Font::MonoBold } else { Font::Mono }, size, colour),
        );
    }
}
