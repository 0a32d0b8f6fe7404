//! A program that uses every public item of the released library. It built against that release as it stands, so
//! it is never changed to suit a later one: a new release adds to it.

use std::{
    collections::{BTreeSet, HashSet},
    error::Error,
    fmt::{Debug, Write},
    hash::Hash,
    panic::{RefUnwindSafe, UnwindSafe},
};

use maze_tac_toe::{
    generate::{self, GenerateError, Progress},
    level::{self, Diagnostic, Format, Level, Loaded},
    puzzle::{
        Board, Cell, Line, Mark, Maze, MazeError, Move, ParseBoardError, Route, Rules, Square, State, Step, Tile,
    },
    solver::{self, Algorithm, Answer, Position, Trace, Verdict, Win},
};

type Outcome = Result<(), Box<dyn Error>>;

fn shared<T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
fn value<T: Clone + Eq + Debug + Send + Sync>() {}
fn key<T: Copy + Hash + Eq + Debug + Send + Sync>() {}
fn ordered<T: Copy + Hash + Ord + Debug + Send + Sync>() {}
fn error<T: Error + Clone + Eq + Send + Sync + 'static>() {}

fn traits() {
    shared::<Trace>();
    value::<(Maze, Route, Level, Loaded, Format, Answer, Verdict, Win, Progress)>();
    key::<(Tile, Line, Rules, Algorithm)>();
    ordered::<(Step, Cell, Mark, Square, Move, Board, State, Position)>();
    error::<MazeError>();
    error::<ParseBoardError>();
    error::<Diagnostic>();
    error::<GenerateError>();
}

fn puzzle(out: &mut String) -> Outcome {
    let square = Square::new(0, 2).ok_or("no square")?;
    let play = Move { mark: Mark::M, square };
    let board = "......OOM".parse::<Board>()?.with(square, Some(Mark::O));
    let lines: Vec<[Square; 3]> = board.winning_lines().map(Line::squares).collect();
    writeln!(out, "{play} {} {} {:?}", square.row(), square.column(), Mark::ALL.map(Mark::letter))?;
    writeln!(out, "{board} {:?} {} {} {}", board.get(square), board.marks(), board.wins(), board.can_be_first_win())?;
    writeln!(out, "{:?}", lines.concat().iter().map(|square| (square.row(), square.column())).collect::<Vec<_>>())?;
    writeln!(out, "{:?}", board.moves().map(|play| play.to_string()).collect::<Vec<_>>())?;
    let counts = [Square::all().count(), Move::all().count(), Line::all().count(), Board::all().count(), Board::COUNT];
    writeln!(out, "{counts:?} {} {:?}", Board::default() == Board::EMPTY, Step::ALL.map(Step::letter))?;

    let mut maze = Maze::new(&[vec![Tile::Start, Tile::Floor, Tile::Wall]])?;
    maze.set(Cell { row: 0, column: 1 }, Tile::Move(play))?;
    let outside = Cell { row: 4, column: 4 };
    writeln!(out, "{maze}{} {} {} {}", maze.rows(), maze.columns(), maze.start(), Maze::MAX_SIDE)?;
    writeln!(
        out,
        "{} {} {} {}",
        maze.contains(outside),
        maze.tile(outside),
        maze.cells().count(),
        maze.moves().count()
    )?;
    assert_eq!(maze.set(outside, Tile::Floor), Err(MazeError::Outside(outside)));
    assert_eq!(Maze::new(&[]), Err(MazeError::Size));
    assert_eq!(Maze::new(&[vec![Tile::Floor; 2]]), Err(MazeError::Start));
    assert_eq!(Maze::new(&[vec![Tile::Start, Tile::Floor], vec![Tile::Floor]]), Err(MazeError::Ragged));
    assert_eq!(HashSet::from([(maze.clone(), Route::default())]).len(), 1);
    for step in [Step::North, Step::East, Step::South, Step::West] {
        let next = Rules::default().step(&maze, State::start(&maze), step);
        writeln!(out, "{:?}", next.map(|State { cell, board }| format!("{cell} {board}")))?;
    }
    Ok(())
}

