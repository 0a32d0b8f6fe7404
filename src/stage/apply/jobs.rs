//! Starting, cancelling and finishing jobs.

use crate::stage::{Effect, FormKind, JobAction, JobRequest, Overlay, Platform, Stage, jobs::UserContext};

impl Stage {
    pub(super) fn apply_to_jobs(&mut self, action: JobAction) -> Option<Effect> {
        match action {
            JobAction::Start(request) => self.start(request),
            JobAction::Progress(id, progress) => self.jobs.report(id, progress),
            JobAction::Cancel(id) => self.jobs.cancel(id),
            JobAction::Finished(id, result) => {
                self.jobs.finish(id)?;
                result.deliver(self);
                return (self.quits_once_saved && !self.jobs.is_saving()).then_some(Effect::Quit);
            }
        }
        None
    }

    pub(super) fn start(&mut self, mut request: JobRequest) {
        if let JobRequest::Save(saving) = &mut request {
            saving.hides_answer = self.display.hides_answer();
        }
        // The form opens at once, without a job, since a phone brings up its keyboard only during the tap.
        if let (JobRequest::AskWhereToSave(document), Platform::Browser) = (&request, self.host.platform()) {
            return self.open_form(FormKind::Download, document);
        }
        if let (JobRequest::AskWhereToExport(export), Platform::Browser) = (&request, self.host.platform()) {
            request = JobRequest::Export(export.clone());
        }
        let notice = self.jobs.start(request, self.user_context());
        self.notify(notice);
    }

    /// Returns a snapshot of what the user is doing, so that a job can later tell whether they have moved on.
    pub(super) fn user_context(&self) -> UserContext {
        UserContext {
            document: (self.document().id(), self.document().revision()),
            mode: self.mode,
            is_answering: self.display.overlay().is_some_and(Overlay::needs_answer),
        }
    }

    /// Returns the effect that quits the app, or `None` if a save has to finish first. A second request quits at once.
    pub(super) fn quit(&mut self) -> Option<Effect> {
        let has_asked = std::mem::replace(&mut self.quits_once_saved, true);
        (has_asked || !self.jobs.is_saving()).then_some(Effect::Quit)
    }
}
