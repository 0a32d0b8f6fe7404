//! The footer of a small screen: one row of buttons for the current mode.

use emath::{Rect, vec2};

use crate::{
    puzzle::Step,
    stage::{Action, DisplayAction, DocumentAction, Edit, Mode, Overlay, Play},
    ui::{
        Hotspot, Ui,
        canvas::Icon,
        layout::{
            REST,
            Share::{self, Fixed},
            columns,
        },
        panel::Panel,
        panels::{footer, tools},
        style::{size, space},
        widgets::Look,
    },
};

/// A column that is just wide enough for a button that a finger can press.
const FINGER: Share = Fixed(size::FINGER);

/// The footer of a small screen, which shows the playback timeline, or else the buttons of Play mode or Edit mode.
pub static PANEL: Panel = Panel::bar("footer", draw);

fn draw(ui: &mut Ui, strip: Rect) {
    match ui.stage.mode() {
        _ if !ui.interactive => {
            footer::timeline(ui, strip.shrink2(vec2(space::LARGE, 0.0)), &ui.stage.timeline(), space::SMALL, 0.0)
        }
        Mode::Play if !ui.stage.has_timeline() => play(ui, strip),
        Mode::Edit if !ui.stage.has_timeline() => edit(ui, strip),
        _ => watch(ui, strip),
    }
}

/// The row of buttons that end a level of a set or a challenge, and go on from it.
pub static PLAY_OFFERS: Panel =
    Panel::bar("offers", |ui, strip| ui.even_row(strip, space::TINY, tools::play_offers(ui)));

fn watch(ui: &mut Ui, strip: Rect) {
    let (strip, shown) = (footer::close_replay(ui, strip), ui.stage.timeline());
    let [toggle, timeline, more] = columns(strip, [FINGER, REST, FINGER], space::WIDE);
    footer::toggle(ui, toggle, &shown);
    // The track stays in line with the buttons beside it.
    footer::timeline(ui, timeline, &shown, 0.0, 0.0);
    let sheet = DisplayAction::ToggleOverlay(Overlay::Playback);
    ui.icon_button(Hotspot::button("Steps, speed and view", more, sheet), Icon::Sliders, Look::Raised);
}

fn play(ui: &mut Ui, strip: Rect) {
    let has_walked = Look::raised_if(ui.stage.game().steps() > 0);
    let [undo, restart, rest] = columns(strip, [FINGER, FINGER, REST], space::TINY);
    ui.icon_button(Hotspot::button("Undo", undo, Play::Undo), Icon::Undo, has_walked);
    ui.icon_button(Hotspot::button("Restart", restart, Play::Restart), Icon::Start, has_walked);
    let [hint, steps @ ..] = columns(rest, [REST, FINGER, FINGER, FINGER, FINGER], space::TINY);
    // The last board is found with a step button, so the way on must not appear in that button's place.
    if ui.stage.may_go_on() && !ui.stage.has_play_offers() {
        ui.text_button(Hotspot::button("Next", hint, Action::NextLevel), Look::Offer);
    } else {
        ui.text_button(Hotspot::button("Hint", hint, Play::Hint), Look::Raised);
    }
    for (step, place) in [Step::West, Step::North, Step::South, Step::East].into_iter().zip(steps) {
        tools::step_button(ui, place, step);
    }
}

fn edit(ui: &mut Ui, strip: Rect) {
    let document = ui.stage.document();
    let buttons = vec![
        ("Undo", Edit::Undo.into(), Look::raised_if(document.can_undo())),
        ("Redo", Edit::Redo.into(), Look::raised_if(document.can_redo())),
        ("Size…", DisplayAction::OpenOverlay(Overlay::Size).into(), Look::Raised),
        ("Save", DocumentAction::Save.into(), if document.is_edited() { Look::Primary } else { Look::Raised }),
    ];
    ui.even_row(strip, space::SMALL, buttons);
}
