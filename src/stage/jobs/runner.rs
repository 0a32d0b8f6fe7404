//! The trait through which each platform runs the stage's jobs, and the types of the jobs' results.

use std::{fmt, path::PathBuf, sync::Arc};

use crate::{
    job::Job,
    level::{Diagnostic, Level, Plan},
    stage::{ExportRequest, FileStamp, LevelCard, MyBoards, NewBeat, Opened, Saving, Scene, Stage, Talk, TalkEdit},
};

/// The slow work that a desktop, a browser and the tests each do in their own way.
///
/// Each method returns at once, with a job that does the work a slice at a time.
pub trait JobRunner {
    /// Reads the file or the folder at `path`, and detects what kind of content it holds.
    fn open(&mut self, path: PathBuf) -> Job<Result<Imported, Diagnostic>>;

    /// Parses pasted text, and detects what kind of content it holds. An error is a message for the user.
    fn open_text(&mut self, text: String) -> Job<Result<Imported, String>>;

    /// Reads the clipboard's text. An error is a message that says why there is none. A browser returns `Ok(None)`, and
    /// sends the text later as an event.
    fn read_clipboard(&mut self) -> Job<Result<Option<String>, String>>;

    /// Reads each of `paths`, and creates its entry for the level picker.
    fn read_cards(&mut self, paths: Vec<PathBuf>) -> Job<Vec<LevelCard>>;

    fn compile_built_in_talk(&mut self) -> Job<Talk>;

    /// Returns a number that differs from one call to the next, to seed a new labyrinth with.
    fn any_seed(&mut self) -> u64;

    fn ask_for_file(&mut self) -> Job<DialogAnswer<PathBuf>>;

    fn ask_for_folder(&mut self) -> Job<DialogAnswer<PathBuf>>;

    fn ask_where_to_save(&mut self, suggestion: PathBuf) -> Job<DialogAnswer<Destination>>;

    fn save(&mut self, saving: Saving) -> Job<Result<SaveOutcome, Diagnostic>>;

    fn add_beat(&mut self, beat: NewBeat) -> Job<Result<AddedBeat, Diagnostic>>;

    /// Changes a talk's file, and returns the talk that the file then holds.
    fn edit_talk(&mut self, edit: TalkEdit) -> Job<Result<Arc<Talk>, Diagnostic>>;

    fn export(&mut self, export: ExportRequest) -> Job<Result<ExportOutcome, Diagnostic>>;
}

/// The content that was found in an opened file, a folder or pasted text.
#[derive(Clone, Debug, PartialEq)]
pub enum Imported {
    Level(Opened),
    Plan(Arc<Plan>),
    MyBoards(Arc<MyBoards>),
    Folder(Arc<[LevelCard]>),
    Talk(Arc<Talk>),
    /// The scene that a shared link encodes or that shows a set's file, and any warnings from reading it.
    Link(Box<Scene>, Vec<Diagnostic>),
}

/// The way in which a file dialog ended.
#[derive(Clone, Debug)]
pub enum DialogAnswer<T> {
    Chosen(T),
    /// The user cancelled the dialog. A browser always says this, and sends any chosen files later as an event.
    NoChoice,
    /// The system has no file dialog, so the user has to be asked to type a path.
    Unavailable,
}

/// The file that was chosen in a dialog for saving.
#[derive(Clone, Debug)]
pub struct Destination {
    pub path: PathBuf,
    /// The state of the file when it was chosen. The user has agreed to replace the file only while it is in that
    /// state.
    pub stamp: FileStamp,
}

#[derive(Clone, Debug)]
pub enum SaveOutcome {
    /// The file at this path now holds this level.
    Saved(PathBuf, Arc<Level>),
    /// Nothing was saved, because the user must first accept the losses that these sentences describe. The stamp is the
    /// file's present state.
    NeedsConsent(Vec<String>, FileStamp),
}

#[derive(Clone, Debug)]
pub enum ExportOutcome {
    /// The file at this path has been written. The warning, if there is one, says what it lacks.
    Saved(PathBuf, Option<String>),
    /// Nothing was saved, because there is a file already. The stamp is that file's present state.
    WouldReplace(FileStamp),
}

/// The result of adding a slide, which the code calls a beat, to a presentation's file.
#[derive(Clone, Debug)]
pub struct AddedBeat {
    pub file: PathBuf,
    /// The number of slides that the presentation now has.
    pub beats: usize,
    /// The format version that the file was raised to, if the new beat needed that.
    pub raised_version: Option<u32>,
}

/// A finished job's result, bundled with the callback that applies it to the `Stage`. The platform code passes it back
/// without looking inside.
#[derive(Clone)]
pub struct JobResult(Arc<dyn Fn(&mut Stage) + Send + Sync>);

impl JobResult {
    /// Wraps `job` so that its output is passed to the callback `receive` when the result is delivered to the `Stage`.
    /// The compiler thus checks that the two types match.
    pub(in crate::stage) fn of<T: Clone + Send + Sync + 'static>(
        job: Job<T>,
        receive: impl Fn(&mut Stage, T) + Send + Sync + 'static,
    ) -> Job<Self> {
        job.map(|result| Self(Arc::new(move |stage| receive(stage, result.clone()))))
    }

    pub(in crate::stage) fn deliver(&self, stage: &mut Stage) {
        (self.0)(stage);
    }
}

impl PartialEq for JobResult {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for JobResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("JobResult").finish_non_exhaustive()
    }
}
