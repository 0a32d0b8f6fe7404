//! Starts each kind of job, and handles its result, which may arrive long after the job was requested.

use std::{path::PathBuf, sync::Arc};

use crate::{
    generate::{GenerateError, Walls},
    job::Job,
    level::{Diagnostic, Level, Plan},
    stage::{
        Action, AddedBeat, BeatEdit, Choice, Destination, Dialog, DialogAnswer, DisplayAction, Document,
        DocumentAction, ExportOutcome, ExportRequest, FileStamp, Form, FormKind, GenerateRequest, Imported, JobRequest,
        JobResult, JobRunner, LevelCard, Mode, NewBeat, Notice, Opened, Overlay, SaveOutcome, Saving, Stage, TextEdit,
        jobs::{PendingJob, UserContext},
        words,
    },
};

impl PendingJob {
    /// Starts the requested work on `runner`, and returns the running job. Each request is paired here with the code
    /// that handles its result, so the compiler checks that their types agree.
    pub fn begin(&self, runner: &mut impl JobRunner) -> Job<JobResult> {
        let asked_on = self.asked_on;
        match self.request.clone() {
            JobRequest::Open(path) => JobResult::of(runner.open(path), |stage, imported| {
                stage.take_imported(imported.map_err(|error| error.to_string()))
            }),
            JobRequest::OpenText(text) => JobResult::of(runner.open_text(text), Stage::take_imported),
            JobRequest::Paste => JobResult::of(runner.read_clipboard(), |stage, text| {
                stage.take_clipboard(text, |text| JobRequest::OpenText(text).into())
            }),
            JobRequest::PasteText => JobResult::of(runner.read_clipboard(), |stage, text| {
                stage.take_clipboard(text, |text| DisplayAction::Type(TextEdit::Insert(text)).into())
            }),
            JobRequest::Generate(recipe) => {
                JobResult::of(recipe.job(runner.any_seed()), move |stage, level| stage.take_generated(level, asked_on))
            }
            // The editor reads the count from the counter itself.
            JobRequest::Count(counter) => JobResult::of(counter.job(), |_, ()| {}),
            JobRequest::ReadRecent(paths) => JobResult::of(runner.read_cards(paths), Stage::take_recent_cards),
            JobRequest::ReadCards(paths) => JobResult::of(runner.read_cards(paths), |stage, cards| {
                stage.documents.fill_in(&cards, stage.display.highlighted())
            }),
            JobRequest::GiveBuiltInTalk(beat) => {
                JobResult::of(runner.compile_built_in_talk().map(Arc::new), move |stage, talk| {
                    stage.begin_talk(talk, beat)
                })
            }
            JobRequest::AskWhatToOpen => JobResult::of(runner.ask_for_file(), Stage::take_path_to_open),
            JobRequest::AskForFolder => JobResult::of(runner.ask_for_folder(), Stage::take_path_to_open),
            JobRequest::AskWhereToSave(document) => {
                JobResult::of(runner.ask_where_to_save(document.suggested_file_name().into()), move |stage, answer| {
                    stage.take_path_to_save(&document, answer)
                })
            }
            JobRequest::Save(saving) => {
                JobResult::of(runner.save((*saving).clone()), move |stage, outcome| stage.take_save(&saving, outcome))
            }
            JobRequest::AddBeat(beat) => {
                JobResult::of(runner.add_beat((*beat).clone()), move |stage, added| stage.take_added_beat(&beat, added))
            }
            JobRequest::EditTalk(edit) => {
                JobResult::of(runner.edit_talk((*edit).clone()), move |stage, talk| stage.take_edited_talk(&edit, talk))
            }
            JobRequest::AskWhereToExport(export) => {
                JobResult::of(runner.ask_where_to_save(export.path.clone()), move |stage, answer| {
                    stage.take_path_for_export(&export, answer)
                })
            }
            JobRequest::Export(export) => JobResult::of(runner.export((*export).clone()), move |stage, outcome| {
                stage.take_export(&export, outcome)
            }),
        }
    }
}

