//! Tests the fast count and the searches against a naive solver that shares no code with them.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use maze_tac_toe::{
    level,
    puzzle::{Board, Maze, Move, Route, Rules, State, Step, Tile},
    solver::{self, Algorithm, Cursor, Event, Frontier, MOST_WINS, MistakenCount, Outcome, Position, Trace, Verdict},
};
use proptest::prelude::*;

use crate::support::{
    SAMPLE, SAMPLE_WINS, any_maze, maze,
    oracle::{self, Oracle, first_routes},
    seeded,
};

fn has_stack(algorithm: Algorithm) -> bool {
    algorithm.info().frontier == Frontier::Stack
}

fn texts(boards: Vec<Board>) -> Vec<String> {
    boards.iter().map(Board::to_string).collect()
}

fn states(trace: &Trace) -> Vec<State> {
    (1..=trace.states()).map(|position| trace.state(Position::new(position)).unwrap()).collect()
}

fn routes(trace: &Trace) -> BTreeMap<String, String> {
    trace.wins().iter().map(|win| (win.board.to_string(), trace.route(win.position).unwrap().to_string())).collect()
}

fn events(trace: &Trace) -> Vec<Cursor> {
    std::iter::successors(Some(trace.cursor_at(Position::FIRST)), |&cursor| trace.after(cursor)).collect()
}

#[test]
fn the_sample_has_its_known_figures() {
    let answer = solver::count(&maze(SAMPLE));
    assert_eq!(texts(answer.wins()), SAMPLE_WINS);
    assert_eq!((answer.states(), answer.boards().len(), answer.winning_states(), answer.count()), (353, 37, 14, 8));
}

#[test]
fn the_numbers_of_winning_and_other_boards_match_the_puzzle() {
    assert!(Board::all().all(|board| board.wins() == oracle::wins(&board.to_string())));
    assert!(Board::all().all(|board| board.to_string().parse() == Ok(board)));
    assert!(texts(Board::all().collect()).is_sorted());
    assert_eq!(Board::all().filter(|board| !board.wins()).count(), 11_797);
    assert_eq!(Board::all().filter(|board| board.can_be_first_win()).count(), MOST_WINS);
}

#[test]
fn routes_and_tiles_parse_as_they_print() {
    for tile in [Tile::Wall, Tile::Floor, Tile::Start].into_iter().chain(Move::all().map(Tile::Move)) {
        assert_eq!((tile.to_string().parse(), tile.to_string().to_lowercase().parse()), (Ok(tile), Ok(tile)));
    }
    for text in ["", "M1", "M14", "M131", "X11", "##."] {
        assert!(text.parse::<Tile>().is_err(), "{text}");
    }
    let route = Route(Step::ALL.into());
    assert_eq!((route.to_string().parse(), "ne s\nW".parse()), (Ok(route.clone()), Ok(route)));
    assert_eq!("".parse(), Ok(Route::default()));
    assert_eq!("NEX".parse::<Route>().unwrap_err().letter, 'X');
}

#[test]
fn the_mistakes_give_their_known_counts() {
    let counts = |name| {
        Rules::ALL.map(|rules| Trace::record(&level::built_in(name).unwrap().maze, Algorithm::Dfs, rules).wins().len())
    };
    assert_eq!(counts("sample"), [8, 1, 13, 8]);
    assert_eq!((counts("spent-squares")[0], counts("spent-squares")[3]), (3, 5));
}

#[test]
fn a_flood_with_a_mistake_fails_in_try_record_and_goes_breadth_first_in_record() {
    for (algorithm, rules) in
        Algorithm::ALL.into_iter().flat_map(|algorithm| Rules::ALL.map(|rules| (algorithm, rules)))
    {
        let recorded = states(&Trace::record(&maze(SAMPLE), algorithm, rules));
        let tried = Trace::try_record(&maze(SAMPLE), algorithm, rules);
        if algorithm == Algorithm::Flood && rules != Rules::Correct {
            assert!(tried.unwrap_err().to_string().contains("cannot make the mistake of"));
            assert_eq!(Trace::try_begin(&maze(SAMPLE), algorithm, rules).unwrap_err().rules, rules);
            assert_eq!(recorded, states(&Trace::record(&maze(SAMPLE), Algorithm::Bfs, rules)));
        } else {
            assert_eq!(states(&tried.unwrap()), recorded);
        }
    }
}

