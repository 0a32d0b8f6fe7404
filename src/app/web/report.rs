//! What the page is told after each update: what to do, and the picture's words and controls.

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    jobs,
    messages::{Command, Item, Report, TimedNotes},
};
use crate::{
    app::{CurrentStage, Phase, WindowCanvas, WindowInput},
    stage::{Effect, Theme, words},
    ui::{self, OutlineItem, Role},
};

#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct Outbox(Vec<Command>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Outbox>().add_systems(Update, pass_on_effects.in_set(Phase::Effects));
}

fn pass_on_effects(mut current: ResMut<CurrentStage>, mut outbox: ResMut<Outbox>) {
    outbox.extend(current.take_effects().into_iter().filter_map(|(effect, _)| match effect {
        Effect::Copy(text, what) => Some(Command::Copy { text, what }),
        Effect::Screenshot => Some(Command::Screenshot),
        Effect::ToggleFullScreen => Some(Command::ToggleFullScreen),
        // A tab is the user's to close or to move, and nothing offers to.
        Effect::Quit | Effect::SwapScreens => None,
    }));
}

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
        is_light: stage.view().theme() == Theme::Light,
        cursor,
        scale: canvas.scale,
        has_unsaved_edits: !stage.unsaved().is_empty(),
        is_talking: stage.presenting().place().is_some(),
        notes: stage.presenting().has_presenter().then(|| stage.notes()).flatten().map(|notes| TimedNotes {
            notes,
            timer: words::timed(speaker.elapsed()),
            is_timing: speaker.is_timing(),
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
