//! The controls of a talk, which show only while the mouse is moving or one has the focus.

use emath::{Align2, Rect, vec2};

use crate::{
    stage::{Action, Mode, TalkAction, ViewAction},
    ui::{
        Ui,
        canvas::{Font, Icon},
        style::{radius, size, space, text},
        widgets::Look,
    },
};

const WIDTH: f32 = 1176.0;

pub fn draw(ui: &mut Ui, is_shown: bool) {
    let Some(place) = ui.stage.presenting().place() else {
        return;
    };
    ui.begin_panel("talk");
    // Unseen, they are still there for Tab and for a screen reader.
    let room = if is_shown { ui.screen } else { Rect::ZERO };
    let (palette, outer) = (ui.palette, ui.clip_to(room));
    let bar = Align2::CENTER_TOP
        .anchor_size(ui.screen.center_top() + vec2(0.0, space::SMALL), vec2(WIDTH, size::LARGE_CONTROL));
    ui.card(bar, radius::PANEL, palette.faint, palette.panel);
    let strip = bar.shrink(space::SMALL);
    let raised = |label, action| (label, action, Look::Raised);
    let flat = |label, action| (label, action, Look::Flat);

    let beats = ui.button_row(
        strip,
        Align2::LEFT_CENTER,
        space::SMALL,
        vec![raised("Back", Action::Talk(TalkAction::Back)), raised("Next", Action::Talk(TalkAction::Next))],
    );
    let style = ui.text_style(Font::Regular, text::BODY).tabular();
    ui.text(
        beats.right_center() + vec2(space::LARGE, 0.0),
        Align2::LEFT_CENTER,
        &format!("Beat {} of {}", place.beat + 1, place.talk.beats.len()),
        style,
    );
    let rest = vec![
        flat("Scrub", Action::SetMode(Mode::Watch)),
        flat("Play", Action::SetMode(Mode::Play)),
        flat("Edit", Action::SetMode(Mode::Edit)),
        flat("Share", Action::Share),
        flat("Blank", Action::Talk(TalkAction::ToggleBlank)),
        flat("Theme", Action::View(ViewAction::ToggleTheme)),
        flat("A−", Action::View(ViewAction::ScaleText(-1))),
        flat("A+", Action::View(ViewAction::ScaleText(1))),
    ];
    let strip = ui.icon_at_end(strip, "Leave the talk", Icon::Close, TalkAction::Leave, Look::Raised);
    let strip = strip.with_max_x(strip.right() - space::TINY);
    ui.button_row(strip, Align2::RIGHT_CENTER, space::TINY, rest);
    ui.restore_clip(outer);
}
