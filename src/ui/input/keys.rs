//! Decides what a key press does. An open overlay, such as a form, gets the key before the table of bindings does.

use super::{KeyPress, bindings};
use crate::{
    puzzle::{Mark, Square, Step},
    stage::{
        Action, BeatCommand, CameraAction, DisplayAction, Edit, Effect, GuessEdit, JobRequest, Overlay, Stage,
        TalkAction, TextEdit, Transport, WatchAction, WhyNotEdit,
    },
    ui::Controls,
};

/// Returns the action for a key press, or `None` if the key does nothing at the moment.
pub(super) fn route(press: &KeyPress, stage: &Stage, controls: &Controls) -> Option<Action> {
    let (key, modifiers) = (press.name().unwrap_or_default(), press.modifiers);
    let bound = bindings::action_for(&key, stage)
        .or_else(|| bindings::action_for(&press.name_on_us_keyboard()?, stage))
        .filter(|action| !modifiers.alt && (!press.is_repeat || repeats(action)));
    let Some(overlay) = stage.display().overlay() else {
        return bound;
    };
    // Holding the Enter that opened an overlay must not also confirm it.
    if press.is_repeat && key == "Enter" {
        return None;
    }
    let own = match overlay {
        Overlay::Form(form) => in_form(
            &key,
            if !modifiers.ctrl || modifiers.alt { press.text.as_deref() } else { None },
            stage.display().highlighted(),
            form.fields.len(),
        ),
        Overlay::Guess => on_keypad(&key).or_else(|| in_choice_list(&key, stage.display().highlighted(), controls)),
        Overlay::Introduction(introduction) if introduction.is_asking() && on_keypad(&key).is_some() => on_keypad(&key),
        Overlay::Beats => in_beat_list(&key, stage, controls.choice_columns),
        Overlay::WhyNot(..) => in_why_not(&key, stage.display().highlighted())
            .or_else(|| if key == "Enter" { controls.choices.first().cloned() } else { None }),
        _ => in_choice_list(&key, stage.display().highlighted(), controls),
    };
    // While an overlay is open, only the bindings that do not disturb it still work.
    own.or(bound.filter(|action| match action {
        Action::Dismiss
        | Action::Request(Effect::Screenshot | Effect::ToggleFullScreen | Effect::Quit)
        | Action::Display(DisplayAction::ScaleText(_)) => true,
        Action::Share
        | Action::Display(DisplayAction::ToggleOverlay(_))
        | Action::Display(DisplayAction::ToggleTheme)
        | Action::Talk(TalkAction::Next | TalkAction::Back | TalkAction::Resume) => !overlay.needs_answer(),
        _ => false,
    }))
}

/// Returns whether holding a key down repeats `action`. Steps of a talk do not repeat, so that a held button on a
/// remote does not race through it.
fn repeats(action: &Action) -> bool {
    match action {
        Action::Watch(WatchAction::Transport(transport)) => *transport != Transport::Toggle,
        Action::Camera(CameraAction::Zoom(_))
        | Action::Camera(CameraAction::Pan(_))
        | Action::Display(DisplayAction::ScaleText(_))
        | Action::SelectBy(_)
        | Action::MoveCursor(_)
        | Action::Play(_) => true,
        Action::Edit(edit) => matches!(edit, Edit::Undo | Edit::Redo | Edit::Resize(_)),
        _ => false,
    }
}

/// Returns the action for a key in a form that has `fields` fields, of which number `focus` is being edited.
fn in_form(key: &str, text: Option<&str>, focus: usize, fields: usize) -> Option<Action> {
    let edit = match key {
        "Enter" => return Some(Action::Submit),
        "Down" => return Some(Action::Display(DisplayAction::Highlight((focus + 1) % fields))),
        "Up" => return Some(Action::Display(DisplayAction::Highlight((focus + fields - 1) % fields))),
        "Ctrl+V" => return Some(JobRequest::PasteText.into()),
        "Ctrl+A" => TextEdit::SelectAll,
        "Backspace" | "Shift+Backspace" => TextEdit::Backspace,
        "Delete" => TextEdit::Delete,
        "Left" => TextEdit::Left,
        "Right" => TextEdit::Right,
        "Home" => TextEdit::Home,
        "End" => TextEdit::End,
        _ => TextEdit::Insert(text.filter(|text| !text.chars().any(char::is_control))?.to_owned()),
    };
    Some(Action::Display(DisplayAction::Type(edit)))
}

