//! The gallery: the count of winning boards, and a scrolling list of them.

use emath::{Align2, Rect, pos2, vec2};

use super::board::{self, Tone};
use crate::{
    puzzle::{Board, Rules},
    stage::{Action, DisplayAction, Flight, FlightKind, Mode, Note, Overlay, Slot, Sort, Tally, WatchAction, words},
    ui::{
        Ui,
        canvas::{Font, Icon, Style},
        layout::{REST, Share::Fixed, rows},
        panel::Panel,
        style::{line, space, text},
        widgets::{Look, board_list::BoardList},
    },
};

const SMALLEST_BOARD: f32 = 76.0;
/// The least side of a board in a story with few winning boards, whose last chapter should show them all at once.
const SMALLEST_BOARD_IN_STORY: f32 = 58.0;
/// The most winning boards that count as few.
const FEW_BOARDS: usize = 16;
/// The font size of the number of winning boards, as a fraction of the height under the panel's heading.
const COUNT_SHARE: f32 = 0.15;
/// How far down its rectangle the baseline of the number of winning boards lies, as a fraction of the height.
const BASELINE: f32 = 0.82;
/// The font size of the words after the number of wins, such as "of 8", as a fraction of that number's font size.
const SUFFIX_SHARE: f32 = 0.44;
/// The gap between the number of wins and the words after it, as a fraction of that number's font size.
const SUFFIX_GAP: f32 = 0.16;
/// How far the baseline of the font Inter lies below the middle of a line, as a fraction of the font size.
const BELOW_MIDDLE: f32 = 0.364;

/// The panel that shows the number of winning boards, and a scrolling list of them.
pub static PANEL: Panel = Panel::card("gallery", draw).read_aloud();

fn draw(ui: &mut Ui, panel: Rect) {
    let [mut heading, room] = ui.below_heading(panel, true);
    if ui.interactive {
        heading = buttons(ui, heading.with_max_x(heading.right() + space::SMALL));
    }
    ui.heading_in(heading, title(ui), "");
    count_and_boards(ui, room);
}

pub fn title(ui: &Ui) -> &'static str {
    if ui.results.my_boards().is_some() { "My boards" } else { "Winning boards" }
}

/// Draws the buttons for the list of winning boards, such as "Filter and sort", at the right of `strip`. Returns the
/// rest of the strip.
pub fn buttons(ui: &mut Ui, strip: Rect) -> Rect {
    let gallery = ui.stage.watch().gallery();
    let is_arranged = gallery.filter.is_some() || gallery.sort != Sort::Discovery;
    let arrange = DisplayAction::ToggleOverlay(Overlay::Arrange);
    let strip = match ui.results.my_boards() {
        Some(_) => ui.icon_at_end(strip, "Put my boards away", Icon::Close, WatchAction::SetMyBoards(None), Look::Flat),
        None => strip,
    };
    let strip = ui.icon_at_end(strip, "Filter and sort", Icon::Arrange, arrange, Look::Tab(is_arranged));
    if ui.results.are_hidden() && ui.stage.mode() != Mode::Edit {
        return ui.button_at_end(strip, ("Guess", DisplayAction::AskForGuess.into(), Look::Flat));
    }
    ui.button_at_end(strip, ("Why not?", Action::AskWhyNot, Look::Flat))
}

/// Returns the words that stand beside the count if the viewer has guessed it, such as "You guessed 5".
pub fn guess(ui: &Ui) -> Option<String> {
    Some(format!("You guessed {}", words::grouped(ui.stage.display().guess()?)))
}

