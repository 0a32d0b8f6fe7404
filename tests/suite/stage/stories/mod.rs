//! Tests the stories that the app makes: their limits of time, their numbers, their herds, and how they are played.

mod numbers;
mod playing;

use std::sync::Arc;

use maze_tac_toe::{
    level::{self, Level},
    puzzle::{Maze, Rules, Tile},
    solver::Algorithm,
    stage::{Action, Callout, Chapter, Look, Origin, Pace, Scene, Search, Stage, Story, StoryAction, Subject, View},
};
use proptest::prelude::*;

use crate::support::{any_maze, guided, maze, oracle::Oracle, seeded};

/// Returns each search that the app offers, with each mistake that it can make.
fn searches() -> impl Iterator<Item = Search> {
    let all = Algorithm::ALL.into_iter().flat_map(|algorithm| Rules::ALL.map(|rules| Search { algorithm, rules }));
    all.filter(|search| search.algorithm.runs_under(search.rules))
}

/// Returns a scene of `maze` for every kind of story: each search in both of its views, some comparisons, the race, the
/// route and the fast count.
fn scenes(maze: &Maze) -> Vec<Scene> {
    let plain = Scene::of(Subject::Level(Arc::new(Level::new(maze.clone())), Origin::Untitled("Test".into())));
    let of = |searches: Vec<Search>, view| Scene { searches, view, ..plain.clone() };
    let correct = Algorithm::ALL.map(|algorithm| Search { algorithm, rules: Rules::Correct });
    let mistaken = |algorithm, rules| Search { algorithm, rules };
    let others = [
        of(correct.into(), View::Maze),
        of(vec![correct[0], mistaken(Algorithm::Dfs, Rules::CellsOnly)], View::Layers),
        of(vec![mistaken(Algorithm::Bfs, Rules::NoStop), mistaken(Algorithm::Dfs, Rules::Overwrite)], View::Maze),
        Scene { fast_count_lane: Some(1), ..of(vec![correct[0]], View::Maze) },
        Scene {
            fast_count_lane: Some(0),
            ..of(vec![correct[1], mistaken(Algorithm::Bfs, Rules::CellsOnly)], View::Maze)
        },
        of(vec![correct[0]], View::Route),
        of(vec![correct[0]], View::FastCount),
    ];
    let alone = searches().flat_map(|search| [View::Maze, View::Layers].map(|view| of(vec![search], view)));
    alone.chain(others).collect()
}

/// Returns a stage that tells the story of `scene`, with its searches recorded.
fn telling(scene: Scene) -> Stage {
    let mut stage = Stage::showing_at(Pace::Guided, scene);
    stage.watch().complete();
    stage.apply(Action::Tick(0.0));
    stage
}

fn story(stage: &Stage) -> Story {
    stage.moment().expect("a story is being told").story.clone()
}

fn captions(stage: &Stage) -> String {
    story(stage).beats.iter().map(|beat| &*beat.caption).collect::<Vec<_>>().join("\n")
}

/// Asserts that `story` is whole, and keeps to the limits of time and reading speed.
#[track_caller]
fn assert_can_be_read(story: &Story) {
    let all = story.tracks().subtitles();
    assert!(story.is_whole && story.seconds() <= 100.0 && story.beats.len() <= 24, "{all}");
    assert_eq!(story.beats[0].seconds.start, 0.0);
    assert!(story.beats.windows(2).all(|pair| pair[0].seconds.end == pair[1].seconds.start), "{all}");
    assert!(story.beats.windows(2).all(|pair| pair[0].caption != pair[1].caption), "{all}");
    for beat in &story.beats {
        let (stands, words) = (beat.seconds.end - beat.seconds.start, beat.caption.split(' ').count() as f32);
        assert!(stands >= 2.0 && stands >= words / 3.0, "“{}” stands for {stands} s", beat.caption);
        // A talk that is drafted from the story would be refused with more.
        let mut counts = beat.callout.iter().flat_map(|callout| [callout.cells.len(), callout.boards.len()]);
        assert!(counts.all(|count| (1..=Callout::MOST_OF_EACH).contains(&count)), "{:?}", beat.callout);
    }
}

