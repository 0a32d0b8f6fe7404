//! The strip at the bottom of the screen during a talk. It shows the controls while the mouse is moving or one of them
//! has the focus. They have this strip to themselves, and so cover nothing.

use emath::{Align2, Rect, vec2};

use crate::{
    puzzle::Step,
    stage::{Action, DisplayAction, Mode, Overlay, Place, SpeakerAction, TalkAction},
    ui::{
        Hotspot, Ui,
        canvas::{Colour, Font, Icon, Style},
        layout::{REST, Share::Fixed, columns},
        style::{line, size, space, text},
        widgets::Look,
    },
};

pub const HEIGHT: f32 = size::SMALL_CONTROL + space::TINY;
const NUMBER_WIDTH: f32 = 112.0;
/// The colour of the dot with which the speaker points at the screen.
const POINTER: Colour = Colour::hex(0xFF2D3F);
/// The radius of the dot with which the speaker points, as a fraction of the screen's height.
const POINTER_RADIUS: f32 = 0.014;

/// Returns a prompt such as "Go to beat 12: Enter" while the speaker is typing the number of a presentation step to
/// jump to, and otherwise `None`.
pub fn typed(place: &Place) -> Option<String> {
    let number = place.typed?;
    Some(if place.typed_beat().is_some() { format!("Go to beat {number}: Enter") } else { format!("No beat {number}") })
}

/// Draws the number of the presentation's current step, such as "3 / 20", as a button that opens the list of steps.
pub fn number(ui: &mut Ui, rect: Rect, place: &Place) {
    let (number, count) = (place.beat + 1, place.talk.beats.len());
    let name = format!("Beat {number} of {count}: show all");
    let button = Hotspot::button(&name, rect, DisplayAction::ToggleOverlay(Overlay::Beats)).with_id("beats");
    let colour = ui.button_base(button, Look::Flat);
    let style = Style::new(Font::Strong, ui.style.text.detail, colour).tabular();
    ui.label(rect, Align2::CENTER_CENTER, &format!("{number} / {count}"), style);
}

/// Draws a presentation's progress bar and its controls. `is_shown` is `Some(true)` to show the controls, `Some(false)`
/// to keep them invisible but reachable by keyboard, and `None` to leave them out.
pub fn draw(ui: &mut Ui, is_shown: Option<bool>) {
    let Some(place) = ui.stage.presenting().place() else {
        return;
    };
    ui.begin_panel("talk");
    let (screen, palette) = (ui.screen, ui.palette);
    let done = (place.beat + 1) as f32 / place.talk.beats.len() as f32;
    let track = screen.with_min_y(screen.bottom() - line::THICK);
    ui.fill(track.split_left_right_at_fraction(done).0, 0.0, palette.faint);
    let strip = screen.with_min_y(screen.bottom() - HEIGHT).with_max_y(track.top()).shrink2(vec2(space::WIDE, 0.0));
    let Some(is_shown) = is_shown else {
        return;
    };
    let typed = if ui.stage.presenting().has_presenter() { None } else { typed(place) };
    if let Some(typed) = &typed {
        let style = ui.text_style(Font::Strong, text::LARGE).tabular();
        ui.label(strip, Align2::CENTER_CENTER, typed, style);
    }
    // Hidden controls are clipped away and not left out, so that Tab and a screen reader still find them.
    let outer = ui.clip_to(if is_shown && typed.is_none() { screen } else { Rect::ZERO });
    controls(ui, strip, place);
    ui.restore_clip(outer);
}

/// Draws a presentation's Back button, step number and Next button at the left of `strip`, and returns the rest of it.
pub fn steps(ui: &mut Ui, strip: Rect, place: &Place) -> Rect {
    let side = Fixed(strip.height());
    let [back, beats, next, rest] = columns(strip, [side, Fixed(NUMBER_WIDTH), side, REST], space::TINY);
    ui.icon_button(Hotspot::button("Back", back, TalkAction::Back), Icon::Chevron(Step::West), Look::Raised);
    number(ui, beats, place);
    ui.icon_button(Hotspot::button("Next", next, TalkAction::Next), Icon::Chevron(Step::East), Look::Raised);
    rest
}

fn controls(ui: &mut Ui, strip: Rect, place: &Place) {
    let rest = steps(ui, strip, place);
    let buttons = [
        ("Notes", SpeakerAction::TogglePresenter.into()),
        ("Scrub", Action::SetMode(Mode::Watch)),
        ("Play", Action::SetMode(Mode::Play)),
        ("Edit", Action::SetMode(Mode::Edit)),
        ("Share", Action::Share),
        ("Blank", TalkAction::ToggleBlank.into()),
        ("Theme", DisplayAction::ToggleTheme.into()),
        ("A−", DisplayAction::ScaleText(-1).into()),
        ("A+", DisplayAction::ScaleText(1).into()),
    ];
    let rest = ui.icon_at_end(rest, "Leave the talk", Icon::Close, TalkAction::Leave, Look::Raised);
    let buttons = buttons.map(|(label, action)| (label, action, Look::Flat)).into();
    ui.button_row(rest.with_max_x(rest.right() - space::SMALL), Align2::RIGHT_CENTER, space::TINY, buttons);
}

/// Draws a red dot like a laser pointer's where the speaker is pointing, large enough to see from the back of a room.
pub fn pointer(ui: &mut Ui) {
    if let Some(at) = ui.stage.presenting().place().and_then(Place::pointer) {
        let (centre, radius) = (ui.screen.lerp_inside(at.to_vec2()), ui.screen.height() * POINTER_RADIUS);
        for (part, colour) in [(2.0, POINTER.with_opacity(0.25)), (1.2, Colour::WHITE), (1.0, POINTER)] {
            ui.disc(centre, radius * part, colour);
        }
    }
}
