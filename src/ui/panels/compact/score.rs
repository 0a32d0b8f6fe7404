//! Small-screen panels: the count with the latest winning boards, and the miniature maze that can stand beside it.

use emath::{Align2, Rect, Vec2, vec2};

use crate::{
    puzzle::Step,
    stage::{Action, DisplayAction, Overlay},
    ui::{
        Hotspot, Ui,
        canvas::{Font, Icon},
        layout::{REST, Share::Fixed, rows},
        panel::Panel,
        panels::{board, gallery, maze},
        style::{space, text},
    },
};

/// The font size of the number of winning boards, as a fraction of the panel's height.
const COUNT_SHARE: f32 = 0.25;
/// The minimum font size of the number of winning boards, in layout units.
const SMALLEST_COUNT: f32 = 44.0;
/// The maximum font size of the number of winning boards, in layout units.
const LARGEST_COUNT: f32 = 72.0;
/// The minimum free height, in layout units, that is needed to draw thumbnails of winning boards below their number.
const SMALLEST_BOARD: f32 = 34.0;
/// The maximum size at which a thumbnail of a winning board is drawn, in layout units.
const LARGEST_BOARD: f32 = 92.0;
/// Another row of board thumbnails is added only if each row can still be this high, in layout units.
const SIDE_FOR_ROWS: f32 = 54.0;
const GAP: f32 = space::MEDIUM;

/// The small-screen panel that shows the number of winning boards and thumbnails of the latest. A tap opens the full
/// list.
pub static PANEL: Panel = Panel::card("gallery", draw).read_aloud();

fn draw(ui: &mut Ui, panel: Rect) {
    let size = (panel.height() * COUNT_SHARE).clamp(SMALLEST_COUNT, LARGEST_COUNT);
    let inner = panel.shrink2(vec2(space::MEDIUM, space::SMALL));
    let [heading, count, room] = rows(inner, [Fixed(text::line(text::SMALL)), Fixed(size), REST], space::TINY);
    let style = ui.quiet_style(Font::Strong, text::SMALL);
    let title = gallery::guess(ui).unwrap_or_else(|| gallery::title(ui).to_owned());
    ui.label(heading, Align2::LEFT_CENTER, &title, style);
    gallery::count(ui, count, None);
    if ui.interactive {
        ui.icon(heading.right_center() - vec2(space::SMALL, 0.0), text::LARGE, Icon::Chevron(Step::East), style.colour);
        ui.offer(
            Hotspot::button("Open the gallery", panel, DisplayAction::OpenOverlay(Overlay::Gallery)).read_through(),
        );
    }
    if room.height() >= SMALLEST_BOARD {
        boards(ui, room);
    }
}

fn boards(ui: &mut Ui, room: Rect) {
    let (slots, span) = (ui.results.slots(), room.size() + Vec2::splat(GAP));
    let rows = (span.y / (SIDE_FOR_ROWS + GAP)).floor().max(1.0);
    let columns = (span.x / (span.y / rows).min(LARGEST_BOARD + GAP)).ceil().max(1.0);
    let (pitch, places, columns) = (span.x / columns, (columns * rows) as usize, columns as usize);
    // In Edit and in the user's own list, the boards that matter most come first. A search's newest come last.
    let found = if ui.results.lists_all() || ui.results.my_boards().is_some() {
        0
    } else {
        slots.partition_point(|slot| slot.board.is_some())
    };
    for (index, slot) in slots[found.saturating_sub(places)..].iter().take(places).enumerate() {
        let corner = room.min + vec2((index % columns) as f32, (index / columns) as f32) * pitch;
        let rect = Rect::from_min_size(corner, Vec2::splat(pitch - GAP));
        match slot.board {
            Some(board) if gallery::is_in_flight(ui, board) => ui.landmarks.slots.push((board, rect)),
            Some(board) => drop(board::draw_with_tone(ui, rect, board, gallery::tone(slot.note))),
            None => gallery::empty_slot(ui, rect),
        }
    }
}

/// The small-screen panel that shows a thumbnail of the maze while a chart of the reachable boards takes the maze's
/// usual place. A tap enlarges the maze.
pub static SMALL_MAZE: Panel = Panel::card("maze", small_maze);

fn small_maze(ui: &mut Ui, panel: Rect) {
    let was_interactive = std::mem::replace(&mut ui.interactive, false);
    maze::draw_picture_only(ui, panel.shrink(space::TINY));
    ui.interactive = was_interactive;
    ui.offer(Hotspot::button("Enlarge the maze", panel, Action::TogglePanels));
}
