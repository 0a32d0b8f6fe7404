//! Tests what the panels say in response to keys and clicks.

use maze_tac_toe::{
    generate::Walls,
    puzzle::Rules,
    solver::{Algorithm, Trace},
    stage::{Action, Arrangement, Edit, GenerateRequest, JobRequest, Layers, Search, WatchAction},
};

use crate::support::{driver::Driver, searching, seek, session::Session, staged};

/// Returns a session that is playing the default search on the built-in level `name`.
fn watching(name: &str) -> Session {
    Session::new(staged(name, []))
}

fn breadth_first() -> Session {
    Session::new(staged("sample", [searching(Algorithm::Bfs)]))
}

#[test]
fn with_no_input_the_sample_plays_to_its_eight_boards() {
    let mut app = watching("sample");
    app.shows("header", "The sample")
        .shows("gallery", "0 | of 8")
        .keys("Space")
        .says("caption", "Bessie starts")
        .keys("Space");
    app.wait(90.0)
        .shows("gallery", "8 | of 8")
        .shows("gallery", "5 steps")
        .says("caption", "8 winning boards in 353 states");
    app.shows("summary", "353 states | visited, of 49 cells × 19,683 boards | 37 boards");
    app.shows("summary", "14 winning states | on 8 winning boards | 36 states");
    assert!(!app.stage().is_moving());
}

#[test]
fn keys_and_buttons_move_through_the_search() {
    let mut app = breadth_first();
    app.keys("Right Right Right Left").shows("footer", "3 / 353 states");
    app.click("Next win")
        .says("caption", "The bottom row reads OOM: a new winning board!")
        .shows("gallery", "1 | of 8");
    app.keys("PageDown").shows("gallery", "2 | of 8").click("Finish").shows("footer", "353 / 353 states");
    app.keys("Home Up").shows("footer", "12 states/s | Guided | 1 / 353 states");
    // Space must start playback, and not press again the button that was just clicked.
    app.click("Slower").keys("Space").wait(2.0);
    assert!(app.stage().watch().playback().cursor.position.get() > 5);
}

#[test]
fn dragging_the_timeline_scrubs() {
    let mut app = breadth_first();
    let timeline = app.keys("Space").hotspot("Timeline");
    app.point(timeline.left_center() + emath::vec2(2.0, 0.0)).press().point(timeline.center());
    app.shows("footer", "177 / 353 states")
        .point(timeline.right_top() + emath::vec2(50.0, -200.0))
        .shows("gallery", "8 | of 8");
}

#[test]
fn caption_queue_and_code_tell_each_event_together() {
    let mut app = breadth_first();
    let mut next = |keys, caption, queue, line| {
        app.keys(keys).says("caption", caption).says("queue", queue);
        let code = app.stage().primary_lane().pseudocode();
        assert!(code.lines[code.running.unwrap()].contains(line), "{caption}");
        app.says("code", line);
    };
    next(
        "Shift-Right",
        "North is a new state, so it joins the queue.",
        "1 waiting | Queue, at distance 0 | 4,2",
        "queue it",
    );
    next("Shift-Right", "East is hay", "1 waiting", "open neighbour");
    next("Right", "Next from the queue: cell 4,2", "1 waiting | Queue, at distance 1 | 6,2", "from the oldest");
    next("Shift-Right Shift-Right Shift-Right", "South is a state already seen", "2 waiting", "is new");
    next(
        "a a Home Right Right Right Right Shift-Right",
        "North is O11, but its square is filled",
        "5 deep",
        "if square free",
    );
    next("PageDown Shift-Right", "Bessie backs up", "Stack", "from the newest");
}

#[test]
fn a_board_is_replayed_by_click_or_by_key() {
    let mut app = watching("sample");
    app.keys("End").click("......OOM").says("caption", "A shortest route to this board: 5 steps.");
    app.wait(2.5).says("caption", "the bottom row reads OOM").wait(20.0).says("caption", "the bottom row reads OOM");
    app.keys("]").says("caption", "22 steps").keys("Esc").says("caption", "The search is over");
}

#[test]
fn the_gallery_scrolls_through_thousands_drawing_only_what_is_in_view() {
    let mut app = watching("stampede");
    app.keys("End").shows("gallery", "6,996 | of 6,996");
    let (wins, gallery) = (app.stage().watch().lanes()[0].trace().wins(), app.hotspot("gallery"));
    app.hotspot(&wins[6_995].board.to_string());
    app.wheel(gallery.center(), 5_000.0).wait(1.0).hotspot(&wins[0].board.to_string());
    assert!(app.labels().len() < 100);
}

#[test]
fn a_maze_with_no_win_gets_a_sentence() {
    watching("no-win")
        .keys("End")
        .says("gallery", "No walk in this maze wins")
        .says("caption", "no walk in this maze wins");
}

