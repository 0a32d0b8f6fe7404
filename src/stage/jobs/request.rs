//! The kinds of work that the stage can ask for.

use std::{path::PathBuf, sync::Arc};

use crate::{
    generate::Walls,
    stage::{Document, ExportRequest, GenerateRequest, MistakeCounter, NewBeat, TalkEdit, words},
};

#[derive(Clone, Debug, PartialEq)]
pub enum JobRequest {
    /// Opens a folder, or a file that holds a level, a presentation, a maze's floor plan or a list of boards.
    Open(PathBuf),
    /// Opens the maze, link, floor plan or list of boards that is on the clipboard.
    Paste,
    /// Opens the maze, link, floor plan or list of boards in text that has already been pasted.
    OpenText(String),
    /// Pastes the clipboard's text into the open form.
    PasteText,
    Generate(GenerateRequest),
    /// Counts the winning boards that a deliberately buggy search finds in the maze that is being edited.
    Count(Arc<MistakeCounter>),
    /// Reads recently opened files, to make their entries in the level picker.
    ReadRecent(Vec<PathBuf>),
    /// Reads some of the opened folder's files, to make their entries in the level picker.
    ReadCards(Vec<PathBuf>),
    /// Compiles the built-in presentation and starts it at the slide with this index, counted from 0.
    GiveBuiltInTalk(usize),
    AskWhatToOpen,
    AskForFolder,
    AskWhereToSave(Box<Document>),
    Save(Box<Saving>),
    AddBeat(Box<NewBeat>),
    EditTalk(Box<TalkEdit>),
    AskWhereToExport(Box<ExportRequest>),
    Export(Box<ExportRequest>),
}

/// A request to save a document. It holds a copy of the document, so it writes that one even if another has been opened
/// since.
#[derive(Clone, Debug, PartialEq)]
pub struct Saving {
    pub document: Document,
    pub path: PathBuf,
    /// The state of the file when the user accepted a warning about what saving would lose. `None` means that they have
    /// accepted none.
    pub confirmed: Option<FileStamp>,
    /// The state of the file when the user agreed in a file dialog to replace it. `None` means that they have not
    /// agreed.
    pub may_replace: Option<FileStamp>,
    /// Whether the answer is hidden, so that the file must not give it.
    pub hides_answer: bool,
}

/// A fingerprint of a file's state, which changes when the file is changed, created or deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileStamp(pub u64);

impl JobRequest {
    pub fn save(document: Document, path: PathBuf) -> Self {
        Self::Save(Box::new(Saving { document, path, confirmed: None, may_replace: None, hides_answer: false }))
    }

    /// Returns the label for the job's progress on screen. Returns `None` for a file dialog, which is visible already,
    /// and for background work that the user has not asked for.
    pub fn title(&self) -> Option<String> {
        Some(match self {
            Self::Open(path) => format!("Opening {}", words::file_name(path)),
            Self::Paste | Self::OpenText(_) | Self::PasteText => "Pasting".to_owned(),
            Self::Generate(GenerateRequest { walls: Walls::Plan(_), .. }) => "Scattering moves".to_owned(),
            Self::Generate(_) => "Generating a labyrinth".to_owned(),
            Self::GiveBuiltInTalk(_) => "Preparing the talk".to_owned(),
            Self::Save(saving) => format!("Saving {}", words::file_name(&saving.path)),
            Self::Export(export) => format!("Exporting {}", words::file_name(&export.path)),
            Self::AddBeat(beat) => format!("Adding to {}", words::file_name(&beat.file)),
            Self::EditTalk(edit) => format!("Saving {}", words::file_name(&edit.file)),
            Self::Count(_)
            | Self::ReadRecent(_)
            | Self::ReadCards(_)
            | Self::AskWhatToOpen
            | Self::AskForFolder
            | Self::AskWhereToSave(_)
            | Self::AskWhereToExport(_) => {
                return None;
            }
        })
    }

    /// Returns whether the user may cancel the job. A save cannot be cancelled because it may be half written, nor can
    /// a file dialog, which has its own Cancel button.
    pub fn can_be_cancelled(&self) -> bool {
        !self.is_save() && !self.is_dialog()
    }

    pub(super) fn is_generating(&self) -> bool {
        matches!(self, Self::Generate(_))
    }

    pub(super) fn is_save(&self) -> bool {
        matches!(self, Self::Save(_) | Self::AddBeat(_) | Self::EditTalk(_))
    }

    pub(super) fn is_dialog(&self) -> bool {
        matches!(self, Self::AskWhatToOpen | Self::AskForFolder | Self::AskWhereToSave(_) | Self::AskWhereToExport(_))
    }

    /// Returns whether the job only opens something to look at, so that a later request to open something cancels it.
    pub fn is_opening(&self) -> bool {
        matches!(self, Self::Open(_) | Self::Paste | Self::OpenText(_) | Self::GiveBuiltInTalk(_))
    }
}
