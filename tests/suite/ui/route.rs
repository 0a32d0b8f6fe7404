//! Which board the route view leads to.

use maze_tac_toe::{
    link,
    puzzle::{Board, Rules},
    stage::{Action, Mode, Note, Scene, Sharing, Stage, TalkAction, View, WatchAction},
};

use crate::support::{FINISH, SAMPLE_WINS, driver::Driver, read_beats, session::Session, staged, under};

fn route_board(app: &Session) -> Option<Board> {
    app.stage.watch().replay().map(|replay| replay.states[replay.steps()].board)
}

fn sample_win(index: usize) -> Board {
    SAMPLE_WINS[index].parse().unwrap()
}

#[test]
fn a_board_that_a_mistake_invented_is_said_to_have_no_route() {
    for keys in ["1", "3"] {
        let mut app = Session::new(staged("sample", [under(Rules::NoStop), FINISH]));
        let invented =
            app.stage.results().slots().iter().find(|slot| slot.note == Some(Note::Invented)).unwrap().board.unwrap();
        app.keys(keys).act(WatchAction::Select(invented)).keys("4");
        let notice =
            format!("Under the correct rules there is no route to {invented}. This is the route to ......OOM instead.");
        assert_eq!(route_board(app.shows("notice", &notice)), Some(sample_win(0)));
    }
}

#[test]
fn the_route_leads_to_the_selected_board_from_any_mode() {
    for mode in [Mode::Watch, Mode::Play, Mode::Edit] {
        let mut app =
            Session::new(staged("sample", [Action::SetMode(mode), WatchAction::Select(sample_win(4)).into()]));
        assert_eq!(route_board(app.keys("4").lacks("notice")), Some(sample_win(4)), "{mode:?}");
    }
}

#[test]
fn leaving_a_talk_returns_to_the_route_and_the_place_in_it() {
    let mut app = Session::new(staged("sample", []));
    app.keys("4 ] Space PageDown").shows("footer", "4 / 13 steps").keys("F5").lacks("header").act(TalkAction::Leave);
    assert_eq!(route_board(app.wait(1.0).shows("footer", "4 / 13 steps")), Some(sample_win(1)));
}

#[test]
fn with_the_answer_hidden_there_is_no_route_until_a_board_is_found() {
    for level in ["sample", "no-win"] {
        for keys in ["r 4", "4 r", "4 ] r"] {
            let mut app = Session::new(staged(level, []));
            assert_eq!(route_board(app.keys(keys).says("caption", "The answer is hidden")), None, "{level}: {keys}");
        }
    }
    let mut app = Session::new(Stage::showing(link::read("#view=route&hide-answer").unwrap().scene));
    assert_eq!(route_board(&app), None);
    assert_eq!(route_board(app.keys("r")), Some(sample_win(0)));
}

#[test]
fn with_the_answer_hidden_the_route_leads_to_a_board_that_the_search_or_the_player_has_found() {
    let mut app = Session::new(staged("sample", []));
    let found = app.keys("r PageDown").stage.results().slots()[0].board;
    assert_ne!(found, Some(sample_win(0)), "the first board found must not be the one that is shown by default");
    assert_eq!(route_board(app.keys("4")), found);
    let mut app = Session::new(staged("sample", []));
    assert_eq!(route_board(app.keys("r p Down Right Right Right Right w 4")), Some(sample_win(0)));
}

#[test]
fn a_challenge_that_is_shared_from_the_route_view_has_no_board_in_it() {
    let stage = staged("sample", [Action::SetView(View::Route)]);
    let shared =
        |is_challenge| link::write(&Scene::to_share(&stage, Sharing { is_challenge, ..Sharing::default() }), None);
    assert_eq!(shared(false), "#level=sample&view=route&board=......OOM");
    assert_eq!(shared(true), "#level=sample&hide-answer");
}

#[test]
fn a_beat_that_hides_the_answer_still_shows_its_route() {
    let talk = read_beats("(view: Route, answer: Hidden)").unwrap();
    assert_eq!(route_board(&Session::new(Stage::giving(talk.into(), 0))), Some(sample_win(0)));
}
