//! The cards of the level picker.

use std::sync::{Arc, LazyLock};

use super::{Document, DocumentId, Origin};
use crate::{
    level::{self, Level},
    solver,
    stage::{Action, DocumentAction, JobRequest},
};

#[derive(Clone, Debug, PartialEq)]
pub struct LevelCard {
    pub origin: Origin,
    /// The level, or why it cannot be read. A folder's file has neither until the picker comes near it.
    pub content: Option<Result<Arc<Level>, String>>,
    /// The document, if it is one that was left, and whether it has unsaved edits.
    pub draft: Option<(DocumentId, bool)>,
    /// Whether it is listed only because its file has been open.
    pub is_recent: bool,
    pub(in crate::stage) count: Option<usize>,
}

impl LevelCard {
    /// How many are read in one job: a page of the picker.
    pub const AT_ONCE: usize = 12;

    pub fn new(origin: Origin, level: Result<Level, String>) -> Self {
        let count = level.as_ref().ok().map(|level| solver::count(&level.maze).count());
        Self { content: Some(level.map(Arc::new)), count, ..Self::unread(origin) }
    }

    pub fn unread(origin: Origin) -> Self {
        Self { origin, content: None, draft: None, is_recent: false, count: None }
    }

    pub fn level(&self) -> Option<&Arc<Level>> {
        self.content.as_ref()?.as_ref().ok()
    }

    pub fn opening(&self) -> Action {
        match (self.draft, self.origin.path(), self.level()) {
            (Some((draft, _)), ..) => DocumentAction::OpenDraft(draft).into(),
            (None, None, Some(level)) => DocumentAction::Open(level.clone(), self.origin.clone()).into(),
            // A file is read again, since it may have changed, or been mended.
            (None, path, _) => JobRequest::Open(path.map(Into::into).unwrap_or_default()).into(),
        }
    }

    pub(super) fn of_draft(draft: &Document) -> Self {
        Self {
            origin: draft.origin().clone(),
            content: Some(Ok(draft.level().clone())),
            draft: Some((draft.id(), draft.is_edited())),
            is_recent: false,
            count: None,
        }
    }

    pub(in crate::stage) fn built_in() -> &'static [Self] {
        static CARDS: LazyLock<Vec<LevelCard>> = LazyLock::new(|| {
            let card = |name: &str| Some(LevelCard::new(Origin::BuiltIn(name.to_owned()), Ok(level::built_in(name)?)));
            level::built_in_names().filter_map(card).collect()
        });
        &CARDS
    }
}
