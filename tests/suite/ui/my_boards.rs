//! Tests "My boards", where the gallery compares the boards that a user's program printed with the true winning boards.

use maze_tac_toe::stage::{Action, Mode};

use crate::support::{SAMPLE_WINS, driver::Driver, session::Session, staged};

/// Returns a wrong list of the sample's winning boards, one on each line. It lacks the first board, repeats the second,
/// and adds one that is reached only by playing on after a win, and one that does not win.
pub fn faulty_list() -> String {
    [&SAMPLE_WINS[1..], &["O.M.O.OOM", "O........", SAMPLE_WINS[1]]].concat().join("\n")
}

/// Returns a session on the sample level, after `list` has been pasted as the boards that the user's program found.
fn pasted(list: &str) -> Session {
    let mut app = Session::new(staged("sample", [Action::SetMode(Mode::Play)]));
    list.clone_into(&mut app.clipboard);
    app.keys("F10").click("Check boards…").click("My boards…").click("Paste them");
    app
}

#[test]
fn a_missed_board_plays_its_route_and_an_invented_one_gets_its_reason() {
    let mut app = pasted(&faulty_list());
    app.shows(
        "gallery",
        "My boards | 9 | true count: 8 | 1 missed · 2 invented · 1 repeat | missed | invented | invented",
    );
    app.click(SAMPLE_WINS[0]).says("caption", "A shortest route to this board: 5 steps.").lacks("overlay");
    app.click("O........").says("overlay", "It does not win").lacks("notice").keys("Esc");
    app.click("O.M.O.OOM").says("overlay", "Why not this board?").keys("Esc Esc [").lacks("overlay");
    app.keys("] ]").says("overlay", "Why not this board?").keys("Esc");
    app.click("Put my boards away").shows("gallery", "Winning boards");
}

#[test]
fn my_boards_belong_to_their_maze_and_do_not_reveal_a_hidden_answer() {
    let mut app = pasted(&SAMPLE_WINS.join("\n"));
    app.shows("gallery", "My boards | 8 | all right");
    app.keys("r").shows("gallery", "Winning boards").keys("Ctrl-v").says("notice", "once the answer is revealed");
    app.keys("r e Up # w").shows("gallery", "Winning boards").keys("Ctrl-z w").shows("gallery", "My boards");
}

#[test]
fn a_file_of_boards_opens_and_a_damaged_list_is_reported() {
    let mut app = pasted("MOO......\nMOO.....");
    assert!(app.stage.display().problem().unwrap().contains("this line has 8 squares"));
    std::fs::write(app.folder.path().join("mine.txt"), faulty_list()).unwrap();
    app.keys("Ctrl-o").type_text("mine.txt").keys("Enter").says("gallery", "1 missed");
    assert!(app.stage.display().problem().is_none());
}
