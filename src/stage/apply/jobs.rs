//! What becomes of a job's result, which may come long after it was asked for.

use std::{path::PathBuf, sync::Arc};

use crate::{
    generate::Walls,
    level::{Level, Plan},
    stage::{
        Action, Choice, Dialog, Document, DocumentAction, Effect, FileStamp, Form, FormKind, JobAction, JobRequest,
        JobResult, Mode, Notice, Opened, Overlay, Platform, Recipe, Saving, Stage, TextEdit, ViewAction,
        jobs::{Occupation, Pending},
        words,
    },
};

impl Stage {
    pub(super) fn apply_to_jobs(&mut self, action: JobAction) -> Option<Effect> {
        match action {
            JobAction::Start(request) => self.start(request),
            JobAction::Progress(id, progress) => self.jobs.report(id, progress),
            JobAction::Cancel(id) => self.jobs.cancel(id),
            JobAction::Finished(id, result) => {
                let job = self.jobs.finish(id)?;
                self.take_result(job, result);
                return (self.quits_once_saved && !self.jobs.is_saving()).then_some(Effect::Quit);
            }
        }
        None
    }

    pub(super) fn start(&mut self, request: JobRequest) {
        // It opens at once, since a phone brings up its keyboard only during the tap.
        if let (JobRequest::AskWhereToSave(document), Platform::Browser) = (&request, self.host.platform()) {
            return self.open_form(FormKind::Download, document);
        }
        let notice = self.jobs.start(request, self.occupation());
        self.notify(notice);
    }

    /// Those round the picker's page, or the level that Play will offer next.
    pub(super) fn read_wanted_cards(&mut self) {
        let paths = match (self.view.overlay(), self.mode) {
            _ if self.jobs.is_reading_cards() => return,
            (Some(Overlay::Levels), _) => self.documents.unread_near(self.view.highlighted()),
            (_, Mode::Play) => self.documents.unread_next(),
            _ => return,
        };
        if !paths.is_empty() {
            self.start(JobRequest::ReadCards(paths));
        }
    }

    pub(super) fn occupation(&self) -> Occupation {
        Occupation {
            document: (self.document().id(), self.document().revision()),
            mode: self.mode,
            is_answering: self.view.overlay().is_some_and(Overlay::needs_answer),
        }
    }

    /// A save that is under way gets to finish, unless the user insists.
    pub(super) fn quit(&mut self) -> Option<Effect> {
        let has_asked = std::mem::replace(&mut self.quits_once_saved, true);
        (has_asked || !self.jobs.is_saving()).then_some(Effect::Quit)
    }

