//! Tests saving a level to a file, and recovering edits that were never saved.

use std::{fs, path::Path};

use maze_tac_toe::{
    file_system::{Recovery, SavePlan},
    level,
    stage::{Action, Edit, Origin, Stage},
};

use crate::support::{SAMPLE, cell, file_names, kept_files, staged};

/// Writes `content` to `path`, opens it, and clears the wall at row 4, column 4. In the sample maze, that raises the
/// number of winning boards from 8 to 10.
fn open_and_edit(path: &Path, content: &str) -> Stage {
    fs::write(path, content).unwrap();
    let (loaded, origin) = crate::support::level_named(path).unwrap();
    let mut stage = Stage::new(loaded.level, origin);
    stage.apply(Edit::Press(cell(4, 4)));
    stage
}

/// Returns the warnings that the user would get before the open level is saved to `path`, joined by spaces.
fn concerns(stage: &Stage, path: &Path) -> String {
    SavePlan::for_document(stage.document(), path, false).concerns.join(" ")
}

#[test]
fn saving_keeps_the_files_format_and_a_true_expected() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("ron-inside.txt");
    let plan = SavePlan::for_document(
        open_and_edit(&path, include_str!("../cases/ordinary/full.ron")).document(),
        &path,
        false,
    );
    assert_eq!(plan.concerns, [""; 0]);
    plan.write().unwrap();
    let saved = level::read(&fs::read(&path).unwrap(), "").unwrap().level;
    assert_eq!((&*saved.name, saved.expected), ("The sample", Some(10)));
    assert_eq!(file_names(folder.path()), ["ron-inside.txt"]);
}

#[test]
fn saving_asks_before_it_loses_anything() {
    let folder = tempfile::tempdir().unwrap();
    let (own, other) = (folder.path().join("own"), folder.path().join("other.txt"));
    assert!(
        concerns(&open_and_edit(&own, include_str!("../cases/ordinary/comments.ron")), &own).contains("the comments")
    );
    assert!(
        concerns(&open_and_edit(&own, include_str!("../cases/ordinary/title.txt")), &own)
            .contains("the text around the maze")
    );
    assert!(concerns(&open_and_edit(&own, include_str!("../cases/ordinary/commas.csv")), &own).contains("separators"));
    assert!(
        concerns(&open_and_edit(&own, include_str!("../cases/ordinary/full.ron")), &other)
            .contains("name and expected count")
    );

    let stage = open_and_edit(&own, SAMPLE);
    assert_eq!(concerns(&stage, &own) + &concerns(&stage, &other), "");
    fs::write(&other, "a shopping list").unwrap();
    assert!(concerns(&stage, &other).contains("would be replaced"));
    fs::write(&own, SAMPLE.replace("M13", "O13")).unwrap();
    assert!(concerns(&stage, &own).contains("changed on disk"));
}

#[test]
fn a_failed_save_says_why_and_leaves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let failure = |path: &Path| {
        SavePlan::for_document(staged("sample", []).document(), path, false).write().unwrap_err().to_string()
    };
    assert!(failure(&folder.path().join("gone/barn.ron")).contains("does not exist"));
    assert!(failure(folder.path()).contains("it is a folder"));
    assert_eq!(file_names(folder.path()), [""; 0]);
}

#[cfg(unix)]
#[test]
fn saving_through_a_symlink_keeps_the_symlink() {
    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (folder.path().join("file.txt"), folder.path().join("link.txt"));
    std::os::unix::fs::symlink(&file, &link).unwrap();
    let stage = open_and_edit(&link, SAMPLE);
    SavePlan::for_document(stage.document(), &link, false).write().unwrap();
    assert!(link.is_symlink());
    assert_eq!(&crate::support::maze(&fs::read_to_string(file).unwrap()), stage.maze());
}

#[test]
fn edits_are_kept_until_they_are_undone() {
    let folder = tempfile::tempdir().unwrap();
    let (mut recovery, _) = Recovery::open(folder.path().into());
    let mut stage = staged("sample", [Action::Edit(Edit::Press(cell(4, 4)))]);
    recovery.keep(&stage.unsaved()).unwrap();
    drop(recovery);
    let (mut recovery, mut found) = Recovery::open(folder.path().into());
    let found = found.pop().unwrap().unwrap();
    assert_eq!(
        (&found.level(), &found.base(), &found.origin()),
        (&stage.document().level(), &stage.document().base(), &stage.document().origin())
    );

    stage.apply(Edit::Undo);
    recovery.keep(&stage.unsaved()).unwrap();
    assert_eq!(file_names(folder.path()), [""; 0]);
}

#[test]
fn version_1_edits_open_whole_and_newer_ones_are_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let text = include_str!("../fixtures/edits-v1.ron");
    fs::write(folder.path().join("1.ron"), text).unwrap();
    fs::write(folder.path().join("2.ron"), text.replace("version: 1", "version: 2")).unwrap();
    let (mut recovery, found) = Recovery::open(folder.path().into());
    let document = found[0].as_ref().unwrap();
    assert_eq!(
        (&*document.level().name, &*document.base().name, document.origin()),
        ("Barn, mended", "Barn", &Origin::File("barn.ron".into()))
    );
    assert_eq!(document.level().maze.moves().count(), 3);
    assert!(found[1].as_ref().unwrap_err().message().contains("newer"));
    recovery.keep(&[]).unwrap();
    assert_eq!(kept_files(folder.path()), ["2.ron"]);
}

#[test]
fn a_running_windows_edits_are_not_offered_to_another() {
    let folder = tempfile::tempdir().unwrap();
    let start = || Recovery::open(folder.path().into());
    let (mut first, _) = start();
    first.keep(&staged("sample", [Edit::Press(cell(4, 4)).into()]).unsaved()).unwrap();

    let (mut second, offered) = start();
    second.keep(&[]).unwrap();
    assert_eq!((offered.len(), kept_files(folder.path()).len()), (0, 1));

    // Once the first window has closed, its edits are offered, but to only one window at a time.
    drop(first);
    let (third, offered) = start();
    assert_eq!((offered.len(), start().1.len()), (1, 0));
    drop(third);
    assert_eq!(start().1.len(), 1);
}

/// Returns the RON text of a level that has the sample maze and `description`.
fn level_with_description(description: &str) -> String {
    format!("(description: \"{description}\", maze: {:?})", SAMPLE.lines().skip(1).collect::<Vec<_>>())
}

#[test]
fn the_edits_of_any_level_that_opens_can_be_recovered() {
    // The second level is at the size limit, and each byte of its description is written as an escape of six bytes.
    for description in ["moo ".repeat(135_000), "\x7f".repeat(level::MAX_BYTES - level_with_description("").len())] {
        let (folder, edits) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let stage = open_and_edit(&folder.path().join("long.ron"), &level_with_description(&description));
        Recovery::open(edits.path().into()).0.keep(&stage.unsaved()).unwrap();
        let found = Recovery::open(edits.path().into()).1.pop().unwrap().unwrap();
        assert!(found.level() == stage.document().level() && found.base().description == description);
    }
}

#[test]
fn a_level_is_never_saved_too_large_to_open() {
    let folder = tempfile::tempdir().unwrap();
    let (path, content) = (
        folder.path().join("long.ron"),
        level_with_description(&"m".repeat(level::MAX_BYTES - level_with_description("").len())),
    );
    let refused = SavePlan::for_document(open_and_edit(&path, &content).document(), &path, false).write().unwrap_err();
    assert!(refused.message().contains("limit of 1 MiB") && fs::read_to_string(&path).unwrap() == content);
}
