//! The boards that an inspected cell has been visited with.

use emath::Rect;

use super::board::{self, Tone};
use crate::{
    stage::{Action, WatchAction, words},
    ui::{
        Ui,
        canvas::{Font, Icon},
        style::space,
        widgets::{Look, board_list::BoardList},
    },
};

const EXPECTED_VISITS: usize = 20;
const SMALLEST_BOARD: f32 = 50.0;
const SMALLEST_LABELLED: f32 = 72.0;

pub fn draw(ui: &mut Ui, panel: Rect) {
    let stage = ui.stage;
    let (Some(inspection), Some(visits)) = (stage.watch().focus().inspection(), ui.figures.visits()) else {
        return;
    };
    let now = ui.lane.cursor.position;
    let [mut heading, mut room] = ui.below_heading(panel, ui.interactive);
    if ui.interactive {
        heading.max.x += space::SMALL;
        heading = ui.icon_at_end(heading, "Close the cell", Icon::Close, Action::ToggleInspection, Look::Flat);
    }
    let so_far = visits.count_until(now);
    ui.heading_in(heading, &format!("Cell {}", inspection.cell), &words::counted(so_far, "board"));
    room.min.y += space::SMALL;

    let smallest = if ui.interactive { SMALLEST_LABELLED } else { SMALLEST_BOARD };
    let list = BoardList::new(ui, room, visits.count(), EXPECTED_VISITS, smallest, inspection.scroll);
    list.scrolls(ui, "visits", |from, to| Action::Watch(WatchAction::ScrollVisits(from, to)));
    let outer = ui.clip_to(list.clip());
    let first = list.visible().next().map_or(0, |(index, _)| index);
    let visible: Vec<_> = list.visible().zip(visits.get(first..first + list.visible().count())).collect();
    for &((index, rect), (_, board)) in &visible {
        board::toned(ui, rect, board, if index < so_far { Tone::True } else { Tone::Ahead });
    }
    // A visit's position matters only to someone who can go there.
    let interactive = ui.interactive;
    for ((_, rect), (position, _)) in visible.into_iter().filter(|_| interactive) {
        let quiet = ui.palette.quiet;
        let label = format!("state {}", words::grouped(position.get()));
        list.label(ui, rect, &label, Font::Regular, quiet);
        list.choosable(
            ui,
            &label,
            rect,
            position == now && !ui.lane.is_done(),
            Action::Watch(WatchAction::SeekVisit(position)),
        );
    }
    ui.restore_clip(outer);
}