#[test]
fn the_picker_opens_a_level_by_click_or_by_keys() {
    let mut app = watching("sample");
    app.keys("l").says("overlay", "Stampede | 25 × 25 · 6,996 wins").click("Crossroads").shows("gallery", "0 | of 116");
    app.keys("l Left Enter").shows("header", "Labyrinth");
}

#[test]
fn hovering_names_a_cell_and_zooming_keeps_it_under_the_pointer() {
    let mut app = watching("stampede");
    let at = app.cell(13, 13);
    app.point(at).says("tooltip", "Cell 13,13: the start");
    let corner = app.cell(9, 16);
    app.point(corner).says("tooltip", "Cell 9,16").wheel(corner, 4.0).says("tooltip", "Cell 9,16");
    app.press().point(at).release().says("tooltip", "Cell 9,16");
    app.keys("0").says("tooltip", "Cell 13,13");
}

#[test]
fn an_inspected_cell_lists_its_boards_and_seeks_to_them() {
    let mut app = watching("sample");
    let start = app.keys("End").cell(5, 2);
    app.click_at(start).shows("visits", "29 boards | Cell 5,2");
    app.click("state 21")
        .shows("footer", "21 / 353 states")
        .shows("visits", "2 boards")
        .keys("]")
        .shows("footer", "30 / 353 states");
    app.keys("Up").shows("visits", "Cell 4,2").keys("Esc").shows("queue", "Stack, top first");
}

#[test]
fn why_not_explains_a_typed_board() {
    let mut app = watching("sample");
    let answers = [
        ("mom......", "does not win"),
        ("moo...moo", "never be a first win"),
        ("moo......", "lacks O12 and O13"),
        ("m.....oom", "wins with this board, and stops"),
        ("..m...oom", "no walk reaches it"),
        ("......oom", "SEEEE"),
    ];
    for (board, answer) in answers {
        app.keys("Esc y").type_text(board).says("overlay", answer);
    }
    app.click("top left: empty")
        .says("overlay", "wins with this board")
        .click("top left: M")
        .keys("Enter")
        .says("caption", "11 steps");
}

#[test]
fn the_gallery_is_filtered_and_sorted() {
    let mut app = watching("sample");
    app.keys("End s").shows("gallery", "5 steps | 11 steps | 13 steps | 14 steps | 16 steps");
    app.keys("g")
        .click("Falling diagonal")
        .shows("gallery", "4 on the falling diagonal · fewest steps first | 14 steps | 16 steps | 20 steps | 22 steps");
}

#[test]
fn a_mistake_is_labelled_wrong_beside_the_true_count() {
    let mut app = watching("sample");
    app.keys("m End Up Enter").shows("maze", "Wrong: walking on after a win").says("code", "GO ON");
    app.keys("End").shows("gallery", "13 | true count: 8 | 5 invented");
    app.click("First wrong step")
        .says("caption", "first goes wrong")
        .keys("v")
        .shows("layers", "found so far")
        .shows("layers", "Wrong: walking on after a win");
}

#[test]
fn layers_are_hovered_selected_and_shown_in_the_maze() {
    let mut app = watching("sample");
    app.keys("End v").shows("layers", "0 letters | 1 letter").shows("layers", "8 | of 8 winning boards");
    let place = |app: &Session, board: &str| {
        app.hotspot("The copies of the maze").lerp_inside(
            columns(app.stage().results().layers()).slot(board.parse().unwrap()).unwrap().center().to_vec2(),
        )
    };
    let (one_letter, win) = (place(&app, ".......O."), place(&app, "......OOM"));
    app.point(one_letter).says("tooltip", "In by O32  ·  out by O11, O22, M31 and M33");
    app.click_at(win)
        .shows("maze", "1 way in, 0 ways out")
        .says("caption", "A winning board: the bottom row reads OOM, 5 steps");
    app.keys("Left").says("caption", "One copy").keys("Enter").shows("maze", "This board’s copy");
    app.keys("Esc v").click("Gallery").shows("gallery", "8 | of 8");
}

#[test]
fn typing_edits_and_the_count_follows_in_the_same_frame() {
    let mut app = watching("sample");
    let hay = app.keys("e").cell(4, 4);
    app.point(hay)
        .says("tooltip", "Cell 4,4: hay  ·  with floor the count becomes 10")
        .click_at(hay)
        .shows("gallery", "10 | 2 gained");
    app.type_text("o1")
        .says("caption", "O1… now type the square’s column")
        .type_text("2")
        .says("tooltip", "O12")
        .shows("header", "7 × 7 · not saved");
    app.keys("F2").type_text("Tête: \"w\"").keys("Enter").shows("header", "Tête: \"w\"");
    app.keys("Ctrl-z Ctrl-z Ctrl-z").shows("gallery", "8 | 2 lost").shows("header", "7 × 7 · 9 move cells");
}

