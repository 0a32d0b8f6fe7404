//! A level with where it came from, and its edits.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{
    level::Level,
    stage::{Notice, words},
};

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

/// Each step holds a whole level, and each reload of a changed file is one.
const MOST_UNDONE: usize = 2_000;

/// Tells the documents of one run apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DocumentId(u64);

impl DocumentId {
    pub const FIRST: Self = Self(0);

    pub(super) fn next(self) -> Self {
        Self(self.0 + 1)
    }

    /// The id of the nth recovered document, which no opened one will ever have.
    pub fn recovered(index: usize) -> Self {
        Self(u64::MAX - index as u64)
    }
}

/// Tells the states of one document apart. Every change makes a new one, an undo too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision(u64);

/// A document's file, between one save and the next. What was read of it before a save is out of date.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelFile {
    pub path: PathBuf,
    document: DocumentId,
    saves: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    id: DocumentId,
    revision: Revision,
    level: Arc<Level>,
    origin: Origin,
    base: Arc<Level>,
    saves: usize,
    /// What its file has come to hold while there were unsaved edits.
    newer: Option<Arc<Level>>,
    past: Arc<Vec<Arc<Level>>>,
    future: Arc<Vec<Arc<Level>>>,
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
            newer: None,
            past: Arc::default(),
            future: Arc::default(),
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

    /// The level as it was opened or last saved.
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

    /// As far as a link can tell: it has no expected count, and may leave the description out.
    pub(super) fn holds(&self, linked: &Level) -> bool {
        let Level { name, description, maze, .. } = &*self.level;
        *maze == linked.maze
            && *name == linked.name
            && (linked.description.is_empty() || *description == linked.description)
    }

    pub fn title(&self) -> String {
        self.origin.title(Some(&self.level))
    }

    /// A name to offer when saving.
    pub fn suggested_file_name(&self) -> String {
        if let Some(path) = self.origin.path() {
            return path.display().to_string();
        }
        let title = self.title().to_lowercase();
        let words: Vec<_> =
            title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).take(8).collect();
        format!("{}.ron", if words.is_empty() { "level".to_owned() } else { words.join("-") })
    }

    pub fn is_edited(&self) -> bool {
        !Arc::ptr_eq(&self.level, &self.base) && self.level != self.base
    }

    pub fn has_changed_on_disk(&self) -> bool {
        self.newer.is_some()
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
            let before = self.amend(level);
            let past = Arc::make_mut(&mut self.past);
            past.push(before);
            past.drain(..past.len().saturating_sub(MOST_UNDONE));
            self.future = Arc::default();
        }
    }

    /// Changes the level within the latest step of the history, and gives the one that it replaces.
    pub(in crate::stage) fn amend(&mut self, level: Arc<Level>) -> Arc<Level> {
        self.revision.0 += 1;
        std::mem::replace(&mut self.level, level)
    }

    pub(in crate::stage) fn undo(&mut self) {
        if let Some(level) = Arc::make_mut(&mut self.past).pop() {
            let undone = self.amend(level);
            Arc::make_mut(&mut self.future).push(undone);
        }
    }

    pub(in crate::stage) fn redo(&mut self) {
        if let Some(level) = Arc::make_mut(&mut self.future).pop() {
            let before = self.amend(level);
            Arc::make_mut(&mut self.past).push(before);
        }
    }

    pub(in crate::stage) fn revert(&mut self) {
        self.rebase(self.newer.clone().unwrap_or_else(|| self.base.clone()));
    }

    /// Follows its file, unless that would lose edits.
    pub(in crate::stage) fn reload(&mut self, level: Arc<Level>) -> Option<Notice> {
        if level == self.base {
            self.newer = None;
            None
        } else if self.is_edited() && level != self.level {
            self.newer = Some(level);
            Some(Notice::warning("The file changed on disk. Your unsaved edits stay; Revert loads the file."))
        } else {
            self.rebase(level);
            Some(Notice::info(format!("Reloaded {}.", words::file_name(self.origin.path()?))))
        }
    }

    /// A revision has been written to a file, which now holds `level`. Any later edits stay unsaved.
    pub(in crate::stage) fn saved(&mut self, revision: Revision, path: PathBuf, level: Arc<Level>) {
        (self.origin, self.saves) = (Origin::File(path), self.saves + 1);
        if revision == self.revision {
            self.rebase(level);
        } else {
            (self.base, self.newer) = (level, None);
        }
    }

    /// Becomes the level that its file holds.
    fn rebase(&mut self, level: Arc<Level>) {
        (self.base, self.newer) = (level.clone(), None);
        self.replace(level);
    }
}
