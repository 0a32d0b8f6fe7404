//! Turns the page's events into actions.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_window::Window;
use emath::pos2;

use super::{
    address::Address,
    keyboard,
    messages::{Event, NotesButton, Phase, Preferences, TalkPlace},
    storage::{Found, Storage},
    talk::{self, PageTalk},
    uploads::Uploads,
};
use crate::{
    app::{CurrentStage, WindowInput},
    link,
    stage::{
        Action, Arrival, DisplayAction, DocumentAction, FormKind, Host, HostAction, JobRequest, Notice, Overlay,
        Platform, ProgressAction, SiteAddress, SpeakerAction, TalkAction, TextEdit, Theme,
    },
    ui::{
        Button, ControlId, Role,
        input::{InputEvent, Key, Touch, TouchPhase, bindings},
    },
};

/// Handles an event from the page, and returns whether the app used it. If not, the browser does its default action.
pub(super) fn handle(world: &mut World, window: Entity, event: Event) -> bool {
    world.resource_scope(|world, mut current: Mut<CurrentStage>| {
        let current = &mut *current;
        match event {
            Event::Arrived { address, stored, visit, preferences, talk, own_link } => {
                world.resource_mut::<Address>().own_link = own_link;
                let found = world.resource_mut::<Storage>().open(stored, visit);
                world.resource_mut::<Uploads>().restore(&found.settings.recent);
                world.resource_scope(|world, mut page_talk: Mut<PageTalk>| {
                    let mut unpack =
                        |bundle: Option<String>| talk::unpack(&bundle?, &mut world.resource_mut(), current);
                    page_talk.own = unpack(talk.own);
                    // A kept talk is unpacked last, since it may be the page's own one after edits.
                    let kept = unpack(talk.kept);
                    let resumed =
                        talk.place.filter(|place| kept.is_some() || !place.has_file).map(|place| (kept, place));
                    start_visit(
                        &mut world.resource_mut(),
                        &mut page_talk,
                        current,
                        &address,
                        found,
                        resumed,
                        &preferences,
                    );
                });
            }
            Event::Preferences(preferences) => apply_preferences(current, &preferences),
            Event::Resized { width, height, density } => {
                let resolution = &mut world.get_mut::<Window>(window).expect("it is a window").resolution;
                resolution.set_scale_factor(density);
                resolution.set_physical_resolution(width, height);
            }
            Event::Navigated { address } => {
                close_overlay(current);
                world.resource_scope(|world, mut talk: Mut<PageTalk>| {
                    world.resource_mut::<Address>().go_to(&address, &mut talk, current)
                });
            }
            Event::Forgotten { key } => {
                world.resource_mut::<Storage>().note_forgotten(&key, current.stage().document().id())
            }
            Event::ProgressChanged => world.resource_mut::<Storage>().note_progress_changed(),
            Event::BackFromSheet => close_overlay(current),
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
                current.send(DisplayAction::Notify(if is_warning {
                    Notice::warning(text)
                } else {
                    Notice::info(text)
                }));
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

/// Initialises the app's state when the page has loaded, from its URL, the browser's storage and system preferences.
/// `resumed` is the file and the place of the talk that was being given before a reload.
fn start_visit(
    shown: &mut Address,
    talk: &mut PageTalk,
    current: &mut CurrentStage,
    address: &str,
    found: Found,
    resumed: Option<(Option<PathBuf>, TalkPlace)>,
    preferences: &Preferences,
) {
    let Found { settings, progress, edits, problems } = found;
    current.send(HostAction::Set(Host::new(Platform::Browser, SiteAddress::of_page(address), settings)));
    current.send(ProgressAction::Merge(progress));
    apply_preferences(current, preferences);
    let is_bare = Address::fragment(address).is_empty() && shown.own_link.is_none();
    let own = talk.own.clone().filter(|_| is_bare).map(|file| (Some(file), TalkPlace::default()));
    if let Some((file, place)) = resumed.or(own) {
        current.send(DocumentAction::AddDrafts(edits));
        let linked = link::read(&format!("#{}", Address::fragment(address))).ok().map(|linked| linked.scene);
        linked.iter().flat_map(|scene| scene.theme).for_each(|theme| current.send(DisplayAction::SetTheme(theme)));
        talk.give(file.filter(|_| place.has_file || place.timer.is_none()), place, linked, current);
    } else if is_bare {
        current.send(Action::Greet(Arrival::WithNoLevel));
        current.send(DocumentAction::Recovered(edits));
    } else {
        // The edits become drafts without a question. After a reload the link is to one of them, and anyone else who
        // follows a link should not be held up.
        current.send(DocumentAction::AddDrafts(edits));
        shown.go_to(address, talk, current);
        let stage = current.stage();
        let is_level = stage.jobs().to_run().next().is_none();
        if is_level && stage.display().notice().is_none() && stage.documents().drafts().next().is_some() {
            current.send(DisplayAction::Notify(Notice::info("Your unsaved edits are kept under Levels.")));
        }
        if is_level && current.stage().display().problem().is_none() {
            current.send(Action::Greet(Arrival::ByLink));
        }
    }
    current.send(Action::Recall);
    if let Some(notice) = Notice::of_warnings(&problems) {
        current.send(DisplayAction::Notify(notice));
    }
}

/// Closes any open menu, form or question before another URL is opened, because it belongs to the level that is being
/// left. The form that names the level is submitted, so that what was typed is kept.
fn close_overlay(current: &mut CurrentStage) {
    match current.stage().display().overlay() {
        Some(Overlay::Form(form)) if form.kind == FormKind::Describe => current.send(Action::Submit),
        Some(_) => current.send(Action::Nothing.chosen()),
        None => {}
    }
}

fn apply_preferences(current: &mut CurrentStage, preferences: &Preferences) {
    current.send(DisplayAction::SetSystemTheme(if preferences.is_light { Theme::Light } else { Theme::Dark }));
    current.send(HostAction::ReduceMotion(preferences.reduces_motion));
    current.send(HostAction::SetTouch(preferences.is_touch));
}

/// Opens pasted text as a level, and returns true. Returns false while a question or a form other than the paste form
/// is open, so that the text goes into that form's field.
fn paste(current: &mut CurrentStage, text: String) -> bool {
    let opening = Action::from(JobRequest::OpenText(text));
    match current.stage().display().overlay() {
        Some(Overlay::Form(form)) if form.kind == FormKind::Paste => current.send(opening.chosen()),
        Some(overlay) if overlay.needs_answer() => return false,
        _ => current.send(opening),
    }
    true
}

/// Passes a key, pointer or focus event to the window's input handling, and returns whether the app used it.
fn give_to_window(event: Event, input: &mut WindowInput, current: &mut CurrentStage) -> bool {
    let control = |id: &str| -> Option<ControlId> {
        input.controls().hotspots.iter().map(|hotspot| hotspot.id).find(|other| other.number().to_string() == id)
    };
    let (mut is_bound, mut typed) = (false, None);
    let event = match event {
        Event::Key(key) => {
            let press = keyboard::read(key);
            let bound = if press.modifiers.alt {
                None
            } else {
                press.name().and_then(|name| bindings::action_for(&name, current.stage()))
            };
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
        // Away from the maze, Ctrl and the wheel are left to the browser, which zooms the page. In an iframe the wheel
        // alone does not zoom the maze, so that it scrolls the page round it.
        Event::Wheel { notches, is_pinch, is_embedded } => {
            let is_on_picture = input.hovered().is_some_and(|hotspot| hotspot.role == Role::Picture);
            (if is_on_picture { is_pinch || !is_embedded } else { !is_pinch }).then_some(InputEvent::Wheel(notches))
        }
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
    action
        .into_iter()
        .chain(edits.map(|edit| DisplayAction::Type(edit).into()))
        .for_each(|action| current.send(action));
    is_used
}
