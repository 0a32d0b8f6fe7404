//! Tests that nothing on screen gives the answer away while it is hidden.

use std::fs;

use maze_tac_toe::{
    level::{self, Format},
    puzzle::Rules,
    stage::{Action, DisplayAction, JobRequest, Play, Transport, WatchAction},
};

use super::layout::scenes;
use crate::support::{
    FINISH, cell,
    driver::{Driver, has_phrase},
    seek,
    session::Session,
    staged, under,
};

const TOGGLE_ANSWER: Action = Action::Display(DisplayAction::ToggleAnswer);

/// Returns the labels and control names that contain 116, the number of winning boards in the level `crossroads`.
fn texts_with_count(app: &Session) -> Vec<String> {
    let names = app.input().controls().hotspots.iter().map(|hotspot| &hotspot.name);
    let texts = app.labels().iter().map(|label| &label.text).chain(names);
    texts.filter(|text| has_phrase(text, "116")).cloned().collect()
}

#[test]
fn no_screen_shows_the_count_while_the_answer_is_hidden() {
    let mut shown = 0;
    for scene in scenes() {
        let mut app = Session::new(staged("crossroads", scene.clone()));
        if app.stage.results().are_hidden() {
            app.act(TOGGLE_ANSWER);
        }
        for at in [emath::pos2(150.0, 40.0), emath::pos2(400.0, 430.0)] {
            shown += texts_with_count(app.point(at)).len();
            assert_eq!(texts_with_count(app.act(TOGGLE_ANSWER)), [""; 0], "{scene:?}");
            app.act(TOGGLE_ANSWER);
        }
    }
    assert!(shown > 20);
}

#[test]
fn unfound_boards_have_no_placeholders_and_at_the_end_found_boards_are_hidden_too() {
    let quads = |keys| Session::new(staged("sample", [])).keys(keys).canvas().picture.quads.len();
    assert!(quads("v r") * 2 < quads("v"));
    let mut app = Session::new(staged("crossroads", [TOGGLE_ANSWER]));
    assert_eq!(app.keys("PageDown").text("gallery").split(" | ").filter(|&label| label == "?").count(), 0);
    app.shows("gallery", "1 | found").keys("r").shows("gallery", "1 | of 116");
    assert_eq!(app.keys("r End").text("gallery"), "Guess | Winning boards | ? | The answer is hidden.");
}

#[test]
fn a_finished_mistake_is_hidden_if_its_count_is_the_true_one() {
    let finished = |rules| Session::new(staged("sample", [TOGGLE_ANSWER, under(rules), FINISH]));
    finished(Rules::Overwrite).shows("gallery", "? | The answer is hidden.").keys("v").shows("layers", "?");
    finished(Rules::NoStop).shows("gallery", "13 | found");
}

#[test]
fn the_warning_about_a_wrong_expected_has_no_numbers_while_the_answer_is_hidden() {
    let (folder, mut level) = (tempfile::tempdir().unwrap(), level::built_in("crossroads").unwrap());
    level.expected = Some(115);
    fs::write(folder.path().join("a.ron"), level.write(Format::Ron)).unwrap();
    let mut app = Session::new(staged("sample", [TOGGLE_ANSWER]));
    app.act(JobRequest::Open(folder.path().join("a.ron"))).shows("notice", "Expected is not the count.");
    app.keys("r").shows("notice", "Expected is 115, but the count is 116.");
}

#[test]
fn a_hint_does_not_say_that_every_board_has_been_found() {
    let mut app = Session::new(staged("no-win", [TOGGLE_ANSWER, Play::Hint.into()]));
    app.says("notice", "No new board can be reached").keys("r").says("notice", "no board left");
}

#[test]
fn neither_the_last_state_nor_a_cells_visits_show_the_whole_answer() {
    let mut app = Session::new(staged("sample", [TOGGLE_ANSWER, Transport::Pause.into(), seek(352)]));
    app.shows("gallery", "8 | found").keys("Right").shows("gallery", "? | The answer is hidden.");
    let wins = |app: &Session| {
        app.stage.results().visits().unwrap().get(0..usize::MAX).iter().filter(|(_, board)| board.wins()).count()
    };
    assert_eq!(wins(app.act(WatchAction::Inspect(cell(6, 6)))), 0);
    assert!(wins(app.act(TOGGLE_ANSWER)) > 0);
}
