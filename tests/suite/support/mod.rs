//! Helpers that the tests share: sample data, random mazes, ready-made stages, and ways to run the program.

#[cfg(feature = "ui")]
pub mod driver;
#[cfg(feature = "app")]
pub mod headless;
#[cfg(feature = "app")]
pub mod image;
pub mod oracle;
#[cfg(feature = "ui")]
pub mod painted;
#[cfg(feature = "app")]
pub mod screen;
#[cfg(feature = "ui")]
pub mod session;

use std::{
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use maze_tac_toe::{
    file_system, level, link,
    puzzle::{Cell, Maze, Move, Rules, Tile},
    solver::{Algorithm, Position},
    stage::{Action, LaneChange, Origin, Pace, Stage, Talk, Target, Transport, WatchAction},
};
use proptest::{prelude::*, test_runner::RngSeed};

/// The text of the built-in level `sample`, which has 8 winning boards and 353 states.
pub const SAMPLE: &str = include_str!("../../../levels/sample.txt");
/// The winning boards of the level `sample`, sorted. Each is its nine squares row by row, with `.` for an empty one.
pub const SAMPLE_WINS: [&str; 8] =
    ["......OOM", "....O.OOM", "..M.O.OOM", "O.....OOM", "O...O..OM", "O...O.MOM", "O.M.O..OM", "O.M.O.MOM"];

/// Returns the absolute form of `path`, which is relative to the root of the repository.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Parses `text` as a level, and returns its maze. Panics if the text is not a valid level.
pub fn maze(text: &str) -> Maze {
    level::read(text.as_bytes(), "test").unwrap().level.maze
}

/// Reads the one level that `name` refers to, as a command does.
pub fn level_named(name: &Path) -> Result<(level::Loaded, Origin), level::Diagnostic> {
    match file_system::levels_named(name)? {
        file_system::Levels::One(loaded, origin) => Ok((loaded, origin)),
        file_system::Levels::Set(_) => panic!("{} is a set", name.display()),
    }
}

/// Returns the maze cell at `row` and `column`, which are counted from 1 as they are on screen.
pub fn cell(row: u8, column: u8) -> Cell {
    Cell { row: row - 1, column: column - 1 }
}

/// Returns a proptest configuration that runs `cases` cases from a fixed seed, so that every run tries the same ones.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(2021), failure_persistence: None, ..ProptestConfig::default() }
}

/// Returns a strategy for a random maze tile: a wall, floor or a move tile such as `M11`, but never the start.
pub fn any_tile() -> impl Strategy<Value = Tile> {
    prop_oneof![2 => Just(Tile::Wall), 3 => Just(Tile::Floor), 5 => prop::sample::select(Move::all().map(Tile::Move).collect::<Vec<_>>())]
}

/// Returns a strategy for a random maze of at most `side` rows and columns. Half of the mazes get a border of walls as
/// well. Most have a winning board.
pub fn any_maze(side: usize) -> impl Strategy<Value = Maze> {
    let tiles = (1..=side, 2..=side)
        .prop_flat_map(|(rows, columns)| prop::collection::vec(prop::collection::vec(any_tile(), columns), rows));
    (tiles, any::<(usize, usize)>(), any::<bool>()).prop_map(|(mut rows, start, walled)| {
        let (height, width) = (rows.len(), rows[0].len());
        rows[start.0 % height][start.1 % width] = Tile::Start;
        if walled {
            rows = rows.into_iter().map(|row| [vec![Tile::Wall], row, vec![Tile::Wall]].concat()).collect();
            rows.insert(0, vec![Tile::Wall; width + 2]);
            rows.push(vec![Tile::Wall; width + 2]);
        }
        Maze::new(&rows).unwrap()
    })
}

/// Opens the built-in level `name`, applies `actions`, and returns the app's state with its searches fully recorded.
pub fn staged(name: &str, actions: impl IntoIterator<Item = Action>) -> Stage {
    let mut stage = Stage::built_in(name).unwrap();
    for action in actions {
        stage.watch().complete();
        stage.apply(action);
    }
    stage.watch().complete();
    stage
}

/// Opens the link `fragment` as the window and the page do, which is as a story, and records its searches.
pub fn guided(fragment: &str) -> Stage {
    let mut stage = Stage::showing_at(Pace::Guided, link::read(fragment).unwrap().scene);
    stage.watch().complete();
    stage.apply(Action::Tick(0.0));
    stage
}

/// Compiles a talk from `beats`, the RON text of its steps with commas between them. An error message gives places in a
/// file called `TALK`, where `beats` begins on line 2.
pub fn read_beats(beats: &str) -> Result<Talk, String> {
    file_system::read_talk(format!("(beats: [\n{beats}\n])").as_bytes(), "TALK".as_ref())
        .finish()
        .0
        .map_err(|error| error.to_string())
}

/// Returns the action that moves playback to where the search has visited `position` states.
pub fn seek(position: usize) -> Action {
    Action::from(Transport::Seek(Target::Position(Position::new(position))))
}

/// Returns the action that makes the first search on show use `algorithm`.
pub fn searching(algorithm: Algorithm) -> Action {
    WatchAction::ChangeLane(0, LaneChange::Algorithm(algorithm)).into()
}

/// Returns the action that makes the first search on show follow `rules`, which may be correct or deliberately buggy.
pub fn under(rules: Rules) -> Action {
    WatchAction::ChangeLane(0, LaneChange::Rules(rules)).into()
}

/// The action that moves playback to its end.
pub const FINISH: Action = Action::Watch(WatchAction::Transport(Transport::Seek(Target::End)));

/// The exit status, standard output and standard error of a process that has ended.
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// Returns a command that runs `maze-tac-toe` with `args`, with no display and with its standard streams piped.
pub fn program(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_maze-tac-toe"));
    command.args(args).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    // The settings of whoever runs the tests must not affect the program.
    command.env_remove("MAZE_TAC_TOE_PAGE").env("XDG_STATE_HOME", env!("CARGO_TARGET_TMPDIR"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Starts a shell in `folder`, runs the shell command `setup` (such as a `ulimit`), and then runs `maze-tac-toe` with
/// the arguments in `line`.
#[cfg(unix)]
pub fn run_after(setup: &str, folder: &Path, line: &str) -> Run {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{setup}; exec \"$0\" {line}"), env!("CARGO_BIN_EXE_maze-tac-toe")]);
    finish(shell.current_dir(folder).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()), b"")
}

/// Starts `command`, writes `input` to its standard input, and waits for it to exit. Its streams must be piped.
pub fn finish(command: &mut Command, input: &[u8]) -> Run {
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

/// Runs `maze-tac-toe` with `args` in `folder`, and waits for it to exit.
pub fn run_in(folder: &Path, args: &[&str]) -> Run {
    finish(program(args).current_dir(folder), b"")
}

/// Runs `maze-tac-toe` with `args` in the root of the repository, and waits for it to exit.
pub fn run(args: &[&str]) -> Run {
    run_in(&project(""), args)
}

/// Returns the sorted names of everything in `folder`, including hidden files.
pub fn file_names(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> =
        std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// Polls `holds` until it returns true, to wait for another thread or process. Returns false after about a minute, a
/// limit that only a hang should reach.
pub fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    (0..3000).any(|_| {
        let held = holds();
        if !held {
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        held
    })
}

/// Returns the sorted names of the files in `folder`, without hidden ones such as locks and half-written files.
pub fn kept_files(folder: &Path) -> Vec<String> {
    file_names(folder).into_iter().filter(|name| !name.starts_with('.')).collect()
}
