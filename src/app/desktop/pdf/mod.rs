//! Makes PDFs: a talk's slide deck, and a level's worksheet.

mod deck;
mod document;
mod drawings;
mod worksheet;

use std::{path::Path, sync::Arc};

pub use {deck::deck, worksheet::worksheet};

use crate::{
    file_system,
    job::Job,
    level::{Diagnostic, Problem},
    stage::{DisplayAction, ExportKind, ExportOutcome, ExportRequest, HostAction, Stage},
    talk,
};

/// The default width and height, in pixels, of the picture that is exported for each step of a talk.
pub const DEFAULT_SIZE: [u32; 2] = [1920, 1080];

/// Writes a PDF to `path`, or returns the error that making it gave. On any failure the file is left as it was.
pub fn save(pdf: Result<Vec<u8>, String>, path: &Path) -> Result<(), Diagnostic> {
    let bytes = pdf.map_err(|why| Problem::new(why).in_file(&path.display().to_string()))?;
    file_system::write_atomically(path, &bytes).map_err(|error| file_system::failure(path, "write it", &error))
}

/// Returns a job that makes and saves a PDF that was asked for in the window. If that would replace a file without the
/// user's consent, the job writes nothing, and its result asks for that consent.
pub(super) fn export_job(
    ExportRequest { kind, path, may_replace }: ExportRequest,
) -> Job<Result<ExportOutcome, Diagnostic>> {
    Job::once(move || {
        let path = file_system::absolute(&path);
        let concern = Some(file_system::stamp(&path)).filter(|&stamp| path.is_file() && may_replace != Some(stamp));
        (file_system::destination(&path).map(|_| concern), path)
    })
    .then(|(concern, path)| match concern {
        Err(error) => Job::once(move || Err(file_system::failure(&path, "write it", &error))),
        Ok(Some(stamp)) => Job::once(move || Ok(ExportOutcome::WouldReplace(stamp))),
        Ok(None) => make_pdf(kind).map(move |pdf| save(pdf, &path).map(|()| ExportOutcome::Saved(path))),
    })
}

fn make_pdf(kind: ExportKind) -> Job<Result<Vec<u8>, String>> {
    match kind {
        ExportKind::Worksheet(level, title) => worksheet(level, title, true),
        ExportKind::Deck { talk, has_notes, theme, host } => {
            talk.map_or_else(|| talk::built_in().map(Arc::new), |talk| Job::once(|| talk)).then(move |talk| {
                let mut stage = Stage::giving(talk, 0);
                stage.apply(DisplayAction::SetTheme(theme));
                stage.apply(HostAction::Set(host));
                deck(stage, DEFAULT_SIZE, has_notes)
            })
        }
    }
}
