//! Tests touch input: taps, long presses, swipes, drags and pinches.

use emath::{Pos2, vec2};
use maze_tac_toe::{
    puzzle::Tile,
    stage::CameraKind,
    ui::input::{InputEvent, Touch, TouchPhase},
};

use crate::support::{FINISH, cell, driver::Driver, session::Session, staged};

/// Returns the start and end points of two fingers that move to twice their distance apart, centred on `about`.
fn pinch_out(about: Pos2) -> [[Pos2; 2]; 2] {
    [-1.0, 1.0].map(|side| [about + vec2(50.0 * side, 0.0), about + vec2(100.0 * side, 0.0)])
}

#[test]
fn a_tap_clicks_and_tells_what_hovering_would() {
    let mut app = Session::new(staged("sample", []));
    app.tap("Finish").shows("gallery", "8 | of 8").lacks("tooltip");
    app.tap_at(app.cell(2, 2)).says("visits", "Cell 2,2").says("tooltip", "O11");
    app.resize([1280, 720]).lacks("tooltip");
    app.tap("Timeline").shows("footer", "177 / 353 states");
    let at = app.hotspot("Next win").center();
    app.send(InputEvent::Touch(Touch { finger: 0, phase: TouchPhase::Began, at })).lacks("tooltip");
    app.wait(0.7).says("tooltip", "Next win");
    app.send(InputEvent::Touch(Touch { finger: 0, phase: TouchPhase::Cancelled, at }))
        .shows("footer", "177 / 353 states");
}

#[test]
fn in_play_a_swipe_steps_and_a_tap_walks() {
    let mut app = Session::new(staged("sample", []));
    let middle = app.tap("Play").cell(4, 4);
    assert_eq!(app.touch(&[[middle, middle + vec2(20.0, 90.0)]]).stage.game().state().cell, cell(6, 2));
    assert_eq!(app.tap_at(app.cell(3, 2)).wait(1.0).stage.game().state().cell, cell(3, 2));
}

#[test]
fn in_edit_one_finger_paints_and_two_only_move_the_maze() {
    let mut app = Session::new(staged("sample", []));
    app.tap("Edit").tap("Floor");
    app.touch(&[[app.cell(1, 1), app.cell(1, 4)]]);
    assert!((1..=4).all(|column| app.stage.maze().tile(cell(1, column)) == Tile::Floor));
    let fingers = pinch_out(app.cell(4, 3));
    app.tap("Undo").touch(&fingers);
    assert!(!app.stage.document().is_edited());
    assert_eq!(app.stage.display().camera(CameraKind::Maze).zoom, 2.0);
}

#[test]
fn a_drag_that_begins_on_a_board_scrolls_the_gallery() {
    let mut app = Session::new(staged("crossroads", [FINISH]));
    let last = app.stage.results().slots().pop().unwrap().board.unwrap().to_string();
    let from = app.wait(1.0).hotspot(&last).center();
    app.touch(&[[from, from + vec2(0.0, 400.0)]]);
    assert!(app.input().controls().hotspots.iter().all(|hotspot| hotspot.name != last));
    assert_eq!(app.stage.watch().focus().selected(), None);
}

#[test]
fn a_stroke_that_leaves_the_maze_reaches_its_edge_and_paints_nothing_along_it() {
    let mut app = Session::new(staged("sample", []));
    app.keys("e").click("Floor");
    let (inside, above) = (app.cell(4, 4), vec2(0.0, app.cell(1, 4).y - app.cell(5, 4).y));
    let further = app.cell(4, 6) + above;
    app.point(inside).press().point(inside + above).point(further).release();
    let top_row = [3, 4, 5, 6].map(|column| app.stage.maze().tile(cell(1, column)));
    assert_eq!(top_row, [Tile::Wall, Tile::Floor, Tile::Wall, Tile::Wall]);
}

#[test]
fn the_labels_of_a_cells_visits_stand_apart_on_a_phone() {
    let mut app = Session::on_a_phone(staged("sample", [FINISH]));
    app.act(maze_tac_toe::stage::WatchAction::Inspect(cell(5, 2)));
    let is_visit =
        |label: &&maze_tac_toe::ui::canvas::Label| label.panel == "visits" && label.text.ends_with(char::is_numeric);
    let labels: Vec<_> = app.labels().iter().filter(is_visit).skip(1).map(|label| label.rect).collect();
    let neighbours: Vec<_> = labels.windows(2).filter(|pair| pair[0].top() == pair[1].top()).collect();
    assert!(
        neighbours.len() > 2 && neighbours.iter().all(|pair| pair[1].left() - pair[0].right() >= 12.0),
        "{labels:?}"
    );
}
