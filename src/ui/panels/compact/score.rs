//! The count and the latest winning boards. A tap opens the whole gallery.

use emath::{Align2, Rect, Vec2, vec2};

use crate::{
    puzzle::Step,
    stage::{Action, Overlay, ViewAction},
    ui::{
        Hotspot, Ui,
        canvas::{Font, Icon},
        layout::{REST, Share::Fixed, rows},
        panels::{board, gallery, maze},
        style::{space, text},
    },
};

/// The count's size, as a part of the panel's height and within these bounds.
const COUNT_SHARE: f32 = 0.25;
const COUNT_SIZES: (f32, f32) = (44.0, 72.0);
/// The least and the most of a board's side.
const SIDES: (f32, f32) = (34.0, 92.0);
/// There is another row if that leaves the boards this large.
const SIDE_FOR_ROWS: f32 = 54.0;
const GAP: f32 = space::MEDIUM;

pub fn draw(ui: &mut Ui, panel: Rect) {
    let size = (panel.height() * COUNT_SHARE).clamp(COUNT_SIZES.0, COUNT_SIZES.1);
    let inner = panel.shrink2(vec2(space::MEDIUM, space::SMALL));
    let [heading, count, room] = rows(inner, [Fixed(text::line(text::SMALL)), Fixed(size), REST], space::TINY);
    let style = ui.quiet_style(Font::Strong, text::SMALL);
    ui.label(heading, Align2::LEFT_CENTER, gallery::title(ui), style);
    gallery::count(ui, count, None);
    if ui.interactive {
        ui.icon(heading.right_center() - vec2(space::SMALL, 0.0), text::LARGE, Icon::Chevron(Step::East), style.colour);
        ui.offer(Hotspot::button("Open the gallery", panel, ViewAction::OpenOverlay(Overlay::Gallery)).read_through());
    }
    if room.height() >= SIDES.0 {
        boards(ui, room);
    }
}

fn boards(ui: &mut Ui, room: Rect) {
    let (slots, span) = (ui.figures.slots(), room.size() + Vec2::splat(GAP));
    let rows = (span.y / (SIDE_FOR_ROWS + GAP)).floor().max(1.0);
    let columns = (span.x / (span.y / rows).min(SIDES.1 + GAP)).ceil().max(1.0);
    let (pitch, places, columns) = (span.x / columns, (columns * rows) as usize, columns as usize);
    // An edit's changes and a list's faults come first, and a search's finds last.
    let found = if ui.figures.lists_all() || ui.figures.my_boards().is_some() {
        0
    } else {
        slots.partition_point(|slot| slot.board.is_some())
    };
    for (index, slot) in slots[found.saturating_sub(places)..].iter().take(places).enumerate() {
        let corner = room.min + vec2((index % columns) as f32, (index / columns) as f32) * pitch;
        let rect = Rect::from_min_size(corner, Vec2::splat(pitch - GAP));
        match slot.board {
            Some(board) if gallery::is_in_flight(ui, board) => ui.landmarks.slots.push((board, rect)),
            Some(board) => drop(board::toned(ui, rect, board, gallery::tone(slot.note))),
            None => gallery::empty_slot(ui, rect),
        }
    }
}

/// Beside the count, while the disc has the maze's place. A tap gives that back.
pub fn small_maze(ui: &mut Ui, panel: Rect) {
    let was_interactive = std::mem::replace(&mut ui.interactive, false);
    maze::bare(ui, panel.shrink(space::TINY));
    ui.interactive = was_interactive;
    ui.offer(Hotspot::button("Enlarge the maze", panel, Action::TogglePanels));
}
