//! Tests small details of what is drawn: rulers, tooltips, legends, where controls stand, and the change between views.

use maze_tac_toe::{
    level::Level,
    puzzle::Rules,
    stage::{DisplayAction, HostAction, Notice, Origin, Stage, Transport},
    ui::Role,
};

use super::layout::scenes;
use crate::support::{FINISH, driver::Driver, maze, seek, session::Session, staged, under};

#[test]
fn the_rulers_stand_at_their_rows_and_columns() {
    let app = Session::new(staged("sample", []));
    let sixes: Vec<_> = app.labels().iter().filter(|label| label.panel == "rulers" && label.text == "6").collect();
    let cell = app.cell(6, 6);
    assert!((sixes[0].rect.center().x - cell.x).abs() < 5.0 && (sixes[1].rect.center().y - cell.y).abs() < 5.0);
}

/// Returns whatever the text in `panel` lies over that it must not: a button, the caption or a number.
fn covered_by(app: &Session, panel: &str) -> Option<String> {
    let rect = app.labels().iter().find(|label| label.panel == panel)?.rect;
    let shown = if app.stage.display().overlay().is_some() { "overlay" } else { "" };
    let others =
        app.labels().iter().filter(|label| label.panel.starts_with(shown) && ![panel, "rulers"].contains(&label.panel));
    let words = others.filter(|label| label.panel == "caption" || label.text.contains(char::is_numeric));
    let buttons = app.input().controls().in_tab_order().into_iter().filter(|hotspot| hotspot.role == Role::Button);
    let buttons = buttons.map(|button| (&button.name, button.rect * app.canvas().scale));
    // A notice is itself a button, which closes it.
    let mut all = words
        .map(|label| (&label.text, label.rect))
        .chain(buttons.filter(|(_, other)| !other.contains_rect(rect) || panel == "tooltip"));
    all.find(|(_, other)| other.intersects(rect)).map(|(name, _)| name.clone())
}

#[test]
fn no_tooltip_covers_a_button_the_caption_or_a_number() {
    let (mut tooltips, mut faults) = (0, Vec::new());
    for scene in scenes() {
        let mut app = Session::new(staged("sample", scene.clone()));
        for hotspot in app.input().controls().in_tab_order().into_iter().cloned().collect::<Vec<_>>() {
            let at = hotspot.rect.center() * app.canvas().scale;
            tooltips += usize::from(!app.point(at).text("tooltip").is_empty());
            faults.extend(covered_by(&app, "tooltip").map(|name| format!("{scene:?}: {} over {name}", hotspot.name)));
        }
    }
    assert!(tooltips > 100 && faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_notice_covers_a_button_the_caption_or_a_number_and_it_waits_to_be_read() {
    let mut faults = Vec::new();
    for scene in scenes() {
        for size in [[1920, 1080], [1024, 768], [390, 844]] {
            let mut app = Session::new(staged("sample", scene.clone()));
            app.painted.frame.density = Some(1.0);
            app.act(Transport::Pause).resize(size).act(DisplayAction::Notify(Notice::info("Copied the maze.")));
            faults.extend(
                covered_by(app.wait(30.0).says("notice", "Copied"), "notice")
                    .map(|name| format!("{scene:?} at {size:?}: {name}")),
            );
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_boards_details_give_its_number_in_base_three() {
    let mut app = Session::new(staged("sample", [FINISH]));
    app.click("......OOM").wait(5.0).shows("board", "0 | 0 | 0 | 0 | 0 | 0 | 2 | 2 | 1 | 000 000 221 in base 3 is 25");
}

#[test]
fn at_a_steady_speed_too_fast_to_read_each_caption_still_stands_long_enough() {
    for keys in ["1", "a", "a a", "2", "3", "4", "5", "Down Down Down Down"] {
        let mut app = Session::new(staged("sample", []));
        let mut captions = vec![app.keys(keys).stage.caption()];
        while app.stage.timeline().is_playing && captions.len() < 600 {
            app.stage.apply(maze_tac_toe::stage::Action::Tick(0.1));
            captions.push(app.stage.caption());
        }
        let stands: Vec<_> = captions.chunk_by(|a, b| a == b).collect();
        let hurried = stands[..stands.len() - 1].iter().find(|run| run.len() < 20);
        assert!(hurried.is_none(), "after {keys}: {hurried:?}");
    }
}

#[test]
fn the_true_count_is_shown_beside_a_mistakes_only_when_its_search_ends() {
    let mut app = Session::new(staged("sample", [under(Rules::NoStop), seek(30)]));
    app.shows("gallery", "found so far").act(FINISH).shows("gallery", "13 | true count: 8");
}

#[test]
fn the_heat_legend_ends_at_the_hottest_cell() {
    let faster = (0..9).map(|_| Transport::Faster.into());
    let mut app = Session::new(staged("sample", faster.chain([Transport::Pause.into(), seek(100)])));
    let hottest = app.stage.primary_lane().heat().0.into_iter().max().unwrap();
    app.shows("maze", &format!("Boards per cell:  1 | {hottest}"));
}

#[test]
fn the_resize_buttons_stay_under_the_mouse() {
    let mut app = Session::new(staged("sample", []));
    let at = app.keys("e").hotspot("One column more").center();
    (0..9).for_each(|_| _ = app.click_at(at));
    app.shows("brushes", "16 columns");
}

#[test]
fn why_not_stands_beside_the_maze_and_shows_the_win_that_is_in_the_way() {
    let level = Level::new(maze("BBBM11O12O13M21"));
    let mut app = Session::new(Stage::new(level, Origin::Untitled("Corridor".into())));
    app.resize([1280, 720]).keys("y m o o m").says("overlay", "wins with this board, and stops");
    app.click("Replay that win");
    assert_eq!(app.stage.watch().focus().selected().unwrap().to_string(), "MOO......");
    let mut app = Session::new(staged("sample", []));
    assert!(!app.keys("y").hotspot("sheet").intersects(app.hotspot("The maze")));
}

#[test]
fn a_change_of_view_is_a_short_movement_unless_motion_is_reduced() {
    let mut app = Session::new(staged("sample", []));
    app.painted.frame.density = Some(1.0);
    app.wait(0.1).keys("v").lacks("layers").wait(0.5).lacks("maze").lacks("layers");
    app.wait(1.0).says("layers", "0 letters");
    assert!(!app.input().is_animating(&app.stage));
    app.act(HostAction::ReduceMotion(true)).keys("v").says("maze", "visited").lacks("layers");
}

#[test]
fn a_large_labyrinths_thumbnail_is_not_a_block_of_hay() {
    // Every second cell of every second row is hay, as in a generated labyrinth, and the rest is floor.
    let tile = |row, column| {
        if (row, column) == (1, 1) {
            "BBB"
        } else if row % 2 + column % 2 == 0 {
            "###"
        } else {
            "..."
        }
    };
    let rows: Vec<String> = (0..100).map(|row| (0..100).map(|column| tile(row, column)).collect()).collect();
    let mut app = Session::new(Stage::new(Level::new(maze(&rows.join("\n"))), Origin::Untitled("Posts".into())));
    app.resize([1024, 768]).keys("e Right # Ctrl-n l").says("overlay", "Posts");
    let hay = maze_tac_toe::ui::canvas::GridCell::filled(app.canvas().palette.hay);
    let longest_run =
        app.canvas().picture.cells.chunk_by(|a, b| a == b).filter(|run| run[0] == hay).map(<[_]>::len).max();
    assert!(longest_run < Some(200), "{longest_run:?} cells of hay in a row");
}