/// Returns a strategy for a maze of up to 12 rows and columns with a few moves, where new things happen far apart.
fn sparse_maze() -> impl Strategy<Value = Maze> {
    any_maze(12).prop_map(|maze| {
        let moves: Vec<_> = maze.moves().map(|(cell, _)| cell).collect();
        let kept: Vec<_> = moves.iter().step_by(moves.len() / 5 + 1).collect();
        let tile = |cell| if moves.contains(&cell) && !kept.contains(&&cell) { Tile::Floor } else { maze.tile(cell) };
        let tiles: Vec<_> = maze.cells().map(tile).collect();
        Maze::new(&tiles.chunks(maze.columns()).map(<[Tile]>::to_vec).collect::<Vec<_>>()).unwrap()
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_story_can_be_read_and_its_numbers_are_the_oracles(
        maze in prop_oneof![3 => any_maze(4), 1 => sparse_maze()],
    ) {
        let mut facts = numbers::Facts::new(&maze);
        for scene in scenes(&maze) {
            let mut stage = telling(scene.clone());
            assert_can_be_read(&story(&stage));
            facts.check_captions(&mut stage);

            let mut hidden = telling(Scene { hides_answer: true, ..scene });
            assert_can_be_read(&story(&hidden));
            facts.check_captions(&mut hidden);
            let told = captions(&hidden);
            for total in ["So Bessie can end on", "The answer is 0", "true count", "states win", "No line can"] {
                assert!(!told.contains(total), "{told}");
            }
        }
    }

    #[test]
    fn the_herd_at_each_distance_is_the_oracles(maze in any_maze(4), rules in prop::sample::select(&Rules::ALL)) {
        let oracle = Oracle::under(&maze, rules);
        let visits = oracle.breadth_first(oracle.start());
        let search = Search { algorithm: Algorithm::Bfs, rules };
        let mut stage = telling(Scene { searches: vec![search], ..scenes(&maze).remove(0) });
        stage.apply(StoryAction::SetPace(Pace::Steady));
        stage.apply(maze_tac_toe::stage::Transport::Pause);
        let (mut position, mut before) = (0, 0);
        for (distance, herd) in visits.chunk_by(|a, b| a.route.len() == b.route.len()).enumerate() {
            position += herd.len();
            stage.apply(crate::support::seek(position));
            let drawn = stage.primary_lane().herd().map(|herd| {
                (herd.distance, herd.cows().map(|cow| crate::support::oracle::state(cow.state)).collect::<Vec<_>>())
            });
            let expected = (distance, herd.iter().map(|visit| visit.state.clone()).collect());
            let is_drawn = herd.len().max(before) <= maze_tac_toe::stage::MOST_COWS;
            prop_assert_eq!(drawn, is_drawn.then_some(expected));
            before = herd.len();
        }
    }
}

#[test]
fn the_stories_of_the_built_in_levels_and_of_the_smallest_mazes_can_be_read() {
    let names = ["sample", "first-steps", "crossroads", "blocked", "no-win", "spent-squares", "walk-back", "labyrinth"];
    let built_in = names.map(|name| level::built_in(name).unwrap().maze);
    for maze in built_in.into_iter().chain(["BBB###", "BBB...", "BBBM11O12O13"].map(maze)) {
        scenes(&maze).into_iter().for_each(|scene| assert_can_be_read(&story(&telling(scene))));
    }
}

#[test]
fn the_sample_has_the_five_chapters_in_the_order_that_the_herd_meets_them() {
    let story = story(&guided("#algorithm=bfs"));
    let mut titles: Vec<_> = story.chapters().map(|(chapter, _)| chapter.title()).collect();
    assert_eq!(
        (titles.remove(0), titles.pop(), titles.pop()),
        ("First steps", Some("The count"), Some("The search spreads"))
    );
    titles.sort_unstable();
    assert_eq!(titles, ["A first win", "Same cell, new board"]);
    let told = story.tracks().subtitles();
    for idea in ["A state is a cell and a board", "It is skipped", "14 states win", "8 different winning boards"] {
        assert!(told.contains(idea), "{told}");
    }
}

#[test]
fn a_maze_with_no_win_gets_a_chapter_on_why() {
    for (text, why) in [
        ("BBB###", "cannot take a single step"),
        ("BBB...###M11", "cannot reach a move"),
        ("BBBM11O12", "needs O13, which this maze lacks"),
        ("BBBM11O12###O13", "needs O13, which hay shuts off"),
        ("BBBO11M11O12O13", "a wrong letter always gets there first"),
    ] {
        let stage = telling(scenes(&maze(text)).remove(0));
        let story = story(&stage);
        assert!(
            story.beats.iter().any(|beat| beat.chapter == Chapter::WhyNoWin && beat.caption.contains(why)),
            "{}",
            captions(&stage)
        );
        assert!(story.chapters().all(|(chapter, _)| chapter != Chapter::FirstWin));
    }
}

#[test]
fn a_story_stops_on_a_mistakes_first_wrong_step() {
    for mistake in ["cells-only", "no-stop", "overwrite"] {
        let mut stage = guided(&format!("#mistake={mistake}"));
        let beat = story(&stage).beats.into_iter().find(|beat| beat.caption.contains("first goes wrong")).unwrap();
        stage.apply(StoryAction::Seek(beat.seconds.end));
        let wrong = stage.watch().lanes()[0].first_wrong_step();
        assert_eq!(
            wrong,
            Some(maze_tac_toe::solver::FirstWrongStep::At(stage.primary_lane().drawn_cursor)),
            "{mistake}"
        );
    }
}

#[test]
fn a_large_maze_goes_from_cows_to_a_wave_to_the_disc() {
    let story = story(&guided("#level=stampede&algorithm=bfs"));
    assert_can_be_read(&story);
    let mut pictures: Vec<_> = story.beats.iter().map(|beat| (beat.view, beat.look)).collect();
    pictures.dedup();
    assert_eq!(pictures[0], (View::Maze, Look::Steps));
    assert_eq!(pictures[pictures.len() - 2..], [(View::Maze, Look::Wave), (View::Layers, Look::Totals)]);
}

#[test]
fn the_race_says_truthfully_how_much_the_fast_count_saves() {
    let large = captions(&guided("#level=stampede&compare=dfs,fast-count"));
    assert!(large.contains("The search has barely begun.") && large.contains("walks just"), "{large}");
    let small = captions(&guided("#compare=dfs,fast-count"));
    assert!(small.contains("saves little") && !small.contains("barely"), "{small}");
}

#[test]
fn subtitles_are_webvtt() {
    let subtitles = story(&guided("#algorithm=bfs")).tracks().subtitles();
    assert!(subtitles.starts_with("WEBVTT\n\n00:00:00.000 --> 00:00:0"), "{subtitles}");
    assert!(subtitles.ends_with("\nSo Bessie can end on 8 different winning boards.\n"));
}
