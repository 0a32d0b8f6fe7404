//! Builds the report that the page gets after each update: the commands to carry out, and the picture's text and
//! controls.

use bevy::prelude::*;
use bevy_window::RequestRedraw;

use super::{
    jobs,
    messages::{Command, Item, Report, TalkPlace, TimedNotes},
    talk::PageTalk,
};
use crate::{
    app::{CurrentStage, Phase, WindowCanvas, WindowInput},
    stage::{Effect, Mode, Overlay, Theme, words},
    talk::Bundle,
    ui::{self, OutlineItem, Role},
};

/// The commands that will go to the page in the next report.
#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct Outbox(Vec<Command>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Outbox>().add_systems(Update, pass_on_effects.in_set(Phase::Effects));
}

fn pass_on_effects(mut current: ResMut<CurrentStage>, mut outbox: ResMut<Outbox>) {
    let talk = current.stage().presenting().place().map(|place| place.talk.clone());
    outbox.extend(current.take_effects().into_iter().filter_map(|(effect, _)| match effect {
        Effect::Copy(text, what) => Some(Command::Copy { text, what }),
        Effect::Screenshot => Some(Command::Screenshot),
        Effect::ToggleFullScreen => Some(Command::ToggleFullScreen),
        Effect::DownloadTalkPage => talk.as_ref().map(|talk| Command::DownloadPage {
            name: words::file_name(&talk.file.clone().unwrap_or("talk".into()).with_extension("html")),
            content: "talk",
            text: Bundle::pack(talk),
        }),
        // Only the user can close or move a tab, and no control in the page asks for these.
        Effect::Quit | Effect::SwapScreens => None,
    }));
}

/// Returns the report for the update that has just run, and empties the queue of commands.
pub(super) fn take(world: &mut World, window: Entity) -> Report {
    let commands = std::mem::take(&mut **world.resource_mut::<Outbox>());
    let wants_frame = world.resource_mut::<Messages<RequestRedraw>>().drain().count() > 0;
    let stage = world.resource::<CurrentStage>().stage();
    let (canvas, input) = world.entity(window).components::<(&WindowCanvas, &WindowInput)>();
    let speaker = stage.presenting().speaker();
    let cursor = match input.is_on_button() {
        _ if !input.shows_cursor(stage) => "none",
        true => "pointer",
        false => "default",
    };
    Report {
        commands,
        outline: ui::outline(stage, canvas, input).into_iter().map(item).collect(),
        title: stage.window_title(),
        is_light: stage.display().theme() == Theme::Light,
        cursor,
        scale: canvas.scale,
        has_unsaved_edits: !stage.unsaved().is_empty(),
        // The rules open unasked, so Back from them still leaves the page.
        has_sheet: stage.host().is_touch()
            && !matches!(stage.display().overlay(), None | Some(Overlay::Introduction(_) | Overlay::Rules(_))),
        takes_swipes: stage.mode() != Mode::Watch,
        talk: TalkPlace::on(stage),
        is_preparing_talk: world.resource::<PageTalk>().is_preparing(stage),
        notes: stage.presenting().has_presenter().then(|| stage.notes()).flatten().map(|notes| TimedNotes {
            notes,
            timer: words::timed(speaker.elapsed()),
            is_timing: speaker.is_timing(),
            lateness: stage.lateness(),
        }),
        wants_frame,
        has_work: jobs::has_work(stage),
    }
}

fn item(OutlineItem { id, role, name, rect, is_enabled, has_focus, is_announced }: OutlineItem) -> Item {
    let (role, value) = match role {
        Role::Button | Role::ScrollBar => ("button", None),
        Role::Picture => ("picture", None),
        Role::Toggle(is_on) => ("button", Some(is_on.to_string())),
        Role::TextField(text) => ("field", Some(text)),
        Role::Slider(value) => ("slider", Some(value)),
        Role::Text | Role::Backdrop => ("text", None),
    };
    let rect = [rect.left(), rect.top(), rect.width(), rect.height()].map(f32::round);
    Item { id: id.number().to_string(), role, name, value, rect, is_enabled, has_focus, is_announced }
}
