//! Tests saving while other things happen, such as more edits, a change on disk, or quitting.

use std::{fs, path::PathBuf};

use maze_tac_toe::{
    generate::Walls,
    level::{self, Format},
    stage::{Edit, ExportKind, GenerateRequest, JobRequest, Paper, PdfKind, Stage},
};
use tempfile::TempDir;

use crate::support::{SAMPLE, cell, driver::Driver, maze, session::Session, staged};

const COMMENTED: &str = include_str!("../../cases/ordinary/comments.ron");

/// Writes `content` to a temporary file called `name`, opens it, and clears the wall at row 4, column 4, which gives
/// the sample maze 10 winning boards. Returns the session, the file's path and its folder.
fn open_and_edit(name: &str, content: impl AsRef<[u8]>) -> (Session, PathBuf, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, content).unwrap();
    let (loaded, origin) = crate::support::level_named(&path).unwrap();
    let mut app = Session::new(Stage::new(loaded.level, origin));
    app.act(Edit::Press(cell(4, 4)));
    (app, path, folder)
}

fn on_disk(path: &PathBuf) -> maze_tac_toe::puzzle::Maze {
    maze(&fs::read_to_string(path).unwrap())
}

fn open_another() -> JobRequest {
    JobRequest::Open(crate::support::project("levels/blocked.ron"))
}

const GENERATE: JobRequest =
    JobRequest::Generate(GenerateRequest { walls: Walls::Labyrinth(9), seed: Some(1), wins: None });

#[test]
fn a_save_writes_the_document_that_was_asked_about_whatever_is_open_by_then() {
    for (arrival, open_by_then) in [(GENERATE, "The sample"), (open_another(), "A win in the way")] {
        let (mut app, path, _folder) = open_and_edit("barn.ron", COMMENTED);
        let asked_about = app.stage.maze().clone();
        app.hold_jobs().act(arrival).keys("Ctrl-s").work(1, 9).says("overlay", "drop the comments");
        app.finish_jobs().click("Save anyway").says("notice", "Saved").shows("header", open_by_then);
        assert_eq!((on_disk(&path), app.stage.unsaved().len()), (asked_about, 0));
    }
}

#[test]
fn saving_under_another_name_writes_the_document_that_was_asked_about() {
    let (mut app, _, folder) = open_and_edit("barn.ron", COMMENTED);
    let (asked_about, other) = (app.stage.maze().clone(), folder.path().join("other.ron"));
    app.hold_jobs().act(open_another()).keys("Ctrl-s").work(1, 9).finish_jobs().click("Save under another name…");
    app.type_text(other.to_str().unwrap()).keys("Enter").shows("header", "A win in the way");
    assert_eq!(on_disk(&other), asked_about);
}

#[test]
fn a_file_that_changes_behind_the_question_is_asked_about_again() {
    let (mut app, path, _folder) = open_and_edit("barn.txt", SAMPLE);
    let [first, second] = ["###", "O33"].map(|tile| SAMPLE.replace("M33", tile));
    fs::write(&path, first).unwrap();
    app.keys("Ctrl-s").says("overlay", "has changed on disk");
    fs::write(&path, &second).unwrap();
    app.click("Save anyway").says("overlay", "barn.txt has changed again");
    assert_eq!(fs::read_to_string(&path).unwrap(), second);
    app.click("Save anyway").lacks("overlay");
    assert_eq!(&on_disk(&path), app.stage.maze());
}

#[test]
fn a_file_that_appears_behind_the_question_is_not_replaced_unasked() {
    let (mut app, _, folder) = open_and_edit("barn.ron", COMMENTED);
    let other = folder.path().join("other.txt");
    app.keys("Ctrl-Shift-s").type_text(other.to_str().unwrap()).keys("Enter").says("overlay", "Text cannot carry");
    fs::write(&other, "a shopping list").unwrap();
    app.click("Save anyway").says("overlay", "already exists");
    assert_eq!(fs::read_to_string(&other).unwrap(), "a shopping list");
}

