//! Tests playing a set and a challenge, the progress that lasts, and making a set in the window.

use std::{fs, sync::Arc};

use maze_tac_toe::{
    file_system,
    level::{self, Level},
    link,
    puzzle::{State, Step},
    save_format::{progress, settings},
    solver,
    stage::{
        DocumentAction, Host, HostAction, LevelSet, Mode, Origin, Pace, Platform, Play, ProgressAction, Scene,
        Settings, Stage, Subject,
    },
};

use crate::support::{SAMPLE, driver::Driver, maze, session::Session, staged};

/// Returns the scene of a challenge whose levels have 2, 1, 0 and 8 winning boards.
fn challenge() -> Scene {
    let levels = ["first-steps", "blocked", "no-win", "sample"].map(|name| Arc::new(level::built_in(name).unwrap()));
    let set = Arc::new(LevelSet::new("Week 3".into(), levels.into()));
    Scene { mode: Mode::Play, hides_answer: true, ..Scene::of(Subject::Set(set, None)) }
}

/// Returns a shortest walk to the winning board at `index`.
fn route(stage: &Stage, index: usize) -> Vec<Step> {
    let maze = stage.maze();
    solver::shortest_route(maze, State::start(maze), solver::count(maze).wins()[index]).unwrap().0
}

fn find(app: &mut Session, index: usize) -> &mut Session {
    route(&app.stage, index).into_iter().fold(app.act(Play::Restart), |app, step| app.act(Play::Step(step)))
}

/// Starts the app again on `scene`, with only what it had stored.
fn come_back(app: &mut Session, scene: Scene) -> &mut Session {
    let stored = progress::read(progress::write(app.stage.progress()).as_bytes(), "progress").unwrap();
    let host = app.stage.host().clone();
    app.restart(Stage::resuming(stored, Pace::Steady, scene)).act(HostAction::Set(host))
}

#[test]
fn a_student_works_through_a_challenge_and_copies_the_result() {
    let mut app = Session::on_a_phone(Stage::showing(challenge()));
    app.shows("header", "First steps | Level 1 of 4").tap("Guess").tap("3").tap("Done").tap("Hint");
    find(&mut app, 0).says("caption", "say that you have them all").tap("I have them all").says("notice", "Not yet");
    find(&mut app, 1).tap("Levels");
    assert!(!app.text("overlay").contains("finished"), "the picker must not tell before the claim");
    app.tap("Close").tap("I have them all").says("notice", "Right: you have found both winning boards");
    app.says("caption", "you have found every winning board").tap("Next level").shows("header", "Level 2 of 4");
    assert!(app.stage.results().are_hidden());
    app.tap("Skip").shows("header", "Level 3 of 4");

    come_back(&mut app, challenge()).shows("header", "Level 3 of 4").tap("I have them all");
    app.says("notice", "no winning board").tap("Next level");
    find(&mut app, 0).keys("r").tap("The result").tap("Copy the result");
    assert_eq!(
        app.clipboard,
        "Week 3: 4 of 4 levels finished\n\
         1. First steps: 2 boards, guessed 3, 1 hint, all found\n\
         2. A win in the way: 0 boards, no guess, 0 hints, skipped\n\
         3. So near: 0 boards, no guess, 0 hints, all found\n\
         4. The sample: 1 board, no guess, 0 hints, revealed\n"
    );
    app.tap("Close").tap("Levels").says("overlay", "finished").says("overlay", "skipped").says("overlay", "revealed");
    assert!(app.tap("2. A win in the way").stage.results().are_hidden());
    assert!(!app.tap("Levels").tap("1. First steps").stage.results().are_hidden());
}

#[test]
fn a_player_who_has_every_board_is_not_told_to_find_another() {
    let mut app = Session::new(staged("blocked", []));
    find(&mut app, 0).keys("Backspace").shows("caption", "You have found every winning board!");
}

#[test]
fn next_level_does_not_appear_under_the_finger_that_won() {
    for (scene, next) in [(link::read("#level=blocked").unwrap().scene, "Next"), (challenge(), "Next level")] {
        let mut app = Session::on_a_phone(Stage::showing(Scene { mode: Mode::Play, hides_answer: false, ..scene }));
        let steps = ["north", "east", "south", "west"].map(|way| app.hotspot(&format!("Step {way}")));
        for index in 0..solver::count(app.stage.maze()).count() {
            find(&mut app, index);
        }
        assert!(app.stage.may_go_on() && steps.iter().all(|step| !step.intersects(app.hotspot(next))));
        assert_eq!(app.hotspot("Step north"), steps[0]);
    }
}

