//! Tests Watch mode with no interface: playing a search, seeking in it, and selecting boards.

use maze_tac_toe::{
    level::{self, Level},
    puzzle::Rules,
    solver::{self, Algorithm, Event, FirstWrongStep, Outcome, Position},
    stage::{Action, Detail, Note, Origin, Speed, Stage, Target, Transport, WatchAction},
};
use proptest::prelude::*;

use crate::support::{
    FINISH, any_maze,
    oracle::{Oracle, first_routes},
    searching, seeded, seek, staged, under,
};

const FRAME_SECONDS: f32 = 1.0 / 30.0;

/// Advances `stage` frame by frame until `holds` returns true, and returns the simulated time that took, in seconds.
fn seconds_until(stage: &mut Stage, holds: impl Fn(&Stage) -> bool) -> f32 {
    let frames = (0..100_000).find(|_| stage.apply(Action::Tick(FRAME_SECONDS)).is_none() && holds(stage));
    frames.unwrap() as f32 * FRAME_SECONDS
}

/// Returns a text dump of everything that the panels read from `stage`, so that two stages can be compared.
fn snapshot(stage: &Stage) -> String {
    let (trace, cursor, pose) =
        (stage.watch().lanes()[0].trace(), stage.watch().playback().cursor, stage.primary_lane().pose());
    let queries = (
        trace.waiting(cursor),
        trace.next_waiting(cursor, 6),
        trace.heat(cursor.position),
        trace.layer(pose.state.board, cursor),
    );
    format!(
        "{:?}",
        (
            cursor,
            pose,
            stage.caption(),
            stage.primary_lane().pseudocode().running,
            stage.results().slots(),
            stage.results().tally(),
            stage.watch().gallery().scroll,
            queries
        )
    )
}

#[test]
fn the_sample_wins_within_ten_seconds_and_ends_within_ninety() {
    for algorithm in Algorithm::ALL {
        let mut stage = staged("sample", [searching(algorithm)]);
        assert_eq!(stage.watch().playback().speed.detail, Detail::Glide);
        let first_win = seconds_until(&mut stage, |stage| stage.results().tally().found > Some(0));
        let rest = seconds_until(&mut stage, |stage| stage.watch().playback().is_done());
        // The board-by-board search must finish every layer of up to two letters before it can win.
        assert!(first_win < if algorithm == Algorithm::Flood { 20.0 } else { 10.0 }, "{algorithm:?}: {first_win}");
        assert!(first_win + rest < 90.0, "{algorithm:?}: {rest}");
    }
}

#[test]
fn speed_runs_from_one_event_in_four_seconds_to_the_whole_search_in_two() {
    let mut stage = staged("stampede", []);
    assert!((20.0..45.0).contains(&seconds_until(&mut stage.clone(), |stage| stage.watch().playback().is_done())));
    (0..40).for_each(|_| drop(stage.apply(Transport::Slower)));
    assert_eq!(stage.watch().playback().speed.label(), "4 s an event");
    (0..40).for_each(|_| drop(stage.apply(Transport::Faster)));
    assert!((1.9..2.1).contains(&seconds_until(&mut stage, |stage| stage.watch().playback().is_done())));
}

#[test]
fn in_a_rush_bessie_moves_only_a_few_times_a_second() {
    let mut stage = staged("stampede", []);
    let mut poses: Vec<_> =
        (0..90).map(|_| (stage.apply(Action::Tick(FRAME_SECONDS)), stage.primary_lane().pose().state)).collect();
    poses.dedup();
    assert!((3..=9).contains(&poses.len()), "{}", poses.len());
}

#[test]
fn a_seek_past_the_recording_follows_it_and_says_so() {
    let mut stage = Stage::built_in("stampede").unwrap();
    assert_eq!(stage.results().tally().total, Some(6_996));
    stage.apply(seek(2_000_000));
    assert!(stage.caption().starts_with("Following the recording"));
    while stage.watch().playback().seeking.is_some() {
        stage.watch().lanes()[0].work();
        stage.apply(Action::Tick(0.0));
    }
    assert_eq!(stage.watch().playback().cursor.position.get(), 2_000_000);
}

#[test]
fn wins_can_be_stepped_through_both_ways() {
    let mut stage = staged("sample", []);
    let wins: Vec<_> = stage.watch().lanes()[0].trace().wins().iter().map(|win| win.position).collect();
    let mut visit = |transport| (stage.apply(transport), stage.watch().playback().cursor.position).1;
    assert_eq!((0..8).map(|_| visit(Transport::NextWin)).collect::<Vec<_>>(), wins);
    assert_eq!(visit(Transport::NextWin).get(), 353);
    assert!((0..8).map(|_| visit(Transport::PreviousWin)).eq(wins.into_iter().rev()));
    assert_eq!(visit(Transport::PreviousWin), Position::FIRST);
}

#[test]
fn a_replay_stays_until_it_is_closed_and_then_returns_to_where_the_search_was() {
    let mut stage = staged("sample", [seek(200), Action::SelectBy(1)]);
    let selected = stage.watch().focus().selected().unwrap();
    seconds_until(&mut stage, |stage| stage.primary_lane().pose().state.board == selected);
    (0..600).for_each(|_| _ = stage.apply(Action::Tick(0.1)));
    assert!(stage.watch().replay().is_some());
    stage.apply(Action::Dismiss);
    assert_eq!(stage.watch().playback().cursor.position.get(), 200);
    assert!(stage.watch().playback().playing);
}

