//! Share, and links that are pasted.

use std::fs;

use maze_tac_toe::{
    level,
    stage::{Host, HostAction, Mode, Origin, Platform, Settings, Stage, Theme, Transport},
};

use crate::support::{SAMPLE, driver::Driver, project, seek, session::Session, staged};

const PAGE: &str = "https://example.org/maze/";

fn at_page(stage: Stage) -> Session {
    let mut app = Session::new(stage);
    app.act(HostAction::GivePage(PAGE.parse().unwrap()));
    app
}

fn copied(app: &mut Session) -> String {
    app.click("Copy the link").clipboard.replace(PAGE, "")
}

#[test]
fn share_gives_what_is_on_show_and_a_challenge_gives_nothing_away() {
    let mut app = at_page(staged("sample", [Transport::Pause.into(), seek(140)]));
    assert_eq!(copied(app.keys("t v q")), "#level=sample&view=layers&at=140");
    assert_eq!(copied(app.click("A challenge: hide the answer")), "#level=sample&view=layers&hide-answer");
    assert_eq!(copied(app.click("Opens in Play")), "#level=sample&mode=play&hide-answer");
    app.shows("overlay", &format!("{PAGE}#level=sample&mode=play&hide-answer")).keys("q").lacks("overlay");
}

#[test]
fn an_edited_level_is_pasted_from_its_link() {
    let mut app = at_page(staged("sample", []));
    app.keys("e Up # F2").type_text("<b>Barn</b> & #1").keys("Enter q").click("Copy the link");
    let mut other = Session::new(staged("no-win", []));
    other.clipboard = app.clipboard.clone();
    other.keys("t Ctrl-v").shows("header", "<b>Barn</b> & #1");
    assert_eq!(other.stage.view().theme(), Theme::Light, "a link with no theme leaves the viewer's own");
    assert_eq!((other.stage.maze(), other.stage.mode()), (app.stage.maze(), Mode::Play));
    other.clipboard = app.clipboard[..PAGE.len() + 20].to_owned();
    other
        .keys("Ctrl-v")
        .shows("problem", "This link is cut short: the end of its maze is missing. Copy it again, to its very end.")
        .shows("header", "<b>Barn</b> & #1");
    other.clipboard = format!("# from {PAGE}#level=blocked&at=1\n{SAMPLE}");
    assert!(other.keys("Ctrl-v").text("header").contains("7 × 7"));
}

#[test]
fn with_no_page_share_asks_for_one_and_a_talk_keeps_its_place() {
    let mut app = Session::new(staged("sample", []));
    app.keys("F5 PageDown q").says("overlay", "needs the address").point(emath::Pos2::ZERO).click("Give the address…");
    app.type_text("example.org").keys("Enter").says("overlay", "begins with https://");
    app.keys("Ctrl-a")
        .type_text(PAGE)
        .keys("Enter")
        .says("overlay", &format!("{PAGE}#level=sample&mode=play&hide-answer"));
    assert_eq!(app.stage.host().settings().page, PAGE.parse().ok());
    assert!(app.keys("Esc").lacks("overlay").stage.beat().is_some());
}

#[test]
fn share_says_what_stands_in_the_way() {
    let large = level::read(&fs::read(project("tests/cases/large/100-all-moves.txt")).unwrap(), "").unwrap().level;
    let mut app = Session::new(staged("sample", []));
    app.hold_jobs().restart(Stage::new(large, Origin::Untitled("Large".into())));
    app.act(HostAction::Set(Host::new(Platform::Browser, "file:///maze.html".parse().ok(), Settings::default())));
    app.keys("q").says("overlay", "too long for a QR code").says("overlay", "only on this device");
    assert!(copied(&mut app).starts_with("file:///maze.html#maze=1."));
}
