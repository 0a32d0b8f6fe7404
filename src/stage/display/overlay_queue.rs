//! Opens and closes overlays. One is open at a time, and others wait their turn behind a dialog or a form.

use super::{Dialog, DisplayState, Overlay};
use crate::stage::Action;

impl DisplayState {
    /// Opens `overlay` in place of any other. If a dialog or a form is open, `overlay` is queued behind it instead.
    pub(in crate::stage) fn open(&mut self, overlay: Overlay) {
        if self.overlay().is_some_and(Overlay::needs_answer) {
            self.waiting_overlays.push_back(overlay);
        } else {
            if self.overlay.is_none() {
                self.opening = 0.0;
                // A hint would cover the overlay that it has just suggested opening, so only a warning stays.
                self.notice.take_if(|notice| !notice.is_warning);
            }
            self.overlay_beneath = self.overlay.take().filter(|open| open.reopens_after(&overlay));
            (self.overlay, self.highlighted) = (Some(overlay), 0);
        }
    }

    /// Has `overlay` open with this choice highlighted, without sliding it in again.
    pub(in crate::stage) fn keep_open(&mut self, overlay: Overlay, highlighted: usize) {
        (self.overlay, self.highlighted) = (Some(overlay), highlighted);
    }

    /// Queues a dialog that a finished background job wants to show. [`DisplayState::show_waiting`] opens it.
    pub(in crate::stage) fn ask(&mut self, question: Dialog) {
        self.waiting_overlays.push_back(Overlay::Dialog(question));
    }

    /// Opens the next queued overlay, unless a dialog or a form is open.
    pub(in crate::stage) fn show_waiting(&mut self) {
        if !self.overlay().is_some_and(Overlay::needs_answer)
            && let Some(next) = self.waiting_overlays.pop_front()
        {
            self.open(next);
        }
    }

    /// Closes the open overlay, unless it is a dialog or a form, which only the user may close.
    pub(in crate::stage) fn make_way(&mut self) {
        self.overlay_beneath = None;
        self.overlay.take_if(|overlay| !overlay.needs_answer());
    }

    /// Closes the open overlay. A dialog or a form is queued, so that it opens again later.
    pub(in crate::stage) fn put_away(&mut self) {
        self.overlay_beneath = None;
        if let Some(overlay) = self.overlay.take().filter(Overlay::needs_answer) {
            self.waiting_overlays.push_front(overlay);
        }
    }

    pub(in crate::stage) fn highlight(&mut self, index: usize) {
        self.highlighted = index;
    }

    pub(in crate::stage) fn close(&mut self) {
        self.overlay = self.overlay_beneath.take();
        if self.overlay.is_some() {
            self.highlighted = 0;
        }
    }

    /// Closes the open overlay, or removes the error message if no overlay is open. Returns whether there was either.
    pub(in crate::stage) fn dismiss(&mut self) -> bool {
        let was_open = self.overlay.is_some();
        self.close();
        was_open || self.problem.take().is_some()
    }

    /// Closes the open form and returns the action that it asks for. Returns `None` if no form is open, or if the form
    /// is filled in wrongly, in which case it stays open.
    pub(in crate::stage) fn submit(&mut self) -> Option<Action> {
        let Some(Overlay::Form(form)) = &mut self.overlay else {
            return None;
        };
        form.submit().inspect(|_| self.close())
    }
}
