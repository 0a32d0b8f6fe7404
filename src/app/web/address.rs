//! The address follows what is on show, and what is on show follows the address.

use bevy::prelude::*;

use super::{messages::Command, report::Outbox};
use crate::{
    app::{CurrentStage, Phase},
    link::{self, Linked},
    stage::{DocumentId, JobRequest, Notice, Scene, Stage, ViewAction},
};

/// What an entry of the history stands for. Back goes to the one before.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    Document(DocumentId),
    Talk,
}

/// What the address was last made to say. There is none while it stands as it was typed.
#[derive(Resource, Default)]
pub(super) struct Address(Option<(Entry, Scene)>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Address>().add_systems(Update, follow.in_set(Phase::Follow));
}

impl Address {
    pub(super) fn fragment(address: &str) -> &str {
        address.split_once('#').map_or("", |(_, fragment)| fragment)
    }

    pub(super) fn go_to(&mut self, address: &str, current: &mut CurrentStage) {
        self.0 = None;
        match link::read(&format!("#{}", Self::fragment(address))) {
            Ok(Linked { scene, warnings }) => {
                current.send(ViewAction::SetProblem(None));
                current.send(scene);
                Notice::of_warnings(&warnings).into_iter().for_each(|notice| current.send(ViewAction::Notify(notice)));
            }
            Err(error) => current.send(ViewAction::SetProblem(Some(link::explain(&error)))),
        }
    }
}

fn entry(stage: &Stage) -> Entry {
    if stage.presenting().place().is_some() { Entry::Talk } else { Entry::Document(stage.document().id()) }
}

fn follow(current: Res<CurrentStage>, mut address: ResMut<Address>, mut outbox: ResMut<Outbox>) {
    let stage = current.stage();
    // A link to the talk has not arrived until the talk is ready.
    if stage.jobs().to_run().any(|job| matches!(job.request, JobRequest::GiveBuiltInTalk(_))) {
        return;
    }
    let (entry, scene) = (entry(stage), stage.scene());
    if let Some(before) = address.0.as_ref().filter(|before| before.0 != entry || before.1 != scene) {
        outbox.push(Command::SetAddress { fragment: link::write(&scene, None), is_new: before.0 != entry });
    }
    address.0 = Some((entry, scene));
}
