//! Tests the data behind the disc of layers, the lanes, the route view and the fast count, mostly by comparing it with
//! the oracle, a simple reference solver.

use std::collections::{BTreeMap, BTreeSet};

use maze_tac_toe::{
    level::{self, Format, Level},
    puzzle::{Board, Cell, Maze, Move, Rules, Square, Step},
    solver::{self, Algorithm},
    stage::{
        Action, Arrangement, DisplayAction, FastCountState, Mode, Origin, Search, Speed, Stage, Target, Transport,
        View, WatchAction,
    },
};
use proptest::prelude::*;

use crate::support::{
    FINISH, any_maze,
    oracle::{self, Oracle, Visit},
    searching, seeded, seek, staged, under,
};

/// Returns the tests' simple reference solver for `maze`.
fn oracle_of(maze: &Maze) -> Oracle {
    let text = Level::new(maze.clone()).write(Format::Text);
    Oracle::new(text.split_once('\n').unwrap().1)
}

/// Returns the states of `maze` in the order that the reference solver visits them under the given search's rules. Any
/// algorithm but depth-first is run as breadth-first.
fn oracle_visits(maze: &Maze, Search { algorithm, rules }: Search) -> Vec<Visit> {
    let [cells_only, no_stop, overwrite] =
        [Rules::CellsOnly, Rules::NoStop, Rules::Overwrite].map(|mistake| rules == mistake);
    let oracle = Oracle { cells_only, no_stop, overwrite, ..oracle_of(maze) };
    if algorithm == Algorithm::Dfs { oracle.depth_first() } else { oracle.breadth_first(oracle.start()) }
}

fn neighbour(Cell { row, column }: Cell, way: Step) -> Cell {
    let (down, right) = [(-1, 0), (0, 1), (1, 0), (0, -1)][way as usize];
    Cell { row: row.wrapping_add_signed(down), column: column.wrapping_add_signed(right) }
}

fn correct_search(algorithm: Algorithm) -> Search {
    Search { algorithm, rules: Rules::Correct }
}

/// Groups `visits` by board, and returns the row and column of every cell that was visited with each board.
fn cells_by_board(visits: &[Visit]) -> BTreeMap<&str, BTreeSet<(i32, i32)>> {
    let mut layers: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    visits.iter().for_each(|visit| _ = layers.entry(&*visit.state.1).or_default().insert(visit.state.0));
    layers
}

/// Opens `maze` and applies `actions`, recording the searches to their end after each action.
fn stage_on(maze: &Maze, actions: impl IntoIterator<Item = Action>) -> Stage {
    let mut stage = Stage::new(Level::new(maze.clone()), Origin::Untitled("test".into()));
    for action in actions {
        stage.apply(action);
        stage.watch().complete();
    }
    stage
}

#[test]
fn a_layers_progress_is_the_fraction_of_its_states_visited() {
    let maze = level::built_in("labyrinth").unwrap().maze;
    for algorithm in [Algorithm::Dfs, Algorithm::Bfs] {
        let visits = oracle_visits(&maze, correct_search(algorithm));
        let whole = cells_by_board(&visits);
        for position in [1, 700, 6_001, visits.len()] {
            let stage = stage_on(&maze, [searching(algorithm), seek(position)]);
            let (progress, so_far) = (stage.results().progress_of_layers(), cells_by_board(&visits[..position]));
            for (board, cells) in &whole {
                let visited = so_far.get(board).map_or(0, BTreeSet::len);
                let share =
                    if oracle::wins(board) { visited.min(1) as f32 } else { visited as f32 / cells.len() as f32 };
                assert!(
                    (progress.of(board.parse().unwrap()).unwrap().share - share).abs() < 1e-5,
                    "{board} at {position}"
                );
            }
        }
    }
}

