//! Jobs that take a while, and what happens before they end.

use maze_tac_toe::stage::{JobRequest, Recipe};

use crate::support::{driver::Driver, session::Session, staged};

fn generate(wins: usize) -> JobRequest {
    JobRequest::Generate(Recipe { size: 9, seed: Some(1), wins: Some(wins) })
}

fn waiting_for(request: JobRequest) -> Session {
    let mut app = Session::new(staged("sample", []));
    app.hold_jobs().act(request);
    app
}

fn unsaved_titles(app: &Session) -> Vec<String> {
    app.stage.unsaved().iter().map(|document| document.title()).collect()
}

#[test]
fn a_form_keeps_its_text_and_its_level_when_another_arrives_beneath_it() {
    let mut app = waiting_for(generate(8));
    app.keys("e F2").type_text("Ba").finish_jobs().type_text("rn");
    assert_eq!(unsaved_titles(&app), ["Barn"]);
    app.keys("Enter").shows("header", "Labyrinth, seed 1").keys("l").click("Barn").shows("gallery", "8");
}

#[test]
fn a_form_waits_for_the_end_of_a_talk_that_arrives_over_it() {
    let mut app = waiting_for(JobRequest::GiveBuiltInTalk);
    app.keys("e F2").type_text("Barn").finish_jobs().lacks("overlay").says("caption", "One cow");
    assert_eq!(unsaved_titles(&app), ["Barn"]);
    app.act(maze_tac_toe::stage::TalkAction::Leave).keys("Esc");
    assert_eq!(unsaved_titles(&app), [""; 0], "it was cancelled");
}
