//! What the other parts do when the open document changes, or another takes its place.

use crate::{
    level::Format,
    stage::{
        DocumentAction, DocumentId, Editor, Effect, JobRequest, Mode, Notice, Opened, Search, Stage, Transport, View,
    },
};

impl Stage {
    pub(super) fn apply_to_documents(&mut self, action: DocumentAction) -> Option<Effect> {
        let open = self.document().id();
        match action {
            DocumentAction::Open(level, origin) => {
                self.documents.open_level(level, origin);
                self.follow_opening(open);
            }
            DocumentAction::OpenDraft(id) => {
                self.documents.open_draft(id);
                self.follow_opening(open);
            }
            DocumentAction::SetFolder(cards) => self.documents.set_folder(cards),
            DocumentAction::Reloaded(file, _) if Some(&file) != self.document().file().as_ref() => {}
            DocumentAction::Reloaded(_, Err(error)) => self.view.set_problem(Some(error.to_string())),
            DocumentAction::Reloaded(_, Ok(Opened { level, warnings, .. })) => {
                let notice = self.documents.open_mut().reload(level);
                // With no change, opening the level has shown its warnings already.
                if notice.is_some() {
                    self.remember_file();
                }
                self.follow_file(notice.map(|notice| Notice::of_warnings(&warnings).unwrap_or(notice)));
            }
            DocumentAction::Recovered(documents) => {
                // An audience should not see the question. The edits wait under Levels.
                if let Some(question) = self.documents.recover(documents).filter(|_| self.presenting.place().is_none())
                {
                    self.view.ask(question);
                }
            }
            DocumentAction::AddDrafts(documents) => drop(self.documents.recover(documents)),
            DocumentAction::Describe(description) => {
                let id = description.document.id();
                self.documents.describe(*description);
                self.say_where_edits_are(id);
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

    /// `was_open` is the document that the other parts last saw.
    pub(super) fn follow_document(&mut self, was_open: DocumentId) {
        let document = self.documents.open();
        if document.id() != was_open {
            // Trying a mistake on level after level is what the picker is for. A maze that is brought in gets its true count.
            let is_listed = self.documents.lists(document.origin());
            let searches = if is_listed { self.watch.searches() } else { self.watch.searches_without_mistakes() };
            self.start_on_document(was_open, &searches);
        } else if let Some(before) = self.watch.follow(document.level()) {
            self.editor.follow(document, before);
            self.view.fit(View::Layers);
        }
    }

    pub(super) fn start_on_document(&mut self, was_open: DocumentId, searches: &[Search]) {
        let level = self.documents.open().level();
        self.watch.show_another(level, searches);
        self.editor = Editor::new(&level.maze);
        self.hold_still_if_asked();
        self.view.start_afresh();
        self.jobs.cancel_openings();
        self.say_where_edits_are(was_open);
        self.remember_file();
    }

    /// With reduced motion, a search waits to be played.
    pub(super) fn hold_still_if_asked(&mut self) {
        if self.host.reduces_motion() {
            self.watch.transport(Transport::Pause);
        }
    }

    fn say_where_edits_are(&mut self, id: DocumentId) {
        let left = self.documents.get(id).filter(|left| left.is_edited() && id != self.document().id());
        self.notify(left.map(|left| Notice::info(format!("Your edits to “{}” are kept under Levels.", left.title()))));
    }

    fn follow_opening(&mut self, was_open: DocumentId) {
        self.follow_document(was_open);
        if self.document().is_edited() {
            self.set_mode(Mode::Edit);
            self.notify(Some(Notice::info("Your unsaved edits are back. Revert returns to the original.")));
        }
    }

    /// The open document's file has been read or written, so any error about it is over.
    pub(super) fn follow_file(&mut self, notice: Option<Notice>) {
        self.follow_document(self.document().id());
        self.view.set_problem(None);
        self.notify(notice);
    }
}
