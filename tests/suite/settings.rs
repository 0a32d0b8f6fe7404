//! Tests reading and writing the settings file, and merging the changes that two windows make to it.

use std::{fs, sync::Arc};

use maze_tac_toe::{
    file_system::SettingsFile,
    level::Level,
    save_format,
    stage::{Recent, Settings, Theme},
};

use crate::support::{SAMPLE, maze, project};

/// Returns settings whose recent files are `paths`, a list with spaces between the paths.
fn with_recent(paths: &str) -> Settings {
    Settings {
        recent: paths.split_whitespace().map(|path| Recent { path: path.into(), level: None }).collect(),
        ..Settings::default()
    }
}

fn with_site_address(address: &str) -> Settings {
    Settings { page: Some(address.parse().unwrap()), ..Settings::default() }
}

#[test]
fn version_1_opens_whole() {
    let read = SettingsFile(project("tests/fixtures/settings-v1.ron")).read().unwrap();
    assert_eq!(read, Settings { is_introduced: true, ..with_site_address("https://example.org/maze/") });
}

#[test]
fn a_file_with_every_setting_opens_whole() {
    let mut all = Settings { theme: Some(Theme::Light), text_size: 2, ..with_recent("/levels/barn.ron field.txt") };
    all.recent[1].level = Some(Arc::new(Level::new(maze(SAMPLE))));
    assert_eq!(SettingsFile(project("tests/fixtures/settings-v1-full.ron")).read().unwrap(), all);
    assert_eq!(save_format::settings::read(save_format::settings::write(&all).as_bytes(), "settings").unwrap(), all);
}

#[test]
fn two_windows_share_their_recent_files() {
    for (before, now, then) in
        [("a b", "c a b", "c x a b"), ("a b", "b a", "b x a"), ("a b", "b", "x b"), ("a", "h g f e d c", "h g f e d c")]
    {
        let mut kept = with_recent("x a b");
        kept.follow(&with_recent(before), &with_recent(now));
        assert_eq!(kept, with_recent(then));
    }
}

#[test]
fn two_windows_keep_each_others_changes() {
    let folder = tempfile::tempdir().unwrap();
    let (file, first) = (SettingsFile(folder.path().join("new/settings.ron")), Settings::default());
    assert_eq!(file.read().unwrap(), first);
    file.follow(&first, &with_site_address("https://example.org/")).unwrap();
    file.follow(&first, &Settings { is_introduced: true, ..Settings::default() }).unwrap();
    assert_eq!(file.read().unwrap(), Settings { is_introduced: true, ..with_site_address("https://example.org/") });
}

#[test]
fn a_newer_file_is_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let file = SettingsFile(folder.path().join("settings.ron"));
    fs::write(&file.0, "(version: 2, colour: 7)").unwrap();
    let error = file.follow(&Settings::default(), &with_site_address("https://example.org/")).unwrap_err();
    assert!(error.message().contains("needs a newer maze-tac-toe"));
    assert_eq!(fs::read_to_string(&file.0).unwrap(), "(version: 2, colour: 7)");
}
