//! Lays out an overlay's choices in a table, a page at a time. The page on show is the one with the highlighted choice.

use emath::{Align2, Rect};

use crate::{
    puzzle::Step,
    stage::{Action, DisplayAction},
    ui::{
        Hotspot, Motion, Ui,
        canvas::{Font, Icon},
        layout::{Lists, REST, Share::Fixed, columns, table},
        style::{size, space, text},
        widgets::Look,
    },
};

const NUMBER_WIDTH: f32 = 200.0;
const BRIEF_NUMBER_WIDTH: f32 = 76.0;

/// Returns how many items of the length `piece` fit in `length` with small gaps between them, but at least 1.
pub(super) fn count_that_fit(length: f32, piece: f32) -> usize {
    (((length + space::SMALL) / (piece + space::SMALL)) as usize).max(1)
}

/// Lays out a page of `choices` as [`page_of`] does, and lets the arrow keys move through all of them. Returns the
/// index and the rectangle of each choice on the current page.
pub(super) fn lay_out(ui: &mut Ui, places: [Rect; 2], counts: [usize; 2], choices: Vec<Action>) -> Vec<(usize, Rect)> {
    let on_page = page_of(ui, places, counts, choices.len());
    ui.controls.choices.extend(choices);
    on_page
}

/// Splits `count` items into pages of `across` columns and `down` rows, and draws the page buttons in `strip`. Returns
/// the index of each item on the current page, and its rectangle in `room`. The caller handles the arrow keys.
pub(super) fn page_of(
    ui: &mut Ui,
    [strip, room]: [Rect; 2],
    [across, down]: [usize; 2],
    count: usize,
) -> Vec<(usize, Rect)> {
    let per_page = across * down;
    let (page, pages) = (ui.stage.display().highlighted().min(count - 1) / per_page, count.div_ceil(per_page));
    let turn = move |by: isize| {
        Action::from(DisplayAction::Highlight(page.saturating_add_signed(by).min(pages - 1) * per_page))
    };
    ui.offer(Hotspot::backdrop("pages", room, move |gesture| match gesture.motion {
        Motion::Wheel(notches) if notches.abs() >= 0.5 => Some(turn(-notches.signum() as isize)),
        Motion::Swipe(Step::South) if page == 0 => Some(Action::Dismiss),
        Motion::Swipe(step) => Some(turn(if matches!(step, Step::West | Step::North) { 1 } else { -1 })),
        _ => None,
    }));
    if pages > 1 {
        let side = Fixed(ui.target(size::CONTROL));
        let ([_, back, number, on, _], words) = if ui.style.sheet.lists == Lists::Flowed {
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

    let gap = ui.style.sheet.card_gap;
    (page * per_page..count).zip(table(room, across, down, gap)).collect()
}
