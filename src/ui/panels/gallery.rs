//! The count, and the winning boards.

use emath::{Align2, Rect, pos2, vec2};

use super::board::{self, Tone};
use crate::{
    puzzle::Board,
    stage::{Action, FlightKind, Mode, Note, Overlay, Slot, Sort, Tally, ViewAction, WatchAction, words},
    ui::{
        Ui,
        canvas::{Font, Icon, Style},
        layout::{REST, Share::Fixed, rows},
        style::{line, space, text},
        widgets::{Look, board_list::BoardList},
    },
};

const SMALLEST_BOARD: f32 = 76.0;
/// The count's size, as a part of the panel's height.
const COUNT_SHARE: f32 = 0.15;
/// These are parts of the count's size: how far down its baseline is, the words beside it, and the gap between.
const BASELINE: f32 = 0.82;
const BESIDE: f32 = 0.44;
const BESIDE_GAP: f32 = 0.16;
/// Inter's baseline is this part of its size below the middle of a line.
const BELOW_MIDDLE: f32 = 0.364;

pub fn draw(ui: &mut Ui, panel: Rect) {
    let [mut heading, room] = ui.below_heading(panel, true);
    if ui.interactive {
        heading = buttons(ui, heading.with_max_x(heading.right() + space::SMALL));
    }
    ui.heading_in(heading, title(ui), "");
    count_and_boards(ui, room);
}

pub fn title(ui: &Ui) -> &'static str {
    if ui.figures.my_boards().is_some() { "My boards" } else { "Winning boards" }
}

/// At the right end of a strip. Gives the rest of it.
pub fn buttons(ui: &mut Ui, strip: Rect) -> Rect {
    let gallery = ui.stage.watch().gallery();
    let is_arranged = gallery.filter.is_some() || gallery.sort != Sort::Discovery;
    let arrange = ViewAction::ToggleOverlay(Overlay::Arrange);
    let strip = match ui.figures.my_boards() {
        Some(_) => ui.icon_at_end(strip, "Put my boards away", Icon::Close, WatchAction::SetMyBoards(None), Look::Flat),
        None => strip,
    };
    let strip = ui.icon_at_end(strip, "Filter and sort", Icon::Arrange, arrange, Look::Tab(is_arranged));
    ui.button_at_end(strip, ("Why not?", Action::AskWhyNot, Look::Flat))
}

pub fn count_and_boards(ui: &mut Ui, room: Rect) {
    let stage = ui.stage;
    let size = (room.height() * COUNT_SHARE).clamp(text::FIGURE, text::LARGE_FIGURE);
    let [figure, mut room] = rows(room, [Fixed(size), REST], space::WIDE);
    count(ui, figure, None);

    let slots = ui.figures.slots();
    if let Some(line) = arrangement(ui, &slots) {
        let style = ui.quiet_style(Font::Regular, text::BODY).wrapped(room.width(), 2);
        room.min.y = ui.fitted(room.left_top() - vec2(0.0, space::SMALL), Align2::LEFT_TOP, &line, style).bottom()
            + space::MEDIUM;
    }
    if slots.is_empty() {
        let sentence = match ui.figures.tally().total {
            None if ui.figures.tally().found.is_none() => "The answer is hidden.",
            None => "None so far.",
            Some(0) => "No walk in this maze wins, so the gallery stays empty.",
            Some(_) if stage.watch().gallery().filter.is_some() => "No board wins on that line.",
            Some(_) => "None so far.",
        };
        let style = ui.quiet_style(Font::Regular, text::HEADING).wrapped(room.width(), 4).centred();
        ui.text(room.lerp_inside([0.5, 0.4]), Align2::CENTER_CENTER, sentence, style);
    } else {
        boards(ui, room, &slots);
    }
}

