//! Draws the speaker's notes for the current beat, as large as fits. Notes that are too long scroll.

use emath::{Align2, Rect, pos2, vec2};

use crate::{
    puzzle::Step,
    stage::{Action, SpeakerAction},
    ui::{
        Hotspot, Motion, Ui,
        canvas::{Font, Icon},
        layout::{REST, Share::Fixed, columns, rows},
        style::{radius, size, space},
        widgets::Look,
    },
};

/// The font sizes to try for the speaker's notes, from the largest down.
const SIZES: [f32; 5] = [46.0, 42.0, 38.0, 34.0, 30.0];

pub(super) fn draw(ui: &mut Ui, panel: Rect, notes: &str) {
    ui.begin_panel("notes");
    let colour = ui.palette.panel;
    ui.fill(panel, radius::PANEL, colour);
    let inner = panel.shrink2(vec2(space::WIDE, space::MEDIUM));
    let [room, buttons] = columns(inner, [REST, Fixed(size::SMALL_CONTROL)], space::SMALL);
    let first = ui.stage.presenting().speaker().notes_scroll();
    for size in SIZES {
        let style = ui.text_style(Font::Regular, size);
        let line = ui.measure("", style).y;
        let fitting = ((room.height() / line) as usize).max(1);
        let lines = ui.lines_of(notes, style.within(room.width()), first + fitting + 1);
        let first = first.min(lines.len().saturating_sub(fitting));
        if lines.len() > fitting && size != SIZES[SIZES.len() - 1] {
            continue;
        }
        for (index, text) in lines[first..].iter().take(fitting).enumerate() {
            ui.text(pos2(room.left(), room.top() + index as f32 * line), Align2::LEFT_TOP, text, style);
        }
        if lines.len() > fitting {
            scroll(ui, [panel, buttons], first, fitting, lines.len() > first + fitting);
        }
        return;
    }
}

/// Adds scrolling by wheel and by buttons to the notes. `first` is the first visible line, `fitting` is the number of
/// lines that fit, and `has_more` says whether there are more below.
fn scroll(ui: &mut Ui, [panel, buttons]: [Rect; 2], first: usize, fitting: usize, has_more: bool) {
    let by = move |lines: isize| {
        let lines = if has_more { lines } else { lines.min(0) };
        Action::from(SpeakerAction::ScrollNotes(first.saturating_add_signed(lines)))
    };
    ui.offer(Hotspot::backdrop("notes", panel, move |gesture| match gesture.motion {
        Motion::Wheel(notches) if notches.abs() >= 0.5 => Some(by(-notches.round() as isize)),
        _ => None,
    }));
    let (side, page) = (Fixed(size::SMALL_CONTROL), fitting.saturating_sub(1).max(1) as isize);
    let [up, _, down] = rows(buttons, [side, REST, side], 0.0);
    let earlier = Hotspot::button("Earlier notes", up, by(-page));
    ui.icon_button(earlier, Icon::Chevron(Step::North), Look::raised_if(first > 0));
    ui.icon_button(
        Hotspot::button("More notes", down, by(page)),
        Icon::Chevron(Step::South),
        Look::raised_if(has_more),
    );
}