#[test]
fn the_editor_generates_a_labyrinth() {
    let mut app = watching("sample");
    app.keys("e").click("Generate…").type_text("4").keys("Enter").says("overlay", "from 5 to 100");
    app.keys("Backspace")
        .type_text("11")
        .keys("Tab")
        .type_text("42")
        .keys("Enter")
        .shows("gallery", "42")
        .shows("header", "11 × 11 · 11 move cells");
}

#[test]
fn play_takes_arrows_and_clicks() {
    let mut app = watching("sample");
    let first_move = app.keys("p").cell(6, 3);
    app.click_at(first_move)
        .wait(1.0)
        .shows("walk", "2 steps")
        .keys("Right Right Right")
        .wait(1.5)
        .shows("gallery", "1 | of 8 found");
    app.shows("walk", "Bessie has won").click("Restart").keys("h").says("caption", "Hint: follow the arrows");
}

#[test]
fn a_clickers_stray_keys_never_lose_the_place() {
    let mut app = watching("sample");
    app.keys("F5").says("slide", "Maze Tac Toe").keys("PageDown").says("caption", "Bessie walks a maze");
    app.keys("F5 Esc Shift-F5 Esc").says("caption", "Bessie walks a maze");
    assert_eq!(app.text("header") + &app.text("talk") + &app.text("footer"), "");
    assert!(app.keys("b").labels().is_empty());
    app.keys(".").point(emath::pos2(5.0, 500.0)).point(emath::pos2(300.0, 500.0)).shows("talk", "2 / 27");

    // Once the speaker has left the talk's script for the editor, the arrow keys go to the editor. A click from a mouse
    // that has not moved for a while still does nothing, since it may come from a clicker.
    app.click("Edit").keys("Right Down").shows("header", "Back to beat 2");
    let hay = app.cell(4, 4);
    app.point(hay).wait(4.0).press().release();
    assert!(!app.stage().document().is_edited());
    app.keys("F5").says("caption", "Bessie walks a maze");
}

#[test]
fn two_lanes_are_painted_from_one_stage_at_one_position() {
    let searches = [(Algorithm::Dfs, Rules::Correct), (Algorithm::Bfs, Rules::NoStop)];
    let lanes = WatchAction::SetLanes(searches.map(|(algorithm, rules)| Search { algorithm, rules }).into());
    let mut app = Session::new(staged("sample", [lanes.into(), seek(200)]));
    let [first, second] = searches.map(|(algorithm, rules)| {
        let trace = Trace::record(app.stage().maze(), algorithm, rules);
        trace.wins().iter().filter(|win| win.position.get() <= 200).count()
    });
    assert_ne!(first, second);
    app.shows("lane", "Depth-first").shows("lane", &format!("{first} | of 8 wins"));
    app.shows("lane", "Breadth-first | Wrong: walking on after a win")
        .shows("lane", &format!("{second} | found so far"));
    app.keys("End").shows("lane", "finished | 8 | of 8 wins").shows("lane", "13 | true count: 8");
    app.keys("v").shows("lane", "0 letters").shows("lane", "13 | true count: 8");
}

#[test]
fn a_single_win_is_not_plural() {
    let mut app = watching("sample");
    app.clipboard = "BBBM11O12O13".to_owned();
    app.keys("Ctrl-v v End").shows("layers", "1 | of 1 winning board");
    let lanes = [Algorithm::Dfs, Algorithm::Bfs].map(|algorithm| Search { algorithm, rules: Rules::Correct });
    app.act(WatchAction::SetLanes(lanes.into())).keys("End").shows("lane", "finished | 1 | of 1 win");
}

#[test]
fn a_mistake_follows_through_the_picker_but_not_to_a_maze_that_is_brought_in() {
    let mistaken = || {
        let mut app = breadth_first();
        app.keys("m").click("Overwriting filled squares").keys("Ctrl-c").says("maze", "Wrong");
        app
    };
    mistaken().keys("l").click("Spent squares").keys("End").shows("gallery", "5 | true count: 3");
    let file = JobRequest::Open(crate::support::project("levels/blocked.ron"));
    let generated = JobRequest::Generate(GenerateRequest { walls: Walls::Labyrinth(9), seed: None, wins: None });
    for bring_in in [JobRequest::Paste.into(), file.into(), generated.into(), Action::from(Edit::NewLevel)] {
        let mut app = mistaken();
        let lane = app.act(bring_in.clone()).keys("w").stage.primary_lane();
        assert_eq!((lane.algorithm(), lane.rules()), (Algorithm::Bfs, Rules::Correct), "{bring_in:?}");
    }
}

/// Returns the column layout of the layers, which are copies of the maze, one for each board. Panics if they are drawn
/// as dots in a round chart instead.
fn columns(layers: Arrangement<'_>) -> &Layers {
    let Arrangement::Columns(layers) = layers else { panic!("they are on a disc") };
    layers
}
