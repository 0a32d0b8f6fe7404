//! PDFs: a talk's deck, and a level's worksheet.

mod deck;
mod drawings;
mod pdf;
mod worksheet;

use std::{path::Path, sync::Arc};

pub use {deck::deck, worksheet::worksheet};

use crate::{
    files,
    job::Job,
    level::{Diagnostic, Problem},
    stage::{HostAction, JobResult, Notice, Paper, Printing, Stage, ViewAction},
    talk,
};

/// Of a beat's picture, in pixels.
pub const USUAL_SIZE: [u32; 2] = [1920, 1080];

/// On any failure the file is as it was before.
pub fn save(made: Result<Vec<u8>, String>, path: &Path) -> Result<(), Diagnostic> {
    let bytes = made.map_err(|why| Problem::new(why).in_file(&path.display().to_string()))?;
    files::write_atomically(path, &bytes).map_err(|error| files::failure(path, "write it", &error))
}

/// As the window asks for one.
pub(super) fn printing(Printing { paper, path, may_replace }: Printing) -> Job<JobResult> {
    Job::once(move || {
        let path = files::absolute(&path);
        let concern = Some(files::stamp(&path)).filter(|&stamp| path.is_file() && may_replace != Some(stamp));
        (files::destination(&path).map(|_| concern), path)
    })
    .then(|(concern, path)| match concern {
        Err(error) => Job::once(move || JobResult::Failed(files::failure(&path, "write it", &error))),
        Ok(Some(stamp)) => Job::once(move || JobResult::Concerns(Vec::new(), stamp)),
        Ok(None) => made(paper).map(move |made| {
            let saved = |()| JobResult::Notice(Notice::info(format!("Saved {}.", path.display())));
            save(made, &path).map_or_else(JobResult::Failed, saved)
        }),
    })
}

fn made(paper: Paper) -> Job<Result<Vec<u8>, String>> {
    match paper {
        Paper::Worksheet(level, title) => worksheet(level, title, true),
        Paper::Deck { talk, has_notes, theme, host } => {
            talk.map_or_else(|| talk::built_in().map(Arc::new), |talk| Job::once(|| talk)).then(move |talk| {
                let mut stage = Stage::giving(talk, 0);
                stage.apply(ViewAction::SetTheme(theme));
                stage.apply(HostAction::Set(host));
                deck(stage, USUAL_SIZE, has_notes)
            })
        }
    }
}
