//! A level with where it came from and its edits, and the other levels on offer.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, LazyLock},
};

use crate::{
    level::{self, Level},
    solver,
    stage::{Action, Choice, Dialog, Editor, Mode, Notice, Overlay, Stage, words},
};

/// How many recovered levels the question about them names.
const TITLES_LISTED: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Origin {
    BuiltIn(String),
    File(PathBuf),
    /// Pasted, piped or generated, so there may be no other copy. This is what to call it.
    Untitled(String),
    /// A new level, or a talk's: until it is edited, there is nothing to lose.
    Scratch(String),
}

impl Origin {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            _ => None,
        }
    }

    /// A level's name, or failing that, its file's.
    pub fn title(&self, level: Option<&Level>) -> String {
        match (level.map(|level| level.name.trim()), self) {
            (Some(name), _) if !name.is_empty() => name.to_owned(),
            (_, Self::File(path)) => words::file_name(path),
            (_, Self::BuiltIn(name) | Self::Untitled(name) | Self::Scratch(name)) => name.clone(),
        }
    }
}

/// Tells the documents of one run apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DocumentId(u64);

impl DocumentId {
    pub const FIRST: Self = Self(0);

    pub(in crate::stage) fn next(self) -> Self {
        Self(self.0 + 1)
    }

    /// The id of the nth recovered document, which no opened one will ever have.
    pub fn recovered(index: usize) -> Self {
        Self(u64::MAX - index as u64)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    pub id: DocumentId,
    pub level: Arc<Level>,
    pub origin: Origin,
    /// The level as it was opened or last saved.
    pub base: Arc<Level>,
    /// What its file has come to hold while there were unsaved edits.
    pub newer: Option<Arc<Level>>,
    past: Arc<Vec<Arc<Level>>>,
    future: Arc<Vec<Arc<Level>>>,
}

impl Document {
    pub fn new(id: DocumentId, level: Arc<Level>, origin: Origin) -> Self {
        Self { id, base: level.clone(), level, origin, newer: None, past: Arc::default(), future: Arc::default() }
    }

    pub fn title(&self) -> String {
        self.origin.title(Some(&self.level))
    }

    pub fn is_edited(&self) -> bool {
        !Arc::ptr_eq(&self.level, &self.base) && self.level != self.base
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Changes the level, as one step of the history.
    pub fn replace(&mut self, level: Arc<Level>) {
        if level != self.level {
            Arc::make_mut(&mut self.past).push(std::mem::replace(&mut self.level, level));
            self.future = Arc::default();
        }
    }

    pub(in crate::stage) fn undo(&mut self) {
        if let Some(level) = Arc::make_mut(&mut self.past).pop() {
            Arc::make_mut(&mut self.future).push(std::mem::replace(&mut self.level, level));
        }
    }

    pub(in crate::stage) fn redo(&mut self) {
        if let Some(level) = Arc::make_mut(&mut self.future).pop() {
            Arc::make_mut(&mut self.past).push(std::mem::replace(&mut self.level, level));
        }
    }

    pub(in crate::stage) fn revert(&mut self) {
        self.rebase(self.newer.clone().unwrap_or_else(|| self.base.clone()));
    }

    /// Becomes the level that its file holds.
    fn rebase(&mut self, level: Arc<Level>) {
        (self.base, self.newer) = (level.clone(), None);
        self.replace(level);
    }
}

/// A card of the level picker.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelCard {
    pub origin: Origin,
    /// The level and its count, or why it cannot be read.
    pub content: Result<(Arc<Level>, usize), String>,
    /// The document, if it is one that was left, and whether it has unsaved edits.
    pub draft: Option<(DocumentId, bool)>,
}

impl LevelCard {
    pub fn new(origin: Origin, level: Result<Level, String>) -> Self {
        let solved = |level: Level| {
            let count = solver::count(&level.maze).count();
            (Arc::new(level), count)
        };
        Self { origin, content: level.map(solved), draft: None }
    }
}

static BUILT_IN: LazyLock<Vec<LevelCard>> = LazyLock::new(|| {
    let item = |name: &str| Some(LevelCard::new(Origin::BuiltIn(name.to_owned()), Ok(level::built_in(name)?)));
    level::built_in_names().filter_map(item).collect()
});

impl Stage {
    /// What the level picker offers: unsaved edits, the opened folder, then the built-in levels.
    pub fn shelf(&self) -> Vec<LevelCard> {
        let drafts = self.drafts.iter().rev().map(|draft| LevelCard {
            origin: draft.origin.clone(),
            content: Ok((draft.level.clone(), 0)),
            draft: Some((draft.id, draft.is_edited())),
        });
        drafts.chain(self.folder.iter().chain(BUILT_IN.iter()).cloned()).collect()
    }