#[test]
fn why_not_gives_each_kind_of_answer() {
    let verdict = |board: &str| solver::why_not(&maze(SAMPLE), board.parse().unwrap());
    assert!(matches!(verdict("......OOM"), Verdict::Reached(route) if route.to_string() == "SEEEE"));
    assert_eq!(verdict("MOM......"), Verdict::DoesNotWin);
    assert_eq!(verdict("MOO...MOO"), Verdict::NeverFirstWin);
    assert!(
        matches!(verdict("MOO......"), Verdict::LacksMoves(moves) if moves.iter().map(ToString::to_string).eq(["O12", "O13"]))
    );
    assert_eq!(verdict("M.....OOM"), Verdict::NoWalk);
}

/// This maze's recorded search is long enough to have many checkpoints, which those of small random mazes never are.
#[test]
fn a_long_traces_checkpoints_agree_with_a_replay_from_the_start() {
    let maze = maze(&std::fs::read_to_string(crate::support::project("tests/cases/large/25-sparse.txt")).unwrap());
    for algorithm in Algorithm::ALL {
        let trace = Trace::record(&maze, algorithm, Rules::Correct);
        let (mut heat, mut waiting, mut checked) = (vec![0; 625], usize::from(has_stack(algorithm)), 0);
        for cursor in std::iter::successors(Some(trace.cursor_at(Position::FIRST)), |&cursor| trace.after(cursor)) {
            let is_first = cursor.position == Position::FIRST;
            match cursor.event {
                Event::Visit if has_stack(algorithm) => waiting += usize::from(!is_first),
                Event::Visit => waiting -= usize::from(!is_first),
                Event::Try(_, Outcome::Queued(_)) => waiting += 1,
                Event::BackUp(_) => waiting -= 1,
                _ => continue,
            }
            if cursor.event == Event::Visit {
                heat[usize::from(cursor.state.cell.row) * 25 + usize::from(cursor.state.cell.column)] += 1;
                if cursor.position.get() % 32_768 <= 1 || cursor.position.get() % 9_973 == 0 {
                    assert_eq!((trace.heat(cursor.position), trace.waiting(cursor)), (heat.clone(), waiting));
                    checked += 1;
                }
            }
        }
        assert!(checked > 100);
    }
}

#[test]
fn a_long_trace_knows_what_has_been_visited_and_when() {
    let maze = maze(&std::fs::read_to_string(crate::support::project("tests/cases/large/25-sparse.txt")).unwrap());
    for algorithm in Algorithm::ALL {
        let trace = Trace::record(&maze, algorithm, Rules::Correct);
        let all: Vec<_> = (1..).map(Position::new).zip(states(&trace)).collect();
        for until in [1, 65_536, 65_537, 500_001, all.len()].map(Position::new) {
            let visited = trace.visited(until);
            assert!(all.iter().all(|&(position, state)| visited.contains(state) == (position <= until)));
            for cell in [maze.start(), maze.moves().next().unwrap().0, crate::support::cell(1, 1)] {
                let there = all[..until.get()].iter().filter(|(_, state)| state.cell == cell);
                let mut expected: Vec<_> = there.map(|&(position, state)| (position, state.board)).collect();
                let mut visits = trace.visits(cell, until);
                assert_eq!((visits.count(), visits.get(0..usize::MAX)), (expected.len(), expected.clone()));

                visits.retain(|board| board.marks() % 2 == 0);
                expected.retain(|(_, board)| board.marks() % 2 == 0);
                let (some, earlier) = (expected.len() / 3..expected.len() / 2, Position::new(until.get() / 2));
                assert_eq!(visits.get(some.clone()), expected[some]);
                assert_eq!(visits.count_until(earlier), expected.partition_point(|visit| visit.0 <= earlier));
            }
        }
    }
}

