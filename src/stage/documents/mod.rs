//! The open document, the drafts that the user has left, and the other levels that the picker offers.

mod card;
mod document;
mod folder;

use std::{path::PathBuf, sync::Arc};

pub use {
    card::LevelCard,
    document::{Document, DocumentId, LevelFile, Origin, Revision},
};

use super::{Action, Choice, Dialog, Platform, Recent, words};
use crate::level::{Diagnostic, Level, Loaded};
use folder::Folder;

/// The maximum number of titles that the dialog about recovered edits lists.
const TITLES_LISTED: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub enum DocumentAction {
    Open(Arc<Level>, Origin),
    OpenDraft(DocumentId),
    Discard(Vec<DocumentId>),
    SetFolder(Arc<[LevelCard]>),
    /// Reports that a document's file has been read again, with its level or the error.
    Reloaded(LevelFile, Result<Opened, Diagnostic>),
    /// Adds documents with unsaved edits from an earlier run to the level picker, and asks the user whether to restore
    /// them.
    Recovered(Vec<Document>),
    /// Keeps these documents in memory as drafts, which the level picker lists, without asking the user about them.
    AddDrafts(Vec<Document>),
    Describe(Box<Description>),
    Save,
    SaveAs,
    Copy,
}

/// A new name or a new description for a level, or both. A field that is `None` stays unchanged.
#[derive(Clone, Debug, PartialEq)]
pub struct Description {
    /// The document as it was when the form opened. If it has been closed since, this copy gets the changes.
    pub document: Document,
    pub name: Option<String>,
    pub text: Option<String>,
}

/// A level that has just been read or generated, before it is given an undo history as a `Document`.
#[derive(Clone, Debug, PartialEq)]
pub struct Opened {
    pub level: Arc<Level>,
    pub origin: Origin,
    pub warnings: Vec<Diagnostic>,
}

impl Opened {
    pub fn new(loaded: Loaded, origin: Origin) -> Self {
        Self { level: Arc::new(loaded.level), origin, warnings: loaded.warnings }
    }
}

/// The open document, the other documents that are kept in memory, and the level picker's entries for files.
#[derive(Clone)]
pub struct Documents {
    open: Document,
    /// The documents that are not open, but are kept because they have unsaved edits or no file to be opened from
    /// again.
    drafts: Vec<Document>,
    folder: Folder,
    /// The level picker's entries for recently opened files, with the levels that the files held when last read.
    recent: Vec<LevelCard>,
    /// The document that was open before a presentation began. It stays in `drafts` even if it is unedited, so that
    /// there is only one copy of it.
    held: Option<DocumentId>,
    next_id: DocumentId,
}

impl Documents {
    pub(super) fn new(level: Level, origin: Origin) -> Self {
        Self {
            open: Document::new(DocumentId::FIRST, Arc::new(level), origin),
            drafts: Vec::new(),
            folder: Folder::default(),
            recent: Vec::new(),
            held: None,
            next_id: DocumentId::FIRST.next(),
        }
    }

    pub fn open(&self) -> &Document {
        &self.open
    }

    pub fn drafts(&self) -> impl DoubleEndedIterator<Item = &Document> {
        // The rest are kept only for a talk to return to, or have been saved since they were left.
        self.drafts.iter().filter(|draft| draft.is_edited() || draft.is_untitled())
    }

    pub fn get(&self, id: DocumentId) -> Option<&Document> {
        self.all().find(|document| document.id() == id)
    }

    /// Returns every document that has unsaved edits.
    pub fn unsaved(&self) -> impl Iterator<Item = &Document> {
        self.all().filter(|document| document.is_edited())
    }