#[test]
fn the_gallery_marks_what_a_mistake_misses_and_invents() {
    let noted = |name, rules, note| {
        staged(name, [under(rules), FINISH]).results().slots().iter().filter(|slot| slot.note == Some(note)).count()
    };
    assert_eq!(noted("sample", Rules::CellsOnly, Note::Missed), 7);
    assert_eq!(noted("sample", Rules::NoStop, Note::Invented), 5);
    assert_eq!(noted("sample", Rules::Overwrite, Note::Invented), 0);
    assert_eq!(noted("spent-squares", Rules::Overwrite, Note::Invented), 2);
}

#[test]
fn each_mistakes_first_wrong_step_is_where_its_rule_first_matters() {
    let at_first_wrong_step = |rules| {
        staged("sample", [under(rules), Action::Watch(WatchAction::SeekFirstWrongStep)]).watch().playback().cursor
    };
    let cells_only = at_first_wrong_step(Rules::CellsOnly);
    assert!(matches!(cells_only.event, Event::Try(_, Outcome::Seen(_))) && cells_only.position.get() == 4);
    assert_eq!(
        at_first_wrong_step(Rules::NoStop).position,
        staged("sample", []).watch().lanes()[0].trace().wins()[0].position
    );
    assert_eq!(at_first_wrong_step(Rules::Overwrite).state.board.to_string(), "O.M.M....");
    assert_eq!(
        staged("first-steps", [under(Rules::Overwrite)]).watch().lanes()[0].first_wrong_step(),
        Some(FirstWrongStep::Never)
    );
}

#[test]
fn every_built_in_level_has_a_description_and_a_verified_answer() {
    assert!(level::built_in_names().count() >= 8);
    for name in level::built_in_names() {
        let level = level::built_in(name).unwrap();
        assert!(!level.name.is_empty() && !level.description.is_empty(), "{name}");
        let answer = solver::count(&level.maze);
        assert_eq!(level.expected, Some(answer.count()), "{name}");
        if answer.states() < 20_000 {
            let oracle = Oracle::new(&level.maze.to_string());
            assert_eq!(first_routes(&oracle.breadth_first(oracle.start())).len(), answer.count(), "{name}");
        }
    }
    let files = crate::support::file_names(&crate::support::project("levels"));
    assert_eq!(files.len(), level::built_in_names().count() + 1, "every file but the index is built in");
    assert_eq!(staged("stampede", []).watch().lanes()[0].trace().wins().len(), 6_996);
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn seeking_gives_what_playing_gives(
        maze in any_maze(5),
        algorithm in prop::sample::select(&Algorithm::ALL),
        detail in prop::sample::select(&[Detail::Events, Detail::Glide, Detail::Rush]),
        pick: prop::sample::Index,
    ) {
        let mut played = Stage::new(Level::new(maze), Origin::Untitled("test".into()));
        played.apply(searching(algorithm));
        played.watch().complete();
        let length = played.primary_lane().length();
        let target = match pick.index(length + 1) { 0 => Target::End, position => Target::Position(Position::new(position)) };
        played.apply(Transport::PlayTo(target, Speed { detail, per_second: length as f32 }));
        let mut sought = played.clone();
        sought.apply(Transport::Pause);
        sought.apply(Transport::Seek(target));
        seconds_until(&mut played, |stage| !stage.is_moving());
        prop_assert_eq!(snapshot(&played), snapshot(&sought));
    }

    #[test]
    fn the_gallery_replays_shortest_routes_under_a_depth_first_search(maze in any_maze(5)) {
        let oracle = Oracle::new(&maze.to_string());
        let shortest = first_routes(&oracle.breadth_first(oracle.start()));
        let mut stage = Stage::new(Level::new(maze), Origin::Untitled("test".into()));
        stage.watch().complete();
        stage.apply(FINISH);
        for win in stage.watch().lanes()[0].trace().wins().into_iter().take(40) {
            stage.apply(WatchAction::Select(win.board));
            let states = &stage.watch().replay().unwrap().states;
            let letter = |pair: &[maze_tac_toe::puzzle::State]| match (pair[1].cell.row.wrapping_sub(pair[0].cell.row), pair[1].cell.column.wrapping_sub(pair[0].cell.column)) {
                (255, 0) => 'N', (0, 1) => 'E', (1, 0) => 'S', (0, 255) => 'W', _ => '?',
            };
            let route: String = states.windows(2).map(letter).collect();
            prop_assert_eq!(oracle.replay(&route), Some(win.board.to_string()));
            prop_assert_eq!(route.len(), shortest[&win.board.to_string()].len());
            prop_assert_eq!(stage.results().steps(win.board), Some(route.len()));
        }
    }
}

/// Checks that a depth-first route can be longer than the shortest one. Otherwise
/// `the_gallery_replays_shortest_routes_under_a_depth_first_search` would prove nothing.
#[test]
fn a_depth_first_route_can_be_far_longer_than_the_gallerys() {
    let mut stage = staged("labyrinth", [FINISH]);
    let win = stage.watch().lanes()[0].trace().wins()[0];
    stage.apply(WatchAction::Select(win.board));
    assert!(
        stage.watch().replay().unwrap().steps() < stage.watch().lanes()[0].trace().route(win.position).unwrap().0.len()
    );
}
