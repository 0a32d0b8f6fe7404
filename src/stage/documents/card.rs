//! The cards of the level picker.

use std::sync::{Arc, LazyLock};

use super::{Document, DocumentId, Origin};
use crate::{
    level::{self, Level},
    solver,
    stage::{Action, DocumentAction, JobRequest},
};

/// The built-in levels, in an order in which each needs only one idea more than those before it.
const TEACHING_ORDER: [&str; 10] = [
    "first-steps",
    "walk-back",
    "blocked",
    "no-win",
    "spent-squares",
    "sample",
    "labyrinth",
    "crossroads",
    "stampede",
    "prairie",
];

/// One entry in the level picker.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelCard {
    pub origin: Origin,
    /// The level, or a message that says why it cannot be read. It is `None` for a file that has not been read yet,
    /// since a folder's files are read only when the level picker's highlight comes near them.
    pub content: Option<Result<Arc<Level>, String>>,
    /// The id of the document and whether it has unsaved edits, if this entry is for a draft: a document that is kept
    /// in memory but is not the open one.
    pub draft: Option<(DocumentId, bool)>,
    /// Whether the card is listed only because its file was opened recently.
    pub is_recent: bool,
    /// The level's number of winning boards, if it has been counted.
    pub(in crate::stage) count: Option<usize>,
}

impl LevelCard {
    /// The number of level files that one job reads, which is one page of the picker.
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

    /// Returns the action that opens the level of this entry in the level picker.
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
            TEACHING_ORDER.into_iter().filter_map(card).collect()
        });
        &CARDS
    }
}
