//! Tests a story as the viewer sees it: its pictures, its timeline, the map of boards, and the offers at its end.

use emath::Rect;
use maze_tac_toe::{
    stage::{Action, DisplayAction, GuessEdit, Mode, Stage, StoryAction, Transport, View},
    ui::{self, Frame, canvas::Picture},
};

use crate::support::{driver::Driver, guided, painted::Painted, session::Session};

/// Links to stories that have every kind of beat between them.
pub const STORIES: [&str; 10] = [
    "#algorithm=bfs",
    "#mistake=no-stop",
    "#level=crossroads&algorithm=bfs&hide-answer",
    "#level=labyrinth&algorithm=flood&view=layers",
    "#level=stampede&algorithm=bfs",
    "#level=stampede&compare=dfs,fast-count",
    "#compare=dfs,bfs,bfs:cells-only",
    "#view=route",
    "#view=fast-count",
    "#level=stampede&view=fast-count",
];

/// Paints `stage` on a new canvas, so that the picture does not depend on what was painted before.
fn picture(stage: &Stage) -> Picture {
    let mut painted = Painted { frame: Frame { size: [960, 540], ..Frame::default() }, ..Painted::default() };
    painted.paint(stage);
    painted.canvas.picture
}

fn at_the_end(fragment: &str) -> Session {
    let mut app = Session::new(guided(fragment));
    app.act(StoryAction::Seek(f32::INFINITY));
    app
}

#[test]
fn seeking_to_any_moment_gives_the_same_picture_as_playing_to_it() {
    for fragment in STORIES {
        let (mut played, mut sought, mut frames) = (guided(fragment), guided(fragment), 0);
        while played.timeline().is_playing {
            (0..37).for_each(|_| _ = played.apply(Action::Tick(1.0 / 30.0)));
            // The seek comes from the end and from the start by turns.
            sought.apply(Transport::Pause);
            sought.apply(StoryAction::Seek(if frames % 2 == 0 { f32::INFINITY } else { 0.0 }));
            let seconds = played.moment().unwrap().seconds;
            sought.apply(StoryAction::Seek(seconds));
            if played.timeline().is_playing {
                sought.apply(Transport::Toggle);
            }
            assert!(picture(&played) == picture(&sought), "{fragment} at {seconds} s");
            frames += 1;
        }
        assert!(frames > 10, "{fragment}");
    }
}

#[test]
fn the_fast_counts_story_is_the_same_whatever_search_it_was_opened_from() {
    let opened_from = |fragment: &str, seconds: f32| {
        let mut stage = guided(fragment);
        stage.apply(StoryAction::Seek(seconds));
        stage.apply(Action::SetView(View::FastCount));
        stage.apply(Transport::Pause);
        stage
    };
    for level in ["sample", "stampede"] {
        let mut plain = opened_from(&format!("#level={level}"), 0.0);
        for search in ["algorithm=bfs", "mistake=cells-only", "mistake=no-stop"] {
            for left_at in [20.0, f32::INFINITY] {
                let mut other = opened_from(&format!("#level={level}&{search}"), left_at);
                for seconds in [1.0, 4.0, 7.0, 10.0, 30.0] {
                    plain.apply(StoryAction::Seek(seconds));
                    other.apply(StoryAction::Seek(seconds));
                    assert!(
                        picture(&plain) == picture(&other),
                        "{level}, {search} left at {left_at} s, at {seconds} s"
                    );
                }
            }
        }
    }
}

#[test]
fn a_screen_reader_is_given_each_caption_once() {
    for fragment in ["#algorithm=bfs", "#view=fast-count"] {
        let (mut app, mut announced) = (Session::new(guided(fragment)), Vec::new());
        while app.stage.timeline().is_playing {
            let outline = ui::outline(&app.stage, app.canvas(), app.input());
            let items = outline.into_iter().filter(|item| item.is_announced);
            announced.push(items.map(|item| item.name).collect::<Vec<_>>().join(" | "));
            app.wait(0.3);
        }
        announced.dedup();
        let captions: Vec<_> = app.stage.moment().unwrap().story.beats.iter().map(|beat| &*beat.caption).collect();
        assert_eq!(announced, captions);
    }
}