/// Draws the number of winning boards, a line that summarises any filter or differences, and the list of those boards.
pub fn count_and_boards(ui: &mut Ui, room: Rect) {
    let size = (room.height() * COUNT_SHARE).clamp(text::FIGURE, text::LARGE_FIGURE);
    let [figure, mut room] = rows(room, [Fixed(size), REST], space::WIDE);
    count(ui, figure, None);
    if let Some(guess) = guess(ui) {
        let style = ui.text_style(Font::Strong, text::HEADING).within(room.width());
        room.min.y = ui.fitted(room.left_top() - vec2(0.0, space::LARGE), Align2::LEFT_TOP, &guess, style).bottom()
            + space::LARGE;
    }

    let slots = ui.results.slots();
    if let Some(line) = list_summary(ui, &slots) {
        let style = ui.quiet_style(Font::Regular, text::BODY).wrapped(room.width(), 2);
        room.min.y = ui.fitted(room.left_top() - vec2(0.0, space::SMALL), Align2::LEFT_TOP, &line, style).bottom()
            + space::MEDIUM;
    }
    if slots.is_empty() {
        let sentence = ui.results.why_gallery_is_empty();
        let style = ui.quiet_style(Font::Regular, text::HEADING).wrapped(room.width(), 4).centred();
        ui.text(room.lerp_inside([0.5, 0.4]), Align2::CENTER_CENTER, sentence, style);
    } else {
        boards(ui, room, &slots);
    }
}

/// Draws the number of winning boards, such as "2 of 8", with the height of `strip` as the font size. With the `noun`
/// "win", it reads "2 of 8 wins".
pub fn count(ui: &mut Ui, strip: Rect, noun: Option<&str>) {
    write_tally(ui, strip, noun, ui.results.tally(), ui.lane.rules());
}

/// Writes `tally` as [`count`] does, for a search or a fast count that follows `rules`.
pub fn write_tally(ui: &mut Ui, strip: Rect, noun: Option<&str>, Tally { found, total }: Tally, rules: Rules) {
    let (size, width, at) = (strip.height(), strip.width(), strip.lerp_inside([0.0, BASELINE]));
    let (stage, palette) = (ui.stage, ui.palette);
    let mine = ui.results.my_boards().map(|mine| &*mine.boards);
    // A board is counted when it lands in the gallery, and so only after its line has been seen to light.
    let is_flying = |flight: &&Flight| matches!(flight.kind, FlightKind::Win(board) if is_in_flight(ui, board));
    let found = found.map(|found| found.saturating_sub(ui.pose.flights.iter().filter(is_flying).count()));
    let (found, lists_all) = (mine.map(<[Board]>::len).or(found), ui.results.lists_all());
    let is_mistake = rules.is_mistake() || (mine.is_some() && mine != ui.results.wins());
    // A mistaken search's unfinished count cannot be compared with the true total, so the total is left out.
    let is_midway = rules.is_mistake() && !ui.lane.is_done() && !ui.lane.is_at_cut();
    let mistake_count = ui.results.mistake_count();
    let noun = noun.map(|noun| words::for_count(total.unwrap_or(0), noun));
    let rest = |total: Option<usize>| match (total.map(words::grouped), stage.mode()) {
        _ if is_midway && found.is_some() => "found so far".to_owned(),
        (Some(total), _) if is_mistake => format!("true count: {total}"),
        _ if let Some((_, count)) = mistake_count => {
            format!("mistake: {}", count.map_or("…".to_owned(), words::grouped))
        }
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
    } else if mistake_count.is_some_and(|(_, count)| count.is_some() && count != total) {
        (Font::Strong, palette.wrong)
    } else {
        (Font::Regular, palette.quiet)
    };
    let mut small = Style::new(font, size * SUFFIX_SHARE, colour);
    // The text is sized for the final count, so that it does not shrink as the count grows.
    let widest = words::grouped(total.max(found).unwrap_or(0));
    // A narrow lane has room only for the number.
    let least = Style { size: ui.least_text(0.0), ..small };
    let least = ui.measure(&rest(total), least).x;
    let has_room = least + ui.measure(&widest, Style { size: text::HEADING, ..big }).x + space::SMALL < width;
    let rest = |total| if has_room { rest(total) } else { String::new() };

    let shrink = (width
        / (ui.measure(&widest, big).x + size * SUFFIX_GAP + ui.measure(&rest(total), small).x + space::TINY))
        .min(1.0);
    small.size = ui.least_text(small.size * shrink);
    let left = width - ui.measure(&rest(total), small).x - space::TINY;
    big.size *= shrink.min(left / (ui.measure(&widest, big).x + size * SUFFIX_GAP)).max(0.0);
    let middle = |style: Style| at.y - style.size * BELOW_MIDDLE;
    let right = ui.text(pos2(at.x, middle(big)), Align2::LEFT_CENTER, &number, big).right();
    ui.text(pos2(right + big.size * SUFFIX_GAP, middle(small)), Align2::LEFT_CENTER, &rest(total), small);
}