    /// Returns the level picker's entries: the documents kept in memory as drafts, the opened folder's files, the
    /// recent files that are not among those, and then the built-in levels.
    pub(super) fn cards(&self, recent: &[Recent]) -> Vec<LevelCard> {
        let mut cards: Vec<_> =
            self.drafts().rev().map(LevelCard::of_draft).chain(self.folder.cards().cloned()).collect();
        for Recent { path, .. } in recent {
            let has_path = |card: &&LevelCard| card.origin.path() == Some(path);
            if let Some(card) = self.recent.iter().find(has_path)
                && !cards.iter().any(|card| has_path(&card))
            {
                cards.push(LevelCard { is_recent: true, ..card.clone() });
            }
        }
        cards.extend_from_slice(LevelCard::built_in());
        cards
    }

    /// Rebuilds the level picker's entries for the files in `recent`. Each file's entry is taken from `first`, or else
    /// from the existing entries, or else from `last`.
    pub(super) fn know_recent(&mut self, first: &[LevelCard], last: &[LevelCard], recent: &[Recent]) {
        let known = || first.iter().chain(&self.recent).chain(last);
        let card = |Recent { path, .. }: &Recent| known().find(|card| card.origin.path() == Some(path)).cloned();
        self.recent = recent.iter().filter_map(card).collect();
    }

    /// Returns the level picker's entry that follows the open level among the folder's and the built-in levels, or the
    /// first entry if none follows. Files that cannot be read are skipped.
    pub(super) fn next_card(&self) -> Option<&LevelCard> {
        let cards =
            self.folder.cards().chain(LevelCard::built_in()).filter(|card| !matches!(card.content, Some(Err(_))));
        let later = cards.clone().skip_while(|card| card.origin != *self.open.origin()).skip(1);
        later.chain(cards).next()
    }

    /// Returns whether `origin` is a built-in level or a file of the opened folder.
    pub(super) fn lists(&self, origin: &Origin) -> bool {
        matches!(origin, Origin::BuiltIn(_)) || self.folder.cards().any(|card| card.origin == *origin)
    }

    fn all(&self) -> impl Iterator<Item = &Document> {
        self.drafts.iter().chain([&self.open])
    }

    pub(super) fn open_mut(&mut self) -> &mut Document {
        &mut self.open
    }

    pub(super) fn get_mut(&mut self, id: DocumentId) -> Option<&mut Document> {
        self.drafts.iter_mut().chain([&mut self.open]).find(|document| document.id() == id)
    }

    pub(super) fn set_folder(&mut self, cards: Arc<[LevelCard]>) {
        self.folder = Folder::new(cards);
    }

    /// Returns the opened folder's files that should be read next, given the index of the level picker's highlighted
    /// entry.
    pub(super) fn unread_near(&self, highlighted: usize) -> Vec<PathBuf> {
        self.folder.unread_near(highlighted.saturating_sub(self.drafts().count()))
    }

    /// Returns the folder's files that must be read to find out which level follows the open one.
    pub(super) fn unread_next(&self) -> Vec<PathBuf> {
        let unread = self.next_card().filter(|card| card.content.is_none());
        unread.map(|card| self.folder.unread_from(card)).unwrap_or_default()
    }

    pub(super) fn fill_in(&mut self, read: &[LevelCard], highlighted: usize) {
        self.folder.fill_in(read, highlighted.saturating_sub(self.drafts().count()));
    }

    /// Opens `level`. If the same level was left with unsaved edits, opens that document instead. A browser is told only
    /// a file's name, which another file may have too, so there the level itself is compared.
    pub(super) fn open_level(&mut self, level: Arc<Level>, origin: Origin, platform: Platform) {
        let is_same = |draft: &&Document| match origin {
            _ if *draft.origin() != origin => false,
            Origin::BuiltIn(_) => true,
            Origin::File(_) if platform == Platform::Desktop => true,
            Origin::File(_) | Origin::Scratch(_) => draft.began_as(&level),
            Origin::Untitled(_) => false,
        };
        match self.unsaved().filter(is_same).last().map(Document::id) {
            Some(id) => self.open_draft(id),
            None => self.open_afresh(level, origin),
        }
    }

