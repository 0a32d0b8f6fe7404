//! Tab, Enter and the focus.

use std::collections::HashSet;

use maze_tac_toe::{
    stage::{Edit, Host, HostAction, Mode, Platform, Settings},
    ui::{
        Palette, Role,
        input::{InputEvent, KeyPress},
    },
};

use super::layout::scenes;
use crate::support::{
    driver::{Driver, chord},
    session::Session,
    staged,
};

fn focused(app: &Session) -> &str {
    app.input().focused(app.stage()).map_or("", |hotspot| &hotspot.name)
}

#[track_caller]
fn tab_to<'a>(app: &'a mut Session, name: &str) -> &'a mut Session {
    assert!((0..100).any(|_| focused(app.keys("Tab")) == name), "Tab never comes to {name}");
    app
}

/// Whether an outline in the colour of the focus lies closely round the focused control.
fn is_ringed(app: &Session) -> bool {
    let rect = app.input().focused(app.stage()).unwrap().rect * app.canvas().scale;
    app.canvas().picture.quads.iter().any(|quad| {
        let ring = emath::Rect::from_center_size(
            emath::pos2(quad.bounds[0], quad.bounds[1]),
            emath::vec2(quad.bounds[2], quad.bounds[3]) * 2.0,
        );
        quad.colour == Palette::of(app.stage().display().theme()).waiting.linear()
            && ring.contains_rect(rect)
            && rect.expand(8.0).contains_rect(ring)
    })
}

#[test]
fn tab_rings_every_control_once_on_every_screen_and_shift_tab_goes_back() {
    for (level, scene) in scenes().into_iter().flat_map(|scene| [("sample", scene.clone()), ("crossroads", scene)]) {
        let mut app = Session::new(staged(level, scene.clone()));
        let hotspots = &app.input().controls().hotspots;
        let veil = hotspots.iter().position(|hotspot| hotspot.name == "outside").unwrap_or(0);
        let usable: Vec<_> = hotspots[veil..].iter().filter(|hotspot| hotspot.action.is_some()).cloned().collect();
        assert!(usable.iter().all(|hotspot| !hotspot.name.is_empty() && hotspot.role != Role::Backdrop));
        let wanted: HashSet<_> = usable.iter().map(|hotspot| hotspot.id).collect();
        assert!(!wanted.is_empty() && wanted.len() == usable.len(), "two controls share an id in {scene:?}");

        let mut round = |key| -> Vec<_> {
            let press = |_| {
                assert!(is_ringed(app.keys(key)), "{} in {scene:?}", focused(&app));
                app.input().focused(app.stage()).unwrap().id
            };
            (0..wanted.len()).map(press).collect()
        };
        let (forwards, mut backwards) = (round("Tab"), round("Shift-Tab"));
        assert_eq!(HashSet::from_iter(forwards.clone()), wanted, "{scene:?}");
        backwards.rotate_right(1);
        assert!(backwards.into_iter().rev().eq(forwards), "{scene:?}");
    }
}

#[test]
fn tab_goes_as_one_reads() {
    let mut app = Session::new(staged("sample", []));
    let names: Vec<_> = (0..12).map(|_| focused(app.keys("Tab")).to_owned()).collect();
    let header = "Watch, Play, Edit, View: Maze, Search: Depth-first, Share, Levels, More, Help";
    assert_eq!(names.join(", "), format!("{header}, The maze, Zoom out, Zoom in"));
}

#[test]
fn enter_presses_the_focused_control_while_space_and_the_arrows_stay_with_the_search() {
    let mut app = Session::new(staged("sample", []));
    tab_to(&mut app, "Finish")
        .shows("tooltip", "Finish  ·  End")
        .keys("Right Right Left")
        .shows("footer", "2 / 353 states");
    assert!(app.keys("Space").stage().watch().playback().playing);
    app.keys("Enter").shows("gallery", "8 | of 8");
    // With the focus gone, Enter replays a board again.
    assert_eq!(focused(app.keys("Esc Enter").says("caption", "A shortest route")), "");
}

#[test]
fn the_focus_stays_on_a_control_that_changes_its_name_or_cannot_be_used() {
    let mut app = Session::new(staged("sample", []));
    assert_eq!(focused(tab_to(&mut app, "Pause").keys("Enter")), "Play the search");
    app.keys("e Up #");
    assert_eq!(focused(tab_to(&mut app, "Undo").keys("Enter Enter")), "Undo");
    assert_eq!(focused(app.keys("Tab")), "Redo");
    assert_eq!(focused(app.click("Watch")), "", "a click takes the focus away");
}

