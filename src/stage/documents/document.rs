//! The document, which is a level together with where it came from and the history of its edits.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{
    level::Level,
    stage::{Notice, words},
};

/// The place that a level came from.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Origin {
    BuiltIn(String),
    File(PathBuf),
    /// The level was pasted, piped or generated, so there may be no other copy of it. The string is the title to show.
    Untitled(String),
    /// The level is new or belongs to a presentation, so there is nothing to lose until it is edited. The string is the
    /// title to show.
    Scratch(String),
}

impl Origin {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            _ => None,
        }
    }

    /// Returns the name of `level`, or, if it has none, the file name or the title that this origin holds.
    pub fn title(&self, level: Option<&Level>) -> String {
        match (level.map(|level| level.name.trim()), self) {
            (Some(name), _) if !name.is_empty() => name.to_owned(),
            (_, Self::File(path)) => words::file_name(path),
            (_, Self::BuiltIn(name) | Self::Untitled(name) | Self::Scratch(name)) => name.clone(),
        }
    }
}

/// The number of steps that can be undone. There is a limit because each step holds a whole level, and every reload of
/// a changed file adds a step.
const MAX_UNDO_STEPS: usize = 2_000;

/// An identifier for a document, which is unique within one run of the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DocumentId(u64);

impl DocumentId {
    pub const FIRST: Self = Self(0);

    pub(super) fn next(self) -> Self {
        Self(self.0 + 1)
    }

    /// Returns the id for the document at `index` among those recovered from an earlier run. No document that is opened
    /// in this run has that id.
    pub fn recovered(index: usize) -> Self {
        Self(u64::MAX - index as u64)
    }
}

/// A number that identifies one version of a document. Every change makes a new revision, even an undo.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision(u64);

/// A document's file path, tagged with the number of saves so far, so that a read which began before the latest save
/// can be recognised as out of date.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelFile {
    pub path: PathBuf,
    document: DocumentId,
    saves: usize,
}

/// A level that has been opened, with its origin and its history of edits.
#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    id: DocumentId,
    revision: Revision,
    level: Arc<Level>,
    origin: Origin,
    base: Arc<Level>,
    saves: usize,
    /// The level that the file now holds, if the file changed on disk while there were unsaved edits.
    newer_on_disk: Option<Arc<Level>>,
    undo_stack: Arc<Vec<Arc<Level>>>,
    redo_stack: Arc<Vec<Arc<Level>>>,
}

impl Document {
    pub fn new(id: DocumentId, level: Arc<Level>, origin: Origin) -> Self {
        Self {
            id,
            revision: Revision::default(),
            base: level.clone(),
            level,
            origin,
            saves: 0,
            newer_on_disk: None,
            undo_stack: Arc::default(),
            redo_stack: Arc::default(),
        }
    }

    pub fn id(&self) -> DocumentId {
        self.id
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    /// Returns the level as it was when it was opened or last saved.
    pub fn base(&self) -> &Arc<Level> {
        &self.base
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn file(&self) -> Option<LevelFile> {
        Some(LevelFile { path: self.origin.path()?.to_owned(), document: self.id, saves: self.saves })
    }

    pub(super) fn is_untitled(&self) -> bool {
        matches!(self.origin, Origin::Untitled(_))
    }

    /// Returns whether this document's level is the same as `linked`, a level read from a link. A link omits the
    /// expected number of winning boards and may omit the description, so those differences are ignored.
    pub(super) fn matches_link(&self, linked: &Level) -> bool {
        let Level { name, description, maze, .. } = &*self.level;
        *maze == linked.maze
            && *name == linked.name
            && (linked.description.is_empty() || *description == linked.description)
    }

    /// Returns whether this document began as `level`. A browser keeps a level without its expected count, so that is
    /// not compared.
    pub(super) fn began_as(&self, level: &Level) -> bool {
        self.base.maze == level.maze && self.base.name == level.name
    }

    pub fn title(&self) -> String {
        self.origin.title(Some(&self.level))
    }

    /// Returns the path to offer when saving, which is the document's own path or a name made from its title.
    pub fn suggested_file_name(&self) -> String {
        if let Some(path) = self.origin.path() {
            return path.display().to_string();
        }
        format!("{}.ron", words::file_stem(&self.title(), "level"))
    }

    pub fn is_edited(&self) -> bool {
        !Arc::ptr_eq(&self.level, &self.base) && self.level != self.base
    }

    pub fn has_changed_on_disk(&self) -> bool {
        self.newer_on_disk.is_some()
    }

    pub fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo_stack.is_empty()
    }

    /// Replaces the level, as one step that can be undone.
    pub fn replace(&mut self, level: Arc<Level>) {
        if level != self.level {
            let before = self.amend(level);
            let undo_stack = Arc::make_mut(&mut self.undo_stack);
            undo_stack.push(before);
            undo_stack.drain(..undo_stack.len().saturating_sub(MAX_UNDO_STEPS));
            self.redo_stack = Arc::default();
        }
    }

    /// Replaces the level without adding a step to the undo history, and returns the old level.
    pub(in crate::stage) fn amend(&mut self, level: Arc<Level>) -> Arc<Level> {
        self.revision.0 += 1;
        std::mem::replace(&mut self.level, level)
    }

    pub(in crate::stage) fn undo(&mut self) {
        if let Some(level) = Arc::make_mut(&mut self.undo_stack).pop() {
            let undone = self.amend(level);
            Arc::make_mut(&mut self.redo_stack).push(undone);
        }
    }

    pub(in crate::stage) fn redo(&mut self) {
        if let Some(level) = Arc::make_mut(&mut self.redo_stack).pop() {
            let before = self.amend(level);
            Arc::make_mut(&mut self.undo_stack).push(before);
        }
    }

    pub(in crate::stage) fn revert(&mut self) {
        self.rebase(self.newer_on_disk.clone().unwrap_or_else(|| self.base.clone()));
    }

    /// Replaces the level with `level`, which the document's file now holds, unless that would lose unsaved edits.
    /// Returns a notice for the user if the file has changed.
    pub(in crate::stage) fn reload(&mut self, level: Arc<Level>) -> Option<Notice> {
        if level == self.base {
            self.newer_on_disk = None;
            None
        } else if self.is_edited() && level != self.level {
            self.newer_on_disk = Some(level);
            Some(Notice::warning("The file changed on disk. Your unsaved edits stay; Revert loads the file."))
        } else {
            self.rebase(level);
            Some(Notice::info(format!("Reloaded {}.", words::file_name(self.origin.path()?))))
        }
    }

    /// Records that `revision` has been written to `path`, which now holds `level`. Any later edits stay unsaved.
    pub(in crate::stage) fn saved(&mut self, revision: Revision, path: PathBuf, level: Arc<Level>) {
        (self.origin, self.saves) = (Origin::File(path), self.saves + 1);
        if revision == self.revision {
            self.rebase(level);
        } else {
            (self.base, self.newer_on_disk) = (level, None);
        }
    }

    /// Makes `level`, which the file holds, both the current level and the saved one, as a step that can be undone.
    fn rebase(&mut self, level: Arc<Level>) {
        (self.base, self.newer_on_disk) = (level.clone(), None);
        self.replace(level);
    }
}
