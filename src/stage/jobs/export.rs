//! Requests to export a PDF, a file of levels or a page from the app's window, and the dialogs that go with them.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{FileStamp, JobRequest};
use crate::{
    level::Level,
    stage::{Action, Choice, Dialog, DisplayAction, Host, LevelSet, Overlay, Scene, Stage, Talk, Theme, words},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

/// A form in which a level or a set is handed out when there is no link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handout {
    /// A RON file, which the app opens.
    File,
    /// One HTML file that holds the app too.
    Page,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ExportKind {
    /// The level or the set of a scene.
    Handout(Handout, Box<Scene>),
    Pdf(PdfKind, Paper),
}

#[derive(Clone, Debug, PartialEq)]
pub enum PdfKind {
    /// A worksheet for each level of a set.
    Worksheets(Arc<LevelSet>),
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
    /// Returns the request for a job that exports this to `path`.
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

impl LevelSet {
    /// Returns a set of `level` alone, in which both are called `title`.
    pub fn of_one(level: &Level, title: String) -> Arc<Self> {
        Arc::new(Self::new(title.clone(), vec![Arc::new(Level { name: title, ..level.clone() })]))
    }
}

fn export_pdf(kind: &PdfKind, paper: Paper, path: &Path) -> Action {
    let request =
        ExportRequest { kind: ExportKind::Pdf(kind.clone(), paper), path: path.to_owned(), may_replace: None };
    JobRequest::AskWhereToExport(Box::new(request)).into()
}

/// Returns the action that asks which paper to print a PDF on, and then where to put it.
fn ask_for_paper(kind: &PdfKind, path: &Path) -> Action {
    let papers = [("A4", Paper::A4), ("Letter", Paper::Letter)];
    let choices = papers.map(|(label, paper)| Choice::new(label, export_pdf(kind, paper, path))).into();
    let body = "Letter is the usual paper in North America, and A4 nearly everywhere else.".to_owned();
    DisplayAction::OpenOverlay(Overlay::Dialog(Dialog { title: "Which paper?".to_owned(), body, choices })).into()
}

/// Returns the dialog that asks which PDF to export. Each choice comes with a suggested file name.
pub(in crate::stage) fn which_pdf(stage: &Stage) -> Dialog {
    let (document, talk) = (stage.document(), stage.presenting.place().map(|place| &place.talk));
    let deck = |has_notes| PdfKind::Deck {
        talk: talk.cloned(),
        has_notes,
        theme: stage.display.theme(),
        host: stage.host.clone(),
    };
    let (which, file) =
        (if talk.is_some() { "This talk" } else { "The built-in talk" }, talk.and_then(|talk| talk.file.clone()));
    let (sheet, file) = (PathBuf::from(document.suggested_file_name()), file.unwrap_or_else(|| "talk".into()));
    let worksheet = PdfKind::Worksheets(LevelSet::of_one(document.level(), document.title()));
    let mut choices =
        vec![Choice::new("A worksheet of this level", ask_for_paper(&worksheet, &sheet.with_extension("pdf")))];
    let sets = [
        ("Worksheets of this set", stage.open_set().map(|open| open.set.clone())),
        ("Worksheets of your set", Some(stage.own_set()).filter(|set| !set.levels().is_empty())),
    ];
    for (label, set) in sets.into_iter().filter_map(|(label, set)| Some((label, set?))) {
        let path = PathBuf::from(set.file_stem() + ".pdf");
        choices.push(Choice::new(label, ask_for_paper(&PdfKind::Worksheets(set), &path)));
    }
    choices.extend([
        Choice::new(
            &format!("{which}, a page a beat"),
            export_pdf(&deck(false), Paper::A4, &file.with_extension("pdf")),
        ),
        Choice::new(&format!("{which}, with its notes"), ask_for_paper(&deck(true), &file.with_extension("notes.pdf"))),
    ]);
    Dialog {
        title: "Export a PDF".to_owned(),
        body: "A worksheet has the rules, the maze and boards to fill in, and the answers on another page.".to_owned(),
        choices,
    }
}