    fn take_result(&mut self, job: Pending, result: JobResult) {
        let is_overtaken = self.jobs.is_overtaken(&job, self.occupation());
        match (job.request, result) {
            (JobRequest::Save(saving), result) => self.take_result_of_save(*saving, result),
            (JobRequest::AddBeat(beat), JobResult::Failed(error)) => {
                self.quits_once_saved = false;
                let why = words::sentence(&error.message().replace('`', ""));
                self.view.open(Overlay::Form(Form::for_beat(*beat, self.documents.open(), Some(why))));
            }
            (_, JobResult::AddedBeat(file, beats, is_newer)) => {
                let version = if is_newer { ", which is now version 2" } else { "" };
                self.notify(Some(Notice::info(format!("Added beat {beats} to {}{version}.", file.display()))));
                self.presenting.note_file(file);
            }
            (JobRequest::AskWhereToPrint(printing), JobResult::Destination(stamp, path)) => {
                self.start(printing.to(path, Some(stamp)))
            }
            (JobRequest::AskWhereToPrint(printing), JobResult::NoDialog) => {
                self.view.open(Overlay::Form(Form::for_printing(*printing, self.documents.open())))
            }
            (JobRequest::Print(printing), JobResult::Concerns(_, stamp)) => self.view.ask(printing.question(stamp)),
            (JobRequest::AskWhereToSave(asked), JobResult::Destination(stamp, path)) => {
                // The window goes on working behind a file dialog.
                let document = self.documents.get(asked.id()).cloned().unwrap_or(*asked);
                self.start(JobRequest::Save(Box::new(Saving {
                    document,
                    path,
                    confirmed: None,
                    may_replace: Some(stamp),
                })));
            }
            (JobRequest::AskWhereToSave(document), JobResult::NoDialog) => self.open_form(FormKind::SaveAs, &document),
            (_, JobResult::Path(path)) => self.start(JobRequest::Open(path)),
            (_, JobResult::NoDialog) => self.open_form(FormKind::Open, &self.document().clone()),
            (JobRequest::Generate(_), JobResult::Level(Opened { level, origin, .. })) if is_overtaken => {
                let notice = Notice::info(format!("“{}” is ready, under Levels.", origin.title(None)));
                self.documents.add_draft(level, origin);
                self.notify(self.beat().is_none().then_some(notice));
            }
            // An audience should not see it.
            (JobRequest::Generate(_), JobResult::Notice(_)) if self.beat().is_some() => {}
            (JobRequest::Generate(_), JobResult::Level(opened)) => {
                self.show_level(opened);
                self.set_mode(Mode::Edit);
            }
            (_, JobResult::Level(opened)) => self.show_level(opened),
            (_, JobResult::Plan(plan)) => {
                self.view.set_problem(None);
                self.view.ask(offer(plan, self.documents.open()));
            }
            (_, JobResult::MyBoards(mine)) => self.show_my_boards(mine),
            (JobRequest::ReadRecent(_), JobResult::Folder(cards)) => {
                // One that cannot be read now is not shown, but stays recent: it may be on a disk that will come back.
                let readable: Vec<_> = cards.iter().filter(|card| card.level().is_some()).cloned().collect();
                self.documents.know_recent(&[], &readable, &self.host.settings().recent);
            }
            (JobRequest::ReadCards(_), JobResult::Folder(cards)) => {
                self.documents.fill_in(&cards, self.view.highlighted())
            }
            (_, JobResult::Folder(cards)) => {
                self.documents.set_folder(cards);
                self.change_view(ViewAction::OpenOverlay(Overlay::Levels));
                // Not the open level, which may be many pages on.
                if self.view.overlay() == Some(&Overlay::Levels) {
                    self.view.highlight(self.documents.drafts().count());
                }
            }
            (JobRequest::GiveBuiltInTalk(beat), JobResult::Talk(talk)) => self.begin_talk(talk, beat),
            (_, JobResult::Talk(talk)) => self.begin_talk(talk, 0),
            (_, JobResult::Scene(scene, warnings)) => {
                self.apply(*scene);
                self.notify(Notice::of_warnings(&warnings));
            }
            (_, JobResult::Text(text)) => drop(self.apply(ViewAction::Type(TextEdit::Insert(text)))),
            (_, JobResult::Notice(notice)) => self.notify(Some(notice)),
            (_, JobResult::Failed(error)) => self.view.set_problem(Some(error.to_string())),
            (_, JobResult::Refused(why)) => self.view.set_problem(Some(why)),
            (_, JobResult::Destination(..) | JobResult::Saved(..) | JobResult::Concerns(..) | JobResult::Nothing) => {}
        }
    }

    fn open_form(&mut self, kind: FormKind, document: &Document) {
        self.apply(ViewAction::OpenOverlay(Overlay::Form(Form::new(kind, document))));
    }

    fn show_level(&mut self, Opened { level, origin, warnings }: Opened) {
        self.view.make_way();
        self.apply(DocumentAction::Open(level, origin));
        self.notify(Notice::of_warnings(&warnings));
    }

    fn take_result_of_save(&mut self, saving: Saving, result: JobResult) {
        // What the user has yet to see keeps the window open.
        self.quits_once_saved &= matches!(result, JobResult::Saved(..));
        match result {
            JobResult::Saved(path, level) => self.saved(&saving.document, path, level),
            JobResult::Concerns(concerns, stamp) => self.view.ask(question(saving, &concerns, stamp)),
            JobResult::Failed(error) => self.view.set_problem(Some(format!("{error}\nYour edits are still here."))),
            _ => {}
        }
    }

    fn saved(&mut self, written: &Document, path: PathBuf, level: Arc<Level>) {
        let copies = self.documents.get_mut(written.id()).into_iter().chain(self.jobs.documents_to_save());
        for document in copies.filter(|document| document.id() == written.id()) {
            document.saved(written.revision(), path.clone(), level.clone());
        }
        if self.document().id() == written.id() {
            self.follow_file(None);
            self.remember_file();
        }
        self.notify(Some(Notice::info(format!("Saved {}.", path.display()))));
    }
}

fn offer(plan: Arc<Plan>, open: &Document) -> Dialog {
    let (size, kept) = (plan.maze(), if plan.has_start() { "walls and its start" } else { "walls" });
    let body = format!(
        "This is a plan of {} × {} cells, drawn one character a cell. It becomes a level if its {kept} are kept, and moves are scattered on its floor.",
        size.rows(),
        size.columns()
    );
    let walls = Walls::Plan(plan);
    let form = ViewAction::OpenOverlay(Overlay::Form(Form::for_walls(walls.clone(), open)));
    let choices = vec![
        Choice::new("Scatter moves", JobRequest::Generate(Recipe { walls, seed: None, wins: None })),
        Choice::new("Choose the count or the seed…", form),
        Choice::new("Cancel", Action::Nothing),
    ];
    Dialog { title: "Make a level of this plan?".to_owned(), body, choices }
}

fn question(saving: Saving, concerns: &[String], stamp: FileStamp) -> Dialog {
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
