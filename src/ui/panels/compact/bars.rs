//! The bars at the top and the bottom of a small screen: the title, the mode tabs, and a talk's controls.

use emath::{Align2, Rangef, Rect};

use crate::{
    puzzle::Step,
    stage::{Action, DisplayAction, Mode, Overlay, TalkAction},
    ui::{
        Hotspot, Ui,
        canvas::Icon,
        layout::{REST, Share::Fixed, columns},
        panel::Panel,
        panels::{header, talk_bar},
        style::{size, space},
        widgets::Look,
    },
};

/// The width that the level's title keeps before the buttons beside it grow, in layout units.
const TITLE_WIDTH: f32 = 262.0;
/// The least and the greatest width of Share, More and Help together, in layout units.
const MENUS_WIDTH: Rangef = Rangef { min: 204.0, max: 240.0 };
/// The width of the button that shows the number of a presentation's current step, or beat, in layout units.
const BEAT_WIDTH: f32 = 84.0;

/// The top bar of a small screen, which shows the level's title and the Share, More and Help buttons.
pub static TITLE: Panel = Panel::bar("header", title).read_aloud();

fn title(ui: &mut Ui, strip: Rect) {
    let [name, menus] = columns(strip, [REST, Fixed(MENUS_WIDTH.clamp(strip.width() - TITLE_WIDTH))], space::SMALL);
    header::title_or_talk(ui, name, 0.0);
    let menu = |label, overlay| (label, DisplayAction::ToggleOverlay(overlay).into(), Look::Flat);
    ui.tabs(
        menus,
        vec![("Share", Action::Share, Look::Flat), menu("More", Overlay::Menu), menu("Help", Overlay::Help)],
    );
}

/// The tab bar of a small screen, which shows Watch, Play, Edit and Levels.
pub static TABS: Panel = Panel::bar("tabs", tabs);

fn tabs(ui: &mut Ui, strip: Rect) {
    let levels = ("Levels", DisplayAction::ToggleOverlay(Overlay::Levels).into(), Look::Flat);
    ui.tabs(strip, header::modes(ui).into_iter().chain([levels]).collect());
}

/// The bar of buttons for a presentation on a small screen: leave, Play, Share, back and next.
pub static TALK_CONTROLS: Panel = Panel::bar("talk", talk).read_aloud();

fn talk(ui: &mut Ui, strip: Rect) {
    let Some(place) = ui.stage.presenting().place() else {
        return;
    };
    // These are a beat's only controls, and a finger cannot hover to reveal them, so they are always active.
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
