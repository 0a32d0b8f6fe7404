//! The overlays for sets: the open set's levels and its result, and the two in which the user makes a set.

use emath::{Align2, Rect, pos2, vec2};

use super::{
    largest_content_size,
    levels::{CardButton, Picker, sets_button},
    pages, sheet,
};
use crate::{
    stage::{Action, DisplayAction, Effect, FormKind, Handout, Overlay, SetAction, SetEdit, Shared, Sharing},
    ui::{
        Ui,
        canvas::Font,
        layout::{REST, Share::Fixed, rows, span_of},
        style::{size, space, text},
        widgets::Look,
    },
};

const RESULT_WIDTH: f32 = 820.0;
/// The height of one level's two lines in a result, in layout units.
const RESULT_ROW: f32 = 56.0;

fn open(overlay: Overlay) -> Action {
    DisplayAction::OpenOverlay(overlay).into()
}

/// Draws the levels of the open set.
pub fn levels(ui: &mut Ui) {
    let Some(set) = ui.stage.open_set().map(|open| &open.set) else {
        return super::levels::draw(ui);
    };
    let buttons = vec![vec![
        ("Result", open(Overlay::SetResult), Look::Raised),
        ("All levels", open(Overlay::Levels), Look::Raised),
        sets_button(),
    ]];
    Picker { title: set.title(), cards: &set.cards(), buttons, if_empty: "" }.draw(ui, |index| CardButton {
        action: Action::from(SetAction::OpenLevel(index)).chosen(),
        look: Look::Raised,
        place: Some(index),
    });
}

/// Draws the set that the user is making. The first three buttons act on the level that is selected.
pub fn own_set(ui: &mut Ui) {
    let set = ui.stage.own_set();
    let (count, edit) = (set.levels().len(), |edit| Action::from(SetAction::Edit(edit)));
    let selected = ui.stage.display().highlighted().min(count.saturating_sub(1));
    let (usable, sharing) =
        (Look::raised_if(count > 0), Sharing { what: Shared::OwnSet, plays: true, is_challenge: false });
    let saving = Sharing { is_challenge: ui.results.are_hidden(), ..sharing };
    let buttons = vec![
        vec![
            ("Add…", open(Overlay::Picking), if count == 0 { Look::Primary } else { Look::Raised }),
            ("Earlier", edit(SetEdit::Swap(selected, selected.saturating_sub(1))), Look::raised_if(count > 1)),
            ("Later", edit(SetEdit::Swap(selected, selected + 1)), Look::raised_if(count > 1)),
            ("Remove", edit(SetEdit::Remove(selected)), usable),
        ],
        vec![
            ("Name…", Action::OpenForm(FormKind::NameSet), Look::Raised),
            ("Try it", Action::from(SetAction::Play(set.clone())).chosen(), usable),
            ("Save…", Action::HandOut(saving, Handout::File), usable),
            ("Share…", open(Overlay::Share(sharing)), usable),
        ],
    ];
    let title = if set.name().trim().is_empty() { "Your set" } else { set.title() };
    let if_empty = "A set is a list of levels to hand out. Add some, and then share it.";
    Picker { title, cards: &set.cards(), buttons, if_empty }.draw(ui, |index| CardButton {
        action: DisplayAction::Highlight(index).into(),
        look: Look::Option(index == selected),
        place: Some(index),
    });
}

/// Draws the level picker, in which a press puts a level in the user's set or takes it out.
pub fn picking(ui: &mut Ui) {
    let (set, cards) = (ui.stage.own_set(), ui.stage.cards_to_pick());
    let buttons = vec![vec![("Done", Action::Dismiss, Look::Primary)]];
    Picker { title: "Pick levels", cards: &cards, buttons, if_empty: "" }.draw(ui, |index| {
        let Some(level) = cards[index].level_for_set() else {
            return CardButton { action: Action::Nothing, look: Look::Disabled, place: None };
        };
        let place = set.position(&level);
        CardButton {
            action: SetAction::Edit(SetEdit::Toggle(level)).into(),
            look: Look::Option(place.is_some()),
            place,
        }
    });
}

/// Draws what the player has done in each level of the open set, with a button that copies it.
pub fn result(ui: &mut Ui) {
    let Some(result) = ui.stage.set_result() else {
        return super::levels::draw(ui);
    };
    let (most, button, gap) = (largest_content_size(ui), ui.target(size::ROW), ui.style.sheet.card_gap);
    let (summary, count) = (text::line(text::BODY), result.levels.len());
    let rest = summary + button + space::MEDIUM * 2.0;
    let down = (((most.y - rest + gap) / (RESULT_ROW + gap)) as usize).clamp(1, count);
    let [strip, room] = sheet(ui, "Your result", vec2(RESULT_WIDTH, span_of(down, RESULT_ROW, gap) + rest));
    let [above, room, below] = rows(room, [Fixed(summary), REST, Fixed(button)], space::MEDIUM);
    let style = ui.text_style(Font::Regular, text::BODY);
    ui.label(above, Align2::LEFT_CENTER, &result.summary, style);
    let copy = Action::from(Effect::Copy(result.to_string(), "the result"));
    // The arrow keys go through the pages, and Enter copies on any of them.
    for (index, rect) in pages::lay_out(ui, [strip, room], [1, down], vec![copy.clone(); count]) {
        result_row(ui, rect, &result.levels[index]);
    }
    ui.even_row(below, 0.0, vec![("Copy the result", copy, Look::Offer)]);
}

fn result_row(ui: &mut Ui, rect: Rect, (level, done): &(String, String)) {
    let style = ui.text_style(Font::Bold, text::BODY).within(rect.width());
    let below = ui.text(rect.left_top(), Align2::LEFT_TOP, level, style).bottom();
    let style = ui.quiet_style(Font::Regular, text::SMALL).within(rect.width());
    ui.fitted(pos2(rect.left(), below), Align2::LEFT_TOP, done, style);
}
