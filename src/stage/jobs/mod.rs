//! The jobs that the stage is waiting for. The app runs what is listed here, and drops what no longer is.

mod generating;
mod printing;

use std::{path::PathBuf, sync::Arc};

pub use {
    generating::Recipe,
    printing::{Paper, Printing},
};

use super::{
    Aim, Document, DocumentId, LevelCard, Mode, MyBoards, NewBeat, Notice, Opened, Revision, Scene, Talk, words,
};
use crate::{
    generate::Walls,
    job::Progress,
    level::{Diagnostic, Level, Plan},
};

/// A job that is over sooner than this many seconds is never shown.
const SHOWN_AFTER: f32 = 0.3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct JobId(u64);

#[derive(Clone, Debug, PartialEq)]
pub enum JobAction {
    Start(JobRequest),
    Progress(JobId, Progress),
    Finished(JobId, JobResult),
    Cancel(JobId),
}

#[derive(Clone, Debug, PartialEq)]
pub enum JobRequest {
    /// A level, a talk, a plan, a list of boards or a folder.
    Open(PathBuf),
    /// The maze, link, plan or boards on the clipboard.
    Paste,
    /// The same, once it has been pasted.
    OpenText(String),
    /// The text on the clipboard, for a form.
    PasteText,
    Generate(Recipe),
    Count(Arc<Aim>),
    /// For their cards in the level picker.
    ReadRecent(Vec<PathBuf>),
    /// The same for some of a folder's files.
    ReadCards(Vec<PathBuf>),
    /// From a beat, counted from 0.
    GiveBuiltInTalk(usize),
    AskWhatToOpen,
    AskForFolder,
    AskWhereToSave(Box<Document>),
    Save(Box<Saving>),
    AddBeat(Box<NewBeat>),
    AskWhereToPrint(Box<Printing>),
    Print(Box<Printing>),
}

/// A save holds its document, so it writes that one whatever is open by then.
#[derive(Clone, Debug, PartialEq)]
pub struct Saving {
    pub document: Document,
    pub path: PathBuf,
    /// The file as it was when the user agreed to what saving would lose.
    pub confirmed: Option<FileStamp>,
    /// The file as it was when a file dialog got their leave to replace it.
    pub may_replace: Option<FileStamp>,
}

/// It differs once a file has changed, appeared or gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileStamp(pub u64);

#[derive(Clone, Debug, PartialEq)]
pub enum JobResult {
    Level(Opened),
    Plan(Arc<Plan>),
    MyBoards(Arc<MyBoards>),
    Folder(Arc<[LevelCard]>),
    Talk(Arc<Talk>),
    /// What a link says, with its warnings.
    Scene(Box<Scene>, Vec<Diagnostic>),
    Text(String),
    /// What was chosen in a file dialog.
    Path(PathBuf),
    /// The same for one that saves, with the file as it then was.
    Destination(FileStamp, PathBuf),
    /// The system has no file dialog to show.
    NoDialog,
    /// The file now holds this level.
    Saved(PathBuf, Arc<Level>),
    /// The talk in this file now has this many beats. It says whether that took it to a newer version.
    AddedBeat(PathBuf, usize, bool),
    /// Nothing was saved, since it would lose what these sentences say.
    Concerns(Vec<String>, FileStamp),
    Notice(Notice),
    Failed(Diagnostic),
    /// Why a link cannot be opened.
    Refused(String),
    Nothing,
}

impl JobRequest {
    pub fn save(document: Document, path: PathBuf) -> Self {
        Self::Save(Box::new(Saving { document, path, confirmed: None, may_replace: None }))
    }

    /// What to call it on screen. A file dialog speaks for itself, and nobody has asked for a count or a card.
    pub fn title(&self) -> Option<String> {
        Some(match self {
            Self::Open(path) => format!("Opening {}", words::file_name(path)),
            Self::Paste | Self::OpenText(_) | Self::PasteText => "Pasting".to_owned(),
            Self::Generate(Recipe { walls: Walls::Plan(_), .. }) => "Scattering moves".to_owned(),
            Self::Generate(_) => "Generating a labyrinth".to_owned(),
            Self::GiveBuiltInTalk(_) => "Preparing the talk".to_owned(),
            Self::Save(saving) => format!("Saving {}", words::file_name(&saving.path)),
            Self::Print(printing) => format!("Exporting {}", words::file_name(&printing.path)),
            Self::AddBeat(beat) => format!("Adding to {}", words::file_name(&beat.file)),
            Self::Count(_)
            | Self::ReadRecent(_)
            | Self::ReadCards(_)
            | Self::AskWhatToOpen
            | Self::AskForFolder
            | Self::AskWhereToSave(_)
            | Self::AskWhereToPrint(_) => {
                return None;
            }
        })
    }

    /// A save may be half way through its write, and a file dialog has its own button.
    pub fn can_be_cancelled(&self) -> bool {
        !self.is_save() && !self.is_dialog()
    }

