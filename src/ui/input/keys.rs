//! Who gets a key: a text field, then an open overlay, then the mode, then the table.

use super::{KeyPress, bindings};
use crate::{
    puzzle::{Mark, Square},
    stage::{
        Action, CameraAction, Edit, Effect, JobRequest, Overlay, Stage, TalkAction, TextEdit, Transport, ViewAction,
        WatchAction, WhyNotEdit,
    },
    ui::Controls,
};

pub(super) fn route(press: &KeyPress, stage: &Stage, controls: &Controls) -> Option<Action> {
    let (key, modifiers) = (press.name().unwrap_or_default(), press.modifiers);
    let bound = bindings::action_for(&key, stage)
        .or_else(|| bindings::action_for(&press.name_of_place()?, stage))
        .filter(|action| !modifiers.alt && (!press.is_repeat || repeats(action)));
    let Some(overlay) = stage.view().overlay() else {
        return bound;
    };
    // The Enter that opened it would answer it too.
    if press.is_repeat && key == "Enter" {
        return None;
    }
    let own = match overlay {
        Overlay::Form(form) => in_form(
            &key,
            press.text.as_deref().filter(|_| !modifiers.ctrl || modifiers.alt),
            stage.view().highlighted(),
            form.fields.len(),
        ),
        Overlay::Beats => among_beats(&key, stage, controls.choice_columns),
        Overlay::WhyNot(..) => in_why_not(&key, stage.view().highlighted())
            .or_else(|| controls.choices.first().filter(|_| key == "Enter").cloned()),
        _ => among_choices(&key, stage.view().highlighted(), controls),
    };
    // Only what does not disturb the overlay gets past it.
    own.or(bound.filter(|action| match action {
        Action::Dismiss
        | Action::Request(Effect::Screenshot | Effect::ToggleFullScreen | Effect::Quit)
        | Action::View(ViewAction::ScaleText(_)) => true,
        Action::Share
        | Action::View(ViewAction::ToggleOverlay(_))
        | Action::View(ViewAction::ToggleTheme)
        | Action::Talk(TalkAction::Next | TalkAction::Back | TalkAction::Resume) => !overlay.needs_answer(),
        _ => false,
    }))
}

/// Whether holding the key down does it again. A held clicker button must not run through the talk.
fn repeats(action: &Action) -> bool {
    match action {
        Action::Watch(WatchAction::Transport(transport)) => *transport != Transport::Toggle,
        Action::Camera(CameraAction::Zoom(_))
        | Action::Camera(CameraAction::Pan(_))
        | Action::View(ViewAction::ScaleText(_))
        | Action::SelectBy(_)
        | Action::MoveCursor(_)
        | Action::Play(_) => true,
        Action::Edit(edit) => matches!(edit, Edit::Undo | Edit::Redo | Edit::Resize(_)),
        _ => false,
    }
}

fn in_form(key: &str, text: Option<&str>, focus: usize, fields: usize) -> Option<Action> {
    let edit = match key {
        "Enter" => return Some(Action::Submit),
        "Down" => return Some(Action::View(ViewAction::Highlight((focus + 1) % fields))),
        "Up" => return Some(Action::View(ViewAction::Highlight((focus + fields - 1) % fields))),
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
    Some(Action::View(ViewAction::Type(edit)))
}

fn in_why_not(key: &str, focus: usize) -> Option<Action> {
    let edit = match key {
        "M" => WhyNotEdit::Write(Some(Mark::M)),
        "O" | "0" => WhyNotEdit::Write(Some(Mark::O)),
        "." | "-" => WhyNotEdit::Write(None),
        "Space" => WhyNotEdit::Cycle(Square::all().nth(focus.min(8))?),
        "Backspace" => WhyNotEdit::Erase,
        "Delete" => WhyNotEdit::Clear,
        _ => return moved(key, focus.min(8), 9, 3).map(|index| Action::View(ViewAction::Highlight(index))),
    };
    Some(Action::View(ViewAction::EditWhyNot(edit)))
}

/// The list may be in another window than the key, so this asks nothing of the picture but its columns.
fn among_beats(key: &str, stage: &Stage, columns: usize) -> Option<Action> {
    let (place, focus) = (stage.presenting().place()?, stage.view().highlighted());
    Some(match key {
        "Enter" if place.typed.is_some() => TalkAction::Enter.into(),
        "Backspace" if place.typed.is_some() => TalkAction::Backspace.into(),
        "Enter" | "Space" => TalkAction::JumpTo(focus).into(),
        _ if let Ok(digit) = key.parse() => TalkAction::Digit(digit).into(),
        _ => ViewAction::Highlight(moved(key, focus, place.talk.beats.len(), columns)?).into(),
    })
}

fn among_choices(key: &str, focus: usize, controls: &Controls) -> Option<Action> {
    match key {
        "Enter" | "Space" => controls.choices.get(focus).cloned(),
        _ => moved(key, focus, controls.choices.len(), controls.choice_columns)
            .map(|index| Action::View(ViewAction::Highlight(index))),
    }
}

/// Where a key moves the focus among things that stand in rows.
fn moved(key: &str, focus: usize, count: usize, columns: usize) -> Option<usize> {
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