#[test]
fn a_trace_can_be_read_while_another_thread_records_it() {
    let maze = level::built_in("stampede").unwrap().maze;
    for algorithm in Algorithm::ALL {
        let (trace, mut seen) = (Trace::begin(&maze, algorithm, Rules::Correct), Vec::new());
        std::thread::scope(|scope| {
            scope.spawn(|| {
                while !trace.is_finished() {
                    trace.advance(64);
                }
            });
            while !trace.is_finished() {
                let (cursor, wins) = (trace.cursor_at(Position::new(trace.states())), trace.wins());
                if seen.len() < 2_000 {
                    seen.push((cursor, trace.waiting(cursor), wins.last().copied()));
                }
            }
        });
        let wins = trace.wins();
        for (cursor, waiting, win) in seen {
            assert_eq!((trace.cursor_at(cursor.position), trace.waiting(cursor)), (cursor, waiting));
            assert!(win.is_none_or(|win| wins.contains(&win)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_fast_count_agrees_with_the_oracle_from_any_state(maze in any_maze(5), pick: prop::sample::Index) {
        let (oracle, trace) = (Oracle::under(&maze, Rules::Correct), Trace::record(&maze, Algorithm::Bfs, Rules::Correct));
        for from in [State::start(&maze), *pick.get(&states(&trace))] {
            let (answer, visits) = (solver::count_from(&maze, from), oracle.breadth_first(oracle::state(from)));
            let boards: BTreeSet<_> = visits.iter().map(|visit| visit.state.1.clone()).collect();
            let cells: HashSet<_> = visits.iter().map(|visit| visit.state.0).collect();
            prop_assert_eq!(texts(answer.wins()), first_routes(&visits).into_keys().collect::<Vec<_>>());
            prop_assert_eq!(answer.count(), answer.wins().len());
            prop_assert_eq!(texts(answer.boards()), Vec::from_iter(boards));
            prop_assert_eq!(answer.states(), visits.len());
            prop_assert_eq!(answer.winning_states(), visits.iter().filter(|visit| oracle::wins(&visit.state.1)).count());
            prop_assert!(maze.cells().all(|cell| answer.reaches_cell(cell) == cells.contains(&(cell.row.into(), cell.column.into()))));
        }
    }

    /// `solver::count` stores a row in a `u32` for small mazes and in a `u128` for large ones, and the two must agree.
    #[test]
    fn hay_around_a_maze_changes_nothing(small in any_maze(5), above in 22..90_usize, left in 22..90_usize) {
        let hay = |cells: usize| "###".repeat(cells);
        let rows = small.to_string().lines().map(|row| format!("{}{row}\n", hay(left))).collect::<String>();
        let large = maze(&(format!("{}\n", hay(left + small.columns())).repeat(above) + &rows));
        let results = |maze: &Maze| { let answer = solver::count(maze); (answer.boards(), answer.states(), answer.winning_states()) };
        prop_assert_eq!(results(&large), results(&small));
    }

    #[test]
    fn each_search_and_mistake_visits_as_the_oracle_does(maze in any_maze(4), rules in prop::sample::select(&Rules::ALL)) {
        let oracle = Oracle::under(&maze, rules);
        for (algorithm, visits) in [(Algorithm::Dfs, oracle.depth_first()), (Algorithm::Bfs, oracle.breadth_first(oracle.start()))] {
            let trace = Trace::record(&maze, algorithm, rules);
            prop_assert!(states(&trace).into_iter().map(oracle::state).eq(visits.iter().map(|visit| visit.state.clone())));
            prop_assert_eq!(routes(&trace), first_routes(&visits));
            for (index, visit) in visits.iter().enumerate() {
                let cursor = trace.cursor_at(Position::new(index + 1));
                prop_assert_eq!(trace.waiting(cursor), visit.waiting.len());
                prop_assert!(trace.next_waiting(cursor, 6).into_iter().map(oracle::state).eq(visit.waiting.iter().take(6).cloned()));
                for (cell, presence) in maze.cells().zip(trace.layer(cursor.state.board, cursor)) {
                    prop_assert_eq!(presence.waiting, visit.waiting.contains(&oracle::state(State { cell, ..cursor.state })));
                }
            }
        }
    }

    #[test]
    fn a_mistakes_count_needs_no_trace(maze in any_maze(5), rules in prop::sample::select(&Rules::ALL), steps in 1..50_usize) {
        let mut counter = MistakenCount::new(&maze, Algorithm::Dfs, rules);
        let count = std::iter::repeat_with(|| counter.advance(steps)).flatten().next();
        let wins: Vec<_> = first_routes(&Oracle::under(&maze, rules).depth_first()).into_keys().collect();
        prop_assert_eq!((count, texts(counter.finish())), (Some(wins.len()), wins));
    }

    #[test]
    fn every_search_reaches_the_oracles_states_in_the_order_that_its_info_claims(maze in any_maze(5)) {
        let oracle = Oracle::under(&maze, Rules::Correct);
        let visits = oracle.breadth_first(oracle.start());
        let distances: BTreeMap<_, _> = visits.iter().map(|visit| (visit.state.clone(), visit.route.len())).collect();
        for algorithm in Algorithm::ALL {
            let trace = Trace::record(&maze, algorithm, Rules::Correct);
            let visited: Vec<_> = states(&trace).into_iter().map(oracle::state).collect();
            prop_assert_eq!(visited.len(), distances.len());
            prop_assert!(BTreeSet::from_iter(&visited).into_iter().eq(distances.keys()));
            if algorithm.info().visits_by_distance {
                prop_assert!(visited.is_sorted_by_key(|state| distances[state]));
            }
            if algorithm.info().visits_whole_layers {
                prop_assert_eq!(visited.chunk_by(|a, b| a.1 == b.1).count(), trace.layers_reached());
            }
        }
    }

    #[test]
    fn the_flood_takes_whole_layers_with_fewer_marks_first(maze in any_maze(5)) {
        let (oracle, trace) = (Oracle::under(&maze, Rules::Correct), Trace::record(&maze, Algorithm::Flood, Rules::Correct));
        let visits = oracle.breadth_first(oracle.start());
        prop_assert_eq!(trace.states(), visits.len());
        prop_assert_eq!(states(&trace).into_iter().map(oracle::state).collect::<HashSet<_>>(), visits.iter().map(|visit| visit.state.clone()).collect());
        let mut layers: Vec<_> = states(&trace).iter().map(|state| state.board).collect();
        layers.dedup();
        prop_assert_eq!(layers.len(), trace.layers_reached());
        prop_assert!(layers.is_sorted_by_key(|board| board.marks()));
        prop_assert!(routes(&trace).keys().eq(first_routes(&visits).keys()));
        for (board, route) in routes(&trace) {
            prop_assert_eq!(oracle.replay(&route), Some(board));
        }
    }

    #[test]
    fn events_keep_the_queue_or_stack_in_step(maze in any_maze(4), algorithm in prop::sample::select(&Algorithm::ALL)) {
        let trace = Trace::record(&maze, algorithm, Rules::Correct);
        let events = events(&trace);
        prop_assert_eq!(events.last(), Some(&trace.end()));
        let positions: BTreeMap<_, _> = states(&trace).into_iter().zip(0..).collect();
        let (mut waiting, mut most) = (Vec::new(), 1);
        for (index, &cursor) in events.iter().enumerate() {
            match cursor.event {
                Event::Visit if has_stack(algorithm) => waiting.push(cursor.state),
                Event::Visit => waiting.retain(|&state| state != cursor.state),
                Event::Try(_, Outcome::Queued(state)) => waiting.push(state),
                Event::BackUp(_) | Event::Done => drop(waiting.pop()),
                Event::Try(..) => {}
            }
            most = most.max(waiting.len());
            prop_assert_eq!(trace.waiting(cursor), waiting.len());
            // A stack gives its top first, and a queue its states in the order that they will be visited.
            let mut next = waiting.clone();
            if has_stack(algorithm) { next.reverse() } else { next.sort_by_key(|state| positions[state]) }
            prop_assert_eq!(trace.next_waiting(cursor, 4), &next[..next.len().min(4)]);
            prop_assert_eq!(trace.before(cursor), index.checked_sub(1).map(|index| events[index]));
        }
        prop_assert_eq!(trace.most_waiting(), most);
    }

    #[test]
    fn a_partly_recorded_trace_is_a_prefix_of_the_whole(maze in any_maze(4), algorithm in prop::sample::select(&Algorithm::ALL), slice in 1..200_usize) {
        let (whole, sliced) = (events(&Trace::record(&maze, algorithm, Rules::Correct)), Trace::begin(&maze, algorithm, Rules::Correct));
        while !sliced.is_finished() {
            prop_assert!(whole.starts_with(&events(&sliced)));
            sliced.advance(slice);
        }
        prop_assert_eq!(events(&sliced), whole);
    }
}