/// "2 of 8", or with a noun "2 of 8 wins", as large as a strip is high.
pub fn count(ui: &mut Ui, strip: Rect, noun: Option<&str>) {
    let (size, width, at) = (strip.height(), strip.width(), strip.lerp_inside([0.0, BASELINE]));
    let (stage, palette) = (ui.stage, ui.palette);
    let (Tally { found, total }, mine) = (ui.figures.tally(), ui.figures.my_boards().map(|mine| &*mine.boards));
    let (found, lists_all) = (mine.map(<[Board]>::len).or(found), ui.figures.lists_all());
    let is_mistake = ui.lane.rules().is_mistake() || (mine.is_some() && mine != ui.figures.wins());
    // Half a wrong count says nothing beside a whole right one.
    let is_midway = ui.lane.rules().is_mistake() && !ui.lane.is_done() && !ui.lane.is_at_cut();
    let aim = ui.figures.aim();
    let noun = noun.map(|noun| words::for_count(total.unwrap_or(0), noun));
    let rest = |total: Option<usize>| match (total.map(words::grouped), stage.mode()) {
        _ if is_midway && found.is_some() => "found so far".to_owned(),
        (Some(total), _) if is_mistake => format!("true count: {total}"),
        _ if let Some((_, count)) = aim => format!("mistake: {}", count.map_or("…".to_owned(), words::grouped)),
        _ if mine.is_some() => "all right".to_owned(),
        (Some(_), _) if lists_all => noun.clone().unwrap_or_default(),
        (Some(total), Mode::Play) => format!("of {total} found"),
        (Some(total), _) if let Some(noun) = &noun => format!("of {total} {noun}"),
        (Some(total), _) => format!("of {total}"),
        (None, _) if found.is_none() => String::new(),
        (None, _) => "found".to_owned(),
    };
    let number = found.map_or("?".to_owned(), words::grouped);
    let mut big = Style::new(Font::Bold, size, if is_mistake { palette.wrong } else { palette.win }).tabular();
    let (font, colour) = if is_mistake && !is_midway && total.is_some() {
        (Font::Strong, palette.win)
    } else if aim.is_some_and(|(_, count)| count.is_some() && count != total) {
        (Font::Strong, palette.wrong)
    } else {
        (Font::Regular, palette.quiet)
    };
    let mut small = Style::new(font, size * BESIDE, colour);
    // Sized for the final count, so that it does not shrink on the way there.
    let widest = words::grouped(total.max(found).unwrap_or(0));
    // A narrow lane has room only for the number.
    let least = Style { size: ui.least_text(0.0), ..small };
    let least = ui.measure(&rest(total), least).x;
    let has_room = least + ui.measure(&widest, Style { size: text::HEADING, ..big }).x + space::SMALL < width;
    let rest = |total| if has_room { rest(total) } else { String::new() };

    let shrink = (width
        / (ui.measure(&widest, big).x + size * BESIDE_GAP + ui.measure(&rest(total), small).x + space::TINY))
        .min(1.0);
    small.size = ui.least_text(small.size * shrink);
    let left = width - ui.measure(&rest(total), small).x - space::TINY;
    big.size *= shrink.min(left / (ui.measure(&widest, big).x + size * BESIDE_GAP)).max(0.0);
    let middle = |style: Style| at.y - style.size * BELOW_MIDDLE;
    let right = ui.text(pos2(at.x, middle(big)), Align2::LEFT_CENTER, &number, big).right();
    ui.text(pos2(right + big.size * BESIDE_GAP, middle(small)), Align2::LEFT_CENTER, &rest(total), small);
}

/// A line on what is unusual about the list, if anything is.
fn arrangement(ui: &Ui, slots: &[Slot]) -> Option<String> {
    let gallery = ui.stage.watch().gallery();
    let noted = |note| Some(slots.iter().filter(|slot| slot.note == Some(note)).count()).filter(|&count| count > 0);
    // In the order of their boards.
    let mine = ui.figures.my_boards();
    let kinds = mine.map_or([Note::Gained, Note::Lost, Note::Invented, Note::Missed], |_| {
        [Note::Gained, Note::Lost, Note::Missed, Note::Invented]
    });
    let repeats = mine.filter(|mine| mine.repeats > 0).map(|mine| words::counted(mine.repeats, "repeat"));
    let notes = kinds.map(|note| Some(format!("{} {}", words::grouped(noted(note)?), note_name(note))));
    let found = slots
        .iter()
        .filter(|slot| slot.board.is_some() && !matches!(slot.note, Some(Note::Lost | Note::Missed)))
        .count();
    let filter = gallery.filter.map(|line| format!("{} on the {}", words::grouped(found), line.name()));
    let sort = (gallery.sort == Sort::Steps && ui.stage.mode() != Mode::Edit).then(|| "fewest steps first".to_owned());
    let parts: Vec<_> = notes.into_iter().chain([repeats, filter, sort]).flatten().collect();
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

pub fn tone(note: Option<Note>) -> Tone {
    match note {
        Some(Note::Invented) => Tone::False,
        Some(Note::Lost | Note::Missed) => Tone::Ghost,
        Some(Note::Gained) | None => Tone::True,
    }
}

pub fn is_in_flight(ui: &Ui, board: Board) -> bool {
    ui.landmarks.board.is_some()
        && ui.figures.my_boards().is_none()
        && ui.panel != "overlay"
        && ui.pose.flights.iter().any(|flight| flight.kind == FlightKind::Win(board))
}

/// The place of a board that is yet to be found.
pub fn empty_slot(ui: &mut Ui, rect: Rect) {
    let (palette, size) = (ui.palette, ui.least_text(rect.width() * 0.28));
    ui.stroke(rect, rect.width() * 0.07, line::THIN, palette.chosen);
    ui.text(rect.center(), Align2::CENTER_CENTER, "?", Style::new(Font::Strong, size, palette.dim));
}

fn boards(ui: &mut Ui, room: Rect, slots: &[Slot]) {
    let (stage, palette) = (ui.stage, ui.palette);
    let expected = ui.figures.wins().map_or(slots.len().next_power_of_two(), |_| slots.len()).max(4);
    // Alone on a slide, the gallery holds every board.
    let smallest = if ui.solo { 0.0 } else { SMALLEST_BOARD };
    let list = BoardList::new(ui, room, slots.len(), expected, smallest, stage.watch().gallery().scroll);
    list.scrolls(ui, "gallery", |from, to| Action::Watch(WatchAction::ScrollGallery(from, to)));
    let outer = ui.clip_to(list.clip());

    // All the boards, then all the labels: two draw calls, however many there are.
    for (index, rect) in list.visible() {
        match slots[index].board {
            Some(board) if is_in_flight(ui, board) => ui.landmarks.slots.push((board, rect)),
            Some(board) => drop(board::toned(ui, rect, board, tone(slots[index].note))),
            None => {}
        }
    }
    for (index, rect) in list.visible() {
        let Some(board) = slots[index].board.filter(|&board| !is_in_flight(ui, board)) else {
            empty_slot(ui, rect);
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
            // In its sheet, the gallery makes way for the replay.
            Action::Watch(WatchAction::Select(board)).chosen_if(stage.view().overlay().is_some()),
        );
    }
    ui.restore_clip(outer);
}
