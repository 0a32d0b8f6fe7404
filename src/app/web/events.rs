//! What the page reports becomes actions.

use bevy::prelude::*;
use emath::pos2;

use super::{
    address::Address,
    keyboard,
    messages::{Event, NotesButton, Phase, Preferences},
    storage::{Found, Storage},
    uploads::Uploads,
};
use crate::{
    app::{CurrentStage, WindowInput},
    stage::{
        Action, Arrival, DocumentAction, FormKind, Host, HostAction, JobRequest, Notice, Overlay, Platform,
        SpeakerAction, TalkAction, TextEdit, Theme, ViewAction,
    },
    ui::{
        Button, ControlId, Role,
        input::{InputEvent, Key, Touch, TouchPhase, bindings},
    },
};

/// Says whether the app has a use for the event. If not, the browser does with it what it would.
pub(super) fn handle(world: &mut World, window: Entity, event: Event) -> bool {
    world.resource_scope(|world, mut current: Mut<CurrentStage>| {
        let current = &mut *current;
        match event {
            Event::Arrived { address, stored, visit, preferences } => {
                let found = world.resource_mut::<Storage>().open(stored, visit);
                world.resource_mut::<Uploads>().restore(&found.settings.recent);
                arrive(&mut world.resource_mut(), current, &address, found, &preferences);
            }
            Event::Preferences(preferences) => prefer(current, &preferences),
            Event::Resized { width, height, density } => {
                let resolution = &mut world.get_mut::<Window>(window).expect("it is a window").resolution;
                resolution.set_scale_factor(density);
                resolution.set_physical_resolution(width, height);
            }
            Event::Navigated { address } => {
                close_overlay(current);
                world.resource_mut::<Address>().go_to(&address, current);
            }
            Event::Forgotten { key } => {
                world.resource_mut::<Storage>().note_forgotten(&key, current.stage().document().id())
            }
            Event::Pasted { text } => return paste(current, text),
            Event::Notes { button } => current.send(match button {
                NotesButton::Back => TalkAction::Back.into(),
                NotesButton::Next => TalkAction::Next.into(),
                NotesButton::Blank => TalkAction::ToggleBlank.into(),
                NotesButton::ToggleTimer => SpeakerAction::ToggleTimer.into(),
                NotesButton::ResetTimer => SpeakerAction::ResetTimer.into(),
                NotesButton::Close => SpeakerAction::ShowPresenter(false).into(),
                NotesButton::Nothing => Action::Nothing,
            }),
            Event::PasteRefused => current.send(Action::OpenForm(FormKind::Paste)),
            Event::Uploaded => current.send(JobRequest::Open(world.resource_mut::<Uploads>().take_batch())),
            Event::Notify { text, is_warning } => {
                current.send(ViewAction::Notify(if is_warning { Notice::warning(text) } else { Notice::info(text) }));
            }
            event => {
                return give_to_window(
                    event,
                    &mut world.get_mut::<WindowInput>(window).expect("it is a window"),
                    current,
                );
            }
        }
        true
    })
}

fn arrive(shown: &mut Address, current: &mut CurrentStage, address: &str, found: Found, preferences: &Preferences) {
    let Found { settings, edits, problems } = found;
    current.send(HostAction::Set(Host::new(Platform::Browser, address.parse().ok(), settings)));
    prefer(current, preferences);
    if Address::fragment(address).is_empty() {
        current.send(Action::Greet(Arrival::WithNoLevel));
        current.send(DocumentAction::Recovered(edits));
    } else {
        // After a reload the link is to one of them. Whoever comes by a link should not be held up by a question.
        current.send(DocumentAction::AddDrafts(edits));
        shown.go_to(address, current);
        let stage = current.stage();
        let is_level = stage.jobs().to_run().next().is_none();
        if is_level && stage.view().notice().is_none() && stage.documents().drafts().next().is_some() {
            current.send(ViewAction::Notify(Notice::info("Your unsaved edits are kept under Levels.")));
        }
        if is_level && current.stage().view().problem().is_none() {
            current.send(Action::Greet(Arrival::ByLink));
        }
    }
    current.send(Action::Recall);
    if let Some(notice) = Notice::of_warnings(&problems) {
        current.send(ViewAction::Notify(notice));
    }
}