#[test]
fn progress_belongs_to_the_cells_and_can_be_cleared() {
    let scene = |name: &str, text: &str| {
        let mut level = Level::new(maze(text));
        level.name = name.to_owned();
        Scene { mode: Mode::Play, ..Scene::of(Subject::Level(Arc::new(level), Origin::Untitled(String::new()))) }
    };
    let mut app = Session::new(Stage::showing(scene("Barn", SAMPLE)));
    let before = find(&mut app, 0).keys("Backspace").stage.game().state();
    come_back(&mut app, scene("Renamed", SAMPLE)).shows("gallery", "1 | of 8 found");
    assert_eq!(app.stage.game().state(), before);
    come_back(&mut app, scene("Barn", &SAMPLE.replace("M13", "M12"))).says("walk", "0 steps");
    assert_eq!(app.stage.results().tally().found, Some(0));

    come_back(&mut app, scene("Barn", SAMPLE)).keys("l").says("overlay", "1 found");
    app.click("Sets…").click("Clear progress…").click("Clear this level’s").shows("gallery", "0 | of 8 found");
    come_back(&mut app, scene("Barn", SAMPLE)).shows("gallery", "0 | of 8 found").says("walk", "0 steps");
}

#[test]
fn two_tabs_share_their_boards_and_keep_their_own_walks() {
    let [mut one, mut other] = [(); 2].map(|()| Session::new(staged("sample", [])));
    let walks = [find(&mut one, 0).stage.game().state(), find(&mut other, 1).stage.game().state()];
    one.act(ProgressAction::Merge(other.stage.progress().clone())).wait(3.0).shows("gallery", "2 | of 8 found");
    other.act(ProgressAction::Merge(one.stage.progress().clone())).wait(3.0).shows("gallery", "2 | of 8 found");
    assert_eq!([one.stage.game().state(), other.stage.game().state()], walks);
    other.keys("l").click("Sets…").click("Clear progress…").click("Clear all of it");
    one.act(ProgressAction::Merge(other.stage.progress().clone())).shows("gallery", "0 | of 8 found");
}

#[test]
fn a_talks_room_does_not_see_the_speakers_progress() {
    let mut app = Session::new(staged("sample", []));
    find(&mut app, 0);
    come_back(&mut app, link::read("#talk&beat=2").unwrap().scene).keys("p").says("walk", "0 steps");
    assert_eq!((app.stage.presenting().place().is_some(), app.stage.results().tally().found), (true, Some(0)));
}

#[test]
fn a_teacher_puts_a_set_together_names_it_saves_it_and_shares_it() {
    let mut app = Session::new(Stage::new(Level::new(maze("BBBM11O12O13")), Origin::Untitled("Pasted maze".into())));
    app.keys("l").click("Sets…").click("Make a set…").click("Add…");
    app.click("The sample")
        .click("So near")
        .click("Pasted maze")
        .click("First steps")
        .click("2. So near")
        .click("Done");
    app.click("3. First steps").click("Earlier").click("Earlier").click("Name…").type_text("Week <3>").keys("Enter");
    let set = app.stage.own_set();
    let titles: Vec<_> = (0..set.levels().len()).map(|index| set.level_title(index)).collect();
    assert_eq!(titles, ["First steps", "The sample", "Pasted maze"]);

    app.click("Save…").keys("Enter").says("notice", "Saved");
    let path = app.folder.path().join("week-3.ron");
    assert_eq!(file_system::read_set(&fs::read(&path).unwrap(), &path).unwrap().set, set);
    let stored = settings::read(settings::write(app.stage.host().settings()).as_bytes(), "settings").unwrap();
    assert_eq!(stored.own_set, Some(set));

    app.click("Share…").click("A challenge: hide the answer").click("Copy the link");
    let mut student = Session::new(staged("sample", []));
    student.clipboard = app.clipboard.clone();
    student.keys("Ctrl-v").shows("header", "First steps | Level 1 of 3").keys("l").shows("overlay", "Week <3>");
    assert!(student.stage.mode() == Mode::Play && student.stage.results().are_hidden());
}

#[test]
fn in_a_browser_another_file_of_the_same_name_is_not_taken_for_the_edited_one() {
    let mut app = Session::new(staged("sample", []));
    app.act(HostAction::Set(Host::new(Platform::Browser, None, Settings::default())));
    let open = |text: &str| DocumentAction::Open(Arc::new(Level::new(maze(text))), Origin::File("barn.txt".into()));
    app.act(open(SAMPLE)).keys("e Up #").act(open("BBBM11O12O13"));
    assert_eq!(app.stage.maze(), &maze("BBBM11O12O13"));
    assert!(app.act(open(SAMPLE)).stage.document().is_edited());
}
