//! Applies actions on documents, and updates the rest of the stage when the open document changes or is replaced.

use crate::{
    level::Format,
    stage::{
        CameraKind, DocumentAction, DocumentId, Editor, Effect, JobRequest, Mode, Notice, Opened, Search, Stage,
        Transport,
    },
};

impl Stage {
    pub(super) fn apply_to_documents(&mut self, action: DocumentAction) -> Option<Effect> {
        let open = self.document().id();
        match action {
            DocumentAction::Open(level, origin) => {
                self.documents.open_level(level, origin, self.host.platform());
                self.after_opening(open);
            }
            DocumentAction::OpenDraft(id) => {
                self.documents.open_draft(id);
                self.after_opening(open);
            }
            DocumentAction::SetFolder(cards) => self.documents.set_folder(cards),
            DocumentAction::Reloaded(file, _) if Some(&file) != self.document().file().as_ref() => {}
            DocumentAction::Reloaded(_, Err(error)) => self.display.set_problem(Some(error.to_string())),
            DocumentAction::Reloaded(_, Ok(Opened { level, warnings, .. })) => {
                let notice = self.documents.open_mut().reload(level);
                // If the file has not changed, its warnings were already shown when it was opened.
                if notice.is_some() {
                    self.remember_file();
                }
                self.after_file_access(notice.map(|notice| Notice::of_warnings(&warnings).unwrap_or(notice)));
            }
            DocumentAction::Recovered(documents) => {
                // The audience of a talk should not see the question. The edits stay available in the level picker.
                if let Some(question) = self.documents.recover(documents)
                    && self.presenting.place().is_none()
                {
                    self.display.ask(question);
                }
            }
            DocumentAction::AddDrafts(documents) => drop(self.documents.recover(documents)),
            DocumentAction::Describe(description) => {
                let id = description.document.id();
                self.documents.describe(*description);
                self.notify_of_kept_edits(id);
            }
            DocumentAction::Discard(ids) => self.documents.discard(&ids),
            DocumentAction::Save if let Some(file) = self.document().file() => {
                self.start(JobRequest::save(self.document().clone(), file.path));
            }
            DocumentAction::Save | DocumentAction::SaveAs => {
                self.start(JobRequest::AskWhereToSave(Box::new(self.document().clone())));
            }
            DocumentAction::Copy => {
                return Some(Effect::Copy(
                    self.document().level().write(Format::Text),
                    "the maze as the contest’s text",
                ));
            }
        }
        None
    }

    /// Updates the searches, the editor and the display after the open document has been edited or replaced. `was_open`
    /// is the document that was open before.
    pub(super) fn sync_with_document(&mut self, was_open: DocumentId) {
        let document = self.documents.open();
        if document.id() != was_open {
            // A mistake stays on for the picker's levels, so that it can be tried on one after another. It is turned
            // off for any other maze, so that the user sees that maze's true count.
            let is_listed = self.documents.lists(document.origin());
            let searches = if is_listed { self.watch.searches() } else { self.watch.searches_without_mistakes() };
            self.start_on_document(was_open, &searches);
        } else if let Some(before) = self.watch.update_maze(document.level()) {
            self.editor.follow(document, before);
            self.guide.restart();
            self.directing.start_afresh();
            self.display.fit(CameraKind::Layers);
            self.display.forget_guess();
        }
    }

    /// Resets the app's state for a newly opened document, and starts `searches` on its maze. `was_open` is the
    /// document that was open before.
    pub(super) fn start_on_document(&mut self, was_open: DocumentId, searches: &[Search]) {
        let level = self.documents.open().level();
        self.watch.start_level(level, searches);
        self.guide.restart();
        self.directing.start_afresh();
        self.editor = Editor::new(&level.maze);
        self.pause_if_motion_is_reduced();
        self.display.start_afresh();
        self.jobs.cancel_openings();
        self.notify_of_kept_edits(was_open);
        self.remember_file();
    }

    /// Pauses the search if the user prefers reduced motion, so that it moves only when they play it.
    pub(super) fn pause_if_motion_is_reduced(&mut self) {
        if self.host.reduces_motion() {
            self.watch.transport(Transport::Pause);
        }
    }

    /// Tells the user where to find the document `id`, if it has unsaved edits and is not the open one.
    fn notify_of_kept_edits(&mut self, id: DocumentId) {
        let left = self.documents.get(id).filter(|left| left.is_edited() && id != self.document().id());
        self.notify(left.map(|left| Notice::info(format!("Your edits to “{}” are kept under Levels.", left.title()))));
    }

    /// Updates the app's state after a document is opened in place of `was_open`. If the new document has unsaved
    /// edits, this switches to Edit mode and tells the user.
    pub(super) fn after_opening(&mut self, was_open: DocumentId) {
        self.sync_with_document(was_open);
        if self.document().is_edited() {
            self.set_mode(Mode::Edit);
            self.notify(Some(Notice::info("Your unsaved edits are back. Revert returns to the original.")));
        }
    }

    /// Clears any earlier error message and shows `notice`, after the open document's file has been read or written.
    pub(super) fn after_file_access(&mut self, notice: Option<Notice>) {
        self.sync_with_document(self.document().id());
        self.display.set_problem(None);
        self.notify(notice);
    }
}
