//! Tests that edited and pasted levels are kept when another level is opened.

use std::sync::Arc;

use maze_tac_toe::{
    level::{self, Level},
    stage::{Action, DocumentAction, Edit, Origin},
};

use crate::support::{cell, staged};

#[test]
fn edits_survive_switching_level() {
    let open = |name: &str| {
        Action::Document(DocumentAction::Open(Arc::new(level::built_in(name).unwrap()), Origin::BuiltIn(name.into())))
    };
    let mut stage = staged("sample", [Action::Edit(Edit::Press(cell(4, 4))), open("blocked")]);
    assert_eq!((stage.results().tally().total, stage.documents().unsaved().count()), (Some(1), 1));
    stage.apply(open("sample"));
    assert_eq!((stage.results().tally().total, stage.documents().unsaved().count()), (Some(10), 1));
    stage.apply(Edit::Undo);
    assert_eq!((stage.results().tally().total, stage.documents().unsaved().count()), (Some(8), 0));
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
