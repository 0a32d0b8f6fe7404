//! Tests the count that the editor shows for a chosen mistake, beside the true count.

use maze_tac_toe::{
    puzzle::Rules,
    solver::{Algorithm, Trace},
    stage::{Action, Edit},
};

use crate::support::{cell, driver::Driver, session::Session, staged};

#[test]
fn the_mistakes_count_stands_beside_the_true_one_and_follows_each_edit() {
    let mut app = Session::new(staged("sample", []));
    app.keys("e").click("Mistake: Aim at a mistake").click("Overwriting filled squares");
    app.shows("gallery", "8 | mistake: 8").says("caption", "this maze does not catch it");
    app.click("Mistake: Overwriting filled squares").click("Walking on after a win");
    app.shows("gallery", "8 | mistake: 13").says("caption", "counts 13, so this maze catches it");
    app.act(Edit::Press(cell(4, 4)));
    let count = Trace::record(app.stage.maze(), Algorithm::Dfs, Rules::NoStop).wins().len();
    app.shows("gallery", &format!("10 | mistake: {count}")).keys("r");
    assert!(!app.text("gallery").contains("mistake") && !app.text("caption").contains("counts"));
    app.keys("r w End").shows("gallery", &format!("{count} | true count: 10"));
}

#[test]
fn a_large_maze_is_counted_by_a_job_that_the_next_edit_replaces() {
    let mut app = Session::new(staged("stampede", []));
    app.hold_jobs().act(Action::ChooseMistakeToCatch(Rules::Overwrite)).says("gallery", "mistake: …");
    app.act(Edit::Press(cell(4, 4))).act(Action::Tick(1.0)).lacks("job");
    assert_eq!(app.jobs_running(), 1);
    let count = Trace::record(app.stage.maze(), Algorithm::Dfs, Rules::Overwrite).wins().len();
    assert_eq!(app.finish_jobs().stage.results().mistake_count(), Some((Rules::Overwrite, Some(count))));
}
