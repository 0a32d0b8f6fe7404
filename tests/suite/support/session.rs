//! The stage and the panels with no Bevy. Jobs run at once, or when the test says.

use std::{path::Path, sync::Arc};

use maze_tac_toe::{
    content, files,
    job::{Job, Slice},
    stage::{Action, Effect, JobAction, JobId, JobRequest, JobResult, NewBeat, Saving, Stage},
    talk,
    ui::{
        canvas::Canvas,
        input::{Input, InputEvent},
    },
};
use tempfile::TempDir;

use super::{driver::Driver, painted::Painted};

pub struct Session {
    pub stage: Stage,
    pub painted: Painted,
    /// Its working folder, so that a typed path is never a file in the project.
    pub folder: TempDir,
    pub clipboard: String,
    /// Whether jobs and recording wait for [`Session::work`].
    pub holds_jobs: bool,
    pub has_quit: bool,
    running: Vec<(JobId, Job<JobResult>)>,
}

impl Session {
    pub fn new(stage: Stage) -> Self {
        let (clipboard, running) = Default::default();
        let mut this = Self {
            stage,
            painted: Painted::default(),
            folder: tempfile::tempdir().unwrap(),
            clipboard,
            holds_jobs: false,
            has_quit: false,
            running,
        };
        this.resize([1920, 1080]);
        this
    }

    /// As if the app had been killed and started on this stage.
    pub fn restart(&mut self, stage: Stage) -> &mut Self {
        (self.stage, self.running) = (stage, Vec::new());
        self
    }

    pub fn resize(&mut self, size: [u32; 2]) -> &mut Self {
        self.painted.frame.size = size;
        self.act(Action::Tick(0.0))
    }

    pub fn act(&mut self, action: impl Into<Action>) -> &mut Self {
        self.apply(action);
        self.follow_jobs();
        if !self.holds_jobs {
            while !self.running.is_empty() {
                self.work(0, usize::MAX);
            }
            self.stage.watch().complete();
            self.apply(Action::Tick(0.0));
        }
        self.painted.paint(&self.stage);
        self
    }

    pub fn wait(&mut self, seconds: f32) -> &mut Self {
        for _ in 0..(seconds * 10.0) as usize {
            self.painted.input.tick(0.1);
            self.apply(Action::Tick(0.1));
        }
        self.act(Action::Tick(0.0))
    }

    pub fn hold_jobs(&mut self) -> &mut Self {
        self.holds_jobs = true;
        self
    }

    pub fn finish_jobs(&mut self) -> &mut Self {
        self.holds_jobs = false;
        self.act(Action::Tick(0.0))
    }

    pub fn jobs_running(&self) -> usize {
        self.running.len()
    }

    /// Does some slices of the nth running job.
    pub fn work(&mut self, index: usize, slices: usize) -> &mut Self {
        for _ in 0..slices {
            let (id, job) = &mut self.running[index];
            let (id, slice) = (*id, job.work());
            match slice {
                Slice::Unfinished(progress) => self.apply(JobAction::Progress(id, progress)),
                Slice::Finished(result) => {
                    self.apply(JobAction::Finished(id, result));
                    break;
                }
            }
        }
        self.follow_jobs();
        self.painted.paint(&self.stage);
        self
    }

    fn apply(&mut self, action: impl Into<Action>) {
        match self.stage.apply(action) {
            Some(Effect::Copy(text, _)) => self.clipboard = text,
            effect => self.has_quit |= effect == Some(Effect::Quit),
        }
    }

    fn follow_jobs(&mut self) {
        self.running.retain(|(id, _)| self.stage.jobs().to_run().any(|job| job.id == *id));
        for job in self.stage.jobs().to_run() {
            if self.running.iter().all(|(id, _)| *id != job.id) {
                self.running.push((job.id, job_for(job.request.clone(), self.folder.path(), self.clipboard.clone())));
            }
        }
        // A save that had to wait starts late, but keeps its place.
        self.running.sort_by_key(|(id, _)| *id);
    }
}

/// As on a desktop that has no file dialogs.
fn job_for(request: JobRequest, folder: &Path, clipboard: String) -> Job<JobResult> {
    match request {
        JobRequest::Open(path) => files::opening(folder.join(path)),
        JobRequest::Save(saving) => files::saving(Saving { path: folder.join(&saving.path), ..*saving }),
        JobRequest::AddBeat(beat) => files::adding_beat(NewBeat { file: folder.join(&beat.file), ..*beat }),
        // That takes the app, whose own tests make them.
        JobRequest::Print(_) => Job::once(|| JobResult::Nothing),
        JobRequest::Generate(recipe) => recipe.job(1),
        JobRequest::ReadRecent(paths) | JobRequest::ReadCards(paths) => files::reading_cards(paths),
        JobRequest::Count(aim) => aim.job(),
        JobRequest::GiveBuiltInTalk(_) => talk::built_in().map(|talk| JobResult::Talk(Arc::new(talk))),
        JobRequest::PasteText => Job::once(|| JobResult::Text(clipboard)),
        JobRequest::Paste => Job::once(move || content::pasted(&clipboard)),
        JobRequest::OpenText(text) => Job::once(move || content::pasted(&text)),
        JobRequest::AskWhatToOpen
        | JobRequest::AskForFolder
        | JobRequest::AskWhereToSave(_)
        | JobRequest::AskWhereToPrint(_) => Job::once(|| JobResult::NoDialog),
    }
}

impl Driver for Session {
    fn stage(&self) -> &Stage {
        &self.stage
    }

    fn canvas(&self) -> &Canvas {
        &self.painted.canvas
    }

    fn input(&self) -> &Input {
        &self.painted.input
    }

    fn send(&mut self, event: InputEvent) -> &mut Self {
        let action = self.painted.input.handle(event, &self.stage);
        self.act(action.unwrap_or(Action::Tick(0.0)))
    }
}
