//! Runs the app's state and its interface without Bevy, so that a test decides when time passes and when jobs run.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use maze_tac_toe::{
    file_system, import,
    job::{Job, Slice},
    level::Diagnostic,
    stage::{
        Action, AddedBeat, Destination, DialogAnswer, Effect, ExportKind, ExportOutcome, ExportRequest, HostAction,
        Imported, JobAction, JobId, JobResult, JobRunner, LevelCard, NewBeat, SaveOutcome, Saving, Stage, Talk,
        TalkEdit,
    },
    talk,
    ui::{
        canvas::Canvas,
        input::{Input, InputEvent},
    },
};
use tempfile::TempDir;

use super::{driver::Driver, painted::Painted};

/// The app, running without Bevy or a window. Background jobs finish at once, unless the test calls
/// [`Session::hold_jobs`].
pub struct Session {
    pub stage: Stage,
    pub painted: Painted,
    /// The temporary folder against which relative paths are resolved, so that a path that a test types never names a
    /// file in the repository.
    pub folder: TempDir,
    pub clipboard: String,
    /// The file that the user chooses in a dialog for saving. `None` means that the system has no file dialogs.
    pub save_dialog: Option<PathBuf>,
    /// Whether background work is paused. If it is, jobs wait for [`Session::work`], and searches are not recorded.
    pub holds_jobs: bool,
    pub has_quit: bool,
    /// The jobs that have started and not finished, in the order that they were requested.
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
            save_dialog: None,
            holds_jobs: false,
            has_quit: false,
            running,
        };
        this.resize([1920, 1080]);
        this
    }

    /// Runs the app on an upright phone's touch screen.
    pub fn on_a_phone(stage: Stage) -> Self {
        let mut this = Self::new(stage);
        this.painted.frame.density = Some(1.0);
        this.act(HostAction::SetTouch(true)).act(HostAction::ReduceMotion(true)).resize([390, 844]);
        this
    }

    /// Replaces the app's state with `stage` and drops the running jobs, as if the app had been killed and started
    /// again.
    pub fn restart(&mut self, stage: Stage) -> &mut Self {
        (self.stage, self.running) = (stage, Vec::new());
        self
    }

    /// Sets the window's width and height, in pixels, and repaints.
    pub fn resize(&mut self, size: [u32; 2]) -> &mut Self {
        self.painted.frame.size = size;
        self.act(Action::Tick(0.0))
    }

    /// Applies `action`, finishes all background work unless that is paused, and repaints.
    pub fn act(&mut self, action: impl Into<Action>) -> &mut Self {
        self.apply(action);
        self.sync_jobs();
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

    /// Advances the app's clock by `seconds`, in ticks of a tenth of a second, and repaints. No real time has to pass.
    pub fn wait(&mut self, seconds: f32) -> &mut Self {
        for _ in 0..(seconds * 10.0) as usize {
            self.painted.input.tick(0.1);
            self.apply(Action::Tick(0.1));
        }
        self.act(Action::Tick(0.0))
    }

    /// Pauses background work, so that a job advances only by [`Session::work`] or [`Session::finish_jobs`].
    pub fn hold_jobs(&mut self) -> &mut Self {
        self.holds_jobs = true;
        self
    }

    /// Runs all background work to its end, and lets later jobs finish at once.
    pub fn finish_jobs(&mut self) -> &mut Self {
        self.holds_jobs = false;
        self.act(Action::Tick(0.0))
    }

    pub fn jobs_running(&self) -> usize {
        self.running.len()
    }

    /// Runs at most `slices` slices of work of the running job at `index`, where 0 is the oldest job, and repaints.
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
        self.sync_jobs();
        self.painted.paint(&self.stage);
        self
    }

    fn apply(&mut self, action: impl Into<Action>) {
        match self.stage.apply(action) {
            Some(Effect::Copy(text, _)) => self.clipboard = text,
            effect => self.has_quit |= effect == Some(Effect::Quit),
        }
    }

    /// Starts the background jobs that the app has requested, and drops those that it no longer wants.
    fn sync_jobs(&mut self) {
        self.running.retain(|(id, _)| self.stage.jobs().to_run().any(|job| job.id == *id));
        for job in self.stage.jobs().to_run() {
            if self.running.iter().all(|(id, _)| *id != job.id) {
                let mut runner = Runner {
                    folder: self.folder.path(),
                    clipboard: &self.clipboard,
                    save_dialog: self.save_dialog.as_deref(),
                };
                self.running.push((job.id, job.begin(&mut runner)));
            }
        }
        // A save that waited for another starts late, so sort the jobs back into the order of their requests.
        self.running.sort_by_key(|(id, _)| *id);
    }
}

/// Starts jobs as the desktop app would, but with the test session's folder, clipboard and answer to the save dialog.
struct Runner<'a> {
    folder: &'a Path,
    clipboard: &'a str,
    save_dialog: Option<&'a Path>,
}

impl JobRunner for Runner<'_> {
    fn open(&mut self, path: PathBuf) -> Job<Result<Imported, Diagnostic>> {
        file_system::opening(self.folder.join(path))
    }

    fn open_text(&mut self, text: String) -> Job<Result<Imported, String>> {
        Job::once(move || import::pasted(&text))
    }

    fn compile_built_in_talk(&mut self) -> Job<Talk> {
        talk::built_in()
    }

    fn read_clipboard(&mut self) -> Job<Result<Option<String>, String>> {
        let text = self.clipboard.to_owned();
        Job::once(|| Ok(Some(text)))
    }

    fn read_cards(&mut self, paths: Vec<PathBuf>) -> Job<Vec<LevelCard>> {
        file_system::reading_cards(paths)
    }

    fn any_seed(&mut self) -> u64 {
        1
    }

    fn ask_for_file(&mut self) -> Job<DialogAnswer<PathBuf>> {
        Job::once(|| DialogAnswer::Unavailable)
    }

    fn ask_for_folder(&mut self) -> Job<DialogAnswer<PathBuf>> {
        Job::once(|| DialogAnswer::Unavailable)
    }

    fn ask_where_to_save(&mut self, _: PathBuf) -> Job<DialogAnswer<Destination>> {
        let chosen =
            self.save_dialog.map(|path| Destination { path: path.to_owned(), stamp: file_system::stamp(path) });
        Job::once(|| chosen.map_or(DialogAnswer::Unavailable, DialogAnswer::Chosen))
    }

    fn save(&mut self, saving: Saving) -> Job<Result<SaveOutcome, Diagnostic>> {
        file_system::saving(Saving { path: self.folder.join(&saving.path), ..saving })
    }

    fn add_beat(&mut self, beat: NewBeat) -> Job<Result<AddedBeat, Diagnostic>> {
        file_system::adding_beat(NewBeat { file: self.folder.join(&beat.file), ..beat }, maze_tac_toe::ui::misfit)
    }

    fn edit_talk(&mut self, edit: TalkEdit) -> Job<Result<Arc<Talk>, Diagnostic>> {
        file_system::editing_talk(edit)
    }

    /// A PDF is reported as saved, but is not written. Making one needs the Bevy app, so `app/pdf.rs` tests that.
    fn export(&mut self, request: ExportRequest) -> Job<Result<ExportOutcome, Diagnostic>> {
        let ExportKind::Handout(form, scene) = request.kind else {
            return Job::once(|| Ok(ExportOutcome::Saved(request.path, None)));
        };
        let path = self.folder.join(request.path);
        file_system::exporting(path.clone(), request.may_replace, file_system::handout(form, *scene, path))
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