    /// Every document with unsaved edits.
    pub fn unsaved(&self) -> impl Iterator<Item = &Document> {
        self.drafts.iter().chain([&self.document]).filter(|document| document.is_edited())
    }

    /// Opens a level. Coming back to one that was left with unsaved edits brings those back.
    pub(in crate::stage) fn open(&mut self, level: Arc<Level>, origin: Origin) {
        let draft = self
            .unsaved()
            .filter(|draft| draft.origin == origin && matches!(origin, Origin::BuiltIn(_) | Origin::File(_)))
            .last();
        match draft.map(|draft| draft.id) {
            Some(id) => self.open_draft(id),
            None => self.open_afresh(level, origin),
        }
    }

    pub(in crate::stage) fn open_afresh(&mut self, level: Arc<Level>, origin: Origin) {
        let id = self.next_document;
        self.next_document = id.next();
        self.switch_to(Document::new(id, level, origin));
    }

    pub(in crate::stage) fn open_draft(&mut self, id: DocumentId) {
        if let Some(draft) = self.drafts.iter().find(|draft| draft.id == id) {
            self.switch_to(draft.clone());
        }
        if self.document.is_edited() {
            self.set_mode(Mode::Edit);
            self.notice = Some(Notice::info("Your unsaved edits are back. Revert returns to the original."));
        }
    }

    pub(in crate::stage) fn switch_to(&mut self, document: Document) {
        self.drafts.retain(|draft| draft.id != document.id);
        let level = document.level.clone();
        let left = std::mem::replace(&mut self.document, document);
        let is_only_copy = matches!(left.origin, Origin::Untitled(_)) && left.level != level;
        self.notice =
            left.is_edited().then(|| Notice::info(format!("Your edits to “{}” are kept under Levels.", left.title())));
        if left.is_edited() || is_only_copy {
            self.drafts.push(left);
        }
        self.set_maze(&level.maze);
        self.set_search(self.search.clone());
        self.editor = Editor::new(&level.maze);
        self.maze_camera = Default::default();
        self.gallery = Default::default();
        self.problem = None;
    }

    pub(in crate::stage) fn reloaded(&mut self, path: &Path, level: Arc<Level>) {
        if self.document.origin.path() != Some(path) {
            return;
        }
        self.problem = None;
        if level == self.document.base {
            self.document.newer = None;
        } else if self.document.is_edited() && level != self.document.level {
            self.document.newer = Some(level);
            self.notice =
                Some(Notice::warning("The file changed on disk. Your unsaved edits stay; Revert loads the file."));
        } else {
            self.show_change(|stage| stage.document.rebase(level));
            self.notice = Some(Notice::info(format!("Reloaded {}.", words::file_name(path))));
        }
    }

    pub(in crate::stage) fn saved(&mut self, id: DocumentId, path: PathBuf, level: Arc<Level>) {
        self.notice = Some(Notice::info(format!("Saved {}.", path.display())));
        if self.document.id == id {
            self.problem = None;
            self.document.origin = Origin::File(path);
            self.editor.end_stroke();
            self.show_change(|stage| stage.document.rebase(level));
        }
    }

    pub(in crate::stage) fn recovered(&mut self, documents: Vec<Document>) {
        let Some(latest) = documents.last() else {
            return;
        };
        let titles = documents.iter().rev().take(TITLES_LISTED).map(|document| format!("“{}”", document.title()));
        let others = documents
            .len()
            .checked_sub(TITLES_LISTED)
            .filter(|&others| others > 0)
            .map(|others| words::counted(others, "other level"));
        let (restore, discard) = match documents.len() {
            1 => ("Restore them".to_owned(), "Discard them".to_owned()),
            levels => (
                "Restore the latest, and keep the rest under Levels".to_owned(),
                format!("Discard the edits to all {levels} levels"),
            ),
        };
        let dialog = Dialog {
            title: "Unsaved edits".to_owned(),
            body: format!("Your edits to {} were never saved.", words::listed(titles.chain(others))),
            choices: vec![
                Choice::new(&restore, Action::OpenDraft(latest.id)),
                Choice::new("Later: keep them under Levels", Action::Nothing),
                Choice::new(&discard, Action::Discard(documents.iter().map(|document| document.id).collect())),
            ],
        };
        self.drafts.extend(documents);
        // An audience should not see the question. The edits wait under Levels.
        if self.show.is_none() {
            self.open_overlay(Overlay::Dialog(dialog));
        }
    }
}
