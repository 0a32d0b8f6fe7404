//! The settings, and their file.

use std::fs;

use maze_tac_toe::{files::SettingsFile, stage::Settings};

use crate::support::project;

fn with_page(address: &str) -> Settings {
    Settings { is_introduced: false, page: Some(address.parse().unwrap()) }
}

#[test]
fn version_1_opens_whole() {
    let read = SettingsFile(project("tests/fixtures/settings-v1.ron")).read().unwrap();
    assert_eq!(read, Settings { is_introduced: true, ..with_page("https://example.org/maze/") });
}

#[test]
fn two_windows_keep_each_others_changes() {
    let folder = tempfile::tempdir().unwrap();
    let (file, first) = (SettingsFile(folder.path().join("new/settings.ron")), Settings::default());
    assert_eq!(file.read().unwrap(), first);
    file.follow(&first, &with_page("https://example.org/")).unwrap();
    file.follow(&first, &Settings { is_introduced: true, page: None }).unwrap();
    assert_eq!(file.read().unwrap(), Settings { is_introduced: true, ..with_page("https://example.org/") });
}

#[test]
fn a_newer_file_is_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let file = SettingsFile(folder.path().join("settings.ron"));
    fs::write(&file.0, "(version: 2, colour: 7)").unwrap();
    let error = file.follow(&Settings::default(), &with_page("https://example.org/")).unwrap_err();
    assert!(error.message().contains("needs a newer maze-tac-toe"));
    assert_eq!(fs::read_to_string(&file.0).unwrap(), "(version: 2, colour: 7)");
}