/// Returns the action for a key in the "Why not this board?" dialog, where the user types in a 3×3 board. `focus` is
/// the index of the highlighted square.
fn in_why_not(key: &str, focus: usize) -> Option<Action> {
    let edit = match key {
        "M" => WhyNotEdit::Write(Some(Mark::M)),
        "O" | "0" => WhyNotEdit::Write(Some(Mark::O)),
        "." | "-" => WhyNotEdit::Write(None),
        "Space" => WhyNotEdit::Cycle(Square::all().nth(focus.min(8))?),
        "Backspace" => WhyNotEdit::Erase,
        "Delete" => WhyNotEdit::Clear,
        _ => return moved_focus(key, focus.min(8), 9, 3).map(|index| Action::Display(DisplayAction::Highlight(index))),
    };
    Some(Action::Display(DisplayAction::EditWhyNot(edit)))
}

/// Returns the action for a key in the menu that lists a talk's steps (beats). The menu may be drawn in a different
/// window from the one that got the key, so this uses only its number of columns and not its controls.
fn in_beat_list(key: &str, stage: &Stage, columns: usize) -> Option<Action> {
    let (place, focus) = (stage.presenting().place()?, stage.display().highlighted());
    let command = match key {
        "E" => Some(BeatCommand::ToggleEditing),
        _ if !stage.presenting().is_editing() => None,
        "Shift+Left" => Some(BeatCommand::MoveEarlier),
        "Shift+Right" => Some(BeatCommand::MoveLater),
        "F2" | "C" => Some(BeatCommand::AskForCaption),
        "D" => Some(BeatCommand::Duplicate),
        "Delete" => Some(BeatCommand::Delete),
        "Ctrl+Z" => Some(BeatCommand::Undo),
        _ => None,
    };
    Some(match key {
        _ if let Some(command) = command => TalkAction::Edit(command).into(),
        "Enter" if place.typed.is_some() => TalkAction::Enter.into(),
        "Backspace" if place.typed.is_some() => TalkAction::Backspace.into(),
        "Enter" | "Space" => TalkAction::JumpTo(focus).into(),
        _ if let Ok(digit) = key.parse() => TalkAction::Digit(digit).into(),
        _ => DisplayAction::Highlight(moved_focus(key, focus, place.talk.beats.len(), columns)?).into(),
    })
}

/// Returns the action for a key that types a guess, or `None` if it is not such a key.
fn on_keypad(key: &str) -> Option<Action> {
    let edit = if key == "Backspace" { GuessEdit::Erase } else { GuessEdit::Digit(key.parse().ok()?) };
    Some(DisplayAction::EditGuess(edit).into())
}

fn in_choice_list(key: &str, focus: usize, controls: &Controls) -> Option<Action> {
    match key {
        "Enter" | "Space" => controls.choices.get(focus).cloned(),
        _ if controls.has_grouped_choices
            && let Some((_, step)) = bindings::ARROWS.into_iter().zip(Step::ALL).find(|&(arrow, _)| arrow == key) =>
        {
            Some(DisplayAction::Highlight(controls.choice_beside(focus, step).unwrap_or(focus)).into())
        }
        _ => moved_focus(key, focus, controls.choices.len(), controls.choice_columns)
            .map(|index| Action::Display(DisplayAction::Highlight(index))),
    }
}

/// Returns the index that an arrow key, Home or End moves `focus` to, among `count` items in rows of `columns`. Returns
/// `None` for any other key, or if there are no items.
fn moved_focus(key: &str, focus: usize, count: usize, columns: usize) -> Option<usize> {
    let last = count.checked_sub(1)?;
    Some(match key {
        "Right" => (focus + 1) % count,
        "Left" => (focus + last) % count,
        "Down" => (focus + columns).min(last),
        "Up" => focus.checked_sub(columns).unwrap_or(focus),
        "Home" => 0,
        "End" => last,
        _ => return None,
    })
}
