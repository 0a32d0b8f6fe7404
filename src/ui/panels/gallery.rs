//! The count, and the winning boards.

use emath::{Align2, Pos2, Rect, pos2, vec2};

use super::board::{self, Tone};
use crate::{
    stage::{Action, FlightKind, Mode, Note, Overlay, Slot, Sort, Tally, ViewAction, WatchAction, words},
    ui::{
        Ui,
        canvas::{Font, Icon, Style},
        widgets::{Look, PADDING, board_list::BoardList},
    },
};

const SMALLEST_BOARD: f32 = 76.0;

pub fn draw(ui: &mut Ui, panel: Rect) {
    let stage = ui.stage;
    let mut heading = panel;
    if ui.interactive {
        let centre = pos2(panel.right() - PADDING - 12.0, panel.top() + 32.0);
        let is_arranged = stage.watch().gallery().filter.is_some() || stage.watch().gallery().sort != Sort::Discovery;
        ui.icon_button(
            "Filter and sort",
            centre,
            40.0,
            Icon::Arrange,
            Action::View(ViewAction::ToggleOverlay(Overlay::Arrange)),
            Look::Tab(is_arranged),
        );
        let strip = Rect::from_x_y_ranges(panel.left()..=centre.x - 22.0, centre.y - 20.0..=centre.y + 20.0);
        heading.max.x =
            ui.button_row(strip, Align2::RIGHT_CENTER, 0.0, vec![("Why not?", Action::AskWhyNot, Look::Flat)]).left()
                + PADDING;
    }
    let mut room = ui.heading(heading, "Winning boards", "").with_max_x(panel.right() - PADDING);
    let size = (room.height() * 0.15).clamp(60.0, 100.0);
    count(ui, pos2(room.left(), room.top() + size * 0.82), size, room.width(), "");
    room.min.y += size * 1.08 + 12.0;
    room.max.y = panel.bottom() - 16.0;

    let slots = ui.figures.slots();
    if let Some(line) = arrangement(ui, &slots) {
        let style = ui.quiet_style(Font::Regular, 21.0).wrapped(room.width(), 2);
        room.min.y = ui.fitted(room.left_top() - vec2(0.0, 6.0), Align2::LEFT_TOP, &line, style).bottom() + 14.0;
    }
    if slots.is_empty() {
        let sentence = match ui.figures.tally().total {
            None if ui.figures.tally().found.is_none() => "The answer is hidden.",
            None => "None so far.",
            Some(0) => "No walk in this maze wins, so the gallery stays empty.",
            Some(_) if stage.watch().gallery().filter.is_some() => "No board wins on that line.",
            Some(_) => "None so far.",
        };
        let style = ui.quiet_style(Font::Regular, 28.0).wrapped(room.width(), 4).centred();
        ui.text(room.lerp_inside([0.5, 0.4]), Align2::CENTER_CENTER, sentence, style);
    } else {
        boards(ui, room, &slots);
    }
}

/// "2 of 8", with the left end of its baseline on a point. Gives its right edge.
pub fn count(ui: &mut Ui, at: Pos2, size: f32, width: f32, suffix: &str) -> f32 {
    let (stage, palette) = (ui.stage, ui.palette);
    let Tally { found, total } = ui.figures.tally();
    let is_mistake = ui.lane.rules().is_mistake();
    let rest = |total: Option<usize>| match (total.map(words::grouped), stage.mode()) {
        (Some(total), _) if is_mistake => format!("true count: {total}"),
        (Some(_), Mode::Edit) => suffix.trim().to_owned(),
        (Some(total), Mode::Play) => format!("of {total} found"),
        (Some(total), _) => format!("of {total}{suffix}"),
        (None, _) if found.is_none() => String::new(),
        (None, _) => "found".to_owned(),
    };
    let number = found.map_or("?".to_owned(), words::grouped);
    let mut big = Style::new(Font::Bold, size, if is_mistake { palette.wrong } else { palette.win }).tabular();
    let (font, colour) =
        if is_mistake && total.is_some() { (Font::Strong, palette.win) } else { (Font::Regular, palette.quiet) };
    let mut small = Style::new(font, size * 0.44, colour);
    // Sized for the final count, so that it does not shrink on the way there.
    let widest = words::grouped(total.max(found).unwrap_or(0));
    let shrink =
        (width / (ui.measure(&widest, big).x + size * 0.16 + ui.measure(&rest(total), small).x + 4.0)).min(1.0);
    (big.size, small.size) = (big.size * shrink, small.size * shrink);
    // Inter's baseline is this part of its size below the middle of a line.
    let middle = |style: Style| at.y - style.size * 0.364;
    let right = ui.text(pos2(at.x, middle(big)), Align2::LEFT_CENTER, &number, big).right();
    ui.text(pos2(right + big.size * 0.16, middle(small)), Align2::LEFT_CENTER, &rest(total), small).right()
}

