//! Opens Share, and hands out what it shows as a file or as a page.

use crate::stage::{
    DisplayAction, ExportKind, ExportRequest, Handout, JobRequest, Mode, Overlay, Scene, Shared, Sharing, Stage,
    Subject, words,
};

impl Stage {
    pub(super) fn toggle_share(&mut self) {
        let sharing = Sharing {
            what: if self.open_set().is_some() { Shared::OpenSet } else { Shared::Level },
            plays: self.mode != Mode::Watch || self.beat().is_some(),
            is_challenge: self.display.keeps_answer_hidden() || self.open_set().is_some_and(|open| open.is_challenge),
        };
        self.apply_to_display(DisplayAction::ToggleOverlay(Overlay::Share(sharing)));
    }

    pub(super) fn hand_out(&mut self, sharing: Sharing, form: Handout) {
        let scene = Scene::to_share(self, sharing);
        let stem = match &scene.subject {
            Subject::Set(set, _) => set.file_stem(),
            _ => words::file_stem(&self.document().title(), "level"),
        };
        let ending = if form == Handout::Page { "html" } else { "ron" };
        let (kind, path) = (ExportKind::Handout(form, Box::new(scene)), format!("{stem}.{ending}").into());
        self.start(JobRequest::AskWhereToExport(Box::new(ExportRequest { kind, path, may_replace: None })));
    }
}
