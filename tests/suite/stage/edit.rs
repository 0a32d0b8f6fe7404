//! Tests the maze editor: painting, resizing, undo and the live count.

use maze_tac_toe::{
    level::{self, Level},
    puzzle::{Cell, Step, Tile},
    solver,
    stage::{Action, DisplayAction, Edit, FormKind, Mode, Note, Origin, Stage, TextEdit},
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
        2 => prop::sample::select(vec![Edit::Undo, Edit::Redo, Edit::Revert, Edit::Put(None)]),
    ];
    let typing = "\\PC{0,4}".prop_map(|text| DisplayAction::Type(TextEdit::Insert(text)).into());
    let form = prop_oneof![Just(Action::OpenForm(FormKind::Describe)), typing, Just(Action::Submit)];
    prop_oneof![8 => edit.prop_map(Action::Edit), 1 => step().prop_map(Action::MoveCursor), 3 => form]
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
            prop_assert_eq!(stage.results().tally().found.unwrap(), solver::count(&stage.document().level().maze).count());
        }
        let (edited, mut undone) = (stage.document().level().clone(), 0);
        while stage.document().can_undo() {
            stage.apply(Edit::Undo);
            undone += 1;
        }
        prop_assert_eq!(&**stage.document().level(), &original);
        prop_assert_eq!(stage.maze(), &original.maze);
        prop_assert!(!stage.document().is_edited());
        (0..undone).for_each(|_| drop(stage.apply(Edit::Redo)));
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
    stage.apply(Edit::Undo);
    assert!(!stage.document().is_edited());
}

#[test]
fn an_edit_shows_the_boards_gained_and_lost_as_its_preview_said() {
    let mut stage = staged("sample", [Action::SetMode(Mode::Edit)]);
    assert_eq!(stage.results().count_after_pressing(cell(4, 4)), Some(10));
    let noted = |stage: &Stage, note| stage.results().slots().iter().filter(|slot| slot.note == Some(note)).count();
    stage.apply(Edit::Press(cell(4, 4)));
    assert_eq!(
        (stage.results().tally().found.unwrap(), noted(&stage, Note::Gained), noted(&stage, Note::Lost)),
        (10, 2, 0)
    );
    stage.apply(Edit::Undo);
    assert_eq!(
        (stage.results().tally().found.unwrap(), noted(&stage, Note::Gained), noted(&stage, Note::Lost)),
        (8, 0, 2)
    );
}

#[test]
fn resizing_keeps_the_wall_the_start_and_the_limit() {
    let mut stage = staged("sample", [Edit::Resize(Step::East), Edit::Resize(Step::South)].map(Action::Edit));
    assert!(level::read(stage.maze().to_string().as_bytes(), "").unwrap().warnings.is_empty());
    (0..9).for_each(|_| drop(stage.apply(Edit::Resize(Step::North))));
    (0..120).for_each(|_| drop(stage.apply(Edit::Resize(Step::East))));
    assert_eq!((stage.maze().rows(), stage.maze().columns(), stage.maze().start()), (6, 100, cell(5, 2)));
}

#[test]
fn undo_goes_back_as_far_as_its_stated_limit() {
    let mut stage = staged("sample", [Action::SetMode(Mode::Edit), Edit::NewLevel.into()]);
    for stroke in 0..2_010 {
        stage.apply(if stroke % 2 == 0 { Edit::Press(cell(3, 3)) } else { Edit::PressToErase(cell(3, 3)) });
    }
    let undone = std::iter::from_fn(|| stage.document().can_undo().then(|| stage.apply(Edit::Undo)));
    assert_eq!(undone.count(), 2_000);
}
