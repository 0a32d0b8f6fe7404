//! Jobs with no threads: the page hands out a few milliseconds at a time, between its other tasks.

use std::{sync::Arc, time::Duration};

use bevy::{
    platform::{cell::SyncCell, time::Instant},
    prelude::*,
};

use super::{messages::Command, report::Outbox, uploads::Uploads};
use crate::{
    app::{CurrentStage, Phase},
    content,
    job::{Job, Slice},
    level::Diagnostic,
    stage::{FileStamp, JobAction, JobId, JobRequest, JobResult, Lane, Saving, Stage, words},
    stored::levels,
    talk::{self, Appended},
};

/// How often progress is shown.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Resource)]
struct Work {
    requests: SyncCell<Vec<(JobId, Job<JobResult>)>>,
    began: Instant,
    reported: Instant,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Work { requests: SyncCell::new(Vec::new()), began: Instant::now(), reported: Instant::now() })
        .add_systems(Update, follow_requests.in_set(Phase::Follow));
}

fn lane_to_record(stage: &Stage) -> Option<&Arc<Lane>> {
    stage.lanes_to_record().min_by_key(|lane| lane.trace().states())
}

pub(super) fn has_work(stage: &Stage) -> bool {
    stage.jobs().to_run().next().is_some() || lane_to_record(stage).is_some()
}

/// Says whether there is something new to show.
pub(super) fn work(world: &mut World, budget: Duration) -> bool {
    world.resource_scope(|world, mut work: Mut<Work>| {
        let (mut current, began) = (world.resource_mut::<CurrentStage>(), Instant::now());
        while began.elapsed() < budget {
            let requests = work.requests.get();
            // What has been asked for comes before a recording.
            if let Some((id, mut job)) = requests.pop() {
                match job.work() {
                    Slice::Unfinished(progress) => current.send(JobAction::Progress(id, progress)),
                    Slice::Finished(result) => {
                        current.send(JobAction::Finished(id, result));
                        return true;
                    }
                }
                requests.insert(0, (id, job));
            } else if let Some(lane) = lane_to_record(current.stage()) {
                lane.work();
            } else {
                return true;
            }
        }
        let is_due = work.reported.elapsed() >= PROGRESS_INTERVAL;
        work.reported = if is_due { Instant::now() } else { work.reported };
        is_due
    })
}

fn follow_requests(
    current: Res<CurrentStage>,
    mut work: ResMut<Work>,
    mut uploads: ResMut<Uploads>,
    mut outbox: ResMut<Outbox>,
) {
    let (wanted, any_seed) = (|| current.stage().jobs().to_run(), work.began.elapsed().as_millis() as u64);
    let requests = work.requests.get();
    requests.retain(|(id, _)| wanted().any(|job| job.id == *id));
    for job in wanted() {
        if requests.iter().all(|(id, _)| *id != job.id) {
            requests.push((job.id, job_for(job.request.clone(), any_seed, &mut uploads, &mut outbox)));
        }
    }
}

/// What needs the user's gesture is asked of the page at once. Its answer comes as an event, if it ever does.
fn job_for(request: JobRequest, any_seed: u64, uploads: &mut Uploads, outbox: &mut Outbox) -> Job<JobResult> {
    let command = match request {
        JobRequest::Open(path) => return uploads.opening(path),
        JobRequest::OpenText(text) => return Job::once(move || content::pasted(&text)),
        JobRequest::Generate(recipe) => return recipe.job(any_seed),
        JobRequest::ReadRecent(paths) | JobRequest::ReadCards(paths) => return uploads.reading_cards(paths),
        JobRequest::Count(aim) => return aim.job(),
        JobRequest::GiveBuiltInTalk(_) => return talk::built_in().map(|talk| JobResult::Talk(Arc::new(talk))),
        // Nothing in a page offers a PDF.
        JobRequest::AskWhereToPrint(_) | JobRequest::Print(_) => return Job::once(|| JobResult::Nothing),
        JobRequest::AskWhereToSave(_) => return Job::once(|| JobResult::NoDialog),
        JobRequest::Save(saving) => {
            let result = download(&saving, uploads, outbox).unwrap_or_else(JobResult::Failed);
            return Job::once(|| result);
        }
        JobRequest::AddBeat(beat) => {
            let result =
                uploads.add_beat(&beat).map_or_else(JobResult::Failed, |Appended { bytes, beats, is_newer }| {
                    outbox.push(Command::Download { name: words::file_name(&beat.file), bytes });
                    JobResult::AddedBeat(beat.file, beats, is_newer)
                });
            return Job::once(|| result);
        }
        JobRequest::Paste | JobRequest::PasteText => Command::ReadClipboard,
        JobRequest::AskWhatToOpen => Command::Pick { is_folder: false },
        JobRequest::AskForFolder => Command::Pick { is_folder: true },
    };
    outbox.push(command);
    Job::once(|| JobResult::Nothing)
}

fn download(
    Saving { document, path, confirmed, .. }: &Saving,
    uploads: &mut Uploads,
    outbox: &mut Outbox,
) -> Result<JobResult, Diagnostic> {
    let format = levels::format_for(path);
    let (level, concern) = levels::kept_by(format, document.level());
    if let Some(concern) = concern.filter(|_| confirmed.is_none()) {
        // A download replaces nothing, so there is no file to stamp.
        return Ok(JobResult::Concerns(vec![concern], FileStamp(0)));
    }
    let bytes = levels::write(&level, format, path)?.into_bytes();
    uploads.keep(path.clone(), bytes.clone());
    outbox.push(Command::Download { name: words::file_name(path), bytes });
    Ok(JobResult::Saved(path.clone(), Arc::new(level)))
}
