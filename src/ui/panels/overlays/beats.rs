//! The overlay that lists every beat of the talk, so that the speaker can jump to one or edit them.

use emath::{Align2, Rect, Vec2, vec2};

use super::{largest_content_size, pages, sheet};
use crate::{
    stage::{Action, Beat, BeatCommand, DisplayAction, Place, Slide, TalkAction},
    ui::{
        Hotspot, Ui,
        canvas::{Font, Style},
        layout::{Lists, REST, Share::Fixed, columns, rows, span_of, square_in, table},
        panels::talk_bar,
        style::{radius, size, space, text},
        views::COMPARE,
        widgets::{Look, tiles},
    },
};

/// The number of columns in the overview of a presentation's steps, or beats, on a wide screen.
pub const COLUMNS: usize = 4;
const CARD: Vec2 = vec2(400.0, 104.0);
const THUMBNAIL_SIDE: f32 = 56.0;

pub fn draw(ui: &mut Ui) {
    let Some(place) = ui.stage.presenting().place() else {
        return;
    };
    let (most, count) = (largest_content_size(ui), place.talk.beats.len());
    let across = if ui.style.sheet.lists == Lists::Flowed { pages::count_that_fit(most.x, CARD.x) } else { COLUMNS };
    // The tools are for whoever writes the talk, so they take room only once they have been asked for.
    let (is_editing, row) = (ui.stage.presenting().is_editing(), ui.target(size::CONTROL));
    let tool_rows = if ui.style.sheet.stacks { 2 } else { 1 };
    let tools = if is_editing { span_of(tool_rows, row, space::SMALL) + space::MEDIUM } else { 0.0 };
    let down = pages::count_that_fit(most.y - tools, CARD.y + space::TINY).min(count.div_ceil(across));
    let title = talk_bar::typed(place).unwrap_or_else(|| "Beats".to_owned());
    // A list that is being edited keeps its size, so that its tools stay where they are.
    let height = if is_editing { most.y } else { span_of(down, CARD.y, space::MEDIUM) };
    let [mut strip, room] = sheet(ui, &title, vec2(most.x, height));
    if place.talk.file.is_some() {
        let toggle = TalkAction::Edit(BeatCommand::ToggleEditing).into();
        strip = ui.button_at_end(strip, ("Edit", toggle, Look::Option(is_editing)));
    }
    let [list, _, below] =
        rows(room, [Fixed(span_of(down, CARD.y, space::MEDIUM).min(room.height() - tools)), REST, Fixed(tools)], 0.0);
    for (index, rect) in pages::page_of(ui, [strip, list], [across, down], count) {
        card(ui, rect, place, index);
    }
    if is_editing {
        self::tools(ui, below.with_min_y(below.top() + space::MEDIUM), tool_rows, count);
    }
}

/// Draws the buttons that change the highlighted one of `count` beats, in this many `rows`.
fn tools(ui: &mut Ui, room: Rect, rows: usize, count: usize) {
    let index = ui.stage.display().highlighted();
    let tools = [
        ("Earlier", BeatCommand::MoveEarlier, index > 0),
        ("Later", BeatCommand::MoveLater, index + 1 < count),
        ("Caption…", BeatCommand::AskForCaption, true),
        ("Duplicate", BeatCommand::Duplicate, true),
        ("Delete", BeatCommand::Delete, count > 1),
        ("Undo", BeatCommand::Undo, ui.stage.presenting().can_undo()),
    ];
    for ((label, command, is_usable), rect) in
        tools.into_iter().zip(table(room, tools.len() / rows, rows, space::SMALL))
    {
        ui.text_button(Hotspot::button(label, rect, TalkAction::Edit(command)), Look::raised_if(is_usable));
    }
}

/// Returns a label for what one step of a presentation shows: the kind of its slide, or else the name of its view.
fn kind_name(beat: &Beat) -> &'static str {
    match (beat.slide.as_deref(), beat.scene.view) {
        (Some(Slide::Title { .. }), _) => "Title",
        (Some(Slide::Text { .. }), _) => "Text",
        (Some(Slide::Code { .. }), _) => "Code",
        (Some(Slide::Picture(_)), _) => "Picture",
        (Some(Slide::Link), _) => "Link",
        _ if beat.scene.searches.len() > 1 || beat.scene.fast_count_lane.is_some() => COMPARE,
        (None, view) => view.title(),
    }
}

/// Draws the button that jumps to the presentation's step `index`, with its number, a thumbnail and a summary.
fn card(ui: &mut Ui, rect: Rect, place: &Place, index: usize) {
    let (beat, palette) = (&place.talk.beats[index], ui.palette);
    let (action, chosen) = if ui.stage.presenting().is_editing() {
        (Action::from(DisplayAction::Highlight(index)), ui.stage.display().highlighted())
    } else {
        (TalkAction::JumpTo(index).into(), place.beat)
    };
    let button = Hotspot::button(&format!("Beat {}", index + 1), rect, action);
    ui.button_base(button.with_choice(index).read_through(), Look::Option(index == chosen));
    let [left, words] =
        columns(rect.shrink2(vec2(space::MEDIUM, space::SMALL)), [Fixed(THUMBNAIL_SIDE), REST], space::MEDIUM);
    let [number, picture] = rows(left, [REST, Fixed(THUMBNAIL_SIDE)], 0.0);
    let style = ui.text_style(Font::Bold, text::LARGE).tabular();
    ui.label(number, Align2::CENTER_CENTER, &(index + 1).to_string(), style);
    if beat.slide.is_some() {
        ui.fill(picture.shrink2(vec2(0.0, space::SMALL)), radius::SMALL, palette.panel);
        for (down, across) in [(0.36, 0.5), (0.5, 0.7), (0.64, 0.6)] {
            ui.line(picture.lerp_inside([0.18, down]), picture.lerp_inside([across, down]), space::TINY, palette.dim);
        }
    } else {
        tiles::thumbnail(ui, square_in(picture), &place.talk.level(&beat.scene.subject).maze, Some(&|_| false));
    }
    let [heading, rest] = rows(words, [Fixed(text::line(text::SMALL)), REST], 0.0);
    let (name, style) = match &beat.chapter {
        Some(chapter) if beat.begins_chapter(index.checked_sub(1).map(|before| &place.talk.beats[before])) => {
            (&**chapter, Style::new(Font::Bold, text::SMALL, palette.waiting))
        }
        _ => (kind_name(beat), Style::new(Font::Strong, text::SMALL, palette.quiet)),
    };
    ui.label(heading, Align2::LEFT_CENTER, name, style);
    // The audience may be looking, and another beat's caption could give away the answer that is hidden now.
    if ui.is_private || ui.stage.presenting().is_editing() || beat.scene.hides_answer || !ui.results.are_hidden() {
        let style = ui.text_style(Font::Regular, text::BODY).wrapped(rest.width(), 2);
        ui.text(rest.left_top(), Align2::LEFT_TOP, &beat.summary(), style);
    }
}
