//! Tests slow background jobs: their progress, cancelling them, and what the user may do before they end.

use std::fs;

use maze_tac_toe::{
    generate::Walls,
    stage::{Action, Choice, Dialog, DisplayAction, Edit, GenerateRequest, JobRequest, Overlay, Stage, TalkAction},
};

use crate::support::{SAMPLE, cell, driver::Driver, session::Session, staged};

/// Returns a request to generate a 9×9 labyrinth that has `wins` winning boards.
fn generate(wins: usize) -> JobRequest {
    JobRequest::Generate(GenerateRequest { walls: Walls::Labyrinth(9), seed: Some(1), wins: Some(wins) })
}

/// Returns a session on the sample level in which the job for `request` has started, but has done no work yet.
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
    let mut app = waiting_for(JobRequest::Open(crate::support::project("levels/no-win.ron")));
    app.keys("e F2").type_text("Ba").finish_jobs().type_text("rn");
    assert_eq!(unsaved_titles(&app), ["Barn"]);
    app.keys("Enter")
        .shows("header", "So near")
        .says("notice", "kept under Levels")
        .keys("l")
        .click("Barn")
        .shows("gallery", "8");
}

#[test]
fn a_folder_that_arrives_beneath_a_question_leaves_its_highlight_alone() {
    let mut app = waiting_for(JobRequest::Open(crate::support::project("levels")));
    let choices = ["One", "Two"].map(|label| Choice::new(label, Action::Nothing)).into();
    let question = Dialog { title: "Which?".to_owned(), body: String::new(), choices };
    app.act(DisplayAction::OpenOverlay(Overlay::Dialog(question))).act(DisplayAction::Highlight(1));
    assert_eq!(app.finish_jobs().shows("overlay", "Which?").stage.display().highlighted(), 1);
}

#[test]
fn a_form_waits_for_the_end_of_a_talk_that_arrives_over_it() {
    let mut app = waiting_for(JobRequest::GiveBuiltInTalk(0));
    app.keys("e F2").type_text("Barn").finish_jobs().lacks("overlay").says("slide", "Maze Tac Toe");
    assert_eq!(unsaved_titles(&app), ["Barn"]);
    app.act(TalkAction::Leave).keys("Esc");
    assert_eq!(unsaved_titles(&app), [""; 0], "it was cancelled");
}

#[test]
fn generating_shows_its_progress_and_is_cancelled_by_button_or_key() {
    for by_button in [true, false] {
        let mut app = waiting_for(generate(6_000));
        app.lacks("job").work(0, 1_200).wait(0.5).says("job", "1,200 of 100,000 tries");
        if by_button {
            app.click("Cancel")
        } else {
            app.keys("Esc")
        };
        assert_eq!(app.jobs_running(), 0);
        app.finish_jobs().lacks("job").lacks("notice").shows("header", "The sample");
    }
}

#[test]
fn a_maze_that_is_generated_late_waits_under_levels() {
    let mut app = waiting_for(generate(8));
    app.keys("F5")
        .work(1, usize::MAX)
        .wait(0.5)
        .lacks("job")
        .finish_jobs()
        .says("slide", "Maze Tac Toe")
        .lacks("notice");
    app.act(TalkAction::Leave).keys("l").click("Labyrinth, seed 1").shows("gallery", "0 | of 8");

    // A generated maze also does not replace a talk that is still being compiled, or a game, a form or edits in
    // progress.
    for keys in ["p Down", "Ctrl-g"] {
        waiting_for(generate(8)).keys(keys).finish_jobs().says("notice", "under Levels");
    }
    waiting_for(generate(8)).keys("F5").finish_jobs().says("slide", "Maze Tac Toe");
    let mut app = waiting_for(generate(8));
    app.act(Edit::Press(cell(4, 4))).finish_jobs().says("notice", "under Levels").shows("header", "The sample");
}

#[test]
fn a_folder_and_a_talk_show_their_progress_and_the_latest_request_wins() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["a.txt", "b.txt", "c.txt"] {
        fs::write(folder.path().join(name), SAMPLE).unwrap();
    }
    let mut app = waiting_for(JobRequest::Open(folder.path().into()));
    app.work(0, 2).wait(0.5).shows("job", "2 of 3 files").click("Cancel").finish_jobs().lacks("overlay");

    // Compiling this one beat takes many slices of work, and the job can be cancelled after any of them.
    let talk = folder.path().join("talk.ron");
    fs::write(&talk, r#"(beats: [(level: "stampede", at: Position(3000000), caption: "{found}")])"#).unwrap();
    let mut app = waiting_for(JobRequest::Open(talk));
    app.work(0, 20).wait(0.5).shows("job", "Opening talk.ron… | Beat 1 of 1");
    app.keys("l").click("Crossroads").finish_jobs().shows("header", "Crossroads");
}

