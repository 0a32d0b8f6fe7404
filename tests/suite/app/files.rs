//! Tests opening, reloading, saving and recovering files, in the app with no display.

use std::{fs, path::PathBuf};

use maze_tac_toe::stage::{Action, Edit};
use tempfile::TempDir;

use crate::support::{SAMPLE, cell, driver::Driver, file_names, headless::Headless, kept_files, staged};

/// Writes `content` to a temporary file called `name`, and drops it on a new app. Returns the app, the file's path and
/// its folder. The file may not have loaded yet.
fn opened(name: &str, content: &str) -> (Headless, PathBuf, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, content).unwrap();
    let mut app = Headless::new(staged("no-win", []));
    app.drop_file(&path);
    (app, path, folder)
}

/// Clears the wall at row 4, column 4 of the sample maze in the editor, and asserts that 10 boards then win.
fn remove_hay(app: &mut Headless) -> &mut Headless {
    let hay = app.keys("e").cell(4, 4);
    app.click_at(hay).shows("gallery", "10")
}

#[test]
fn a_file_reloads_also_by_rename_and_a_broken_one_leaves_the_last_good_level() {
    let (mut app, path, folder) = opened("barn.txt", SAMPLE);
    app.comes_to_show("header", "barn.txt").shows("gallery", "of 8");
    fs::write(folder.path().join("new"), SAMPLE.replace("###...######M22", "###...###...M22")).unwrap();
    fs::rename(folder.path().join("new"), &path).unwrap();
    app.comes_to_show("gallery", "of 10");
    fs::write(&path, SAMPLE.replace("O22", "022")).unwrap();
    app.comes_to_say("problem", "barn.txt:4:10").shows("gallery", "of 10");
    fs::write(&path, SAMPLE).unwrap();
    assert_eq!(app.comes_to_show("gallery", "of 8").text("problem"), "");
}

#[test]
fn a_change_on_disk_never_overwrites_unsaved_edits() {
    let (mut app, path, _folder) = opened("barn.txt", SAMPLE);
    remove_hay(app.comes_to_show("header", "barn.txt"));
    let outside = SAMPLE.replace("M33", "###");
    fs::write(&path, &outside).unwrap();
    app.comes_to_show("header", "7 × 7 · changed on disk").shows("gallery", "10");
    app.keys("Ctrl-s").comes_to_say("overlay", "has changed on disk").click("Cancel");
    assert_eq!(fs::read_to_string(&path).unwrap(), outside);
    assert_eq!(app.click("Revert").stage().maze(), &crate::support::maze(&outside));
    app.click("Undo").shows("gallery", "10");
}

#[test]
fn saving_asks_about_comments_and_a_failure_keeps_the_edits() {
    let (mut app, path, folder) = opened("barn.ron", include_str!("../../cases/ordinary/comments.ron"));
    remove_hay(app.comes_to_show("header", "The sample"))
        .keys("Ctrl-s")
        .comes_to_say("overlay", "drop the comments")
        .click("Save anyway");
    app.comes_to_say("notice", "Saved").shows("header", "7 × 7 · 9 move cells");
    assert!(fs::read_to_string(&path).unwrap().contains("expected: 10"));

    app.keys("Ctrl-z");
    drop(folder);
    app.keys("Ctrl-s").comes_to_say("problem", "Your edits are still here").shows("header", "7 × 7 · not saved");
}

#[test]
fn a_dropped_folder_fills_the_picker_and_a_typed_path_opens() {
    let (mut app, path, folder) = opened("bad.txt", "no maze here");
    app.comes_to_say("problem", "no maze").shows("header", "So near");
    fs::write(folder.path().join("good.in"), SAMPLE).unwrap();
    app.drop_file(folder.path())
        .comes_to_say("overlay", "bad.txt | Cannot be read")
        .click("good.in")
        .comes_to_show("gallery", "of 8");
    fs::write(&path, "BBBM11O12O13").unwrap();
    app.keys("F10")
        .click("Files…")
        .click("Open a typed path…")
        .type_text(path.to_str().unwrap())
        .keys("Enter")
        .comes_to_say("notice", "open edge")
        .shows("gallery", "of 1");
}