#[test]
fn the_visits_to_each_layer_are_right_on_both_sides_of_a_checkpoint() {
    let trace = solver::Trace::begin(&level::built_in("stampede").unwrap().maze, Algorithm::Bfs, Rules::Correct);
    trace.advance(140_000);
    let mut counted = BTreeMap::new();
    for position in (1..=131_073).map(solver::Position::new) {
        *counted.entry(trace.state(position).unwrap().board).or_insert(0) += 1;
        if position.get() % 32_768 <= 1 {
            let visits = Board::all().zip(trace.layer_visits(position)).filter(|&(_, visits)| visits > 0);
            assert_eq!(visits.collect::<BTreeMap<_, _>>(), counted, "{position:?}");
        }
    }
}

#[test]
fn each_ring_of_the_disc_is_in_depth_first_order_whichever_search_is_on_show() {
    let stage = staged("labyrinth", [searching(Algorithm::Flood)]);
    let Arrangement::Disc(Some(disc)) = stage.results().layers() else { panic!("there is no disc") };
    let (mut met, mut turns) = (BTreeSet::new(), [0.0; 10]);
    for visit in oracle_visits(stage.maze(), correct_search(Algorithm::Dfs))
        .iter()
        .filter(|visit| met.insert(visit.state.1.clone()))
    {
        let board: Board = visit.state.1.parse().unwrap();
        let place = disc.place(board).unwrap();
        let turn = place.x.atan2(-place.y).rem_euclid(std::f32::consts::TAU);
        assert!(disc.rings[board.marks()].contains(place.length()) && turn > turns[board.marks()] - 0.2, "{board}");
        assert_eq!(disc.at(place), Some(board));
        turns[board.marks()] = turn;
    }
    assert_eq!(disc.dots.len(), met.len());
}

#[test]
fn with_the_answer_hidden_the_disc_has_only_what_has_been_reached() {
    let stage = staged("labyrinth", [DisplayAction::ToggleAnswer.into(), seek(700)]);
    let progress = stage.results().progress_of_layers();
    let shown: BTreeSet<_> =
        Board::all().filter(|&board| progress.of(board).is_some()).map(|board| board.to_string()).collect();
    assert!(
        shown.iter().eq(cells_by_board(&oracle_visits(stage.maze(), correct_search(Algorithm::Dfs))[..700]).keys())
    );
}

#[test]
fn changing_the_search_keeps_the_position_and_one_action_goes_to_where_two_lanes_part() {
    let mut stage = staged("sample", [Transport::Pause.into(), seek(140), WatchAction::NextAlgorithm.into()]);
    assert_eq!(
        (stage.primary_lane().algorithm(), stage.timeline().now, stage.timeline().is_playing),
        (Algorithm::Bfs, 140, false)
    );
    for action in [under(Rules::CellsOnly), Action::Compare, WatchAction::SeekFirstWrongStep.into()] {
        stage.apply(action);
        stage.watch().complete();
    }
    assert!(stage.caption().starts_with("Here it first goes wrong"));
    assert!(stage.lanes().all(|lane| lane.cursor.position.get() == stage.timeline().now) && stage.lanes().len() == 2);
    stage.apply(FINISH);
    assert_eq!(stage.timeline().now, 353, "the right search sets the pace again");
}

#[test]
fn lanes_share_one_budget_and_a_lane_left_alone_has_it_all_again() {
    let mut stage = staged("sample", []);
    let mut budgets = |algorithms: &[Algorithm]| -> Vec<usize> {
        stage.apply(WatchAction::SetLanes(algorithms.iter().copied().map(correct_search).collect()));
        stage.watch().lanes().iter().map(|lane| lane.budget()).collect()
    };
    let whole = budgets(&[Algorithm::Dfs])[0];
    assert_eq!(budgets(&[Algorithm::Dfs, Algorithm::Bfs, Algorithm::Flood]), [whole / 3; 3]);
    assert_eq!(budgets(&[Algorithm::Bfs]), [whole]);
}

