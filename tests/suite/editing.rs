//! Editing and playing, on the stage alone.

use std::sync::Arc;

use maze_tac_toe::{
    level::{self, Level},
    puzzle::{Cell, Step, Tile},
    solver,
    stage::{Action, DocumentAction, Edit, Mode, Note, Origin, Play, Stage},
};
use proptest::prelude::*;

use crate::support::{any_maze, any_tile, cell, seeded, staged};

fn any_edit() -> impl Strategy<Value = Action> {
    let cell = || (0..9_u8, 0..9_u8).prop_map(|(row, column)| Cell { row, column });
    let step = || prop::sample::select(&Step::ALL);
    let edit = prop_oneof![
        2 => prop_oneof![any_tile(), Just(Tile::Start)].prop_map(Edit::Brush),
        3 => cell().prop_map(Edit::Press),
        1 => cell().prop_map(Edit::PressToErase),
        3 => cell().prop_map(Edit::Drag),
        3 => prop::sample::select(&['m', 'o', '1', '2', '3', '#', '.', 'b']).prop_map(Edit::Type),
        2 => step().prop_map(Edit::Resize),
        1 => ("\\PC{0,4}", "\\PC{0,4}").prop_map(|(name, description)| Edit::Describe { name, description }),
        2 => prop::sample::select(vec![Edit::Undo, Edit::Redo, Edit::Revert, Edit::Put(None)]),
    ];
    prop_oneof![8 => edit.prop_map(Action::Edit), 1 => step().prop_map(Action::MoveCursor)]
}

fn walk(stage: &mut Stage, route: &str) {
    for letter in route.chars() {
        stage.apply(Action::Play(Play::Step(Step::ALL.into_iter().find(|step| step.letter() == letter).unwrap())));
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_edits_all_undone_restore_the_level(maze in any_maze(5), edits in prop::collection::vec(any_edit(), 1..40)) {
        let original = Level::new(maze);
        let mut stage = Stage::new(original.clone(), Origin::Untitled("test".into()));
        stage.apply(Action::SetMode(Mode::Edit));
        for edit in edits {
            stage.apply(edit);
            prop_assert_eq!(stage.figures().tally().found.unwrap(), solver::count(&stage.document().level().maze).count());
        }
        let (edited, mut undone) = (stage.document().level().clone(), 0);
        while stage.document().can_undo() {
            stage.apply(Action::Edit(Edit::Undo));
            undone += 1;
        }
        prop_assert_eq!(&**stage.document().level(), &original);
        prop_assert_eq!(stage.maze(), &original.maze);
        prop_assert!(!stage.document().is_edited());
        (0..undone).for_each(|_| drop(stage.apply(Action::Edit(Edit::Redo))));
        prop_assert_eq!(stage.document().level(), &edited);
    }
}

#[test]
fn a_quick_drag_paints_every_cell_between_and_is_one_stroke() {
    let mut stage = staged(
        "sample",
        [Edit::NewLevel, Edit::Press(cell(3, 2)), Edit::Drag(cell(3, 4)), Edit::Drag(cell(3, 6))].map(Action::Edit),
    );
    assert!((2..=6).all(|column| stage.maze().tile(cell(3, column)) == Tile::Wall));
    stage.apply(Action::Edit(Edit::Undo));
    assert!(!stage.document().is_edited());
}

#[test]
fn an_edit_shows_the_boards_gained_and_lost_as_its_preview_said() {
    let mut stage = staged("sample", [Action::SetMode(Mode::Edit)]);
    assert_eq!(stage.figures().count_after_pressing(cell(4, 4)), Some(10));
    let noted = |stage: &Stage, note| stage.figures().slots().iter().filter(|slot| slot.note == Some(note)).count();
    stage.apply(Action::Edit(Edit::Press(cell(4, 4))));
    assert_eq!(
        (stage.figures().tally().found.unwrap(), noted(&stage, Note::Gained), noted(&stage, Note::Lost)),
        (10, 2, 0)
    );
    stage.apply(Action::Edit(Edit::Undo));
    assert_eq!(
        (stage.figures().tally().found.unwrap(), noted(&stage, Note::Gained), noted(&stage, Note::Lost)),
        (8, 0, 2)
    );
}

#[test]
fn resizing_keeps_the_wall_the_start_and_the_limit() {
    let mut stage = staged("sample", [Edit::Resize(Step::East), Edit::Resize(Step::South)].map(Action::Edit));
    assert!(level::read(stage.maze().to_string().as_bytes(), "").unwrap().warnings.is_empty());
    (0..9).for_each(|_| drop(stage.apply(Action::Edit(Edit::Resize(Step::North)))));
    (0..120).for_each(|_| drop(stage.apply(Action::Edit(Edit::Resize(Step::East)))));
    assert_eq!((stage.maze().rows(), stage.maze().columns(), stage.maze().start()), (6, 100, cell(5, 2)));
}

#[test]
fn edits_survive_switching_level() {
    let open = |name: &str| {
        Action::Document(DocumentAction::Open(Arc::new(level::built_in(name).unwrap()), Origin::BuiltIn(name.into())))
    };
    let mut stage = staged("sample", [Action::Edit(Edit::Press(cell(4, 4))), open("blocked")]);
    assert_eq!((stage.figures().tally().total, stage.documents().unsaved().count()), (Some(1), 1));
    stage.apply(open("sample"));
    assert_eq!((stage.figures().tally().total, stage.documents().unsaved().count()), (Some(10), 1));
    stage.apply(Action::Edit(Edit::Undo));
    assert_eq!((stage.figures().tally().total, stage.documents().unsaved().count()), (Some(8), 0));
}

#[test]
fn playing_collects_boards_and_says_what_is_left() {
    let mut stage = staged("sample", [Action::SetMode(Mode::Play)]);
    assert_eq!(stage.caption(), "8 winning boards can still be reached from here.");
    walk(&mut stage, "WSEEEEN");
    assert_eq!((stage.figures().tally().found.unwrap(), stage.game().steps()), (1, 5), "hay and a win both stop her");
    stage.apply(Action::Play(Play::Undo));
    assert_eq!(stage.game().state().board.to_string(), ".......OM");
    stage.apply(Action::Play(Play::Restart));
    assert_eq!(stage.caption(), "8 winning boards can still be reached from here, 7 of them new.");

    let mut stuck = staged("spent-squares", [Action::SetMode(Mode::Play)]);
    stuck.apply(Action::Edit(Edit::Press(cell(6, 2))));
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
    assert_eq!(stage.figures().tally().found.unwrap(), 1);
}

#[test]
fn a_pasted_maze_is_kept_under_levels_but_is_no_unsaved_edit() {
    let pasted = Arc::new(Level::new(crate::support::maze("BBBM11O12O13")));
    let stage = staged(
        "sample",
        [
            Action::Document(DocumentAction::Open(pasted.clone(), Origin::Untitled("Pasted".into()))),
            Action::Edit(Edit::NewLevel),
            Action::Edit(Edit::NewLevel),
        ],
    );
    assert!(stage.documents().drafts().map(|draft| draft.level()).eq([&pasted]));
    assert_eq!(stage.documents().unsaved().count(), 0);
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
        stage.apply(Action::Play(Play::Restart));
        stage.apply(Action::Play(Play::Hint));
        for state in stage.game().hint().unwrap().to_vec().into_iter().skip(1) {
            stage.apply(Action::Play(Play::WalkTo(state.cell)));
            stage.apply(Action::Tick(1.0));
        }
        assert_eq!(stage.figures().tally().found.unwrap(), found);
    }
}
