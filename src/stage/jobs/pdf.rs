//! A PDF that the window has been asked for.

use std::{path::PathBuf, sync::Arc};

use super::{FileStamp, JobRequest};
use crate::{
    level::Level,
    stage::{Action, Choice, Dialog, Host, Stage, Talk, Theme, words},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Paper {
    /// With its title.
    Worksheet(Arc<Level>, String),
    Deck {
        /// With none, it is the built-in one.
        talk: Option<Arc<Talk>>,
        has_notes: bool,
        theme: Theme,
        /// For the address of a link.
        host: Host,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Printing {
    pub paper: Paper,
    pub path: PathBuf,
    /// The file as it was when the user agreed to replace it.
    pub may_replace: Option<FileStamp>,
}

impl Printing {
    pub(in crate::stage) fn to(self, path: PathBuf, may_replace: Option<FileStamp>) -> JobRequest {
        JobRequest::Print(Box::new(Self { path, may_replace, ..self }))
    }

    pub(in crate::stage) fn question(self, stamp: FileStamp) -> Dialog {
        let name = words::file_name(&self.path);
        Dialog {
            title: format!("Replace {name}?"),
            body: format!("{name} already exists."),
            choices: vec![
                Choice::new("Export under another name…", JobRequest::AskWhereToPrint(Box::new(self.clone()))),
                Choice::new("Replace it", self.clone().to(self.path, Some(stamp))),
                Choice::new("Cancel", Action::Nothing),
            ],
        }
    }
}

impl Stage {
    /// Each choice comes with a name for its file.
    pub(in crate::stage) fn what_to_print(&self) -> Dialog {
        let (document, talk) = (self.document(), self.presenting.place().map(|place| &place.talk));
        let choice = |label: &str, paper, path| {
            Choice::new(label, JobRequest::AskWhereToPrint(Box::new(Printing { paper, path, may_replace: None })))
        };
        let deck = |has_notes| Paper::Deck {
            talk: talk.cloned(),
            has_notes,
            theme: self.view.theme(),
            host: self.host.clone(),
        };
        let (which, file) =
            (if talk.is_some() { "This talk" } else { "The built-in talk" }, talk.and_then(|talk| talk.file.clone()));
        let (sheet, file) = (PathBuf::from(document.suggested_file_name()), file.unwrap_or_else(|| "talk".into()));
        let worksheet = Paper::Worksheet(document.level().clone(), document.title());
        Dialog {
            title: "Export a PDF".to_owned(),
            body: "A worksheet has the rules, the maze and boards to fill in, and the answers on another page."
                .to_owned(),
            choices: vec![
                choice("A worksheet of this level", worksheet, sheet.with_extension("pdf")),
                choice(&format!("{which}, a page a beat"), deck(false), file.with_extension("pdf")),
                choice(&format!("{which}, with its notes"), deck(true), file.with_extension("notes.pdf")),
            ],
        }
    }
}