fn levels(out: &mut String) -> Outcome {
    let names: BTreeSet<&'static str> = level::built_in_names().collect();
    for name in [
        "sample",
        "first-steps",
        "blocked",
        "crossroads",
        "labyrinth",
        "no-win",
        "spent-squares",
        "walk-back",
        "stampede",
        "prairie",
    ] {
        let Level { maze, expected, .. } = level::built_in(name).filter(|_| names.contains(name)).ok_or(name)?;
        writeln!(out, "{name} {} {expected:?}", solver::count(&maze).count())?;
    }
    let Loaded { level, format, warnings, .. } = level::read(b"BBBM11O12O13", "short")?;
    let mut level = Level::new(level.maze);
    (level.name, level.description, level.expected) = ("Short".to_owned(), "A walk.".to_owned(), Some(1));
    writeln!(out, "{format:?} {} {}", warnings.len(), level::MAX_BYTES)?;
    write!(out, "{}{}", level.write(Format::Text), level.write(Format::Ron))?;
    let refusal = level::read(b"2\nBBBM11\n...X11", "bad").err().ok_or("it was read")?;
    Ok(writeln!(out, "{} {:?}", refusal.message(), refusal.line_and_column())?)
}

fn counting(out: &mut String, maze: &Maze) -> Outcome {
    let (answer, start) = (solver::count(maze), State::start(maze));
    let (wins, boards): (Vec<Board>, Vec<Board>) = (answer.wins(), answer.boards());
    writeln!(
        out,
        "{} {} {} {} {}",
        answer.count(),
        boards.len(),
        answer.states(),
        answer.winning_states(),
        solver::MOST_WINS
    )?;
    writeln!(
        out,
        "{} {} {}",
        answer.reaches_board(wins[0]),
        answer.reaches_cell(start.cell),
        solver::count_from(maze, start) == answer
    )?;
    for win in wins {
        let route = solver::shortest_route(maze, start, win).ok_or("no route")?;
        let (states, Route(steps)) = (route.states(maze, Rules::Correct, start).ok_or("no walk")?, &route);
        writeln!(out, "{win} {route} {} {}", steps.len(), states[steps.len()].cell)?;
    }
    for board in ["......OOM", "MOM......", "MOO...MOO", "MOO......", "M.....OOM"] {
        let verdict = match solver::why_not(maze, board.parse()?) {
            Verdict::Reached(route) => route.to_string(),
            Verdict::LacksMoves(moves) => moves.iter().map(Move::to_string).collect(),
            verdict @ (Verdict::DoesNotWin | Verdict::NeverFirstWin | Verdict::NoWalk) => format!("{verdict:?}"),
        };
        writeln!(out, "{board} {verdict}")?;
    }
    Ok(())
}

fn searching(out: &mut String, maze: &Maze) -> Outcome {
    assert_eq!(
        (Algorithm::ALL, Algorithm::default()),
        ([Algorithm::Dfs, Algorithm::Bfs, Algorithm::Flood], Algorithm::Dfs)
    );
    for algorithm in Algorithm::ALL {
        for rules in [Rules::Correct, Rules::CellsOnly, Rules::NoStop, Rules::Overwrite] {
            let (whole, sliced): (Trace, _) =
                (Trace::record(maze, algorithm, rules), Trace::begin(maze, algorithm, rules));
            write!(out, "{algorithm:?} {rules:?} {} {} after", algorithm.runs_under(rules), whole.states())?;
            while !sliced.is_finished() {
                write!(out, " {}", sliced.states())?;
                sliced.advance(150);
            }
            let Win { board, position } = sliced.wins().pop().ok_or("no win")?;
            let cell = whole.state(position).ok_or("no state")?.cell;
            writeln!(out, ": {board} {} {cell} {}", position.get(), whole.route(position).ok_or("no route")?)?;
            assert_eq!(
                (whole.state(Position::FIRST), whole.state(Position::new(1 << 20))),
                (Some(State::start(maze)), None)
            );
        }
    }
    Ok(())
}

fn generating(out: &mut String) -> Outcome {
    let mut reports = Vec::new();
    let aimed =
        generate::labyrinth_with_wins(7, 3, 5, |Progress { tries, closest, .. }| reports.push((tries, closest)))?;
    writeln!(
        out,
        "{}\n{aimed}{:?} {} {}",
        generate::labyrinth(7, 1)?,
        generate::SIZES,
        generate::MAX_TRIES,
        reports.is_sorted_by_key(|report| report.0)
    )?;
    assert_eq!(generate::labyrinth(4, 1), Err(GenerateError::Size { size: 4 }));
    assert_eq!(generate::labyrinth_with_wins(7, 1, 7_000, |_| {}), Err(GenerateError::TooManyWins));
    Ok(writeln!(out, "{}", GenerateError::NotFound { wanted: 9, closest: 8 })?)
}

pub fn output() -> Result<String, Box<dyn Error>> {
    let (mut out, sample) = (String::new(), level::built_in("sample").ok_or("no sample")?.maze);
    traits();
    puzzle(&mut out)?;
    levels(&mut out)?;
    counting(&mut out, &sample)?;
    searching(&mut out, &sample)?;
    generating(&mut out)?;
    Ok(out)
}
