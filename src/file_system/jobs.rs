//! The jobs that open and save files for the app.

use std::{
    fs::Metadata,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    SavePlan, absolute, destination, failure, filled_page, read::refuse_streams, read_bytes, read_folder, read_talk,
    set::files_beside, write_atomically,
};
use crate::{
    import,
    job::Job,
    level::Diagnostic,
    save_format::{levels, page},
    stage::{ExportOutcome, FileStamp, Handout, Imported, LevelCard, Origin, SaveOutcome, Saving, Scene},
    talk,
};

/// Returns a job that opens whatever is at `path`: a level, a set, a talk, a list of boards, a drawn floor plan or a folder.
pub fn opening(path: PathBuf) -> Job<Result<Imported, Diagnostic>> {
    Job::once(move || begin_opening(absolute(&path)))
        .then(|begun| begun.unwrap_or_else(|error| Job::once(|| Err(error))))
}

fn begin_opening(path: PathBuf) -> Result<Job<Result<Imported, Diagnostic>>, Diagnostic> {
    let name = path.display().to_string();
    if path.is_dir() {
        return Ok(read_folder(&path)?.map(|cards| Ok(Imported::Folder(cards.into()))));
    }
    let bytes = read_ordinary_file(&path)?;
    Ok(if talk::is_talk(&bytes) {
        read_talk(&bytes, &path).map(|(talk, _)| Ok(Imported::Talk(Arc::new(talk?))))
    } else {
        Job::once(move || import::opened(&bytes, &name, Origin::File(path.clone()), &files_beside(&path)))
    })
}

/// Returns a job that reads each of `paths`, and makes an entry in the level picker for it.
pub fn reading_cards(paths: Vec<PathBuf>) -> Job<Vec<LevelCard>> {
    import::folder::cards(paths, read_ordinary_file)
}

fn read_ordinary_file(path: &Path) -> Result<Vec<u8>, Diagnostic> {
    refuse_streams(path)?;
    read_bytes(path)
}

/// Returns a job that saves a document. If that would lose something that the user has not agreed to lose, the job
/// writes nothing and returns what to ask them about.
pub fn saving(saving: Saving) -> Job<Result<SaveOutcome, Diagnostic>> {
    Job::once(move || {
        let path = absolute(&saving.path);
        // The stamp is taken first, so that a change to the file while the plan is being made is also noticed.
        let stamp = stamp(&path);
        let mut plan = SavePlan::for_document(&saving.document, &path, saving.may_replace == Some(stamp));
        plan.level.expected.take_if(|_| saving.hides_answer);
        if saving.confirmed != Some(stamp) && !plan.concerns.is_empty() {
            return Ok(SaveOutcome::NeedsConsent(plan.concerns, stamp));
        }
        plan.write()?;
        Ok(SaveOutcome::Saved(plan.path, Arc::new(plan.level)))
    })
}

/// The bytes of a file to export, and a warning if they lack something.
pub type Made = Result<(Vec<u8>, Option<String>), Diagnostic>;

/// Returns a job that makes the file or the page that hands out `scene`, for saving as `path`.
pub fn handout(form: Handout, scene: Scene, path: PathBuf) -> Job<Made> {
    Job::once(move || {
        let text = match form {
            Handout::File => levels::handout(&scene, &path)?,
            Handout::Page => filled_page(None, |empty| page::with_scene(empty, &scene))?,
        };
        Ok((text.into_bytes(), None))
    })
}

/// Returns a job that runs `make`, and saves its bytes as `path`. If that would replace a file in another state than
/// `may_replace`, the job does nothing, and its result asks for consent.
pub fn exporting(
    path: PathBuf,
    may_replace: Option<FileStamp>,
    make: Job<Made>,
) -> Job<Result<ExportOutcome, Diagnostic>> {
    Job::once(move || {
        let path = absolute(&path);
        let concern = Some(stamp(&path)).filter(|&stamp| path.is_file() && may_replace != Some(stamp));
        (destination(&path).map(|_| concern), path)
    })
    .then(|(concern, path)| match concern {
        Err(error) => Job::once(move || Err(failure(&path, "write it", &error))),
        Ok(Some(stamp)) => Job::once(move || Ok(ExportOutcome::WouldReplace(stamp))),
        Ok(None) => make.map(move |made| {
            let (bytes, warning) = made?;
            write_atomically(&path, &bytes).map_err(|error| failure(&path, "write it", &error))?;
            Ok(ExportOutcome::Saved(path, warning))
        }),
    })
}

/// Returns a hash of a file's size, modification time and content, which shows whether it has changed. All three are
/// needed, because the time can be too coarse and the content is read only up to the size limit.
pub fn stamp(path: &Path) -> FileStamp {
    let file = path.metadata().ok().filter(Metadata::is_file);
    let mut hasher = DefaultHasher::new();
    file.map(|file| (file.len(), file.modified().ok(), read_bytes(path).ok())).hash(&mut hasher);
    FileStamp(hasher.finish())
}
