//! Keeps the page's address and the scene on show in step, whichever of them changes.

use bevy::prelude::*;

use super::{
    messages::{Command, TalkPlace},
    report::Outbox,
    talk::PageTalk,
};
use crate::{
    app::{CurrentStage, Phase},
    link::{self, Linked},
    stage::{DisplayAction, DocumentId, Notice, Scene, Stage, Subject},
};

/// What an entry in the browser's history stands for. Opening another level, or starting or ending a talk, adds one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum HistoryEntry {
    Document(DocumentId),
    Talk,
}

/// What the page's URL currently stands for: a history entry, and the level and view options that it links to. It is
/// `None` from when the user navigates to a URL until the app shows what that URL links to.
#[derive(Resource, Default)]
pub(super) struct Address(Option<(HistoryEntry, Scene)>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Address>().add_systems(Update, update_address.in_set(Phase::Follow));
}

impl Address {
    pub(super) fn fragment(address: &str) -> &str {
        address.split_once('#').map_or("", |(_, fragment)| fragment)
    }

    /// Shows the level or talk that the URL `address` links to, or else a message that says what is wrong with the
    /// link.
    pub(super) fn go_to(&mut self, address: &str, talk: &mut PageTalk, current: &mut CurrentStage) {
        self.0 = None;
        let fragment = format!("#{}", Self::fragment(address));
        match link::read(&fragment) {
            Ok(Linked { scene: Scene { subject: Subject::Talk(beat), theme, .. }, .. }) if talk.own.is_some() => {
                theme.into_iter().for_each(|theme| current.send(DisplayAction::SetTheme(theme)));
                talk.give(talk.own.clone(), TalkPlace { beat, ..TalkPlace::default() }, None, current);
            }
            Ok(Linked { mut scene, warnings }) => {
                if link::names_nothing(&fragment) {
                    scene.searches = Scene::opening().searches;
                }
                current.send(DisplayAction::SetProblem(None));
                current.send(scene);
                Notice::of_warnings(&warnings)
                    .into_iter()
                    .for_each(|notice| current.send(DisplayAction::Notify(notice)));
            }
            Err(error) => current.send(DisplayAction::SetProblem(Some(link::explain(&error)))),
        }
    }
}

fn entry(stage: &Stage) -> HistoryEntry {
    if stage.presenting().place().is_some() {
        HistoryEntry::Talk
    } else {
        HistoryEntry::Document(stage.document().id())
    }
}

fn update_address(
    current: Res<CurrentStage>,
    talk: Res<PageTalk>,
    mut address: ResMut<Address>,
    mut outbox: ResMut<Outbox>,
) {
    let stage = current.stage();
    // The address must not be rewritten while the talk that it links to is still being compiled.
    if talk.is_preparing(stage) {
        return;
    }
    let (entry, mut scene) = (entry(stage), stage.scene());
    if let Some(place) = stage.presenting().place().filter(|place| place.is_on_script && place.talk.file == talk.own) {
        scene = Scene { theme: scene.theme, ..Scene::of(Subject::Talk(place.beat)) };
    }
    if let Some(before) = address.0.as_ref().filter(|before| before.0 != entry || before.1 != scene) {
        outbox.push(Command::SetAddress { fragment: link::write(&scene, None), is_new: before.0 != entry });
    }
    address.0 = Some((entry, scene));
}