#[test]
fn a_recording_that_runs_out_of_memory_says_so_and_the_gallery_is_still_exact() {
    const BUDGET: usize = 6_000_000;
    for keys in ["End", "a End", "a a Up Up Up Up Up Up Up Up"] {
        let mut app = Session::new(staged("sample", []));
        app.hold_jobs().restart(Stage::built_in("stampede").unwrap()).keys(keys);
        let lane = app.stage.watch().lanes()[0].clone();
        while !lane.is_complete() {
            lane.work_within(BUDGET);
        }
        assert!(lane.cut().is_some() && lane.trace().bytes() < BUDGET + 1_000_000, "{}", lane.trace().bytes());
        app.wait(3.0)
            .says("notice", "too large for the memory that there is")
            .says("caption", "The recording stops here");
        let mut shown: Vec<_> = app.stage.results().slots().iter().map(|slot| slot.board.unwrap()).collect();
        shown.sort();
        assert_eq!(shown, maze_tac_toe::solver::count(app.stage.maze()).wins());
        assert!(!app.shows("gallery", "6,996 | of 6,996").wait(9.0).stage.is_moving());
        assert!(app.stage.out_of_memory_error().unwrap().contains("not enough memory"));
        assert!(app.keys("r").stage.results().tally().found < Some(6_996), "the answer is hidden");
    }
}

#[test]
fn a_pasted_or_opened_plan_is_offered_moves() {
    let (mut app, plan) = (Session::new(staged("sample", [])), "#######\n#S..#.#\n#.#...#\n#...#.#\n#######\n");
    plan.clone_into(&mut app.clipboard);
    app.keys("Ctrl-v").says("overlay", "a plan of 5 × 7 cells").click("Scatter moves").shows("header", "Plan, seed 1");
    assert_eq!(*app.stage.maze(), crate::support::maze(include_str!("../../fixtures/generated-plan-1.txt")));

    std::fs::write(app.folder.path().join("plan.lay"), plan).unwrap();
    app.keys("Ctrl-o").type_text("plan.lay").keys("Enter").click("Choose the count or the seed…");
    app.type_text("7").keys("Enter").shows("gallery", "7");
    app.clipboard = plan.replace("#.#...#", "#.#.P.#");
    assert!(app.keys("Ctrl-v").stage.display().problem().unwrap().contains("a second start"));
}

#[test]
fn a_large_folders_files_are_read_only_near_the_page_on_show() {
    let mut app = Session::new(Stage::built_in("sample").unwrap());
    for number in 1..=500 {
        let text = if number == 499 { "no maze" } else { SAMPLE };
        fs::write(app.folder.path().join(format!("{number}.txt")), text).unwrap();
    }
    let read = |app: &Session| app.stage.cards()[..500].iter().filter(|card| card.content.is_some()).count();
    app.hold_jobs().act(JobRequest::Open(".".into())).work(0, 100).shows("overlay", "12.txt | 7 × 7 · 8 wins");
    assert_eq!(read(&app), 12);

    app.act(DisplayAction::Highlight(498)).shows("overlay", "499.txt | Reading…");
    app.finish_jobs().shows("overlay", "499.txt | Cannot be read").shows("overlay", "500.txt | 7 × 7 · 8 wins");
    for page in (0..40).rev() {
        app.act(DisplayAction::Highlight(page * 12))
            .shows("overlay", &format!("{}.txt | 7 × 7 · 8 wins", page * 12 + 12));
        assert!(read(&app) < 200, "{}", read(&app));
    }
}

#[test]
fn the_next_level_is_never_a_file_that_cannot_be_read_however_far_off_it_is() {
    let mut app = Session::new(Stage::built_in("sample").unwrap());
    for number in 1..=300 {
        let text = if [1, 300].contains(&number) { "3\n#########\n###BBB###\n#########\n" } else { "no maze" };
        fs::write(app.folder.path().join(format!("{number}.txt")), text).unwrap();
    }
    app.act(JobRequest::Open(".".into())).keys("Enter p").shows("header", "1.txt");
    app.click("Next level").shows("header", "300.txt");
}
