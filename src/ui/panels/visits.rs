//! The panel that lists the boards with which the search visits the inspected cell.

use emath::Rect;

use super::board::{self, Tone};
use crate::{
    stage::{Action, WatchAction, words},
    ui::{
        Ui,
        canvas::{Font, Icon},
        panel::Panel,
        style::space,
        widgets::{Look, board_list::BoardList},
    },
};

/// The number of thumbnails that should fit in the list of the boards with which a cell was visited. It sets their
/// size.
const EXPECTED_VISITS: usize = 20;
/// The minimum size of a board thumbnail that has no label, in layout units.
const SMALLEST_BOARD: f32 = 50.0;
/// The minimum size of a board thumbnail that has a label under it, in layout units.
const SMALLEST_LABELLED: f32 = 72.0;

/// The panel that lists every board with which the search visits the maze cell that the user selected.
pub static PANEL: Panel = Panel::card("visits", draw);

fn draw(ui: &mut Ui, panel: Rect) {
    let stage = ui.stage;
    let (Some(inspection), Some(visits)) = (stage.watch().focus().inspection(), ui.results.visits()) else {
        return;
    };
    let now = ui.lane.cursor.position;
    let [mut heading, mut room] = ui.below_heading(panel, ui.interactive);
    if ui.interactive {
        heading.max.x += space::SMALL;
        heading = ui.icon_at_end(heading, "Close the cell", Icon::Close, Action::ToggleInspection, Look::Flat);
    }
    let so_far = visits.count_until(now);
    let note = words::counted(so_far, if ui.results.inspected_cows().is_empty() { "board" } else { "cow" });
    ui.heading_in(heading, &format!("Cell {}", inspection.cell), &note);
    room.min.y += space::SMALL;

    let smallest = if ui.interactive { SMALLEST_LABELLED } else { SMALLEST_BOARD };
    let list = BoardList::new(ui, room, visits.count(), EXPECTED_VISITS, smallest, inspection.scroll);
    list.scrolls(ui, "visits", |from, to| Action::Watch(WatchAction::ScrollVisits(from, to)));
    let outer = ui.clip_to(list.clip());
    let first = list.visible().next().map_or(0, |(index, _)| index);
    let visible: Vec<_> = list.visible().zip(visits.get(first..first + list.visible().count())).collect();
    for &((index, rect), (_, board)) in &visible {
        board::draw_with_tone(ui, rect, board, if index < so_far { Tone::Normal } else { Tone::NotReached });
    }
    // A visit's position in the search matters only if the user can click to go there.
    if ui.interactive {
        let longest = visible.last().map(|(_, (position, _))| format!("state {}", words::grouped(position.get())));
        let has_room = longest.is_some_and(|longest| list.has_room_for(ui, &longest, Font::Regular));
        for ((_, rect), (position, _)) in visible {
            let quiet = ui.palette.quiet;
            let number = words::grouped(position.get());
            let label = format!("state {number}");
            list.label(ui, rect, if has_room { &label } else { &number }, Font::Regular, quiet);
            list.choosable(
                ui,
                &label,
                rect,
                position == now && !ui.lane.is_done(),
                Action::Watch(WatchAction::SeekVisit(position)),
            );
        }
    }
    ui.restore_clip(outer);
}
