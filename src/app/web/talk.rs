//! Keeps a talk through a reload of the page, and starts the talk that a one-file page holds.

use std::{path::PathBuf, sync::Arc, time::Duration};

use bevy::prelude::*;

use super::{
    messages::{Command, TalkPlace},
    report::Outbox,
    uploads::Uploads,
};
use crate::{
    app::{CurrentStage, Phase},
    stage::{DisplayAction, JobRequest, Scene, SpeakerAction, Stage, Talk, TalkAction},
    talk::Bundle,
};

#[derive(Resource, Default)]
pub(super) struct PageTalk {
    /// The file of the talk that is inside this page, for which the address `#talk` then stands.
    pub(super) own: Option<PathBuf>,
    /// The place to go to once the talk that is being compiled has begun, and the scene to explore from there.
    resuming: Option<(TalkPlace, Option<Scene>)>,
    /// The talk that the page has last been asked to keep.
    kept: Option<Arc<Talk>>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PageTalk>().add_systems(Update, (resume.in_set(Phase::Results), keep.in_set(Phase::Follow)));
}

/// Returns whether a talk, or something else, is being opened.
fn is_opening(stage: &Stage) -> bool {
    stage.jobs().to_run().any(|job| job.request.is_opening())
}

/// Puts the files of the packed talk `bundle` among `uploads`, and returns the talk's path. Shows an error and returns
/// `None` if the bundle is damaged.
pub(super) fn unpack(bundle: &str, uploads: &mut Uploads, current: &mut CurrentStage) -> Option<PathBuf> {
    let Some(bundle) = Bundle::unpack(bundle) else {
        current
            .send(DisplayAction::SetProblem(Some("The talk in this page is damaged. Copy the file again.".to_owned())));
        return None;
    };
    bundle.files().for_each(|(path, bytes)| uploads.keep_named(path, bytes));
    Some(bundle.name.into())
}

impl PageTalk {
    /// Gives the talk in `file`, or else the built-in one, from `place`. `explored` is on show if that is off the script.
    pub(super) fn give(
        &mut self,
        file: Option<PathBuf>,
        place: TalkPlace,
        explored: Option<Scene>,
        current: &mut CurrentStage,
    ) {
        current.send(file.map_or(JobRequest::GiveBuiltInTalk(place.beat), JobRequest::Open));
        self.resuming = Some((place, explored));
    }

    /// Returns whether a talk is about to come on show, so that what is on show now should not be seen or stored.
    pub(super) fn is_preparing(&self, stage: &Stage) -> bool {
        self.resuming.is_some()
            || stage.jobs().to_run().any(|job| matches!(job.request, JobRequest::GiveBuiltInTalk(_)))
    }
}

impl TalkPlace {
    /// Returns the speaker's place in the talk that `stage` is giving, if it is giving one.
    pub(super) fn on(stage: &Stage) -> Option<Self> {
        let (place, speaker) = (stage.presenting().place()?, stage.presenting().speaker());
        Some(Self {
            beat: place.beat,
            has_file: place.talk.file.is_some(),
            is_off_script: !place.is_on_script,
            is_blank: place.is_blank,
            has_notes: stage.presenting().has_presenter(),
            timer: Some((speaker.elapsed().as_secs_f64(), speaker.is_timing())),
        })
    }
}

fn resume(mut talk: ResMut<PageTalk>, mut current: ResMut<CurrentStage>) {
    let Some((place, explored)) = talk.resuming.take_if(|_| !is_opening(current.stage())) else {
        return;
    };
    if current.stage().presenting().place().is_none() {
        return;
    }
    current.send(TalkAction::JumpTo(place.beat));
    if let Some((seconds, is_timing)) = place.timer {
        current.send(TalkAction::Finish);
        current.send(SpeakerAction::SetTimer(Duration::try_from_secs_f64(seconds).unwrap_or_default(), is_timing));
        current.send(SpeakerAction::ShowPresenter(place.has_notes));
    }
    explored
        .filter(|_| place.is_off_script)
        .into_iter()
        .for_each(|scene| current.send(TalkAction::Explore(Box::new(scene))));
    if place.is_blank {
        current.send(TalkAction::ToggleBlank);
    }
}

/// Has the page keep each talk that comes from a file, for the next reload.
fn keep(mut talk: ResMut<PageTalk>, current: Res<CurrentStage>, mut outbox: ResMut<Outbox>) {
    let now = current.stage().presenting().place().map(|place| &place.talk).filter(|talk| talk.file.is_some());
    if now.map(Arc::as_ptr) != talk.kept.as_ref().map(Arc::as_ptr) {
        talk.kept = now.cloned();
        outbox.push(Command::KeepTalk { bundle: now.map(|talk| Bundle::pack(talk)) });
    }
}