/// It is about the level that is being left. A name that has been typed for that is kept.
fn close_overlay(current: &mut CurrentStage) {
    match current.stage().view().overlay() {
        Some(Overlay::Form(form)) if form.kind == FormKind::Describe => current.send(Action::Submit),
        Some(_) => current.send(Action::Nothing.chosen()),
        None => {}
    }
}

fn prefer(current: &mut CurrentStage, preferences: &Preferences) {
    current.send(ViewAction::SetSystemTheme(if preferences.is_light { Theme::Light } else { Theme::Dark }));
    current.send(HostAction::ReduceMotion(preferences.reduces_motion));
    current.send(HostAction::SetTouch(preferences.is_touch));
}

/// Any other form's field takes its own text.
fn paste(current: &mut CurrentStage, text: String) -> bool {
    let opening = Action::from(JobRequest::OpenText(text));
    match current.stage().view().overlay() {
        Some(Overlay::Form(form)) if form.kind == FormKind::Paste => current.send(opening.chosen()),
        Some(overlay) if overlay.needs_answer() => return false,
        _ => current.send(opening),
    }
    true
}

fn give_to_window(event: Event, input: &mut WindowInput, current: &mut CurrentStage) -> bool {
    let control = |id: &str| -> Option<ControlId> {
        input.controls().hotspots.iter().map(|hotspot| hotspot.id).find(|other| other.number().to_string() == id)
    };
    let (mut is_bound, mut typed) = (false, None);
    let event = match event {
        Event::Key(key) => {
            let press = keyboard::read(key);
            let bound = press
                .name()
                .filter(|_| !press.modifiers.alt)
                .and_then(|name| bindings::action_for(&name, current.stage()));
            is_bound = bound.is_some();
            // The page's own focus follows Tab, and a paste comes as an event of its own.
            (press.key != Key::Tab && bound != Some(JobRequest::Paste.into())).then_some(InputEvent::Key(press))
        }
        Event::PointerMoved { x, y } => Some(InputEvent::PointerMoved(pos2(x, y))),
        Event::PointerLeft => Some(InputEvent::PointerLeft),
        Event::Pressed { button: 0 } => Some(InputEvent::Pressed(Button::Primary)),
        Event::Pressed { button: 1 } => Some(InputEvent::Pressed(Button::Middle)),
        Event::Pressed { .. } => Some(InputEvent::Pressed(Button::Other)),
        Event::Released => Some(InputEvent::Released),
        // Off the maze, Ctrl and the wheel zoom the page.
        Event::Wheel { notches, is_pinch } => (!is_pinch
            || input.hovered().is_some_and(|hotspot| hotspot.role == Role::Picture))
        .then_some(InputEvent::Wheel(notches)),
        Event::Touch { finger, phase, x, y } => {
            let phase = match phase {
                Phase::Began => TouchPhase::Began,
                Phase::Moved => TouchPhase::Moved,
                Phase::Ended => TouchPhase::Ended,
                Phase::Cancelled => TouchPhase::Cancelled,
            };
            Some(InputEvent::Touch(Touch { finger: finger.cast_unsigned(), phase, at: pos2(x, y) }))
        }
        Event::Focused { id } => control(&id).map(InputEvent::Focus),
        Event::Activated { id } => control(&id).map(InputEvent::Activate),
        Event::Typed { id, text } => {
            typed = Some(text);
            control(&id).map(InputEvent::Focus)
        }
        _ => None,
    };
    let Some(event) = event else {
        return false;
    };
    let action = input.handle(event, current.stage());
    let is_used = is_bound || action.is_some();
    let edits = typed.into_iter().flat_map(|text| [TextEdit::SelectAll, TextEdit::Insert(text)]);
    action.into_iter().chain(edits.map(|edit| ViewAction::Type(edit).into())).for_each(|action| current.send(action));
    is_used
}
