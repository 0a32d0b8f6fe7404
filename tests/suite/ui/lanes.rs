//! Changing lanes, and going between lanes and the other views, with and without a mistake.

use std::collections::BTreeSet;

use maze_tac_toe::{
    link,
    puzzle::Rules,
    stage::{DisplayAction, Overlay, Search, Stage, Transport, View},
    ui::Role,
};

use crate::support::{driver::Driver, session::Session, staged, under};

fn sample() -> Session {
    Session::new(staged("sample", []))
}

fn linked(fragment: &str) -> Session {
    Session::new(Stage::showing(link::read(fragment).unwrap().scene))
}

/// Returns the searches that are shown side by side, as `--compare` names them, such as `dfs,bfs:no-stop`.
fn lanes(app: &Session) -> String {
    use link::Named;
    let name = |search: &Search| {
        [search.algorithm.name(), search.rules.name()].into_iter().flatten().collect::<Vec<_>>().join(":")
    };
    app.stage.watch().searches().iter().map(name).collect::<Vec<_>>().join(",")
}

#[test]
fn a_lane_that_takes_another_lanes_search_changes_places_with_it() {
    assert_eq!(lanes(sample().keys("3 a").says("caption", "three orders")), "bfs,dfs,flood");
    assert_eq!(lanes(sample().keys("3 a a a")), "dfs,flood,bfs");
    assert_eq!(lanes(sample().keys("3").click("Lane 3: Board by board").click("Depth-first")), "flood,bfs,dfs");
    let mut app = linked("#compare=dfs,dfs:no-stop");
    assert_eq!(lanes(app.keys("m").click("Walking on after a win")), "dfs:no-stop,dfs");
}

#[test]
fn a_lane_that_is_the_same_as_another_without_its_mistake_goes() {
    let mut app = linked("#compare=dfs:no-stop,dfs,bfs");
    let correct = app
        .keys("m")
        .input()
        .controls()
        .hotspots
        .iter()
        .find(|hotspot| hotspot.action == Some(under(Rules::Correct).chosen()))
        .unwrap()
        .name
        .clone();
    assert_eq!(lanes(app.click(&correct).says("notice", "the same as another")), "dfs,bfs");
}

#[test]
fn the_caption_counts_orders_and_not_lanes() {
    linked("#compare=bfs,bfs,flood").says("caption", "in two orders");
    linked("#compare=dfs,dfs").says("caption", "in one order");
}

const TWO_MISTAKES: &str = "#compare=dfs:cells-only,dfs:no-stop";
const CELLS_ONLY_STEP: &str = "it skips a cell that it has seen";
const NO_STOP_STEP: &str = "looks around instead of stopping";

#[test]
fn each_lanes_button_goes_to_its_own_first_wrong_step() {
    let mut app = linked(TWO_MISTAKES);
    let buttons =
        app.input().controls().in_tab_order().into_iter().filter(|hotspot| hotspot.name == "First wrong step");
    let places: Vec<_> = buttons.map(|button| button.rect.center() * app.canvas().scale).collect();
    for (lane, step) in [(1, NO_STOP_STEP), (0, CELLS_ONLY_STEP), (0, CELLS_ONLY_STEP)] {
        assert_eq!(app.click_at(places[lane]).says("caption", step).stage.primary_lane().index, lane);
    }
}

#[test]
fn the_key_goes_to_each_first_wrong_step_in_turn_and_passes_over_a_lane_with_none() {
    let mut app = linked(TWO_MISTAKES);
    for step in [CELLS_ONLY_STEP, NO_STOP_STEP, CELLS_ONLY_STEP] {
        app.keys("d").says("caption", step);
    }
    linked("#level=first-steps&compare=dfs:overwrite,dfs:cells-only").keys("d").says("caption", CELLS_ONLY_STEP);
    linked("#level=first-steps&mistake=overwrite").keys("d").says("notice", "never departs");
}

#[test]
fn a_beat_added_at_the_second_lanes_first_wrong_step_stands_there() {
    let mut app = linked(TWO_MISTAKES);
    let position = app.keys("d d").stage.timeline().now;
    app.keys("k Enter F5").lacks("header");
    assert_eq!(app.stage.timeline().now, position);
}

#[test]
fn a_first_wrong_step_that_is_not_recorded_yet_is_gone_to_once_it_is() {
    let mut app = sample();
    app.hold_jobs().act(under(Rules::NoStop)).keys("d").says("notice", "Comparing the two searches");
    app.finish_jobs().says("caption", NO_STOP_STEP);
}

#[test]
fn leaving_compare_keeps_the_mistake_or_else_the_search_that_was_being_watched() {
    for view in ["1", "2", "4 1", "5 1"] {
        assert_eq!(lanes(sample().act(under(Rules::NoStop)).keys("3").keys(view)), "dfs:no-stop", "{view}");
        assert_eq!(lanes(sample().keys("a 3").keys(view)), "bfs", "{view}");
    }
    assert_eq!(lanes(linked("#compare=bfs,dfs:overwrite").keys("1")), "dfs:overwrite");
    assert_eq!(lanes(sample().keys("a a 3").click("Drop a lane").keys("1")), "dfs");
}

#[test]
fn a_mistake_is_still_on_in_the_views_and_modes_that_do_not_show_it() {
    for keys in ["4", "5", "p", "e", "4 p"] {
        let mut app = Session::new(staged("sample", [under(Rules::NoStop)]));
        app.keys(keys).act(DisplayAction::OpenOverlay(Overlay::Searches(0)));
        let ticked =
            app.input().controls().in_tab_order().into_iter().filter(|hotspot| hotspot.role == Role::Toggle(true));
        assert_eq!(
            ticked.map(|hotspot| &*hotspot.name).collect::<BTreeSet<_>>(),
            ["Depth-first", "Walking on after a win"].into(),
            "{keys}"
        );
        app.keys("Esc d").says("caption", NO_STOP_STEP).lacks("notice");
    }
    assert_eq!(sample().keys("4 d").says("notice", "Choose a mistake first").stage.view_on_show(), View::Route);
}

#[test]
fn a_filter_says_that_no_board_wins_on_a_line_only_if_none_does() {
    let mut app =
        Session::new(staged("sample", [Transport::Pause.into(), under(Rules::NoStop), crate::support::seek(2)]));
    app.keys("g").click("Bottom row").says("gallery", "None so far.");
    app.keys("g").click("Middle row").says("gallery", "No board wins on that line.");
}