#[test]
fn edits_are_offered_at_the_next_start_until_they_are_discarded() {
    let folder = tempfile::tempdir().unwrap();
    let start = |stage| Headless::keeping_edits_in(folder.path(), stage);
    let offered = || {
        let mut app = start(staged("no-win", []));
        app.comes_to_say("overlay", "edits to “The sample”");
        app
    };
    start(staged("sample", [Action::Edit(Edit::Press(cell(4, 4)))])).close_window();
    offered().keys("Esc l").says("overlay", "unsaved edits").close_window();
    offered().keys("Enter").shows("gallery", "10").shows("header", "7 × 7 · not saved").keys("Right b").close_window();
    assert_eq!(kept_files(folder.path()).len(), 1);
    offered().click("Discard them").close_window();
    assert_eq!(file_names(folder.path()), [""; 0]);
}

#[test]
fn a_talk_follows_the_level_files_that_it_names() {
    let (mut app, _, folder) = opened("barn.txt", SAMPLE);
    let talk = folder.path().join("talk.ron");
    fs::write(&talk, "(beats: [(level: \"barn.txt\", caption: \"It is {count}\")])").unwrap();
    app.comes_to_show("header", "barn.txt").drop_file(&talk).comes_to_show("caption", "It is 8");
    fs::write(folder.path().join("barn.txt"), "BBBM11O12O13").unwrap();
    app.comes_to_show("caption", "It is 1");
}

#[test]
fn one_draft_is_discarded_from_the_picker_after_a_question() {
    let mut app = Headless::new(staged("sample", [Edit::Press(cell(4, 4)), Edit::NewLevel].map(Action::Edit)));
    app.keys("l")
        .click("Discard The sample")
        .says("overlay", "gone for good")
        .keys("Enter")
        .says("overlay", "unsaved edits");
    assert_eq!(app.click("Discard The sample").click("Discard it").stage().documents().unsaved().count(), 0);
}

#[test]
fn a_talk_reloads_on_save_and_keeps_its_beat() {
    let talk = |caption| format!("(beats: [(caption: \"first\"), (caption: \"{caption}\")])");
    let (mut app, path, _folder) = opened("talk.ron", &talk("{count}"));
    app.comes_to_show("caption", "first").keys("Right").says("caption", "8");
    fs::write(&path, talk("{oops}")).unwrap();
    app.comes_to_say("problem", "talk.ron:1:40").says("caption", "8");
    fs::write(&path, talk("{states}")).unwrap();
    assert_eq!(app.comes_to_show("caption", "353").text("problem"), "");
}

#[test]
fn text_in_an_open_form_is_offered_after_quitting() {
    let folder = tempfile::tempdir().unwrap();
    let start = |name| Headless::keeping_edits_in(folder.path(), staged(name, []));
    assert!(start("sample").keys("e F2").type_text("Half a na").keys("Ctrl-q").has_quit());
    start("no-win").comes_to_say("overlay", "edits to “Half a na”").keys("Enter").shows("gallery", "8");
}

#[test]
fn a_talk_that_was_left_is_not_watched_and_the_level_stays_paused() {
    let (mut app, level, folder) = opened("barn.txt", SAMPLE);
    let talk = folder.path().join("talk.ron");
    fs::write(&talk, "(beats: [(caption: \"first\")])").unwrap();
    app.comes_to_show("header", "barn.txt").keys("Right Right").drop_file(&talk).comes_to_show("caption", "first");
    app.keys("w")
        .point(emath::Pos2::ZERO)
        .click("Leave the talk")
        .shows("footer", "3 / 353 states")
        .hotspot("Play the search");

    // If the talk were still watched, its change would be noticed by the time that two changes to the level are.
    fs::write(&talk, "(beats: [])").unwrap();
    for (content, count) in [("BBBM11O12O13", "of 1"), (SAMPLE, "of 8")] {
        fs::write(&level, content).unwrap();
        app.until(|app| {
            assert_eq!(app.text("problem"), "");
            app.text("gallery").contains(count)
        });
    }
    app.keys("F5").comes_to_say("problem", "at least one beat");
}

#[test]
fn edits_are_kept_when_the_system_quits_the_app_without_another_frame() {
    let folder = tempfile::tempdir().unwrap();
    let start = |name| Headless::keeping_edits_in(folder.path(), staged(name, []));
    // Bevy answers Cmd+Q in the menu of macOS by clearing the world.
    start("sample").keys("e Right Right # F2").type_text("Quit at once").keys("Enter").app.world_mut().clear_all();
    start("no-win").comes_to_say("overlay", "edits to “Quit at once”");
}
