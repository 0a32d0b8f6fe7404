//! The jobs that a stage asks for, as a desktop does them: with files, dialogs and the clipboard.

use std::{
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant, SystemTime},
};

use crate::{
    content, files,
    job::Job,
    stage::{JobRequest, JobResult, Notice, words},
    talk,
};

/// A file dialog that is over sooner than anyone could cancel it was never shown.
const QUICKEST_CANCEL: Duration = Duration::from_millis(700);

pub(super) fn job_for(request: &JobRequest) -> Job<JobResult> {
    match request.clone() {
        JobRequest::Open(path) => files::opening(path),
        JobRequest::Save(saving) => files::saving(*saving),
        JobRequest::Generate(recipe) => {
            recipe.job(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as u64)
        }
        JobRequest::GiveBuiltInTalk(_) => talk::built_in().map(|talk| JobResult::Talk(Arc::new(talk))),
        JobRequest::PasteText => paste(JobResult::Text),
        JobRequest::Paste => paste(|text| content::pasted(&text)),
        JobRequest::OpenText(text) => Job::once(move || content::pasted(&text)),
        JobRequest::AskForFolder => ask(|| rfd::FileDialog::new().set_title("Open a folder of levels").pick_folder()),
        JobRequest::AskWhatToOpen => ask(|| rfd::FileDialog::new().set_title("Open a level or a talk").pick_file()),
        JobRequest::AskWhereToSave(document) => ask(move || {
            let suggestion = files::absolute(document.suggested_file_name().as_ref());
            rfd::FileDialog::new()
                .set_file_name(words::file_name(&suggestion))
                .set_directory(suggestion.parent().unwrap_or(&suggestion))
                .save_file()
        }),
    }
}

fn ask(dialog: impl FnOnce() -> Option<PathBuf> + Send + 'static) -> Job<JobResult> {
    Job::once(|| {
        let asked = Instant::now();
        match dialog() {
            Some(path) => JobResult::Path(path),
            None if asked.elapsed() < QUICKEST_CANCEL => JobResult::NoDialog,
            None => JobResult::Nothing,
        }
    })
}

fn paste(read: fn(String) -> JobResult) -> Job<JobResult> {
    Job::once(move || match arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_text()) {
        Ok(text) => read(text),
        Err(arboard::Error::ContentNotAvailable) => JobResult::Notice(Notice::warning("The clipboard holds no text.")),
        Err(error) => JobResult::Notice(Notice::warning(format!("Cannot paste: {error}"))),
    })
}
