//! The bars at the top and the bottom: the title, the modes, and a talk's controls.

use emath::{Align2, Rect};

use crate::{
    puzzle::Step,
    stage::{Action, Mode, Overlay, TalkAction, ViewAction},
    ui::{
        Hotspot, Ui,
        canvas::Icon,
        layout::{REST, Share::Fixed, columns},
        panels::{header, talk_bar},
        style::{size, space},
        widgets::Look,
    },
};

const MENUS_WIDTH: f32 = 168.0;
const BEAT_WIDTH: f32 = 84.0;

pub fn title(ui: &mut Ui, strip: Rect) {
    let [name, menus] = columns(strip, [REST, Fixed(MENUS_WIDTH)], space::SMALL);
    header::title_or_talk(ui, name);
    let more = ViewAction::ToggleOverlay(Overlay::Menu).into();
    ui.tabs(menus, vec![("Share", Action::Share, Look::Flat), ("More", more, Look::Flat)]);
}

pub fn tabs(ui: &mut Ui, strip: Rect) {
    let levels = ("Levels", ViewAction::ToggleOverlay(Overlay::Levels).into(), Look::Flat);
    ui.tabs(strip, header::modes(ui).into_iter().chain([levels]).collect());
}

pub fn talk(ui: &mut Ui, strip: Rect) {
    let Some(place) = ui.stage.presenting().place() else {
        return;
    };
    // They are the only controls of a beat, and a finger cannot hover to bring them up.
    let was_interactive = std::mem::replace(&mut ui.interactive, true);
    let finger = Fixed(size::FINGER);
    let [leave, others, back, number, next] =
        columns(strip, [finger, REST, finger, Fixed(BEAT_WIDTH), finger], space::TINY);
    ui.icon_button(Hotspot::button("Leave the talk", leave, TalkAction::Leave), Icon::Close, Look::Flat);
    let buttons = vec![("Play", Action::SetMode(Mode::Play), Look::Flat), ("Share", Action::Share, Look::Flat)];
    ui.button_row(others, Align2::LEFT_CENTER, 0.0, buttons);
    ui.icon_button(Hotspot::button("Back", back, TalkAction::Back), Icon::Chevron(Step::West), Look::Raised);
    talk_bar::number(ui, number, place);
    ui.icon_button(Hotspot::button("Next", next, TalkAction::Next), Icon::Chevron(Step::East), Look::Primary);
    ui.interactive = was_interactive;
}
