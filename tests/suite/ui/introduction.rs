//! Tests how a newcomer learns the rules and the goal: the animated introduction, the rules card, and Play's captions.

use maze_tac_toe::{
    link,
    stage::{Action, Arrival, Chapter, HostAction, Mode, Overlay, Play, Stage},
};

use crate::support::{driver::Driver, guided, session::Session, staged};

/// Returns a session for a first-time visitor who came as `arrival` says, and asserts that the rules are on show.
fn arriving(arrival: Arrival) -> Session {
    let mut app = Session::new(guided("#algorithm=bfs"));
    app.act(Action::Greet(arrival)).says("overlay", "MOO in a line");
    app.says("overlay", "How many winning boards can Bessie end on?");
    app
}

#[test]
fn bessie_walks_to_a_win_and_the_introduction_then_waits_for_the_viewer() {
    let mut app = arriving(Arrival::WithNoLevel);
    let Some(Overlay::Introduction(introduction)) = app.wait(60.0).stage.display().overlay() else {
        panic!("it is over")
    };
    assert_eq!(introduction.pose().landed_board().to_string(), "......OOM");
    assert!(app.stage.moment().unwrap().seconds == 0.0 && !app.stage.is_moving());
    assert!(app.keys("Esc").wait(100.0).stage.host().settings().is_introduced);
    app.act(Action::Greet(Arrival::WithNoLevel)).act(Action::Greet(Arrival::ByLink)).lacks("overlay");
}

#[test]
fn a_first_visit_asks_for_a_guess_and_reveals_the_answer_beside_it_in_the_last_chapter() {
    let mut app = arriving(Arrival::WithNoLevel);
    app.click("Show me").says("overlay", "Guess, or skip.").click("5").keys("2").shows("overlay", "52");
    app.click("Erase").click("Show me").lacks("overlay");
    while app.stage.moment().unwrap().beat().chapter != Chapter::Count {
        assert!(app.stage.results().tally().total.is_none() && !app.text("footer").contains("The count"));
        app.says("gallery", "You guessed 5").wait(0.5);
    }
    app.wait(30.0).shows("gallery", "8 | of 8 | You guessed 5");
}

#[test]
fn the_guess_can_be_skipped() {
    let mut app = arriving(Arrival::WithNoLevel);
    app.keys("Enter Enter").lacks("overlay").shows("gallery", "0 | found").wait(100.0).shows("gallery", "8 | of 8");
    assert!(!app.text("gallery").contains("guessed"));
}

#[test]
fn a_level_with_its_answer_hidden_offers_the_guess_and_keeps_the_answer_hidden() {
    let mut app = Session::new(guided("#hide-answer"));
    app.act(Action::Greet(Arrival::WithLevel)).keys("7 Enter").lacks("overlay").wait(100.0);
    app.shows("gallery", "? | You guessed 7").keys("r").shows("gallery", "8 | of 8 | You guessed 7");
    assert_eq!(app.keys("l Right Enter").stage.display().guess(), None, "it was a guess about another maze");
}

#[test]
fn the_introduction_can_be_skipped_and_reopened_from_help() {
    assert_eq!(arriving(Arrival::WithNoLevel).click("Try it yourself").lacks("overlay").stage.mode(), Mode::Play);
    let mut app = arriving(Arrival::WithNoLevel);
    app.keys("Esc").lacks("overlay").keys("?").click("Show the introduction").wait(20.0).shows("overlay", "Show me");
    assert!(!app.stage.is_moving());
}

#[test]
fn the_rules_card_waits_and_is_easy_to_dismiss() {
    for keys in ["Esc", "Enter Enter", "Space Space"] {
        arriving(Arrival::ByLink).wait(20.0).shows("overlay", "Got it").keys(keys).lacks("overlay");
    }
    arriving(Arrival::ByLink).click_at(emath::pos2(9.0, 9.0)).lacks("overlay");
}

#[test]
fn play_states_the_goal_and_offers_the_next_level_once_every_board_is_found() {
    let mut app = Session::new(staged("first-steps", []));
    app.keys("p").says("caption", "find both winning boards");
    while app.stage.results().tally().found != Some(2) {
        app.keys("n").shows("header", "First steps").shows("footer", "Undo | Restart | Hint");
        assert!(!app.text("footer").contains("Next level"));
        for state in app.keys("Home h").stage.game().hint().unwrap().to_vec() {
            app.act(Play::WalkTo(state.cell)).wait(0.3);
        }
    }
    assert!(!app.keys("r").text("footer").contains("Next level"), "that would tell the hidden answer");
    app.keys("r").click("Next level").shows("header", "There and back").shows("gallery", "0 | of 2 found");
}

#[test]
fn with_reduced_motion_nothing_starts_by_itself_and_nothing_flies() {
    let mut app =
        Session::new(staged("sample", [HostAction::ReduceMotion(true).into(), Action::Greet(Arrival::WithNoLevel)]));
    assert!(!app.wait(1.0).stage.is_moving());
    app.click("Show me").wait(1.0);
    assert!(app.stage.watch().playback().playing, "it has been asked for");
    assert!(!app.keys("l Right Enter").wait(1.0).stage.is_moving());
    let pose = app.keys("l Left Enter p Down Right").stage.primary_lane().pose();
    assert!(pose.state.board.marks() == 1 && pose.motion == 1.0 && pose.flights.is_empty());
}

#[test]
fn a_links_position_is_reached_behind_the_rules_card() {
    let mut stage = Stage::showing(link::read("#level=crossroads&at=end").unwrap().scene);
    stage.apply(Action::Greet(Arrival::ByLink));
    Session::new(stage).shows("overlay", "Got it").shows("gallery", "116 | of 116");
}
