//! Asks for a guess at the number of winning boards, with a keypad so that a phone needs no keyboard.

use emath::{Align2, Rect, Vec2, vec2};

use super::{choice_row, sheet};
use crate::{
    stage::{Action, DisplayAction, GuessEdit, Mode, words},
    ui::{
        Hotspot, Ui,
        canvas::{Font, Icon, Style},
        layout::{REST, Share::Fixed, rows, span_of, table},
        style::{line, radius, size, space, text},
        widgets::Look,
    },
};

const QUESTION: &str = "How many winning boards can Bessie end on? Guess, or skip.";
const CARD: Vec2 = vec2(640.0, 380.0);
/// The number of keys in each of the keypad's two rows: five digits, and then the guess or the key that erases.
const KEYS_IN_ROW: usize = 6;

/// Draws a card with the question and the keypad.
pub fn card(ui: &mut Ui) {
    let [_, room] = sheet(ui, "Your guess", CARD);
    let [question, button] = rows(room, [REST, Fixed(ui.target(size::ROW))], space::MEDIUM);
    question_and_keypad(ui, question);
    let (label, action) = match ui.stage.moment() {
        Some(moment) if moment.beat() == &moment.story.beats[0] && ui.stage.mode() == Mode::Watch => {
            ("Show me", Action::WatchTheSearch.chosen())
        }
        _ => ("Done", Action::Dismiss),
    };
    choice_row(ui, button, vec![(label, action, Look::Offer)]);
}

/// Draws the question above the keypad, in the middle of `room`.
pub fn question_and_keypad(ui: &mut Ui, room: Rect) {
    let key = ((room.width() + space::SMALL) / KEYS_IN_ROW as f32 - space::SMALL).min(room.height() * 0.22);
    let keypad = span_of(2, ui.target(key), space::SMALL);
    let lines = if room.height() - keypad > text::line(text::TITLE) * 5.0 { 3 } else { 2 };
    let size = ((room.height() - keypad - space::MEDIUM) / text::line(lines as f32)).min(text::TITLE * 1.25);
    let style = Style::new(Font::Bold, size, ui.palette.text).wrapped(room.width(), lines).centred();
    let style = ui.shrunk(QUESTION, style, text::SMALL);
    let words = ui.measure(QUESTION, style).y;
    let [_, above, _, below, _] = rows(room, [REST, Fixed(words), REST, Fixed(keypad), REST], 0.0);
    ui.text(above.center(), Align2::CENTER_CENTER, QUESTION, style);

    let places = table(below, KEYS_IN_ROW, 2, space::SMALL);
    let digit_places = places.chunks(KEYS_IN_ROW).flat_map(|row| &row[..KEYS_IN_ROW - 1]);
    for (digit, &place) in (1..=10).map(|digit| digit % 10).zip(digit_places) {
        let press = DisplayAction::EditGuess(GuessEdit::Digit(digit));
        ui.text_button(Hotspot::button(&digit.to_string(), place, press), Look::Primary);
    }
    let (guess, palette, field) = (ui.stage.display().guess(), ui.palette, places[KEYS_IN_ROW - 1]);
    ui.stroke(field, radius::CONTROL, line::THICK, palette.win);
    let style = Style::new(Font::Bold, field.height() * 0.5, palette.win);
    let (typed, style) = (guess.map_or("?".to_owned(), words::grouped), style.within(field.width() - space::SMALL));
    let style = ui.shrunk(&typed, style, text::SMALL);
    ui.text(field.center(), Align2::CENTER_CENTER, &typed, style);
    let erase = Hotspot::button("Erase", places[KEYS_IN_ROW * 2 - 1], DisplayAction::EditGuess(GuessEdit::Erase));
    ui.icon_button(erase, Icon::Undo, Look::raised_if(guess.is_some()));
}