    /// Opens a `level` that came from a link. A document that already holds the level is reused, so that the browser's
    /// Back button returns to its edits and their history.
    pub(super) fn show(&mut self, level: Arc<Level>, origin: Origin) {
        match self.all().filter(|document| document.matches_link(&level)).last().map(Document::id) {
            Some(id) => self.open_draft(id),
            None => self.open_afresh(level, origin),
        }
    }

    /// Opens `level` as a new document, even if another document holds it.
    pub(super) fn open_afresh(&mut self, level: Arc<Level>, origin: Origin) {
        let document = self.create(level, origin);
        self.switch_to(document);
    }

    pub(super) fn add_draft(&mut self, level: Arc<Level>, origin: Origin) {
        let draft = self.create(level, origin);
        self.drafts.push(draft);
    }

    pub(super) fn open_draft(&mut self, id: DocumentId) {
        if let Some(index) = self.drafts.iter().position(|draft| draft.id() == id) {
            let draft = self.drafts.remove(index);
            self.switch_to(draft);
        }
    }

    /// Remembers the open document, so that [`Documents::return_to_held`] can reopen it after a presentation.
    pub(super) fn hold_open_one(&mut self) {
        self.held = Some(self.open.id());
    }

    pub(super) fn return_to_held(&mut self) {
        if let Some(id) = self.held.take() {
            self.open_draft(id);
        }
    }

    pub(super) fn describe(&mut self, Description { document, name, text }: Description) {
        let id = document.id();
        if self.get(id).is_none() {
            self.drafts.push(document);
        }
        if let Some(document) = self.get_mut(id) {
            let level = Level::clone(document.level());
            let (name, description) = (name.unwrap_or(level.name), text.unwrap_or(level.description));
            document.replace(Arc::new(Level { name, description, ..level }));
        }
    }

    pub(super) fn discard(&mut self, ids: &[DocumentId]) {
        let discarded: Vec<_> = self.drafts.extract_if(.., |draft| ids.contains(&draft.id())).collect();
        // A talk still returns to a discarded level, but without the edits. An untitled level is gone for good.
        if let Some(held) = discarded.iter().find(|draft| self.held == Some(draft.id()) && !draft.is_untitled()) {
            let unedited = self.create(held.base().clone(), held.origin().clone());
            self.held = Some(unedited.id());
            self.drafts.push(unedited);
        }
    }

    fn create(&mut self, level: Arc<Level>, origin: Origin) -> Document {
        let id = self.next_id;
        self.next_id = id.next();
        Document::new(id, level, origin)
    }

    fn switch_to(&mut self, document: Document) {
        let left = std::mem::replace(&mut self.open, document);
        let is_only_copy = left.is_untitled() && left.level() != self.open.level();
        if left.is_edited() || is_only_copy || self.held == Some(left.id()) {
            self.drafts.push(left);
        }
    }

    /// Keeps `documents`, the unsaved work of an earlier run, and returns the dialog that asks whether to restore them.
    /// Returns `None` if there are none.
    pub(super) fn recover(&mut self, documents: Vec<Document>) -> Option<Dialog> {
        let latest = documents.last()?.id();
        let titles = documents.iter().rev().take(TITLES_LISTED).map(|document| format!("“{}”", document.title()));
        let others = documents.len().saturating_sub(TITLES_LISTED);
        let others = (others > 0).then(|| words::counted(others, "other level"));
        let (restore, discard) = match documents.len() {
            1 => ("Restore them", "Discard them".to_owned()),
            levels => (
                "Restore the latest, and keep the rest under Levels",
                format!("Discard the edits to {}", words::all_of(levels, "level")),
            ),
        };
        let question = Dialog {
            title: "Unsaved edits".to_owned(),
            body: format!("Your edits to {} were never saved.", words::listed(titles.chain(others))),
            choices: vec![
                Choice::new(restore, DocumentAction::OpenDraft(latest)),
                Choice::new("Later: keep them under Levels", Action::Nothing),
                Choice::new(&discard, DocumentAction::Discard(documents.iter().map(Document::id).collect())),
            ],
        };
        self.drafts.extend(documents);
        Some(question)
    }
}