impl Stage {
    fn take_imported(&mut self, imported: Result<Imported, String>) {
        match imported {
            Ok(Imported::Level(opened)) => self.show_level(opened),
            Ok(Imported::Plan(plan)) => {
                self.display.set_problem(None);
                self.display.ask(plan_dialog(plan, self.documents.open()));
            }
            Ok(Imported::MyBoards(mine)) => self.show_my_boards(mine),
            Ok(Imported::Folder(cards)) => {
                self.documents.set_folder(cards);
                self.change_display(DisplayAction::OpenOverlay(Overlay::Levels));
                // The picker opens on the folder's first level, and not on the open one, which may be many pages on.
                if self.display.overlay() == Some(&Overlay::Levels) {
                    self.display.highlight(self.documents.drafts().count());
                }
            }
            Ok(Imported::Talk(talk)) => self.begin_talk(talk, 0),
            Ok(Imported::Link(scene, warnings)) => {
                self.apply(*scene);
                self.notify(Notice::of_warnings(&warnings));
            }
            Err(why) => self.display.set_problem(Some(why)),
        }
    }

    /// Turns the clipboard's text into an action with `use_text` and applies it, or warns the user if reading failed.
    fn take_clipboard(&mut self, text: Result<Option<String>, String>, use_text: fn(String) -> Action) {
        match text {
            Ok(Some(text)) => drop(self.apply(use_text(text))),
            Ok(None) => {}
            Err(why) => self.notify(Some(Notice::warning(why))),
        }
    }

    /// Opens a generated level. If the user has moved on since asking for it, it is only added to the level picker.
    fn take_generated(&mut self, generated: Result<Opened, GenerateError>, asked_on: UserContext) {
        let notice = match generated {
            Ok(Opened { level, origin, .. }) if self.jobs.is_overtaken(asked_on, self.user_context()) => {
                let notice = Notice::info(format!("“{}” is ready, under Levels.", origin.title(None)));
                self.documents.add_draft(level, origin);
                notice
            }
            Ok(opened) => {
                self.show_level(opened);
                return self.set_mode(Mode::Edit);
            }
            Err(error) => Notice::warning(words::sentence(&error.to_string())),
        };
        // The audience of a talk should not see the notice.
        self.notify(self.beat().is_none().then_some(notice));
    }

    fn take_recent_cards(&mut self, mut cards: Vec<LevelCard>) {
        // A file that cannot be read now is not shown, but stays recent: it may be on a disk that will come back.
        cards.retain(|card| card.level().is_some());
        self.documents.know_recent(&[], &cards, &self.host.settings().recent);
    }

    fn take_path_to_open(&mut self, answer: DialogAnswer<PathBuf>) {
        match answer {
            DialogAnswer::Chosen(path) => self.start(JobRequest::Open(path)),
            DialogAnswer::NoChoice => {}
            DialogAnswer::Unavailable => self.open_form(FormKind::Open, &self.document().clone()),
        }
    }

    fn take_path_to_save(&mut self, asked_about: &Document, answer: DialogAnswer<Destination>) {
        match answer {
            DialogAnswer::Chosen(Destination { path, stamp }) => {
                // The window goes on working behind a file dialog, so the document may have changed.
                let document = self.documents.get(asked_about.id()).unwrap_or(asked_about).clone();
                self.start(JobRequest::Save(Box::new(Saving {
                    document,
                    path,
                    confirmed: None,
                    may_replace: Some(stamp),
                    hides_answer: false,
                })));
            }
            DialogAnswer::NoChoice => {}
            DialogAnswer::Unavailable => self.open_form(FormKind::SaveAs, asked_about),
        }
    }

    fn take_save(&mut self, saving: &Saving, outcome: Result<SaveOutcome, Diagnostic>) {
        // A question or an error that the user has yet to see keeps the window open.
        self.quits_once_saved &= matches!(outcome, Ok(SaveOutcome::Saved(..)));
        match outcome {
            Ok(SaveOutcome::Saved(path, level)) => self.saved(&saving.document, path, level),
            Ok(SaveOutcome::NeedsConsent(concerns, stamp)) => {
                self.display.ask(confirm_save_dialog(saving.clone(), &concerns, stamp))
            }
            Err(error) => self.display.set_problem(Some(format!("{error}\nYour edits are still here."))),
        }
    }

    fn take_added_beat(&mut self, beat: &NewBeat, added: Result<AddedBeat, Diagnostic>) {
        match added {
            Ok(AddedBeat { file, beats, raised_version }) => {
                let version =
                    raised_version.map(|version| format!(", which is now version {version}")).unwrap_or_default();
                self.notify(Some(Notice::info(format!("Added beat {beats} to {}{version}.", file.display()))));
                // The spotlight and the stretch of play were for that beat.
                self.directing.start_afresh();
                if let Some(edit) = self.talk_edit(BeatEdit::Reread).filter(|edit| edit.file == file) {
                    self.start(JobRequest::EditTalk(Box::new(edit)));
                }
                self.presenting.note_file(file);
            }
            Err(error) => {
                self.quits_once_saved = false;
                let why = words::sentence(&error.message().replace('`', ""));
                self.display.open(Overlay::Form(Form::for_beat(beat.clone(), self.documents.open(), Some(why))));
            }
        }
    }

