//! Choices that stand in a table, a page at a time. The page is the one with the highlighted choice.

use emath::{Align2, Rect};

use crate::{
    puzzle::Step,
    stage::{Action, ViewAction},
    ui::{
        Hotspot, Motion, Ui,
        canvas::{Font, Icon},
        layout::{REST, Share::Fixed, columns, table},
        style::{size, space, text},
        widgets::Look,
    },
};

const NUMBER_WIDTH: f32 = 200.0;
const BRIEF_NUMBER_WIDTH: f32 = 76.0;

/// How many pieces of this length fit in another, and at least one.
pub(super) fn fitting(length: f32, piece: f32) -> usize {
    (((length + space::SMALL) / (piece + space::SMALL)) as usize).max(1)
}

/// Offers every choice to the arrow keys, and gives the index and the place of each on the page.
pub(super) fn lay_out(ui: &mut Ui, places: [Rect; 2], counts: [usize; 2], choices: Vec<Action>) -> Vec<(usize, Rect)> {
    let on_page = page_of(ui, places, counts, choices.len());
    ui.controls.choices.extend(choices);
    on_page
}

/// The same for a list that has keys of its own.
pub(super) fn page_of(
    ui: &mut Ui,
    [strip, room]: [Rect; 2],
    [across, down]: [usize; 2],
    count: usize,
) -> Vec<(usize, Rect)> {
    let per_page = across * down;
    let (page, pages) = (ui.stage.view().highlighted().min(count - 1) / per_page, count.div_ceil(per_page));
    let turn =
        move |by: isize| Action::from(ViewAction::Highlight(page.saturating_add_signed(by).min(pages - 1) * per_page));
    ui.offer(Hotspot::backdrop("pages", room, move |gesture| match gesture.motion {
        Motion::Wheel(notches) if notches.abs() >= 0.5 => Some(turn(-notches.signum() as isize)),
        Motion::Swipe(Step::South) if page == 0 => Some(Action::Dismiss),
        Motion::Swipe(step) => Some(turn(if matches!(step, Step::West | Step::North) { 1 } else { -1 })),
        _ => None,
    }));
    if pages > 1 {
        let side = Fixed(ui.target(size::CONTROL));
        let ([_, back, number, on, _], words) = if ui.is_compact() {
            let places = columns(strip, [REST, side, Fixed(BRIEF_NUMBER_WIDTH), side, Fixed(0.0)], 0.0);
            (places, format!("{} / {pages}", page + 1))
        } else {
            let middle = Rect::from_x_y_ranges(room.x_range(), strip.y_range());
            (
                columns(middle, [REST, side, Fixed(NUMBER_WIDTH), side, REST], 0.0),
                format!("Page {} of {pages}", page + 1),
            )
        };
        let style = ui.text_style(Font::Regular, text::BODY).tabular();
        ui.label(number, Align2::CENTER_CENTER, &words, style);
        let back = Hotspot::button("Previous page", back, turn(-1));
        ui.icon_button(back, Icon::Chevron(Step::West), Look::raised_if(page > 0));
        let on = Hotspot::button("Next page", on, turn(1));
        ui.icon_button(on, Icon::Chevron(Step::East), Look::raised_if(page + 1 < pages));
    }
    ui.controls.choice_columns = across;

    let gap = if ui.is_compact() { space::SMALL } else { space::MEDIUM };
    (page * per_page..count).zip(table(room, across, down, gap)).collect()
}
