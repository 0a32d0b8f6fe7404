//! Tests the Share dialog, and opening a link by pasting it.

use std::fs;

use maze_tac_toe::{
    level,
    stage::{Host, HostAction, Mode, Origin, Platform, Settings, Stage, Theme, Transport},
};

use crate::support::{SAMPLE, driver::Driver, project, seek, session::Session, staged};

const SITE_ADDRESS: &str = "https://example.org/maze/";

fn with_site_address(stage: Stage) -> Session {
    let mut app = Session::new(stage);
    app.act(HostAction::SetSiteAddress(SITE_ADDRESS.parse().unwrap()));
    app
}

/// Clicks "Copy the link", and returns the copied link without the `SITE_ADDRESS` at its start.
fn copy_link(app: &mut Session) -> String {
    app.click("Copy the link").clipboard.replace(SITE_ADDRESS, "")
}

#[test]
fn share_gives_what_is_on_show_and_a_challenge_gives_nothing_away() {
    let mut app = with_site_address(staged("sample", [Transport::Pause.into(), seek(140)]));
    assert_eq!(copy_link(app.keys("t v q")), "#level=sample&view=layers&at=140");
    assert_eq!(copy_link(app.click("A challenge: hide the answer")), "#level=sample&view=layers&hide-answer");
    assert_eq!(copy_link(app.click("Opens in Play")), "#level=sample&mode=play&hide-answer");
    app.shows("overlay", &format!("{SITE_ADDRESS}#level=sample&mode=play&hide-answer")).keys("q").lacks("overlay");
}

#[test]
fn an_edited_level_is_pasted_from_its_link() {
    let mut app = with_site_address(staged("sample", []));
    app.keys("e Up # F2").type_text("<b>Barn</b> & #1").keys("Enter q").click("Copy the link");
    let mut other = Session::new(staged("no-win", []));
    other.clipboard = app.clipboard.clone();
    other.keys("t Ctrl-v").shows("header", "<b>Barn</b> & #1");
    assert_eq!(other.stage.display().theme(), Theme::Light, "a link with no theme leaves the viewer's own");
    assert_eq!((other.stage.maze(), other.stage.mode()), (app.stage.maze(), Mode::Play));
    other.clipboard = app.clipboard[..SITE_ADDRESS.len() + 20].to_owned();
    other
        .keys("Ctrl-v")
        .shows("problem", "This link is cut short: the end of its maze is missing. Copy it again, to its very end.")
        .shows("header", "<b>Barn</b> & #1");
    other.clipboard = format!("# from {SITE_ADDRESS}#level=blocked&at=1\n{SAMPLE}");
    assert!(other.keys("Ctrl-v").text("header").contains("7 × 7"));
}

#[test]
fn with_no_site_address_share_asks_for_one_and_a_talk_keeps_its_place() {
    let mut app = Session::new(staged("sample", []));
    app.keys("F5 PageDown q").says("overlay", "needs the address").point(emath::Pos2::ZERO).click("Give the address…");
    app.type_text("example.org").keys("Enter").says("overlay", "begins with https://");
    app.keys("Ctrl-a")
        .type_text(SITE_ADDRESS)
        .keys("Enter")
        .says("overlay", &format!("{SITE_ADDRESS}#level=sample&mode=play&hide-answer"));
    assert_eq!(app.stage.host().settings().page, SITE_ADDRESS.parse().ok());
    assert!(app.keys("Esc").lacks("overlay").stage.beat().is_some());
}

#[test]
fn share_says_what_stands_in_the_way() {
    let large = level::read(&fs::read(project("tests/cases/large/100-all-moves.txt")).unwrap(), "").unwrap().level;
    let mut app = Session::new(staged("sample", []));
    app.hold_jobs().restart(Stage::new(large, Origin::Untitled("Large".into())));
    app.act(HostAction::Set(Host::new(Platform::Browser, "file:///maze.html".parse().ok(), Settings::default())));
    app.keys("q").says("overlay", "too long for a QR code").says("overlay", "No phone can open");
    assert!(copy_link(&mut app).starts_with("file:///maze.html#maze=1."));
}

#[test]
fn with_no_address_share_gives_a_link_to_paste_and_a_file() {
    let mut app = Session::new(staged("blocked", []));
    app.keys("q").says("overlay", "paste it into the app").click("A challenge: hide the answer");
    assert_eq!(copy_link(&mut app), "#level=blocked&hide-answer");
    assert!(!app.text("overlay").contains("one page"), "no page is at hand");
    app.click("Save the file").keys("Enter").says("notice", "Saved");
    let saved = level::read(&fs::read(app.folder.path().join("a-win-in-the-way.ron")).unwrap(), "").unwrap().level;
    assert_eq!((&saved.maze, saved.expected), (app.stage.maze(), None));
    app.act(HostAction::Set(Host::default().with_page_file(true))).shows("overlay", "Save as one page");
}
