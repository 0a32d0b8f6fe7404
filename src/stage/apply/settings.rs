//! Loads and updates the settings that last from one run to the next: the theme, the text size and the recent files.

use crate::{
    level::Level,
    stage::{DisplayAction, JobRequest, LevelCard, Stage},
};

impl Stage {
    /// Applies the saved theme and text size, and starts reading the recent files. A theme that a command-line flag or
    /// a link has chosen takes priority over the saved one.
    pub(super) fn recall(&mut self) {
        let settings = self.host.settings();
        self.display.choose_theme(self.display.chosen_theme().or(settings.theme));
        self.display.set_text_size(settings.text_size);
        let paths: Vec<_> = settings.recent.iter().map(|recent| recent.path.clone()).collect();
        if !paths.is_empty() {
            self.start(JobRequest::ReadRecent(paths));
        }
        self.remember_file();
    }

    /// Applies `action` to the display, and saves the theme or the text size if it changes one. Only the user's own
    /// changes come this way, so what a command-line flag or a link sets is not saved.
    pub(super) fn change_display(&mut self, action: DisplayAction) {
        let (is_theme, is_text) = (action == DisplayAction::ToggleTheme, matches!(action, DisplayAction::ScaleText(_)));
        self.display.apply(action, self.watch.solution().maze());
        if is_theme {
            self.host.remember_theme(self.display.chosen_theme());
        } else if is_text {
            self.host.remember_text_size(self.display.text_size());
        }
    }

    /// Adds the open level's file, if it has one, to the list of recent files.
    pub(super) fn remember_file(&mut self) {
        let document = self.documents.open();
        if let Some(path) = document.origin().path() {
            self.host.remember_file(path, document.base());
            let card = LevelCard::new(document.origin().clone(), Ok(Level::clone(document.base())));
            self.documents.know_recent(&[card], &[], &self.host.settings().recent);
        }
    }
}
