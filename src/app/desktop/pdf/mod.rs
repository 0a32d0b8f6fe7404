//! Makes PDFs: a talk's slide deck, and worksheets.

mod deck;
mod document;
mod drawings;
mod worksheet;

use std::{path::Path, sync::Arc};

pub use {deck::deck, worksheet::worksheets};

use crate::{
    file_system::Made,
    job::Job,
    level::Problem,
    stage::{DisplayAction, HostAction, Paper, PdfKind, Stage},
    talk,
};

/// The default width and height, in pixels, of the picture that is exported for each step of a talk.
pub const DEFAULT_SIZE: [u32; 2] = [1920, 1080];

/// The bytes of a PDF with a warning if they lack something, or else the reason why it could not be made.
pub type Finished = Result<(Vec<u8>, Option<String>), String>;

/// Returns `pdf` with its error, if it is one, naming the file `path`.
pub fn named(pdf: Finished, path: &Path) -> Made {
    pdf.map_err(|why| Problem::new(why).in_file(&path.display().to_string()))
}

/// Returns a job that makes a PDF that was asked for in the window.
pub(super) fn make(kind: PdfKind, paper: Paper) -> Job<Finished> {
    match kind {
        PdfKind::Worksheets(set) => worksheets(set, paper, true),
        PdfKind::Deck { talk, has_notes, theme, host } => {
            talk.map_or_else(|| talk::built_in().map(Arc::new), |talk| Job::once(|| talk)).then(move |talk| {
                let mut stage = Stage::giving(talk, 0);
                stage.apply(DisplayAction::SetTheme(theme));
                stage.apply(HostAction::Set(host));
                deck(stage, DEFAULT_SIZE, has_notes.then_some(paper))
            })
        }
    }
}