    fn is_generating(&self) -> bool {
        matches!(self, Self::Generate(_))
    }

    fn is_save(&self) -> bool {
        matches!(self, Self::Save(_) | Self::AddBeat(_))
    }

    fn is_dialog(&self) -> bool {
        matches!(self, Self::AskWhatToOpen | Self::AskForFolder | Self::AskWhereToSave(_) | Self::AskWhereToPrint(_))
    }

    /// Whether it is only a wish to see something, which the next such wish replaces.
    fn is_opening(&self) -> bool {
        matches!(self, Self::Open(_) | Self::Paste | Self::OpenText(_) | Self::GiveBuiltInTalk(_))
    }
}

/// What the user is doing. If it has changed since they asked for a job, they have moved on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Occupation {
    pub(super) document: (DocumentId, Revision),
    pub(super) mode: Mode,
    pub(super) is_answering: bool,
}

#[derive(Clone, Debug)]
pub struct Pending {
    pub id: JobId,
    pub request: JobRequest,
    pub progress: Option<Progress>,
    asked_on: Occupation,
    age: f32,
}

#[derive(Clone, Default)]
pub struct Jobs {
    pending: Vec<Pending>,
    next_id: JobId,
}

impl Jobs {
    /// Saves run one at a time, so that they reach the disk in order.
    pub fn to_run(&self) -> impl Iterator<Item = &Pending> {
        let first_save = self.pending.iter().find(|job| job.request.is_save()).map(|job| job.id);
        self.pending.iter().filter(move |job| !job.request.is_save() || Some(job.id) == first_save)
    }

    /// The latest job that has taken long enough to be worth showing.
    pub fn on_show(&self) -> Option<&Pending> {
        self.pending.iter().rfind(|job| job.age >= SHOWN_AFTER && job.request.title().is_some())
    }

    pub(super) fn is_saving(&self) -> bool {
        self.pending.iter().any(|job| job.request.is_save())
    }

    pub(super) fn is_reading_cards(&self) -> bool {
        self.pending.iter().any(|job| matches!(job.request, JobRequest::ReadCards(_)))
    }

    pub(super) fn is_moving(&self) -> bool {
        self.pending.iter().any(|job| job.age < SHOWN_AFTER)
    }

    pub(super) fn tick(&mut self, seconds: f32) {
        self.pending.iter_mut().for_each(|job| job.age += seconds);
    }

    pub(super) fn start(&mut self, request: JobRequest, asked_on: Occupation) -> Option<Notice> {
        if request.is_dialog() && self.pending.iter().any(|job| job.request.is_dialog()) {
            return Some(Notice::warning("A file dialog is open already. Finish with that one first."));
        }
        // A second press of the same key would get a second question.
        if request.is_save() && self.pending.iter().any(|job| job.request == request) {
            return None;
        }
        if request.is_opening() || request.is_generating() {
            self.cancel_openings();
        }
        self.pending.retain(|job| !(job.request.is_generating() && request.is_generating()));
        let id = self.next_id;
        self.next_id.0 += 1;
        self.pending.push(Pending { id, request, progress: None, asked_on, age: 0.0 });
        None
    }

    /// Only this is to be counted.
    pub(super) fn count(&mut self, aim: Option<&Arc<Aim>>, now: Occupation) {
        let wanted = aim.cloned().map(JobRequest::Count);
        self.pending
            .retain(|job| !matches!(job.request, JobRequest::Count(_)) || Some(&job.request) == wanted.as_ref());
        if let Some(request) = wanted.filter(|wanted| self.pending.iter().all(|job| job.request != *wanted)) {
            self.start(request, now);
        }
    }

    pub(super) fn cancel(&mut self, id: JobId) {
        self.pending.retain(|job| job.id != id || !job.request.can_be_cancelled());
    }

    /// Whether the user has gone on to something else since asking for a job.
    pub(super) fn is_overtaken(&self, job: &Pending, now: Occupation) -> bool {
        job.asked_on != now || self.pending.iter().any(|later| later.request.is_opening())
    }

    pub(super) fn cancel_openings(&mut self) {
        self.pending.retain(|job| !job.request.is_opening());
    }

    pub(super) fn report(&mut self, id: JobId, progress: Progress) {
        if let Some(job) = self.pending.iter_mut().find(|job| job.id == id) {
            job.progress = Some(progress);
        }
    }

    /// Takes a job off the list. One that was cancelled is not on it, and so its result is dropped.
    pub(super) fn finish(&mut self, id: JobId) -> Option<Pending> {
        self.pending.extract_if(.., |job| job.id == id).next()
    }

    /// The documents of the saves that are waiting, which have to learn of the one before them.
    pub(super) fn documents_to_save(&mut self) -> impl Iterator<Item = &mut Document> {
        self.pending.iter_mut().filter_map(|job| match &mut job.request {
            JobRequest::Save(saving) => Some(&mut saving.document),
            _ => None,
        })
    }
}
