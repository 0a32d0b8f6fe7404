//! What `present --export` writes: a PDF, a film, one page that runs from disk, or a folder of pictures.

use std::{fs, path::Path};

use super::outcome::{self, Failure, Outcome};
use crate::{
    app::desktop::{
        export::{Exporter, save_talk_film},
        pdf, startup_checks,
    },
    file_system,
    save_format::page,
    stage::{Paper, Stage, Talk, TalkAction},
};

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
    /// The paper on which a PDF has the notes under each picture, or `None` for the pictures alone.
    pub(super) notes: Option<Paper>,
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
                outcome::save_pdf(pdf::deck(stage, size, self.notes), self.path, "beats")
            }
            Format::Film => {
                let mut exporter = Exporter::new(&stage, size, None).map_err(Failure::Work)?;
                let bar = outcome::progress_bar(talk.beats.len() - first, "beats");
                save_talk_film(stage, &mut exporter, self.path, || bar.inc(1)).map_err(Failure::Work)
            }
            Format::Page => {
                let page = file_system::filled_page(self.page, |empty| page::with_talk(empty, talk))?;
                outcome::write_file(self.path, page.as_bytes())
            }
            Format::Pictures => self.pictures(stage, first + 1..=talk.beats.len(), size),
        }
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
