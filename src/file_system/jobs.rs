//! The jobs that open and save files for the app.

use std::{
    fs::Metadata,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{SavePlan, absolute, read::refuse_streams, read_bytes, read_folder, read_talk};
use crate::{
    import,
    job::Job,
    level::Diagnostic,
    stage::{FileStamp, Imported, LevelCard, Origin, SaveOutcome, Saving},
    talk,
};

/// Returns a job that opens whatever is at `path`: a level, a talk, a list of boards, a drawn floor plan or a folder.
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
        Job::once(move || import::opened(&bytes, &name, Origin::File(path)))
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

/// Returns a hash of a file's size, modification time and content, which shows whether it has changed. All three are
/// needed, because the time can be too coarse and the content is read only up to the size limit.
pub fn stamp(path: &Path) -> FileStamp {
    let file = path.metadata().ok().filter(Metadata::is_file);
    let mut hasher = DefaultHasher::new();
    file.map(|file| (file.len(), file.modified().ok(), read_bytes(path).ok())).hash(&mut hasher);
    FileStamp(hasher.finish())
}