#[test]
fn the_caption_says_that_lanes_are_in_step_only_until_one_ends() {
    let mut stage = staged("sample", [Transport::Pause.into(), under(Rules::CellsOnly), Action::Compare]);
    stage.watch().complete();
    stage.apply(seek(2));
    assert!(stage.caption().starts_with("Each lane has visited as many states."));
    stage.apply(seek(300));
    assert!(stage.caption().starts_with("One search has more states to visit than another."));
}

#[test]
fn a_replay_pauses_steps_and_scrubs_in_any_mode_and_then_stays() {
    for mode in [Mode::Watch, Mode::Edit] {
        let select = WatchAction::Select("......OOM".parse().unwrap()).into();
        let mut stage =
            staged("sample", [FINISH, Action::SetMode(mode), select, Action::Tick(0.5), Transport::Toggle.into()]);
        let mut after = |action: Action| {
            stage.apply(action);
            (0..40).for_each(|_| _ = stage.apply(Action::Tick(0.1)));
            (stage.timeline().now, stage.primary_lane().pose().state.board.marks())
        };
        assert_eq!(after(Action::Nothing), (1, 0));
        assert_eq!(after(Transport::StateForward.into()), (2, 1));
        assert_eq!(after(Transport::NextWin.into()), (4, 2));
        assert_eq!(after(Transport::StateBack.into()), (3, 1));
        assert_eq!(after(FINISH), (5, 3));
        assert_eq!(after(Action::Dismiss).1, 0);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn each_lane_has_the_oracles_count_board_and_queue_and_shorter_lanes_stop_at_their_end(maze in any_maze(3)) {
        let searches = [
            Search { algorithm: Algorithm::Dfs, rules: Rules::CellsOnly },
            correct_search(Algorithm::Bfs),
            Search { algorithm: Algorithm::Dfs, rules: Rules::NoStop },
        ];
        let all = searches.map(|search| oracle_visits(&maze, search));
        let mut stage = stage_on(&maze, [WatchAction::SetLanes(searches.into()).into(), Transport::Pause.into()]);
        let longest = all.iter().map(Vec::len).max().unwrap();
        for position in [1, longest.div_ceil(3), longest.div_ceil(2), longest] {
            stage.apply(seek(position));
            for (lane, visits) in stage.lanes().zip(&all) {
                let so_far = &visits[..position.min(visits.len())];
                prop_assert_eq!(lane.results().tally().found, Some(oracle::first_routes(so_far).len()));
                prop_assert_eq!(lane.is_done(), position > visits.len());
                if let Some(visit) = visits.get(position - 1) {
                    prop_assert_eq!((lane.pose().state.board.to_string(), lane.waiting()), (visit.state.1.clone(), visit.waiting.len()));
                    prop_assert!(lane.distance().is_none_or(|distance| distance == visit.route.len()));
                }
            }
        }
    }

    #[test]
    fn a_route_goes_through_the_layers_that_the_oracle_walks_and_is_shortest(maze in any_maze(4)) {
        let (oracle, routes) = (oracle_of(&maze), oracle::first_routes(&oracle_visits(&maze, correct_search(Algorithm::Bfs))));
        let mut stage = stage_on(&maze, [Action::SetView(View::Route)]);
        prop_assert_eq!(stage.watch().focus().selected().map(|board| board.to_string()), routes.keys().next().cloned());
        for (board, shortest) in routes.iter().take(3) {
            stage.apply(WatchAction::Select(board.parse().unwrap()));
            prop_assert_eq!(stage.timeline().length, shortest.len());
            let (mut walked, mut moves, mut before) = (String::new(), Vec::new(), (maze.start(), ".........".to_owned()));
            for step in 1..=shortest.len() {
                stage.apply(seek(step));
                let state = stage.primary_lane().pose().state;
                walked.push(Step::ALL.into_iter().find(|&way| neighbour(before.0, way) == state.cell).unwrap().letter());
                prop_assert_eq!(oracle.replay(&walked), Some(state.board.to_string()));
                if state.board.to_string() != before.1 {
                    moves.push(step);
                }
                before = (state.cell, state.board.to_string());
            }
            prop_assert_eq!((&before.1, &stage.timeline().marks), (board, &moves));
        }
    }

    #[test]
    fn each_pattern_has_the_oracles_boards_and_region(maze in any_maze(4)) {
        let visits = oracle_visits(&maze, correct_search(Algorithm::Bfs));
        let (layers, mut stage) = (cells_by_board(&visits), stage_on(&maze, [Action::SetView(View::FastCount), Transport::Pause.into()]));
        let (mut boards, mut wins) = (0, 0);
        for number in 1..=stage.timeline().length {
            stage.apply(seek(number));
            let step = FastCountState::on(&stage).unwrap().step().unwrap();
            let has_pattern = |board: &&&str| Square::all().zip(board.chars()).all(|(square, mark)| step.pattern.has(square) == (mark != '.'));
            let (won, walking): (Vec<&str>, Vec<&str>) = layers.keys().filter(has_pattern).partition(|board| oracle::wins(board));
            let texts = |boards: &[Board]| boards.iter().map(Board::to_string).collect::<BTreeSet<_>>();
            prop_assert!(texts(&step.wins).iter().eq(&won) && texts(&step.walking).iter().eq(&walking));
            prop_assert_eq!(step.flood.is_some(), !walking.is_empty());
            for (flood, board) in step.flood.iter().flat_map(|flood| walking.iter().map(move |board| (flood, board))) {
                let region = maze.cells().filter(|&cell| flood.contains(cell)).map(|cell| (i32::from(cell.row), i32::from(cell.column)));
                prop_assert_eq!(&region.collect::<BTreeSet<_>>(), &layers[board]);
                let is_exit = |&(cell, play): &(_, Move)| {
                    !step.pattern.has(play.square) && Step::ALL.into_iter().any(|way| flood.contains(neighbour(cell, way)))
                };
                prop_assert!(maze.moves().all(|found| flood.is_exit(found.0) == is_exit(&found)));
            }
            (boards, wins) = (boards + won.len() + walking.len(), wins + won.len());
            prop_assert_eq!(stage.results().tally().found, Some(wins));
        }
        stage.apply(FINISH);
        prop_assert_eq!((boards, stage.results().true_states()), (layers.len(), Some(visits.len())));
    }
}

#[test]
fn a_step_on_from_just_short_of_a_routes_end_stays_on_the_route() {
    let mut stage = staged("sample", [Action::SetView(View::Route)]);
    let speed = Speed { per_second: 1.0, ..stage.watch().playback().speed };
    stage.apply(Transport::PlayTo(Target::End, speed));
    for seconds in [[0.25; 19].as_slice(), &[0.2495]].concat() {
        stage.apply(Action::Tick(seconds));
    }
    stage.apply(Transport::StateForward);
    assert_eq!(stage.primary_lane().pose().state.board.to_string(), "......OOM");
}

#[test]
fn slower_never_speeds_up_a_walk_that_is_very_slow() {
    let mut stage = staged("sample", [Action::SetView(View::Route)]);
    stage.apply(Transport::PlayTo(Target::End, Speed { per_second: 0.05, ..stage.watch().playback().speed }));
    stage.apply(Transport::Slower);
    assert_eq!(stage.watch().playing().stepper().unwrap().per_second(), 0.05);
}

#[test]
fn the_fast_counts_ending_is_shared_as_its_end() {
    let mut stage = staged("sample", [Action::SetView(View::FastCount), crate::support::FINISH]);
    stage.apply(Transport::StateBack);
    stage.apply(Action::Tick(5.0));
    assert!(matches!(stage.scene().at, Some(Target::Position(_))));
    stage.apply(Transport::StateForward);
    assert!(!stage.timeline().is_done);
    assert_eq!(stage.scene().at, Some(Target::End));
}
