//! Tests that the theme, the text size and the recent files are remembered from one run to the next.

use std::fs;

use maze_tac_toe::stage::{Action, DisplayAction, Host, HostAction, JobRequest, Platform, Theme};

use crate::support::{SAMPLE, driver::Driver, session::Session, staged};

/// Restarts `app` on the sample level with the settings that it has saved. `flags` are the actions that stand for
/// command-line flags.
fn restart(app: &mut Session, flags: impl IntoIterator<Item = Action>) -> &mut Session {
    let host = Host::new(Platform::Desktop, None, app.stage.host().settings().clone());
    app.restart(staged("sample", flags)).act(HostAction::Set(host)).act(Action::Recall)
}

#[test]
fn the_theme_and_the_text_size_come_back_but_a_flag_wins_and_is_not_remembered() {
    let mut app = Session::new(staged("sample", []));
    let look = |app: &Session| (app.stage.display().theme(), app.stage.display().text_scale());
    assert_eq!(look(restart(app.keys("t Ctrl-+ Ctrl-+"), [])), (Theme::Light, 1.25));
    assert_eq!(look(restart(&mut app, [DisplayAction::SetTheme(Theme::Dark).into()])), (Theme::Dark, 1.25));
    assert_eq!(look(restart(&mut app, [])), (Theme::Light, 1.25));
}

#[test]
fn the_picker_has_the_latest_files_that_are_still_there() {
    let mut app = Session::new(staged("sample", []));
    for name in ["1", "2", "3", "4", "5", "6", "7", "4"] {
        fs::write(app.folder.path().join(name), SAMPLE).unwrap();
        app.act(JobRequest::Open(name.into()));
    }
    let recent = |app: &Session| {
        app.stage.cards().iter().filter(|card| card.is_recent).map(|card| card.origin.title(None)).collect::<String>()
    };
    assert_eq!(recent(&app), "476532");
    fs::remove_file(app.folder.path().join("6")).unwrap();
    fs::write(app.folder.path().join("7"), "BBBM11O12O13").unwrap();
    restart(&mut app, []).keys("l").shows("overlay", "7 | 1 × 4 · 1 win · recent").click("Forget 5");
    assert_eq!(recent(&app), "4732");
    app.click("7").shows("header", "7");
    assert_eq!(recent(restart(&mut app, [])), "7432");
}
