//! The list of jobs that the stage is waiting for. The app runs the jobs that are listed, and drops any that leave the
//! list.

mod export;
mod generating;
mod request;
mod runner;

use std::sync::Arc;

pub use {
    export::{ExportKind, ExportRequest, Handout, Paper, PdfKind},
    generating::GenerateRequest,
    request::{FileStamp, JobRequest, Saving},
    runner::{AddedBeat, Destination, DialogAnswer, ExportOutcome, Imported, JobResult, JobRunner, SaveOutcome},
};

pub(super) use export::which_pdf;

use super::{Document, DocumentId, MistakeCounter, Mode, Notice, Revision};
use crate::job::Progress;

/// The time that a job must run before its progress is shown, in seconds.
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

/// A snapshot of what the user is doing. If it changes while a job runs, the user has moved on to something else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct UserContext {
    pub(super) document: (DocumentId, Revision),
    pub(super) mode: Mode,
    /// Whether a dialog or a form is open.
    pub(super) is_answering: bool,
}

#[derive(Clone, Debug)]
pub struct PendingJob {
    pub id: JobId,
    pub request: JobRequest,
    pub progress: Option<Progress>,
    /// What the user was doing when the job was requested.
    pub(super) asked_on: UserContext,
    /// The time since the job was requested, in seconds.
    age: f32,
}

#[derive(Clone, Default)]
pub struct Jobs {
    pending: Vec<PendingJob>,
    next_id: JobId,
}

impl Jobs {
    /// Returns the jobs that should be running now. Only the oldest save is included, so that saves reach the disk in
    /// order.
    pub fn to_run(&self) -> impl Iterator<Item = &PendingJob> {
        let first_save = self.pending.iter().find(|job| job.request.is_save()).map(|job| job.id);
        self.pending.iter().filter(move |job| !job.request.is_save() || Some(job.id) == first_save)
    }

    /// Returns the job whose progress should be shown, which is the latest that has a title and has run for long
    /// enough.
    pub fn on_show(&self) -> Option<&PendingJob> {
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

    pub(super) fn start(&mut self, request: JobRequest, asked_on: UserContext) -> Option<Notice> {
        if request.is_dialog() && self.pending.iter().any(|job| job.request.is_dialog()) {
            return Some(Notice::warning("A file dialog is open already. Finish with that one first."));
        }
        // A repeated save is ignored, or pressing the key twice would ask for confirmation twice.
        if request.is_save() && self.pending.iter().any(|job| job.request == request) {
            return None;
        }
        if request.is_opening() || request.is_generating() {
            self.cancel_openings();
        }
        self.pending.retain(|job| !(job.request.is_generating() && request.is_generating()));
        let id = self.next_id;
        self.next_id.0 += 1;
        self.pending.push(PendingJob { id, request, progress: None, asked_on, age: 0.0 });
        None
    }

    /// Makes sure that a job is running for `counter`, which counts the winning boards of a deliberately buggy search,
    /// and cancels any other such job. `None` cancels them all.
    pub(super) fn count(&mut self, counter: Option<&Arc<MistakeCounter>>, now: UserContext) {
        let wanted = counter.cloned().map(JobRequest::Count);
        self.pending
            .retain(|job| !matches!(job.request, JobRequest::Count(_)) || Some(&job.request) == wanted.as_ref());
        if let Some(request) = wanted.filter(|wanted| self.pending.iter().all(|job| job.request != *wanted)) {
            self.start(request, now);
        }
    }

    pub(super) fn cancel(&mut self, id: JobId) {
        self.pending.retain(|job| job.id != id || !job.request.can_be_cancelled());
    }

    /// Returns whether the user has moved on since requesting a job, by changing what they are doing or by asking to
    /// open something.
    pub(super) fn is_overtaken(&self, asked_on: UserContext, now: UserContext) -> bool {
        asked_on != now || self.pending.iter().any(|later| later.request.is_opening())
    }

    pub(super) fn cancel_openings(&mut self) {
        self.pending.retain(|job| !job.request.is_opening());
    }

    pub(super) fn report(&mut self, id: JobId, progress: Progress) {
        if let Some(job) = self.pending.iter_mut().find(|job| job.id == id) {
            job.progress = Some(progress);
        }
    }

    /// Removes a job from the list and returns it. Returns `None` if the job was cancelled, in which case its result
    /// must be dropped.
    pub(super) fn finish(&mut self, id: JobId) -> Option<PendingJob> {
        self.pending.extract_if(.., |job| job.id == id).next()
    }

    /// Returns the copies of documents that the pending saves hold, so that they can be told when an earlier save
    /// finishes.
    pub(super) fn documents_to_save(&mut self) -> impl Iterator<Item = &mut Document> {
        self.pending.iter_mut().filter_map(|job| match &mut job.request {
            JobRequest::Save(saving) => Some(&mut saving.document),
            _ => None,
        })
    }
}