/// A line on what is unusual about the list, if anything is.
fn arrangement(ui: &Ui, slots: &[Slot]) -> Option<String> {
    let gallery = ui.stage.watch().gallery();
    let noted = |note| Some(slots.iter().filter(|slot| slot.note == Some(note)).count()).filter(|&count| count > 0);
    let notes = [Note::Gained, Note::Lost, Note::Invented, Note::Missed]
        .map(|note| Some(format!("{} {}", words::grouped(noted(note)?), note_name(note))));
    let found = slots
        .iter()
        .filter(|slot| slot.board.is_some() && !matches!(slot.note, Some(Note::Lost | Note::Missed)))
        .count();
    let filter = gallery.filter.map(|line| format!("{} on the {}", words::grouped(found), line.name()));
    let sort = (gallery.sort == Sort::Steps && ui.stage.mode() != Mode::Edit).then(|| "fewest steps first".to_owned());
    let parts: Vec<_> = notes.into_iter().chain([filter, sort]).flatten().collect();
    // Under a mistake the line keeps its place, so that the boards do not jump when it fills.
    (!parts.is_empty() || ui.lane.rules().is_mistake() || ui.stage.mode() == Mode::Edit).then(|| parts.join(" · "))
}

fn note_name(note: Note) -> &'static str {
    match note {
        Note::Gained => "gained",
        Note::Lost => "lost",
        Note::Invented => "invented",
        Note::Missed => "missed",
    }
}

fn boards(ui: &mut Ui, room: Rect, slots: &[Slot]) {
    let (stage, palette) = (ui.stage, ui.palette);
    let expected = ui.figures.wins().map_or(slots.len().next_power_of_two(), |_| slots.len()).max(4);
    // Alone on a slide, the gallery holds every board.
    let smallest = if ui.solo { 0.0 } else { SMALLEST_BOARD };
    let list = BoardList::new(room, slots.len(), expected, smallest, stage.watch().gallery().scroll);
    list.scrolls(ui, "gallery", |from, to| Action::Watch(WatchAction::ScrollGallery(from, to)));
    let outer = ui.clip_to(list.clip());

    let in_flight = |ui: &Ui, board| {
        ui.landmarks.board.is_some() && ui.pose.flights.iter().any(|flight| flight.kind == FlightKind::Win(board))
    };
    // All the boards, then all the labels: two draw calls, however many there are.
    for (index, rect) in list.visible() {
        let tone = match slots[index].note {
            Some(Note::Invented) => Tone::False,
            Some(Note::Lost | Note::Missed) => Tone::Ghost,
            Some(Note::Gained) | None => Tone::True,
        };
        match slots[index].board {
            Some(board) if in_flight(ui, board) => ui.landmarks.slots.push((board, rect)),
            Some(board) => drop(board::toned(ui, rect, board, tone)),
            None => {}
        }
    }
    for (index, rect) in list.visible() {
        let Some(board) = slots[index].board.filter(|&board| !in_flight(ui, board)) else {
            ui.stroke(rect, rect.width() * 0.07, 2.0, palette.chosen);
            ui.text(
                rect.center(),
                Align2::CENTER_CENTER,
                "?",
                Style::new(Font::Strong, rect.width() * 0.28, palette.dim),
            );
            continue;
        };
        match (slots[index].note, ui.figures.steps(board)) {
            (Some(Note::Gained), _) => list.label(ui, rect, note_name(Note::Gained), Font::Strong, palette.win),
            (Some(note), _) => list.label(ui, rect, note_name(note), Font::Strong, palette.wrong),
            (None, Some(steps)) if stage.mode() != Mode::Edit => {
                list.label(ui, rect, &words::counted(steps, "step"), Font::Regular, palette.quiet)
            }
            (None, _) => {}
        }
        list.choosable(
            ui,
            &board.to_string(),
            rect,
            stage.watch().focus().selected() == Some(board),
            Action::Watch(WatchAction::Select(board)),
        );
    }
    ui.restore_clip(outer);
}
