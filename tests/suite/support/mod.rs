//! What the tests share.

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
    files, level,
    puzzle::{Cell, Maze, Move, Rules, Tile},
    solver::{Algorithm, Position},
    stage::{Action, LaneChange, Stage, Talk, Target, Transport, WatchAction},
};
use proptest::{prelude::*, test_runner::RngSeed};

pub const SAMPLE: &str = include_str!("../../../levels/sample.txt");
pub const SAMPLE_WINS: [&str; 8] =
    ["......OOM", "....O.OOM", "..M.O.OOM", "O.....OOM", "O...O..OM", "O...O.MOM", "O.M.O..OM", "O.M.O.MOM"];

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn maze(text: &str) -> Maze {
    level::read(text.as_bytes(), "test").unwrap().level.maze
}

/// Counted from 1, as on screen.
pub fn cell(row: u8, column: u8) -> Cell {
    Cell { row: row - 1, column: column - 1 }
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(2021), failure_persistence: None, ..ProptestConfig::default() }
}

pub fn any_tile() -> impl Strategy<Value = Tile> {
    prop_oneof![2 => Just(Tile::Wall), 3 => Just(Tile::Floor), 5 => prop::sample::select(Move::all().map(Tile::Move).collect::<Vec<_>>())]
}

/// Small mazes, half of them walled in. Most have wins.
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

/// A built-in level after some actions, with its search wholly recorded.
pub fn staged(name: &str, actions: impl IntoIterator<Item = Action>) -> Stage {
    let mut stage = Stage::built_in(name).unwrap();
    for action in actions {
        stage.watch().complete();
        stage.apply(action);
    }
    stage.watch().complete();
    stage
}

/// The beats begin on line 2 of a file called TALK.
pub fn read_beats(beats: &str) -> Result<Talk, String> {
    files::read_talk(format!("(beats: [\n{beats}\n])").as_bytes(), "TALK".as_ref())
        .finish()
        .0
        .map_err(|error| error.to_string())
}

pub fn seek(position: usize) -> Action {
    Action::from(Transport::Seek(Target::Position(Position::new(position))))
}

/// For the first lane.
pub fn searching(algorithm: Algorithm) -> Action {
    WatchAction::ChangeLane(0, LaneChange::Algorithm(algorithm)).into()
}

/// The same.
pub fn under(rules: Rules) -> Action {
    WatchAction::ChangeLane(0, LaneChange::Rules(rules)).into()
}

pub const FINISH: Action = Action::Watch(WatchAction::Transport(Transport::Seek(Target::End)));

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn program(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_maze-tac-toe"));
    command.args(args).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    // So that the settings of whoever runs the tests play no part.
    command.env_remove("MAZE_TAC_TOE_PAGE").env("XDG_STATE_HOME", env!("CARGO_TARGET_TMPDIR"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// A command line for the program, after some for the shell, such as a `ulimit`.
#[cfg(unix)]
pub fn run_after(setup: &str, folder: &Path, line: &str) -> Run {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{setup}; exec \"$0\" {line}"), env!("CARGO_BIN_EXE_maze-tac-toe")]);
    finish(shell.current_dir(folder).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()), b"")
}

pub fn finish(command: &mut Command, input: &[u8]) -> Run {
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

pub fn run_in(folder: &Path, args: &[&str]) -> Run {
    finish(program(args).current_dir(folder), b"")
}

pub fn run(args: &[&str]) -> Run {
    run_in(&project(""), args)
}

pub fn file_names(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> =
        std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// Waits for something that another thread or process will bring about. The limit is only for a hang.
pub fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    (0..3000).any(|_| {
        let held = holds();
        if !held {
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        held
    })
}

/// Those that are not hidden, as locks and half-written files are.
pub fn kept_files(folder: &Path) -> Vec<String> {
    file_names(folder).into_iter().filter(|name| !name.starts_with('.')).collect()
}