#[test]
fn the_timeline_names_the_chapters_but_not_those_ahead_of_a_hidden_answer() {
    Session::new(guided("#algorithm=bfs")).says("footer", "First steps").says("footer", "The count");
    assert_eq!(Session::new(guided("#algorithm=bfs&hide-answer")).text("footer"), "Guided | First steps");
}

#[test]
fn a_click_on_the_timeline_seeks_in_the_story() {
    let mut app = Session::new(guided("#algorithm=bfs"));
    let moment = app.click("Timeline").stage.moment().unwrap();
    assert!((moment.seconds / moment.story.seconds() - 0.5).abs() < 0.01);
}

#[test]
fn the_map_gives_way_to_the_queue_and_the_pseudocode_when_the_viewer_steps() {
    let mut app = Session::new(guided("#algorithm=bfs"));
    app.wait(20.0).says("map", "Boards so far").lacks("queue").lacks("code");
    let play = app.hotspot("Pause");
    app.click("One state on").lacks("map").says("queue", "Queue");
    assert_eq!(app.hotspot("Play the search"), play, "the buttons stay where they are");
    app.click("Guided").says("map", "Boards so far").lacks("queue");
    assert!(app.keys("u").stage.moment().is_none());
}

#[test]
fn in_play_the_map_has_the_boards_that_the_player_has_reached() {
    let mut app = Session::new(guided("#mode=play"));
    let on_map = |app: &Session| {
        let growth = app.stage.results().growth();
        let boards = maze_tac_toe::puzzle::Board::all().filter(|&board| growth(board) > 0.0);
        boards.map(|board| board.to_string()).collect::<Vec<_>>()
    };
    assert_eq!(on_map(app.says("map", "Boards so far")), ["........."]);
    assert_eq!(on_map(app.keys("Down Right Home").wait(1.0)), [".........", ".......O."]);
}

#[test]
fn a_click_on_a_cell_of_the_herd_lists_the_boards_of_its_cows() {
    let mut app = Session::new(guided("#algorithm=bfs"));
    let story = app.stage.moment().unwrap().story;
    let beat = story.beats.iter().find(|beat| beat.caption.contains("cows carry")).unwrap().clone();
    app.act(StoryAction::Seek(beat.seconds.end - 1.0));
    let states: Vec<_> = app.stage.primary_lane().herd().unwrap().cows().map(|cow| cow.state).collect();
    let on = |cell| states.iter().filter(move |state| state.cell == cell).map(|state| state.board);
    let cell = states.iter().map(|state| state.cell).max_by_key(|&cell| on(cell).count()).unwrap();
    let at = app.cell(cell.row + 1, cell.column + 1);
    app.shows("rulers", &on(cell).count().to_string()).click_at(at);
    let listed = app.stage.results().visits().unwrap().get(0..usize::MAX);
    assert!(listed.len() > 1 && listed.iter().map(|&(_, board)| board).eq(on(cell)));
    assert!(!app.stage.timeline().is_playing);
}

#[test]
fn the_legends_explain_the_walls_the_herds_badges_and_the_discs_rings() {
    Session::new(guided("#algorithm=bfs")).shows("maze", "wall | visited | number of cows");
    assert!(!Session::new(guided("#algorithm=dfs")).text("maze").contains("cows"), "one cow has no badge");
    at_the_end("#level=stampede&algorithm=bfs").says("layers", "rings count letters");
}