#[test]
fn edits_made_during_a_save_stay_unsaved_and_saves_land_in_order() {
    let (mut app, path, _folder) = open_and_edit("barn.txt", SAMPLE);
    let first = app.stage.maze().clone();
    app.hold_jobs().keys("Ctrl-s").act(Edit::Press(cell(4, 3))).keys("Ctrl-s").act(Edit::Press(cell(2, 3)));
    assert_eq!(app.jobs_running(), 1);
    app.work(0, 9);
    assert_eq!(on_disk(&path), first);
    app.finish_jobs().lacks("overlay").shows("header", "7 × 7 · not saved");
    assert_ne!(on_disk(&path), first);
    assert_eq!(&on_disk(&path), app.keys("Ctrl-z").shows("header", "7 × 7 · 9 move cells").stage.maze());
}

#[test]
fn quitting_waits_for_a_save_and_for_its_question() {
    let (mut app, path, _folder) = open_and_edit("barn.txt", SAMPLE);
    assert!(!app.hold_jobs().keys("Ctrl-s Ctrl-q").wait(1.0).shows("job", "Saving barn.txt…").has_quit);
    assert!(app.finish_jobs().has_quit);
    assert_eq!(&on_disk(&path), app.stage.maze());

    let (mut app, _, _folder) = open_and_edit("barn.ron", COMMENTED);
    assert!(!app.hold_jobs().keys("Ctrl-s Ctrl-q").finish_jobs().says("overlay", "drop the comments").has_quit);
}

#[test]
fn a_question_waits_for_a_form_that_is_open() {
    let (mut app, _, _folder) = open_and_edit("barn.ron", COMMENTED);
    app.hold_jobs().keys("Ctrl-s F2").type_text("Ba").finish_jobs().type_text("rn").keys("Enter");
    app.shows("header", "Barn").says("overlay", "drop the comments");
}

#[test]
fn saving_twice_asks_once_and_a_second_file_dialog_is_refused_in_words() {
    let (mut app, _, _folder) = open_and_edit("barn.ron", COMMENTED);
    app.hold_jobs().keys("Ctrl-s Ctrl-s").finish_jobs().click("Save anyway").lacks("overlay");
    app.hold_jobs().keys("Ctrl-o Ctrl-Shift-s").says("notice", "A file dialog is open already");
}

#[test]
fn what_a_file_dialog_has_agreed_to_replace_is_not_asked_about_again() {
    for changes_since in [false, true] {
        let mut app = Session::new(staged("sample", []));
        let path = app.folder.path().join("old.ron");
        fs::write(&path, "old").unwrap();
        app.save_dialog = Some(path.clone());
        app.hold_jobs().keys("Ctrl-Shift-s").work(0, 1);
        if changes_since {
            fs::write(&path, "changed").unwrap();
        }
        assert_eq!(app.finish_jobs().text("overlay").contains("already exists"), changes_since);
    }
}

#[test]
fn a_pdf_is_a_few_keys_away() {
    let mut app = Session::new(staged("sample", []));
    app.click("More")
        .click("Present and export…")
        .click("Export a PDF…")
        .click("A worksheet of this level")
        .click("Letter")
        .shows("overlay", "Path | the-sample.pdf");
    let request = &app.hold_jobs().keys("Enter").stage.jobs().to_run().next().unwrap().request;
    assert!(
        matches!(request, JobRequest::Export(pdf) if matches!(pdf.kind, ExportKind::Pdf(PdfKind::Worksheets(_), Paper::Letter)))
    );
}

#[test]
fn a_hidden_answer_is_not_saved() {
    let (mut app, path, _folder) = open_and_edit("barn.ron", level::built_in("sample").unwrap().write(Format::Ron));
    app.keys("r Ctrl-s").says("notice", "Saved");
    assert!(!fs::read_to_string(&path).unwrap().contains("expected"));
    app.keys("r Ctrl-s");
    assert!(fs::read_to_string(&path).unwrap().contains("expected: 10"));
}

#[test]
fn saving_asks_before_it_overwrites_a_name_that_was_not_utf8() {
    let written = level::built_in("sample").unwrap().write(Format::Ron);
    let (before, after) = written.split_once("The sample").unwrap();
    let bytes = [before.as_bytes(), b"\xC3\xD4\xB9\xAC", after.replace('’', "").as_bytes()].concat();
    let (mut app, path, _folder) = open_and_edit("barn.ron", &bytes);
    app.keys("Ctrl-s").says("overlay", "bytes that are not UTF-8");
    assert_eq!(fs::read(&path).unwrap(), bytes);
}
