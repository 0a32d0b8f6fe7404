//! The jobs that a stage asks for, as a desktop does them: with files, dialogs and the clipboard.

use std::{
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant, SystemTime},
};

use bevy::{prelude::Entity, winit::WINIT_WINDOWS};
use rfd::FileDialog;

use super::paper;
use crate::{
    content, files,
    job::Job,
    stage::{JobRequest, JobResult, Notice, words},
    talk,
};

/// A file dialog that is over sooner than anyone could cancel it was never shown.
const QUICKEST_CANCEL: Duration = Duration::from_millis(700);

pub(super) fn job_for(request: &JobRequest, window: Option<Entity>) -> Job<JobResult> {
    match request.clone() {
        JobRequest::Open(path) => files::opening(path),
        JobRequest::Save(saving) => files::saving(*saving),
        JobRequest::AddBeat(beat) => files::adding_beat(*beat),
        JobRequest::Generate(recipe) => {
            recipe.job(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as u64)
        }
        JobRequest::ReadRecent(paths) | JobRequest::ReadCards(paths) => files::reading_cards(paths),
        JobRequest::Count(aim) => aim.job(),
        JobRequest::GiveBuiltInTalk(_) => talk::built_in().map(|talk| JobResult::Talk(Arc::new(talk))),
        JobRequest::PasteText => paste(JobResult::Text),
        JobRequest::Paste => paste(|text| content::pasted(&text)),
        JobRequest::OpenText(text) => Job::once(move || content::pasted(&text)),
        JobRequest::AskForFolder => {
            ask(window, |dialog| dialog.set_title("Open a folder of levels").pick_folder().map(JobResult::Path))
        }
        JobRequest::AskWhatToOpen => {
            ask(window, |dialog| dialog.set_title("Open a level or a talk").pick_file().map(JobResult::Path))
        }
        JobRequest::Print(printing) => paper::printing(*printing),
        JobRequest::AskWhereToPrint(printing) => ask_where(window, printing.path),
        JobRequest::AskWhereToSave(document) => ask_where(window, document.suggested_file_name().into()),
    }
}

/// The dialog asks before a file is replaced, so the app need not.
fn ask_where(window: Option<Entity>, suggestion: PathBuf) -> Job<JobResult> {
    ask(window, move |dialog| {
        let suggestion = files::absolute(&suggestion);
        let dialog = dialog
            .set_file_name(words::file_name(&suggestion))
            .set_directory(suggestion.parent().unwrap_or(&suggestion));
        dialog.save_file().map(|path| JobResult::Destination(files::stamp(&path), path))
    })
}

/// The window owns the dialog, which so stays in front of it. Only the main thread can name a window.
fn ask(window: Option<Entity>, show: impl FnOnce(FileDialog) -> Option<JobResult> + Send + 'static) -> Job<JobResult> {
    let owned = WINIT_WINDOWS.with_borrow(|all| Some(FileDialog::new().set_parent(&**all.get_window(window?)?)));
    Job::once(|| {
        let asked = Instant::now();
        match show(owned.unwrap_or_default()) {
            Some(chosen) => chosen,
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
