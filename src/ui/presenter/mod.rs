//! The presenter's window: what the audience sees now and next, the notes, the answer and the time.

mod inset;
mod notes;

use emath::{Align2, Pos2, Rect, Vec2, vec2};

use super::{
    Controls, Frame, Hotspot, Ui,
    canvas::{Canvas, Colour, Font, Icon, Style},
    input::Input,
    layout::{
        REST, Shape,
        Share::{Fixed, Parts},
        columns, rows,
    },
    panels::{messages, overlays, talk_bar},
    style::{line, radius, size, space, text},
    widgets::Look,
};
use crate::stage::{Action, DisplayAction, Effect, Mode, Notes, Place, SpeakerAction, Stage, TalkAction, words};

/// The smallest size that the presenter's layout fits in, in layout units.
const LEAST_ROOM: Vec2 = vec2(1500.0, 860.0);
/// The maximum fractions of the presenter window's width and height that its miniature of the audience's window may
/// take.
const LIVE_SHARES: Vec2 = vec2(0.56, 0.52);
/// The height of the presenter's cards that show the timer, the clock and the puzzle's answer, in layout units.
const STATUS_HEIGHT: f32 = 108.0;
const HEADING_HEIGHT: f32 = 34.0;

/// Draws the presenter's window, whose size is `frame`. `room` is the size of the window that the audience sees.
pub fn paint_presenter(stage: &Stage, frame: Frame, room: Frame, canvas: &mut Canvas, input: &mut Input) {
    let scale = (frame.pixels() / LEAST_ROOM).min_elem();
    let screen = Rect::from_min_size(Pos2::ZERO, frame.pixels() / scale);
    let known = input.preview.take().filter(|preview| preview.is_preview_of(stage));
    let mut preview = known.or_else(|| stage.preview().map(Box::new));
    // A tick of no length completes any seek that was waiting for the search to be recorded.
    if let Some(preview) = &mut preview {
        drop(preview.apply(Action::Tick(0.0)));
    }
    let controls = canvas.paint(frame.size, scale, stage.display().theme(), |canvas| {
        let (Some(place), Some(notes)) = (stage.presenting().place(), stage.notes()) else {
            return Controls::default();
        };
        let pointer = input.pointer_at(scale);
        let own_overlay = if stage.public_overlay().is_none() { stage.display().overlay() } else { None };
        let mut ui = Ui { is_private: true, focus: input.focus(stage), ..Ui::new(canvas, stage, screen, Shape::Wide) };
        ui.pointer = if own_overlay.is_none() { pointer } else { None };
        draw(&mut ui, place, &notes, room, preview.as_deref());
        if let Some(overlay) = own_overlay {
            (ui.pointer, ui.controls.beat) = (pointer, None);
            overlays::draw(&mut ui, overlay);
        }
        ui.draw_focus_ring(input);
        messages::tooltip(&mut ui);
        ui.controls
    });
    input.preview = preview;
    input.offer(Controls { scale, stay_shown: true, ..controls });
}

fn draw(ui: &mut Ui, place: &Place, notes: &Notes, room: Frame, preview: Option<&Stage>) {
    let inner = ui.screen.shrink2(vec2(space::WIDE, space::MEDIUM));
    let live = fitted(room, inner.size() * LIVE_SHARES);
    let least = inner.height() * LIVE_SHARES.y * 0.8;
    let [top, below, bar] =
        rows(inner, [Fixed(HEADING_HEIGHT + live.y.max(least)), REST, Fixed(size::CONTROL)], space::MEDIUM);
    let [now, beside] = columns(top, [Fixed(live.x.max(inner.width() * 0.3)), REST], space::WIDE);
    let [next, status_cards] = rows(beside, [REST, Fixed(STATUS_HEIGHT)], space::MEDIUM);

    let typed = talk_bar::typed(place).unwrap_or_else(|| notes.warning.to_owned());
    let rect = heading(ui, now, &notes.place, &typed, room);
    inset::live(ui, rect, room);
    if place.is_blank {
        ui.fill(rect, 0.0, Colour::hex(0).with_opacity(0.93));
    }
    let rect = heading(ui, next, "Next", "", room);
    let style = ui.quiet_style(Font::Strong, text::LARGE);
    let title_width = ui.measure("Next", style).x + space::HUGE;
    let strip = next.with_min_x(next.left() + title_width).with_max_y(next.top() + HEADING_HEIGHT);
    ui.label(strip, Align2::RIGHT_TOP, &notes.chapter, style);
    match preview {
        Some(preview) => inset::still(ui, rect, room, preview),
        None => {
            let style = ui.quiet_style(Font::Regular, text::TITLE);
            ui.label(rect, Align2::CENTER_CENTER, "This is the last beat.", style);
        }
    }
    ui.begin_panel("speaker");
    self::status_cards(ui, status_cards, notes);
    controls(ui, bar, place);
    notes::draw(ui, below, &notes.notes);
}

