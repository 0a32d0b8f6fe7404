//! What `present --export` writes: a PDF, a film, one page that runs from disk, or a folder of pictures.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use super::outcome::{self, Failure, Outcome};
use crate::{
    app::desktop::{
        export::{Exporter, save_talk_film},
        pdf, startup_checks,
    },
    file_system,
    level::Problem,
    stage::{Stage, Talk, TalkAction},
    talk,
};

const PAGE_NAME: &str = "maze-tac-toe.html";
const HOW_TO_GET_THE_PAGE: &str = "A release has it beside the program, and in a checkout `web/build` writes it to \
                                   target/web. Give its path with `--page FILE`.";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Pdf,
    Film,
    Page,
    Pictures,
}

impl Format {
    pub(super) fn of(path: &Path) -> Self {
        match path.extension().and_then(|ending| ending.to_str()).map(str::to_ascii_lowercase).as_deref() {
            _ if path.is_dir() => Self::Pictures,
            Some("pdf") => Self::Pdf,
            Some("mp4") => Self::Film,
            Some("html" | "htm") => Self::Page,
            _ => Self::Pictures,
        }
    }
}

pub(super) struct Export<'a> {
    pub(super) path: &'a Path,
    pub(super) size: Option<[u32; 2]>,
    pub(super) has_notes: bool,
    /// The one-file page that the user has named.
    pub(super) page: Option<&'a Path>,
    pub(super) force: bool,
}

impl Export<'_> {
    /// Exports `talk`, which `stage` is giving, from the beat with the index `first`.
    pub(super) fn run(&self, stage: Stage, talk: &Talk, first: usize) -> Outcome {
        let (format, size) = (Format::of(self.path), self.size.unwrap_or(pdf::DEFAULT_SIZE));
        if format != Format::Pictures {
            outcome::refuse_to_replace(self.path, self.force)?;
        }
        match format {
            Format::Pdf => {
                startup_checks::graphics(size).map_err(Failure::because)?;
                outcome::save_pdf(pdf::deck(stage, size, self.has_notes), self.path, "beats")
            }
            Format::Film => {
                let mut exporter = Exporter::new(&stage, size, None).map_err(Failure::Work)?;
                let bar = outcome::progress_bar(talk.beats.len() - first, "beats");
                save_talk_film(stage, &mut exporter, self.path, || bar.inc(1)).map_err(Failure::Work)
            }
            Format::Page => self.page(talk),
            Format::Pictures => self.pictures(stage, first + 1..=talk.beats.len(), size),
        }
    }

    fn page(&self, talk: &Talk) -> Outcome {
        let source = self.page.map(Path::to_owned).or_else(usual_page).ok_or_else(|| {
            Failure::because(format!("this needs the one-file page, {PAGE_NAME}\n{HOW_TO_GET_THE_PAGE}"))
        })?;
        let page = fs::read_to_string(&source).map_err(|error| file_system::failure(&source, "read it", &error))?;
        let with_talk = talk::page_with_talk(&page, talk).ok_or_else(|| {
            let problem = Problem::new(format!("this is not the {PAGE_NAME} of this version of the program"));
            problem.help(HOW_TO_GET_THE_PAGE).in_file(&source.display().to_string())
        })?;
        file_system::write_atomically(self.path, with_talk.as_bytes())
            .map_err(|error| file_system::failure(self.path, "write it", &error).into())
    }

    /// Saves in the folder a PNG of how each of the beats with these `numbers` ends.
    fn pictures(&self, mut stage: Stage, numbers: std::ops::RangeInclusive<usize>, size: [u32; 2]) -> Outcome {
        let (folder, digits) = (self.path, numbers.end().to_string().len().max(2));
        let names: Vec<_> = numbers.map(|beat| format!("beat-{beat:0digits$}.png")).collect();
        names.iter().try_for_each(|name| outcome::refuse_to_replace(&folder.join(name), self.force))?;
        let mut exporter = Exporter::new(&stage, size, None).map_err(Failure::Work)?;
        let cannot_make = |error| file_system::failure(folder, "make that folder", &error);
        // The pictures wait in a temporary folder on the same disk, so that an interrupted export leaves none of them.
        let nearest = folder.ancestors().find(|folder| folder.exists()).unwrap_or(Path::new("."));
        let waiting = tempfile::Builder::new().prefix(".maze-tac-toe-").tempdir_in(nearest).map_err(cannot_make)?;
        for name in outcome::progress_bar(names.len(), "beats").wrap_iter(names.iter()) {
            stage.apply(TalkAction::Finish);
            exporter.save_png(&stage, &waiting.path().join(name)).map_err(Failure::Work)?;
            stage.apply(TalkAction::Next);
        }
        fs::create_dir_all(folder).map_err(cannot_make)?;
        for name in &names {
            let path = folder.join(name);
            let moved = fs::read(waiting.path().join(name)).and_then(|png| file_system::write_atomically(&path, &png));
            moved.map_err(|error| file_system::failure(&path, "write it", &error))?;
        }
        Ok(())
    }
}

/// Returns the one-file page that lies beside the program, or in the `target/web` of a checkout.
fn usual_page() -> Option<PathBuf> {
    let program = env::current_exe().and_then(fs::canonicalize).unwrap_or_default();
    let places = [
        program.with_file_name(PAGE_NAME),
        program.with_file_name("../web").join(PAGE_NAME),
        Path::new("target/web").join(PAGE_NAME),
    ];
    places.into_iter().find(|page| page.is_file())
}
