//! Runs jobs in the browser, without threads. The page gives them a few milliseconds at a time, between its other
//! tasks.

use std::{path::PathBuf, sync::Arc, time::Duration};

use bevy::{
    platform::{cell::SyncCell, time::Instant},
    prelude::*,
};

use super::{messages::Command, report::Outbox, uploads::Uploads};
use crate::{
    app::{CurrentStage, Phase},
    import,
    job::{Job, Slice},
    level::{Diagnostic, Problem},
    link,
    save_format::levels,
    stage::{
        AddedBeat, BeatEdit, Destination, DialogAnswer, ExportKind, ExportOutcome, ExportRequest, FileStamp, Handout,
        Imported, JobAction, JobId, JobResult, JobRunner, Lane, LevelCard, NewBeat, SaveOutcome, Saving, Stage, Talk,
        TalkEdit, words,
    },
    talk::{self, Appended},
};

/// The time between redraws that show a job's progress.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Resource)]
struct RunningJobs {
    requests: SyncCell<Vec<(JobId, Job<JobResult>)>>,
    began: Instant,
    reported: Instant,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(RunningJobs {
        requests: SyncCell::new(Vec::new()),
        began: Instant::now(),
        reported: Instant::now(),
    })
    .add_systems(Update, follow_requests.in_set(Phase::Follow));
}

/// Returns the search to run next: of those that still need recording, the one that has visited the fewest states.
fn lane_to_record(stage: &Stage) -> Option<&Arc<Lane>> {
    stage.lanes_to_record().min_by_key(|lane| lane.trace().states())
}

pub(super) fn has_work(stage: &Stage) -> bool {
    stage.jobs().to_run().next().is_some() || lane_to_record(stage).is_some()
}

/// Runs background jobs and searches for at most about `budget`, and returns whether there is something new to draw.
pub(super) fn work(world: &mut World, budget: Duration) -> bool {
    world.resource_scope(|world, mut work: Mut<RunningJobs>| {
        let (mut current, began) = (world.resource_mut::<CurrentStage>(), Instant::now());
        while began.elapsed() < budget {
            let requests = work.requests.get();
            // The jobs that the stage has asked for come before the recording of searches.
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
        if is_due {
            work.reported = Instant::now();
        }
        is_due
    })
}

/// Starts each background job that the app's state has newly requested, and drops those that it no longer wants.
fn follow_requests(
    current: Res<CurrentStage>,
    mut work: ResMut<RunningJobs>,
    mut uploads: ResMut<Uploads>,
    mut outbox: ResMut<Outbox>,
) {
    let (wanted, any_seed) = (|| current.stage().jobs().to_run(), work.began.elapsed().as_millis() as u64);
    let requests = work.requests.get();
    requests.retain(|(id, _)| wanted().any(|job| job.id == *id));
    for job in wanted() {
        if requests.iter().all(|(id, _)| *id != job.id) {
            let mut runner = PageRunner { any_seed, uploads: &mut uploads, outbox: &mut outbox };
            requests.push((job.id, job.begin(&mut runner)));
        }
    }
}

/// The browser's implementation of the app's background jobs. Whatever needs a gesture from the user is asked of the
/// page at once, and the answer comes later as an event, if it comes at all.
struct PageRunner<'a> {
    any_seed: u64,
    uploads: &'a mut Uploads,
    outbox: &'a mut Outbox,
}

