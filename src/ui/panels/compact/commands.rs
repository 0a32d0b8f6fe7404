//! The one row of commands that each mode has room for.

use emath::{Rect, vec2};

use crate::{
    puzzle::Step,
    stage::{Action, DocumentAction, Edit, Mode, Overlay, Play, ViewAction},
    ui::{
        Hotspot, Ui,
        canvas::Icon,
        layout::{
            REST,
            Share::{self, Fixed},
            columns,
        },
        panels::{footer, tools},
        style::{size, space},
        widgets::Look,
    },
};

const FINGER: Share = Fixed(size::FINGER);

pub fn draw(ui: &mut Ui, strip: Rect) {
    match ui.stage.mode() {
        _ if !ui.interactive => footer::timeline(ui, strip.shrink2(vec2(space::LARGE, 0.0)), &ui.stage.timeline()),
        Mode::Play if !ui.stage.has_timeline() => play(ui, strip),
        Mode::Edit if !ui.stage.has_timeline() => edit(ui, strip),
        _ => watch(ui, strip),
    }
}

fn watch(ui: &mut Ui, strip: Rect) {
    let (strip, shown) = (footer::close_replay(ui, strip), ui.stage.timeline());
    let [toggle, timeline, more] = columns(strip, [FINGER, REST, FINGER], space::WIDE);
    footer::toggle(ui, toggle, &shown);
    footer::timeline(ui, timeline, &shown);
    let sheet = ViewAction::ToggleOverlay(Overlay::Playback);
    ui.icon_button(Hotspot::button("Steps, speed and view", more, sheet), Icon::Sliders, Look::Raised);
}

fn play(ui: &mut Ui, strip: Rect) {
    let has_walked = Look::raised_if(ui.stage.game().steps() > 0);
    let [undo, restart, rest] = columns(strip, [FINGER, FINGER, REST], space::TINY);
    ui.icon_button(Hotspot::button("Undo", undo, Play::Undo), Icon::Undo, has_walked);
    ui.icon_button(Hotspot::button("Restart", restart, Play::Restart), Icon::Start, has_walked);
    if ui.stage.next_level().is_some() {
        return ui.text_button(Hotspot::button("Next level", rest, Action::NextLevel), Look::Offer);
    }
    let [hint, steps @ ..] = columns(rest, [REST, FINGER, FINGER, FINGER, FINGER], space::TINY);
    ui.text_button(Hotspot::button("Hint", hint, Play::Hint), Look::Raised);
    for (step, place) in [Step::West, Step::North, Step::South, Step::East].into_iter().zip(steps) {
        tools::step_button(ui, place, step);
    }
}

fn edit(ui: &mut Ui, strip: Rect) {
    let document = ui.stage.document();
    let buttons = vec![
        ("Undo", Edit::Undo.into(), Look::raised_if(document.can_undo())),
        ("Redo", Edit::Redo.into(), Look::raised_if(document.can_redo())),
        ("Size…", ViewAction::OpenOverlay(Overlay::Size).into(), Look::Raised),
        ("Save", DocumentAction::Save.into(), if document.is_edited() { Look::Primary } else { Look::Raised }),
    ];
    ui.even_row(strip, space::SMALL, buttons);
}