#[test]
fn a_callout_on_the_sample_covers_no_cow() {
    for size in [[1280, 720], [1920, 1080], [390, 844]] {
        let (mut app, mut checked) = (Session::new(guided("#algorithm=bfs")), 0);
        app.painted.frame.density = Some(1.0);
        for beat in app.resize(size).stage.moment().unwrap().story.beats.clone() {
            app.act(StoryAction::Seek(beat.seconds.end - 0.01));
            let words = app.labels().iter().filter(|label| ["before", "now", "again"].contains(&&*label.text));
            let Some(words) = words.map(|label| label.rect).reduce(Rect::union) else {
                continue;
            };
            // The two boards stand above their words, and are about as wide.
            let card = words.with_min_y(words.top() - words.width() / 2.0);
            for cell in app.stage.primary_lane().herd().unwrap().cows().map(|cow| cow.state.cell) {
                assert!(!card.contains(app.cell(cell.row + 1, cell.column + 1)), "{size:?}, {cell}: {}", beat.caption);
                checked += 1;
            }
        }
        assert!(checked >= 9, "{size:?}");
    }
}

#[test]
fn the_end_of_a_story_offers_what_to_do_next() {
    Session::new(guided("#algorithm=bfs")).wait(30.0).lacks("offers");
    let after = |label| {
        let mut app = at_the_end("#algorithm=bfs");
        app.shows("offers", "A faster way | A classic mistake | A larger maze | Play it yourself").click(label);
        app.stage
    };
    let is_beginning = |stage: &Stage| stage.timeline().is_playing && stage.moment().unwrap().seconds == 0.0;
    let [faster, mistake, larger] = ["A faster way", "A classic mistake", "A larger maze"].map(after);
    assert!([&faster, &mistake, &larger].into_iter().all(is_beginning));
    assert_eq!(faster.display().view(), View::FastCount);
    assert!(mistake.watch().mistake().is_some());
    assert_eq!((larger.maze().rows() > 7, larger.watch().searches()), (true, faster.watch().searches()));
    assert_eq!(after("Play it yourself").mode(), Mode::Play);
}

#[test]
fn a_hidden_answer_is_revealed_only_when_the_viewer_asks() {
    let mut app = at_the_end("#level=crossroads&hide-answer");
    app.shows("caption", "How many winning boards can Bessie end on?").shows("gallery", "?");
    app.click("Reveal the answer").shows("gallery", "116 | of 116").says("caption", "116 different winning boards");
}

#[test]
fn a_board_is_counted_only_after_its_line_has_lit() {
    let mut app = Session::new(guided("#algorithm=bfs"));
    let mut frames_lit = 0;
    while !crate::support::driver::has_labels(&app.text("gallery"), "1 | of 8") {
        frames_lit += usize::from(app.stage.primary_lane().pose().landed_board().wins());
        app.wait(0.1);
    }
    assert!(frames_lit >= 5, "the line was lit for {frames_lit} tenths of a second");
}

#[test]
fn halfway_through_a_change_of_view_neither_picture_is_drawn() {
    let mut app = Session::new(guided("#level=stampede&algorithm=bfs"));
    let beats = &app.stage.moment().unwrap().story.beats;
    let parting = beats.iter().find(|beat| beat.view == View::Layers).unwrap().seconds.clone();
    app.act(StoryAction::Seek(parting.start)).says("maze", "visited").lacks("layers");
    app.act(StoryAction::Seek(parting.start.midpoint(parting.end))).lacks("maze").lacks("layers").lacks("rulers");
    app.act(StoryAction::Seek(parting.end)).says("layers", "searched").lacks("maze");
}

#[test]
fn the_last_chapter_shows_all_of_the_samples_boards_beside_the_guess() {
    let mut app = Session::new(guided("#algorithm=bfs"));
    app.act(DisplayAction::EditGuess(GuessEdit::Digit(5))).keys("End").says("offers", "A faster way");
    for size in [[1280, 720], [1366, 768], [1920, 1080]] {
        assert_eq!(app.resize(size).text("gallery").matches(" steps").count(), 8, "{size:?}");
    }
}
