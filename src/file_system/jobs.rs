//! Opening and saving, as the jobs that a stage asks for.

use std::{
    fs::Metadata,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{SavePlan, absolute, read::refuse_streams, read_bytes, read_folder, read_talk};
use crate::{
    content,
    job::Job,
    level::Diagnostic,
    stage::{FileStamp, JobResult, Origin, Saving},
    talk,
};

/// A level, a talk or a folder, whichever the path has.
pub fn opening(path: PathBuf) -> Job<JobResult> {
    Job::once(move || begin_opening(absolute(&path)))
        .then(|begun| begun.unwrap_or_else(|error| Job::once(|| Err(error))))
        .map(|result| result.unwrap_or_else(JobResult::Failed))
}

fn begin_opening(path: PathBuf) -> Result<Job<Result<JobResult, Diagnostic>>, Diagnostic> {
    let name = path.display().to_string();
    if path.is_dir() {
        return Ok(read_folder(&path)?.map(|cards| Ok(JobResult::Folder(cards.into()))));
    }
    let bytes = read_ordinary_file(&path)?;
    Ok(if talk::is_talk(&bytes) {
        read_talk(&bytes, &path).map(|(talk, _)| Ok(JobResult::Talk(Arc::new(talk?))))
    } else {
        Job::once(move || Ok(content::opened(&bytes, &name, Origin::File(path))))
    })
}

pub fn reading_cards(paths: Vec<PathBuf>) -> Job<JobResult> {
    content::folder::cards(paths, read_ordinary_file)
}

fn read_ordinary_file(path: &Path) -> Result<Vec<u8>, Diagnostic> {
    refuse_streams(path)?;
    read_bytes(path)
}

pub fn saving(saving: Saving) -> Job<JobResult> {
    Job::once(move || {
        let path = absolute(&saving.path);
        // Taken first, so that a change while the plan is being made also counts.
        let stamp = stamp(&path);
        let plan = SavePlan::for_document(&saving.document, &path, saving.may_replace == Some(stamp));
        if saving.confirmed != Some(stamp) && !plan.concerns.is_empty() {
            return JobResult::Concerns(plan.concerns, stamp);
        }
        plan.write().map_or_else(JobResult::Failed, |()| JobResult::Saved(plan.path, Arc::new(plan.level)))
    })
}

/// The time alone can be too coarse, and the content is read only up to the limit.
pub fn stamp(path: &Path) -> FileStamp {
    let file = path.metadata().ok().filter(Metadata::is_file);
    let mut hasher = DefaultHasher::new();
    file.map(|file| (file.len(), file.modified().ok(), read_bytes(path).ok())).hash(&mut hasher);
    FileStamp(hasher.finish())
}