/// Returns the text above the list of winning boards that summarises its filter, its order and how it differs from the
/// expected list, such as "2 gained · 1 lost". Returns `None` if no space should be reserved for that text.
fn list_summary(ui: &Ui, slots: &[Slot]) -> Option<String> {
    let gallery = ui.stage.watch().gallery();
    let noted = |note| Some(slots.iter().filter(|slot| slot.note == Some(note)).count()).filter(|&count| count > 0);
    // The notes are listed in the order in which their boards appear in the gallery.
    let mine = ui.results.my_boards();
    let kinds = if mine.is_some() {
        [Note::Gained, Note::Lost, Note::Missed, Note::Invented]
    } else {
        [Note::Gained, Note::Lost, Note::Invented, Note::Missed]
    };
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

/// Returns the colour scheme for a listed winning board. `note` says how it differs from the expected results, if it
/// does.
pub fn tone(note: Option<Note>) -> Tone {
    match note {
        Some(Note::Invented) => Tone::Invented,
        Some(Note::Lost | Note::Missed) => Tone::Absent,
        Some(Note::Gained) | None => Tone::Normal,
    }
}

/// Returns whether `board` is still being animated towards the list of wins, so that its place there must stay empty.
pub fn is_in_flight(ui: &Ui, board: Board) -> bool {
    ui.landmarks.board.is_some()
        && ui.results.my_boards().is_none()
        && ui.panel != "overlay"
        && ui.pose.flights.iter().any(|flight| flight.kind == FlightKind::Win(board))
}

/// Draws a box with a question mark, which holds the place of a board that has not been found yet.
pub fn empty_slot(ui: &mut Ui, rect: Rect) {
    let (palette, size) = (ui.palette, ui.least_text(rect.width() * 0.28));
    ui.stroke(rect, rect.width() * 0.07, line::THIN, palette.chosen);
    ui.text(rect.center(), Align2::CENTER_CENTER, "?", Style::new(Font::Strong, size, palette.dim));
}

fn boards(ui: &mut Ui, room: Rect, slots: &[Slot]) {
    let (stage, palette) = (ui.stage, ui.palette);
    let expected = if ui.results.wins().is_some() { slots.len() } else { slots.len().next_power_of_two() }.max(4);
    let smallest = match stage.moment() {
        // Alone on a slide, the gallery holds every board.
        _ if ui.solo => 0.0,
        Some(_) if expected <= FEW_BOARDS => ui.target(SMALLEST_BOARD_IN_STORY),
        _ => SMALLEST_BOARD,
    };
    let list = BoardList::new(ui, room, slots.len(), expected, smallest, stage.watch().gallery().scroll);
    list.scrolls(ui, "gallery", |from, to| Action::Watch(WatchAction::ScrollGallery(from, to)));
    let outer = ui.clip_to(list.clip());

    // Drawing all the boards before all the labels takes two draw calls, however many there are.
    for (index, rect) in list.visible() {
        match slots[index].board {
            Some(board) if is_in_flight(ui, board) => ui.landmarks.slots.push((board, rect)),
            Some(board) => drop(board::draw_with_tone(ui, rect, board, tone(slots[index].note))),
            None => {}
        }
    }
    for (index, rect) in list.visible() {
        let Some(board) = slots[index].board.filter(|&board| !is_in_flight(ui, board)) else {
            empty_slot(ui, rect);
            continue;
        };
        match (slots[index].note, ui.results.steps(board)) {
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
            // If the gallery is open as an overlay, it closes so that the replay can be seen.
            Action::Watch(WatchAction::Select(board)).chosen_if(stage.display().overlay().is_some()),
        );
    }
    ui.restore_clip(outer);
}
