//! What is remembered from one run to the next: the theme, the text size and the recent files.

use crate::{
    level::Level,
    stage::{JobRequest, LevelCard, Stage, ViewAction},
};

impl Stage {
    /// A theme that a flag or a link has chosen stays.
    pub(super) fn recall(&mut self) {
        let settings = self.host.settings();
        self.view.choose_theme(self.view.chosen_theme().or(settings.theme));
        self.view.set_text_size(settings.text_size);
        let paths: Vec<_> = settings.recent.iter().map(|recent| recent.path.clone()).collect();
        if !paths.is_empty() {
            self.start(JobRequest::ReadRecent(paths));
        }
        self.remember_file();
    }

    /// Only what the user changes is remembered, and not what a flag or a link says.
    pub(super) fn change_view(&mut self, action: ViewAction) {
        let (is_theme, is_text) = (action == ViewAction::ToggleTheme, matches!(action, ViewAction::ScaleText(_)));
        self.view.apply(action, self.watch.solution().maze());
        if is_theme {
            self.host.remember_theme(self.view.chosen_theme());
        } else if is_text {
            self.host.remember_text_size(self.view.text_size());
        }
    }

    /// The open level's, if it has one.
    pub(super) fn remember_file(&mut self) {
        let document = self.documents.open();
        if let Some(path) = document.origin().path() {
            self.host.remember_file(path, document.base());
            let card = LevelCard::new(document.origin().clone(), Ok(Level::clone(document.base())));
            self.documents.know_recent(&[card], &[], &self.host.settings().recent);
        }
    }
}
