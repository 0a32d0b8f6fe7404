//! Tests Play mode, in which the user walks the maze to collect winning boards.

use maze_tac_toe::{
    level::Level,
    puzzle::Step,
    stage::{Action, Edit, Mode, Origin, Play, Stage},
};

use crate::support::{cell, staged};

/// Walks the player along `route`, which has one of the letters N, E, S and W for each step.
fn walk(stage: &mut Stage, route: &str) {
    for letter in route.chars() {
        stage.apply(Play::Step(Step::ALL.into_iter().find(|step| step.letter() == letter).unwrap()));
    }
}

#[test]
fn playing_collects_boards_and_says_what_is_left() {
    let mut stage = staged("sample", [Action::SetMode(Mode::Play)]);
    assert_eq!(stage.caption(), "Your goal: spell MOO in a line, and find all 8 winning boards.");
    walk(&mut stage, "WSEEEEN");
    assert_eq!((stage.results().tally().found.unwrap(), stage.game().steps()), (1, 5), "hay and a win both stop her");
    stage.apply(Play::Undo);
    assert_eq!(stage.game().state().board.to_string(), ".......OM");
    stage.apply(Play::Restart);
    assert_eq!(stage.caption(), "8 winning boards can still be reached from here, 7 of them new.");

    let mut stuck = staged("spent-squares", [Action::SetMode(Mode::Play)]);
    stuck.apply(Edit::Press(cell(6, 2)));
    walk(&mut stuck, "E");
    assert_eq!(stuck.caption(), "No walk in this maze wins.");
}

#[test]
fn a_game_outlasts_an_edit_that_is_undone() {
    let mut stage = staged("sample", []);
    walk(&mut stage, "SEEEE");
    for action in [Action::Edit(Edit::Press(cell(4, 4))), Action::Edit(Edit::Undo), Action::SetMode(Mode::Play)] {
        stage.apply(action);
    }
    assert_eq!(stage.results().tally().found.unwrap(), 1);
}

#[test]
fn a_wrong_turn_is_called_a_dead_end() {
    let level = Level::new(crate::support::maze("M12BBBM11O12O13"));
    let mut stage = Stage::new(level, Origin::Untitled("test".into()));
    walk(&mut stage, "W");
    assert_eq!(stage.caption(), "No win can be reached from here. Undo or restart.");
}

#[test]
fn following_hints_finds_every_board() {
    let mut stage = staged("sample", []);
    for found in 1..=8 {
        stage.apply(Play::Restart);
        stage.apply(Play::Hint);
        for state in stage.game().hint().unwrap().to_vec().into_iter().skip(1) {
            stage.apply(Play::WalkTo(state.cell));
            stage.apply(Action::Tick(1.0));
        }
        assert_eq!(stage.results().tally().found.unwrap(), found);
    }
}