#[test]
fn in_an_overlay_tab_and_the_arrows_move_one_focus_and_closing_it_gives_the_old_one_back() {
    let mut app = Session::new(staged("sample", []));
    assert_eq!(focused(tab_to(&mut app, "Levels").keys("Enter")), "The sample");
    assert_eq!(focused(app.keys("Tab Left")), "The sample");
    assert_eq!(focused(tab_to(&mut app, "Close").keys("Enter").lacks("overlay")), "Levels");

    assert_eq!(focused(app.keys("Esc e F2").type_text("Barn").keys("Tab Tab")), "Done");
    app.keys("Enter").shows("header", "Barn").keys("F2").type_text("Shed");
    tab_to(&mut app, "Cancel").keys("Space").lacks("overlay").shows("header", "Barn");
}

#[test]
fn enter_on_the_scrollbar_pages_through_the_gallery() {
    let mut app = Session::new(staged("crossroads", []));
    let first = app.keys("End").stage().results().slots()[0].board.unwrap().to_string();
    let is_offered = |app: &Session| app.input().controls().hotspots.iter().any(|hotspot| hotspot.name == first);
    assert!(!is_offered(&app));
    assert!(is_offered(tab_to(&mut app, "Scroll the gallery").keys("Enter").wait(1.0)));
    assert!(!is_offered(app.keys("Enter").wait(1.0)));
}

#[test]
fn tab_brings_up_the_controls_of_a_talk_and_the_clicker_puts_them_away() {
    let mut app = Session::new(staged("sample", []));
    app.keys("F5").lacks("talk").keys("Tab").wait(5.0).shows("talk", "1 / 27").keys("PageDown").lacks("talk");
    tab_to(&mut app, "Leave the talk").keys("Enter").shows("header", "The sample");
}

#[test]
fn a_browser_keeps_its_keys_but_a_talk_takes_f5() {
    let browser = Host::new(Platform::Browser, None, Settings::default());
    let mut app = Session::new(staged("sample", [HostAction::Set(browser).into()]));
    app.keys("F5 F10 Ctrl-n Ctrl-q").lacks("overlay").shows("header", "The sample");
    assert!(!app.has_quit && !app.keys("?").text("overlay").contains("F12"));
    assert!(!app.keys("Esc").click("More").text("overlay").contains("Quit"));
    app.click("Give the talk").keys("e").shows("header", "Back to beat 1").keys("F5").lacks("header");
}

#[test]
fn a_held_enter_does_not_answer_an_overlay() {
    let mut app = Session::new(staged("sample", []));
    let InputEvent::Key(enter) = chord("Enter") else { unreachable!() };
    app.keys("l").send(InputEvent::Key(KeyPress { is_repeat: true, ..enter })).shows("overlay", "Levels");
    app.keys("Enter").lacks("overlay");
}

#[test]
fn a_replay_takes_only_the_playback_keys_from_play() {
    let mut app = Session::new(staged("sample", [Edit::Press(crate::support::cell(4, 4)).into()]));
    let edited = app.stage.maze().clone();
    app.keys("p Down Right Right Right Right ] Space Home Right").wait(1.0).shows("footer", "1 / 5 steps");
    assert_eq!(app.stage.game().steps(), 5);
    for (undo, steps) in [("Ctrl-z", 4), ("] Backspace", 3)] {
        app.keys(undo);
        assert_eq!((app.stage.mode(), app.stage.maze(), app.stage.game().steps()), (Mode::Play, &edited, steps));
    }
    assert!(app.keys("] h").stage.game().hint().is_some());
}

#[test]
fn the_key_that_redoes_an_edit_leaves_the_maze_and_the_walk_alone_in_play() {
    let mut app = Session::new(staged("sample", []));
    let original = app.stage.maze().clone();
    let edited = app.act(Edit::Press(crate::support::cell(4, 4))).stage.maze().clone();
    app.keys("e Ctrl-z p Down Right Ctrl-z Ctrl-y");
    assert_eq!((app.stage.mode(), app.stage.maze(), app.stage.game().steps()), (Mode::Play, &original, 1));
    assert_eq!(app.keys("w Ctrl-y").stage.maze(), &edited);
    assert_ne!(original, edited);
}

#[test]
fn a_move_can_be_typed_in_edit_during_a_replay() {
    let mut app = Session::new(staged("sample", []));
    app.keys("e Down ] m").says("caption", "now type the square’s row").keys("1 2");
    assert_eq!(app.stage.maze().tile(crate::support::cell(6, 2)).to_string(), "M12");
}

#[test]
fn the_arrows_move_by_place_through_the_menu_of_searches() {
    let mut app = Session::new(staged("sample", []));
    app.keys("m");
    for (key, name) in [
        ("Right", "Following the rules"),
        ("Down", "Remembering only the cell"),
        ("Left", "Breadth-first"),
        ("Down", "Board by board"),
        ("Right", "Walking on after a win"),
    ] {
        app.keys(key);
        assert_eq!(app.input().focused(&app.stage).unwrap().name, name);
    }
}
