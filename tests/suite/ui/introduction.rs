//! How a newcomer learns the rules and the goal.

use maze_tac_toe::{
    link,
    stage::{Action, Arrival, HostAction, Mode, Overlay, Play, Stage},
};

use crate::support::{driver::Driver, session::Session, staged};

fn arriving(arrival: Arrival) -> Session {
    let mut app = Session::new(staged("sample", [Action::Greet(arrival)]));
    app.says("overlay", "MOO in a line").says("overlay", "How many different boards can win?");
    app
}

#[test]
fn bessie_walks_to_a_win_and_then_the_search_begins_by_itself() {
    let mut app = arriving(Arrival::WithNoLevel);
    let Some(Overlay::Introduction(introduction)) = app.wait(6.0).stage.view().overlay() else { panic!("it is over") };
    assert_eq!(introduction.pose().landed_board().to_string(), "......OOM");
    assert_eq!(app.stage.lead().cursor.position.get(), 1);
    assert!(app.wait(4.0).lacks("overlay").stage.lead().cursor.position.get() > 1);
    assert!(app.stage.host().settings().is_introduced);
    app.act(Action::Greet(Arrival::WithNoLevel)).act(Action::Greet(Arrival::ByLink)).lacks("overlay");
}

#[test]
fn it_can_be_skipped_and_stays_under_help() {
    assert_eq!(arriving(Arrival::WithNoLevel).click("Try it yourself").lacks("overlay").stage.mode(), Mode::Play);
    let mut app = arriving(Arrival::WithNoLevel);
    app.keys("Esc")
        .lacks("overlay")
        .keys("?")
        .click("Show the introduction")
        .wait(20.0)
        .shows("overlay", "Watch the search");
    assert!(!app.stage.is_moving());
    arriving(Arrival::WithNoLevel).keys("Tab").wait(20.0).shows("overlay", "Try it yourself");
}

#[test]
fn the_card_waits_and_is_easy_to_dismiss() {
    for keys in ["Esc", "Enter", "Space"] {
        arriving(Arrival::ByLink).wait(20.0).shows("overlay", "Got it").keys(keys).lacks("overlay");
    }
    arriving(Arrival::ByLink).click_at(emath::pos2(9.0, 9.0)).lacks("overlay");
}

#[test]
fn play_states_the_goal_and_offers_the_next_level_once_every_board_is_found() {
    let mut app = Session::new(staged("first-steps", []));
    app.keys("p").says("caption", "find all 2 winning boards");
    while app.stage.figures().tally().found != Some(2) {
        app.keys("n").shows("header", "First steps").shows("footer", "Undo | Restart | Hint");
        assert!(!app.text("footer").contains("Next level"));
        for state in app.keys("Home h").stage.game().hint().unwrap().to_vec() {
            app.act(Play::WalkTo(state.cell)).wait(0.3);
        }
    }
    assert!(!app.keys("r").text("footer").contains("Next level"), "that would tell the hidden answer");
    app.keys("r").click("Next level").shows("header", "The sample").says("caption", "find all 8 winning boards");
}

#[test]
fn with_reduced_motion_nothing_starts_by_itself_and_nothing_flies() {
    let mut app =
        Session::new(staged("sample", [HostAction::ReduceMotion(true).into(), Action::Greet(Arrival::WithNoLevel)]));
    assert!(!app.wait(1.0).stage.is_moving());
    app.click("Watch the search").wait(1.0);
    assert!(app.stage.watch().playback().playing, "it has been asked for");
    assert!(!app.keys("l Right Enter").wait(1.0).stage.is_moving());
    let pose = app.keys("l Left Enter p Down Right").stage.lead().pose();
    assert!(pose.state.board.marks() == 1 && pose.motion == 1.0 && pose.flights.is_empty());
}

#[test]
fn a_links_place_is_reached_behind_the_card() {
    let mut stage = Stage::showing(link::read("#level=crossroads&at=end").unwrap().scene);
    stage.apply(Action::Greet(Arrival::ByLink));
    Session::new(stage).shows("overlay", "Got it").shows("gallery", "116 | of 116");
}
