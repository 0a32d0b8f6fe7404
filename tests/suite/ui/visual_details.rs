//! What holds of every picture.

use maze_tac_toe::{
    level::Level,
    puzzle::Rules,
    stage::{HostAction, Origin, Stage, Transport},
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

#[test]
fn no_tooltip_hides_a_figure() {
    let mut tooltips = 0;
    for scene in scenes() {
        let mut app = Session::new(staged("sample", scene.clone()));
        let shown = if app.stage.view().overlay().is_some() { "overlay" } else { "" };
        for hotspot in app.input().controls().in_tab_order().into_iter().cloned().collect::<Vec<_>>() {
            let at = hotspot.rect.center() * app.canvas().scale;
            let Some(tooltip) = app.point(at).labels().iter().find(|label| label.panel == "tooltip").cloned() else {
                continue;
            };
            let others = app
                .labels()
                .iter()
                .filter(|label| label.panel.starts_with(shown) && !["tooltip", "rulers"].contains(&label.panel));
            let hidden = others
                .filter(|label| label.text.contains(char::is_numeric))
                .find(|label| label.rect.intersects(tooltip.rect));
            assert!(hidden.is_none(), "{scene:?}: {tooltip:?} hides {hidden:?}");
            tooltips += 1;
        }
    }
    assert!(tooltips > 100);
}

#[test]
fn a_mistakes_count_meets_the_true_one_only_at_its_end() {
    let mut app = Session::new(staged("sample", [under(Rules::NoStop), seek(30)]));
    app.shows("gallery", "found so far").act(FINISH).shows("gallery", "13 | true count: 8");
}

#[test]
fn the_heat_legend_ends_at_the_hottest_cell() {
    let faster = (0..9).map(|_| Transport::Faster.into());
    let mut app = Session::new(staged("sample", faster.chain([Transport::Pause.into(), seek(100)])));
    let hottest = app.stage.lead().heat().0.into_iter().max().unwrap();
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
    let maze = app.wait(0.1).hotspot("The maze").width();
    let widths = [0.0, 0.1, 0.5]
        .map(|seconds| if seconds == 0.0 { app.keys("v") } else { app.wait(seconds) }.hotspot("The layers").width());
    assert!((widths[0] - maze).abs() < 50.0 && widths[0] < widths[1] && widths[1] < widths[2], "{maze} {widths:?}");
    assert_eq!(app.act(HostAction::ReduceMotion(true)).keys("v").hotspot("The maze").width(), maze);
}
