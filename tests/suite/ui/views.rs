//! Tests the disc of layers, the lanes, the route view and the fast count, through keys and clicks.

use maze_tac_toe::{
    level::Level,
    link,
    stage::{Action, Arrangement, HostAction, Origin, Stage, View},
    ui::{Frame, canvas::Brush},
};

use crate::support::{FINISH, driver::Driver, maze, seek, session::Session, staged};

/// Returns how many discs were drawn in the last frame. A disc is the round diagram that has a dot for each board.
fn disc_count(app: &Session) -> usize {
    app.canvas().picture.batches.iter().filter(|batch| batch.brush == Brush::Disc).map(|batch| batch.quads.len()).sum()
}

#[test]
fn a_large_level_has_the_disc_unasked_and_the_heat_map_on_request() {
    let mut app = Session::new(staged("stampede", [seek(900_000)]));
    assert_eq!(disc_count(app.shows("disc", "Every board").shows("maze", "visited with this board")), 1);
    app.click("Heat map").shows("maze", "Boards per cell:  1").keys("a").shows("disc", "distance 37");
    assert_eq!(disc_count(app.keys("c").says("code", "from the oldest")), 0);
    assert_eq!(disc_count(app.keys("3").shows("lane", "Board by board")), 3);
    assert_eq!(disc_count(&Session::new(staged("sample", [Action::Compare]))), 0);
}

#[test]
fn a_dot_is_named_and_shown_in_the_maze_and_becomes_a_board_and_then_a_card() {
    let mut app = Session::new(staged("stampede", [FINISH]));
    let (board, room) = ("MMMO.....".parse().unwrap(), app.keys("v").hotspot("The copies of the maze"));
    let Arrangement::Disc(Some(disc)) = app.stage.results().layers() else { panic!("there is no disc") };
    let at = room.center() + disc.place(board).unwrap() / disc.radius * (room.height() / 2.0 - 4.0);
    app.point(at).says("tooltip", "MMM / O·· / ···");
    assert_eq!(disc_count(app.wheel(at, 9.0)), 0);
    let cells = app.canvas().picture.cells.len();
    assert!(cells > 9 * 500, "boards have nine cells each");
    assert!(app.wheel(at, 9.0).canvas().picture.cells.len() > 625 * 5, "cards have their mazes");
    assert_eq!(app.click_at(at).shows("maze", "This board’s copy").stage.watch().focus().layer(), Some(board));
}

#[test]
fn lanes_are_chosen_added_and_left_by_mouse() {
    let mut app = Session::new(staged("spent-squares", []));
    app.click("View: Maze").click("Compare").click("Drop a lane").click("Lane 2: Breadth-first");
    app.click("Overwriting filled squares").click("First wrong step").says("caption", "first goes wrong");
    app.click("Finish").says("caption", "The true count is 3. Overwriting filled squares finds 5.");
    app.click("Add a lane").shows("lane", "Breadth-first | fewest steps first");
    app.click("View: Compare").click("Maze").lacks("lane").shows("gallery", "5 | true count: 3");
}

#[test]
fn the_route_and_the_fast_count_take_the_searchs_keys() {
    let mut app = Session::new(staged("sample", []));
    app.keys("4 Space PageDown").shows("footer", "2 / 5 steps").shows("route", "board 1 of 8").shows("route", "O32");
    app.keys("] End Esc").says("caption", "after 13 steps").keys("Home").shows("footer", "0 / 13 steps");
    app.keys("5 Space Right Right").wait(3.0).shows("footer", "2 / 30 patterns");
    app.keys("Shift-Right").wait(1.0).says("caption", "Gather").keys("PageDown").shows("gallery", "1 | of 8");
    app.keys("End")
        .shows("alike", "327 | The floods | 353 | A search")
        .click("......OOM")
        .shows("route", "board 1 of 8");
}

#[test]
fn every_view_draws_odd_levels_by_mouse_and_by_touch_and_round_trips_through_its_link() {
    let large = format!("BBBM11O12O13{}\n", "...".repeat(96)) + &format!("{}\n", "...".repeat(100)).repeat(99);
    let odd = ["BBB###", &large].map(|text| Stage::new(Level::new(maze(text)), Origin::Untitled("odd".into())));
    for stage in odd.into_iter().chain([staged("no-win", []), staged("labyrinth", [])]) {
        let mut app = Session::new(stage);
        for keys in ["1", "2", "3", "3 v", "4", "5"] {
            for (more, size) in [("Space Right", [1280, 720]), ("r End", [390, 844]), ("r Home", [844, 390])] {
                app.painted.frame = Frame { size, solo: None, density: Some(1.0) };
                app.act(HostAction::SetTouch(size[0] < 1000)).keys(keys).keys(more).wait(0.5);
                assert!(!app.text("caption").is_empty());
                assert!(
                    app.canvas().picture.quads.iter().all(|quad| quad
                        .bounds
                        .iter()
                        .chain(&quad.form)
                        .all(|value| value.is_finite()))
                );
                let link = link::write(&app.stage.scene(), None);
                assert_eq!(
                    link::write(&Session::new(Stage::showing(link::read(&link).unwrap().scene)).stage.scene(), None),
                    link
                );
            }
        }
    }
    let linked = Stage::showing(link::read("#view=route&board=O...O..OM&at=3").unwrap().scene);
    assert_eq!((linked.view_on_show(), linked.timeline().now, linked.timeline().length), (View::Route, 3, 14));
}