impl JobRunner for PageRunner<'_> {
    fn open(&mut self, path: PathBuf) -> Job<Result<Imported, Diagnostic>> {
        self.uploads.opening(path)
    }

    fn open_text(&mut self, text: String) -> Job<Result<Imported, String>> {
        Job::once(move || import::pasted(&text))
    }

    fn compile_built_in_talk(&mut self) -> Job<Talk> {
        talk::built_in()
    }

    fn read_clipboard(&mut self) -> Job<Result<Option<String>, String>> {
        self.outbox.push(Command::ReadClipboard);
        Job::once(|| Ok(None))
    }

    fn read_cards(&mut self, paths: Vec<PathBuf>) -> Job<Vec<LevelCard>> {
        self.uploads.reading_cards(paths)
    }

    fn any_seed(&mut self) -> u64 {
        self.any_seed
    }

    fn ask_for_file(&mut self) -> Job<DialogAnswer<PathBuf>> {
        self.outbox.push(Command::Pick { is_folder: false });
        Job::once(|| DialogAnswer::NoChoice)
    }

    fn ask_for_folder(&mut self) -> Job<DialogAnswer<PathBuf>> {
        self.outbox.push(Command::Pick { is_folder: true });
        Job::once(|| DialogAnswer::NoChoice)
    }

    fn ask_where_to_save(&mut self, _: PathBuf) -> Job<DialogAnswer<Destination>> {
        Job::once(|| DialogAnswer::Unavailable)
    }

    fn save(&mut self, saving: Saving) -> Job<Result<SaveOutcome, Diagnostic>> {
        let outcome = download(&saving, self.uploads, self.outbox);
        Job::once(|| outcome)
    }

    fn add_beat(&mut self, beat: NewBeat) -> Job<Result<AddedBeat, Diagnostic>> {
        let added = self.uploads.add_beat(&beat).map(|Appended { bytes, beats, raised_version }| {
            self.outbox.push(Command::Download { name: words::file_name(&beat.file), bytes });
            AddedBeat { file: beat.file, beats, raised_version }
        });
        Job::once(|| added)
    }

    fn edit_talk(&mut self, edit: TalkEdit) -> Job<Result<Arc<Talk>, Diagnostic>> {
        let talk = self.uploads.edit_talk(&edit);
        if let Some(talk) = talk.as_ref().ok().filter(|_| edit.edit != BeatEdit::Reread) {
            self.outbox
                .push(Command::Download { name: words::file_name(&edit.file), bytes: talk.sources.text.to_vec() });
        }
        Job::once(|| talk)
    }

    fn export(&mut self, request: ExportRequest) -> Job<Result<ExportOutcome, Diagnostic>> {
        let ExportRequest { kind, path, .. } = request;
        let name = words::file_name(&path);
        let command = match kind {
            ExportKind::Handout(Handout::File, scene) => {
                levels::handout(&scene, &path).map(|text| Command::Download { name, bytes: text.into_bytes() })
            }
            ExportKind::Handout(Handout::Page, scene) => {
                Ok(Command::DownloadPage { name, content: "link", text: link::write(&scene, None) })
            }
            // No control of the page offers a PDF, since the code that makes one is left out of the download.
            ExportKind::Pdf(..) => Err(Problem::new("only the desktop program can export a PDF").in_file(&name)),
        };
        let outcome = command.map(|command| self.outbox.push(command));
        Job::once(|| outcome.map(|()| ExportOutcome::Saved(path, None)))
    }
}

/// Saves an open level as a download. If the file format would lose something, and the user has not yet agreed, it
/// saves nothing and returns a warning to confirm.
fn download(
    Saving { document, path, confirmed, hides_answer, .. }: &Saving,
    uploads: &mut Uploads,
    outbox: &mut Outbox,
) -> Result<SaveOutcome, Diagnostic> {
    let format = levels::format_for(path);
    let (mut level, concern) = levels::kept_by(format, document.level());
    level.expected.take_if(|_| *hides_answer);
    if let Some(concern) = concern
        && confirmed.is_none()
    {
        // A download replaces nothing, so there is no file to stamp.
        return Ok(SaveOutcome::NeedsConsent(vec![concern], FileStamp(0)));
    }
    let bytes = levels::write(&level, format, path)?.into_bytes();
    uploads.keep(path.clone(), bytes.clone());
    outbox.push(Command::Download { name: words::file_name(path), bytes });
    Ok(SaveOutcome::Saved(path.clone(), Arc::new(level)))
}
