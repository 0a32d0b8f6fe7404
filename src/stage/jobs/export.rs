//! Requests to export a PDF from the app's window, and the dialogs that go with them.

use std::{path::PathBuf, sync::Arc};

use super::{FileStamp, JobRequest};
use crate::{
    level::Level,
    stage::{Action, Choice, Dialog, Host, Stage, Talk, Theme, words},
};

#[derive(Clone, Debug, PartialEq)]
pub enum ExportKind {
    /// A worksheet of a level, with the title to print on it.
    Worksheet(Arc<Level>, String),
    /// A slide presentation, with one page for each slide.
    Deck {
        /// The presentation to export. `None` means the built-in one.
        talk: Option<Arc<Talk>>,
        has_notes: bool,
        theme: Theme,
        /// The platform and the user's settings, which supply the base URL for slides that show a link.
        host: Host,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct ExportRequest {
    pub kind: ExportKind,
    pub path: PathBuf,
    /// A fingerprint of the existing file when the user agreed to replace it. `None` means that they have not agreed.
    pub may_replace: Option<FileStamp>,
}

impl ExportRequest {
    /// Returns the request for a job that exports this PDF to `path`.
    pub(in crate::stage) fn to(self, path: PathBuf, may_replace: Option<FileStamp>) -> JobRequest {
        JobRequest::Export(Box::new(Self { path, may_replace, ..self }))
    }

    /// Returns the dialog that asks whether to replace the existing file, whose present state is `stamp`.
    pub(in crate::stage) fn question(self, stamp: FileStamp) -> Dialog {
        let name = words::file_name(&self.path);
        Dialog {
            title: format!("Replace {name}?"),
            body: format!("{name} already exists."),
            choices: vec![
                Choice::new("Export under another name…", JobRequest::AskWhereToExport(Box::new(self.clone()))),
                Choice::new("Replace it", self.clone().to(self.path, Some(stamp))),
                Choice::new("Cancel", Action::Nothing),
            ],
        }
    }
}

/// Returns the dialog that asks which PDF to export. Each choice comes with a suggested file name.
pub(in crate::stage) fn which_pdf(stage: &Stage) -> Dialog {
    let (document, talk) = (stage.document(), stage.presenting.place().map(|place| &place.talk));
    let choice = |label: &str, kind, path| {
        Choice::new(label, JobRequest::AskWhereToExport(Box::new(ExportRequest { kind, path, may_replace: None })))
    };
    let deck = |has_notes| ExportKind::Deck {
        talk: talk.cloned(),
        has_notes,
        theme: stage.display.theme(),
        host: stage.host.clone(),
    };
    let (which, file) =
        (if talk.is_some() { "This talk" } else { "The built-in talk" }, talk.and_then(|talk| talk.file.clone()));
    let (sheet, file) = (PathBuf::from(document.suggested_file_name()), file.unwrap_or_else(|| "talk".into()));
    let worksheet = ExportKind::Worksheet(document.level().clone(), document.title());
    Dialog {
        title: "Export a PDF".to_owned(),
        body: "A worksheet has the rules, the maze and boards to fill in, and the answers on another page.".to_owned(),
        choices: vec![
            choice("A worksheet of this level", worksheet, sheet.with_extension("pdf")),
            choice(&format!("{which}, a page a beat"), deck(false), file.with_extension("pdf")),
            choice(&format!("{which}, with its notes"), deck(true), file.with_extension("notes.pdf")),
        ],
    }
}