/// Returns the size of the audience's window, `room`, when it is scaled to fit within `most` at the same aspect ratio.
fn fitted(room: Frame, most: Vec2) -> Vec2 {
    room.pixels() * (most / room.pixels()).min_elem()
}

/// Draws a title and a warning at the top of `place`, and below them a border for a miniature of the audience's window.
/// Returns the rectangle inside the border.
fn heading(ui: &mut Ui, place: Rect, title: &str, warning: &str, room: Frame) -> Rect {
    ui.begin_panel("speaker");
    let ([strip, below], palette) = (rows(place, [Fixed(HEADING_HEIGHT), REST], 0.0), ui.palette);
    let style = ui.text_style(Font::Strong, text::LARGE).tabular();
    let title = ui.text(strip.left_top(), Align2::LEFT_TOP, title, style);
    let rest = strip.with_min_x(title.right() + space::WIDE);
    ui.label(rest, Align2::RIGHT_TOP, warning, Style { colour: palette.m, ..style });
    let rect = Rect::from_min_size(below.min, fitted(room, below.size()));
    ui.stroke(rect.expand(line::THIN), radius::SMALL / 2.0, line::THIN, palette.faint);
    rect
}

/// Draws the presenter's cards that show the elapsed time, the time of day and the puzzle's answer.
fn status_cards(ui: &mut Ui, strip: Rect, notes: &Notes) {
    let (speaker, palette) = (ui.stage.presenting().speaker(), ui.palette);
    let [timer, clock, answer] = columns(strip, [Parts(1.45), REST, Parts(1.1)], space::SMALL);
    let (name, icon, colour) = if speaker.is_timing() {
        ("Pause the timer", Icon::Pause, palette.text)
    } else {
        ("Start the timer", Icon::Play, palette.m)
    };
    let time = speaker.clock().map(|clock| format!("{}:{:02}", clock.hour, clock.minute)).unwrap_or_default();
    let timer_title = match (if speaker.is_timing() { "Timer" } else { "Paused" }, ui.stage.lateness()) {
        (title, Some(lateness)) => format!("{title}: {lateness}"),
        (title, None) => title.to_owned(),
    };
    let cards = [
        (timer, &*timer_title, words::timed(speaker.elapsed()), colour),
        (clock, "Clock", time, palette.quiet),
        (
            answer,
            if notes.is_answer_hidden { "Answer, hidden" } else { "Answer, shown" },
            notes.answer.clone(),
            palette.win,
        ),
    ];
    for (card, title, figure, colour) in cards {
        ui.fill(card, radius::PANEL, palette.panel);
        let inner = card.shrink2(vec2(space::LARGE, space::SMALL));
        let inner = if card == timer { inner.with_max_x(inner.right() - size::SMALL_CONTROL) } else { inner };
        let [above, below] = rows(inner, [Fixed(text::line(text::SMALL)), REST], 0.0);
        let title_colour = if title.ends_with("behind") { palette.m } else { palette.quiet };
        ui.label(above, Align2::LEFT_CENTER, title, Style::new(Font::Strong, text::SMALL, title_colour));
        ui.label(
            below,
            Align2::LEFT_CENTER,
            &figure,
            Style::new(Font::Bold, size::CONTROL + space::TINY, colour).tabular(),
        );
    }
    let [_, buttons] = columns(timer.shrink(space::SMALL), [REST, Fixed(size::SMALL_CONTROL + space::TINY)], 0.0);
    let [toggle, reset] = rows(buttons, [REST; 2], space::TINY);
    ui.icon_button(Hotspot::button(name, toggle, SpeakerAction::ToggleTimer).with_id("timer"), icon, Look::Raised);
    ui.icon_button(Hotspot::button("Reset the timer", reset, SpeakerAction::ResetTimer), Icon::Undo, Look::Raised);
}

fn controls(ui: &mut Ui, strip: Rect, place: &Place) {
    let rest = talk_bar::steps(ui, strip, place);
    let answer = if ui.results.are_hidden() { "Reveal the answer" } else { "Hide the answer" };
    let mut buttons = vec![
        ("Blank", TalkAction::ToggleBlank.into(), Look::Option(place.is_blank)),
        (answer, DisplayAction::ToggleAnswer.into(), Look::Raised),
        ("Share", Action::Share, Look::Raised),
    ];
    if place.is_on_script {
        let modes = [("Scrub", Mode::Watch), ("Play", Mode::Play), ("Edit", Mode::Edit)];
        buttons.extend(modes.map(|(label, mode)| (label, Action::SetMode(mode), Look::Raised)));
    } else {
        buttons.push(("Return to the talk", TalkAction::Resume.into(), Look::Primary));
    }
    ui.button_row(rest.with_min_x(rest.left() + space::WIDE), Align2::LEFT_CENTER, space::SMALL, buttons);
    let others = vec![
        ("Swap screens", Effect::SwapScreens.into(), Look::Flat),
        ("Leave the talk", TalkAction::Leave.into(), Look::Flat),
    ];
    ui.button_row(rest, Align2::RIGHT_CENTER, space::SMALL, others);
}