    fn take_path_for_export(&mut self, export: &ExportRequest, answer: DialogAnswer<Destination>) {
        match answer {
            DialogAnswer::Chosen(Destination { path, stamp }) => self.start(export.clone().to(path, Some(stamp))),
            DialogAnswer::NoChoice => {}
            DialogAnswer::Unavailable => {
                self.display.open(Overlay::Form(Form::for_export(export.clone(), self.documents.open())))
            }
        }
    }

    fn take_export(&mut self, export: &ExportRequest, outcome: Result<ExportOutcome, Diagnostic>) {
        match outcome {
            Ok(ExportOutcome::Saved(path, warning)) => self.notify(Some(match warning {
                Some(warning) => Notice::warning(format!("Saved {}, but {warning}.", path.display())),
                None => Notice::info(format!("Saved {}.", path.display())),
            })),
            Ok(ExportOutcome::WouldReplace(stamp)) => self.display.ask(export.clone().question(stamp)),
            Err(error) => self.display.set_problem(Some(error.to_string())),
        }
    }

    pub(super) fn open_form(&mut self, kind: FormKind, document: &Document) {
        self.apply(DisplayAction::OpenOverlay(Overlay::Form(Form::new(kind, document))));
    }

    fn show_level(&mut self, Opened { level, origin, warnings }: Opened) {
        self.display.make_way();
        self.apply(DocumentAction::Open(level, origin));
        self.notify(Notice::of_warnings(&warnings));
    }

    /// Records that the document `written` was saved to `path` as `level`, in every copy of that document, and tells
    /// the user.
    fn saved(&mut self, written: &Document, path: PathBuf, level: Arc<Level>) {
        let copies = self.documents.get_mut(written.id()).into_iter().chain(self.jobs.documents_to_save());
        for document in copies.filter(|document| document.id() == written.id()) {
            document.saved(written.revision(), path.clone(), level.clone());
        }
        if self.document().id() == written.id() {
            self.after_file_access(None);
            self.remember_file();
        }
        self.notify(Some(Notice::info(format!("Saved {}.", path.display()))));
    }
}

/// Returns the dialog that offers to make a level from `plan`, an imported floor plan that has walls but no move tiles
/// such as `M11`.
fn plan_dialog(plan: Arc<Plan>, open: &Document) -> Dialog {
    let (size, kept) = (plan.maze(), if plan.has_start() { "walls and its start" } else { "walls" });
    let body = format!(
        "This is a plan of {} × {} cells, drawn one character a cell. It becomes a level if its {kept} are kept, and moves are scattered on its floor.",
        size.rows(),
        size.columns()
    );
    let walls = Walls::Plan(plan);
    let form = DisplayAction::OpenOverlay(Overlay::Form(Form::for_walls(walls.clone(), open)));
    let choices = vec![
        Choice::new("Scatter moves", JobRequest::Generate(GenerateRequest { walls, seed: None, wins: None })),
        Choice::new("Choose the count or the seed…", form),
        Choice::new("Cancel", Action::Nothing),
    ];
    Dialog { title: "Make a level of this plan?".to_owned(), body, choices }
}

/// Returns the dialog that lists `concerns` about a save, and asks whether to save anyway. `stamp` identifies the
/// version of the file that the user agrees to replace.
fn confirm_save_dialog(saving: Saving, concerns: &[String], stamp: FileStamp) -> Dialog {
    let name = words::file_name(&saving.path);
    let again =
        saving.confirmed.map(|_| format!("{name} has changed again since you were asked, so nothing was saved. "));
    Dialog {
        title: format!("Save {name}?"),
        body: again.unwrap_or_default() + &concerns.join(" "),
        choices: vec![
            Choice::new("Save under another name…", JobRequest::AskWhereToSave(Box::new(saving.document.clone()))),
            Choice::new("Save anyway", JobRequest::Save(Box::new(Saving { confirmed: Some(stamp), ..saving }))),
            Choice::new("Cancel", Action::Nothing),
        ],
    }
}
