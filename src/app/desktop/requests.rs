//! Does the stage's jobs on a desktop, with files, dialogs and the clipboard.

use std::{path::PathBuf, sync::Arc, time::SystemTime};

use bevy::{prelude::Entity, winit::WINIT_WINDOWS};
use rfd::FileDialog;

use super::{dialog, pdf};
use crate::{
    file_system, import,
    job::Job,
    level::Diagnostic,
    stage::{
        AddedBeat, Destination, DialogAnswer, ExportKind, ExportOutcome, ExportRequest, Imported, JobRunner, LevelCard,
        NewBeat, SaveOutcome, Saving, Talk, TalkEdit, words,
    },
    talk,
};

pub(super) struct DesktopRunner {
    /// The window that the user is in, which owns any file dialog. An export has none.
    pub(super) window: Option<Entity>,
}

impl DesktopRunner {
    /// Returns a job that shows a file dialog by calling `pick`. Only the main thread can name the window that owns the
    /// dialog, so that is done before the job begins.
    fn ask<T: 'static>(&self, pick: impl FnOnce(FileDialog) -> Option<T> + Send + 'static) -> Job<DialogAnswer<T>> {
        let owned =
            WINIT_WINDOWS.with_borrow(|all| Some(FileDialog::new().set_parent(&**all.get_window(self.window?)?)));
        Job::once(move || dialog::show(owned.unwrap_or_default(), pick))
    }
}

impl JobRunner for DesktopRunner {
    fn open(&mut self, path: PathBuf) -> Job<Result<Imported, Diagnostic>> {
        file_system::opening(path)
    }

    fn open_text(&mut self, text: String) -> Job<Result<Imported, String>> {
        Job::once(move || import::pasted(&text))
    }

    fn read_clipboard(&mut self) -> Job<Result<Option<String>, String>> {
        Job::once(|| match arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_text()) {
            Ok(text) => Ok(Some(text)),
            Err(arboard::Error::ContentNotAvailable) => Err("The clipboard holds no text.".to_owned()),
            Err(error) => Err(format!("Cannot paste: {error}")),
        })
    }

    fn read_cards(&mut self, paths: Vec<PathBuf>) -> Job<Vec<LevelCard>> {
        file_system::reading_cards(paths)
    }

    fn compile_built_in_talk(&mut self) -> Job<Talk> {
        talk::built_in()
    }

    fn any_seed(&mut self) -> u64 {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as u64
    }

    fn ask_for_file(&mut self) -> Job<DialogAnswer<PathBuf>> {
        self.ask(|dialog| dialog.set_title("Open a level, a set or a talk").pick_file())
    }

    fn ask_for_folder(&mut self) -> Job<DialogAnswer<PathBuf>> {
        self.ask(|dialog| dialog.set_title("Open a folder of levels").pick_folder())
    }

    /// Shows the system's dialog for saving, which itself asks before a file is replaced.
    fn ask_where_to_save(&mut self, suggestion: PathBuf) -> Job<DialogAnswer<Destination>> {
        self.ask(move |dialog| {
            let suggestion = file_system::absolute(&suggestion);
            let folder = suggestion.parent().unwrap_or(&suggestion);
            let path = dialog.set_file_name(words::file_name(&suggestion)).set_directory(folder).save_file()?;
            Some(Destination { stamp: file_system::stamp(&path), path })
        })
    }

    fn save(&mut self, saving: Saving) -> Job<Result<SaveOutcome, Diagnostic>> {
        file_system::saving(saving)
    }

    fn add_beat(&mut self, beat: NewBeat) -> Job<Result<AddedBeat, Diagnostic>> {
        file_system::adding_beat(beat, crate::ui::misfit)
    }

    fn edit_talk(&mut self, edit: TalkEdit) -> Job<Result<Arc<Talk>, Diagnostic>> {
        file_system::editing_talk(edit)
    }

    fn export(&mut self, request: ExportRequest) -> Job<Result<ExportOutcome, Diagnostic>> {
        let path = request.path.clone();
        let make = match request.kind {
            ExportKind::Handout(form, scene) => file_system::handout(form, *scene, path),
            ExportKind::Pdf(kind, paper) => pdf::make(kind, paper).map(move |made| pdf::named(made, &path)),
        };
        file_system::exporting(request.path, request.may_replace, make)
    }
}
