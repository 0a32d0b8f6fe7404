//! Writes the judge's verdict for a person or as JSON, and saves the failing maze.

use std::{
    ffi::OsString,
    fs::File,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use serde::Serialize;

use super::{
    limits::{Limits, MEGABYTE, megabytes},
    process::MAX_OUTPUT_BYTES,
};
use crate::{
    cli::{
        outcome::{self, Failure, Outcome},
        solve,
    },
    file_system,
    judge::{self, Cause, FailedRun, Model, RunResult},
    level::{Diagnostic, Format, Level, printable},
    link::{self, Named},
    puzzle::{Maze, Rules},
    save_format::levels,
    solver::{self, Algorithm, MistakenCount},
    stage::{Origin, Scene, Subject, words},
};

/// The maximum number of winning boards that a report draws.
const MOST_BOARDS: usize = 27;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    Crashed,
    NoAnswer,
    CompileError,
}

/// The judge's report. The fields that are not skipped are the keys of its JSON form.
#[derive(Serialize)]
pub(super) struct Report {
    pub(super) verdict: Verdict,
    tried: usize,
    maze: Option<String>,
    expected: Option<usize>,
    got: Option<i128>,
    cause: Option<Cause>,
    /// The longest time and the most memory that an accepted program took on one maze.
    slowest_seconds: Option<f32>,
    peak_megabytes: Option<u64>,
    /// A sentence for each thing that a contest's judge may not allow.
    pub(super) warnings: Vec<String>,
    /// The whole report as text for a person, in paragraphs.
    #[serde(skip)]
    paragraphs: Vec<String>,
    /// The paragraphs that the JSON has no key for. With `--json` they are printed on standard error.
    #[serde(skip)]
    remarks: Vec<String>,
    /// The command-line arguments that open the app on the failing maze, or `None` if no maze failed.
    #[serde(skip)]
    pub(super) window: Option<Vec<OsString>>,
}

/// Returns a phrase for a square maze's size and its number of move tiles, such as "5×5 with 4 moves".
pub(super) fn size(maze: &Maze) -> String {
    format!("{0}×{0} with {1}", maze.rows(), words::counted(maze.moves().count(), "move"))
}

/// Returns `heading` followed by `text` with a bar before each line, so that a program's output cannot pass for the
/// judge's own words.
fn quoted(heading: &str, text: &str) -> String {
    text.lines().fold(heading.to_owned(), |all, line| format!("{all}\n  | {line}"))
}

impl Report {
    fn new(verdict: Verdict, tried: usize, first: String) -> Self {
        let (paragraphs, remarks) = (vec![first], Vec::new());
        Self {
            verdict,
            tried,
            maze: None,
            expected: None,
            got: None,
            cause: None,
            slowest_seconds: None,
            peak_megabytes: None,
            warnings: Vec::new(),
            paragraphs,
            remarks,
            window: None,
        }
    }

    fn add_remark(&mut self, text: String) {
        self.paragraphs.push(text.clone());
        self.remarks.push(text);
    }

    pub(super) fn accepted(tried: usize, slowest: Duration, peak: u64, limits: &Limits) -> Self {
        let text = format!(
            "Accepted: it is right on all {tried} mazes. The slowest took {:.2} s, and the most memory was {}.",
            slowest.as_secs_f32(),
            megabytes(peak)
        );
        Self {
            slowest_seconds: Some(slowest.as_secs_f32()),
            peak_megabytes: Some(peak.div_ceil(MEGABYTE)),
            warnings: limits.warnings(slowest, peak).collect(),
            ..Self::new(Verdict::Accepted, tried, text)
        }
    }

    /// Returns the report for a program that did not compile or could not be started.
    pub(super) fn before_any_maze(verdict: Verdict, why: String, errors: String) -> Self {
        let name = if verdict == Verdict::CompileError { "Compile error" } else { "Crashed" };
        let text = quoted(&format!("{name}: {why}"), &errors);
        Self { remarks: vec![text.clone()], ..Self::new(verdict, 0, text) }
    }

    pub(super) fn failed(tried: usize, failure: &judge::Failure, limits: &Limits, save_as: Option<&Path>) -> Self {
        let (FailedRun { maze, expected, run }, (description, side)) = (&failure.smallest, &failure.first);
        let (verdict, name, did) = match &run.result {
            RunResult::Answer(got) => (Verdict::WrongAnswer, "Wrong answer", format!("printed {got}")),
            RunResult::TimeLimit => {
                (Verdict::TimeLimit, "Time limit", format!("was stopped after {} s", limits.time.as_secs_f32()))
            }
            RunResult::MemoryLimit => (
                Verdict::MemoryLimit,
                "Memory limit",
                format!("used over {}", megabytes(limits.memory.unwrap_or_default())),
            ),
            RunResult::Crash(how) => (Verdict::Crashed, "Crashed", how.clone()),
            RunResult::NoAnswer => (Verdict::NoAnswer, "No answer", "gave no number".to_owned()),
            RunResult::TooMuchOutput => {
                (Verdict::NoAnswer, "No answer", format!("was stopped after {} MiB of output", MAX_OUTPUT_BYTES >> 20))
            }
        };
        let smallest = if failure.is_minimal {
            "The smallest maze found"
        } else {
            "Shrinking was cut short. The smallest maze so far"
        };
        let first = format!(
            "{name} on maze {tried}: {}, {side}×{side}.\n{smallest} is {}:",
            printable(description),
            size(maze)
        );
        let text = Level::new(maze.clone()).write(Format::Text);
        let mut report = Self::new(verdict, tried, first);
        report.paragraphs.extend([
            text.trim_end().to_owned(),
            format!("It {did}. The answer is {expected}{}", winning_boards_text(maze)),
        ]);
        report.paragraphs.extend(failure.model.iter().map(|model| format!("The cause: {}", model.explanation())));
        if let Some((heading, output)) = run.hint.as_deref().map(|hint| hint.split_once('\n').unwrap_or((hint, ""))) {
            report.add_remark(quoted(heading, output));
        }
        if !run.errors.is_empty() {
            report.add_remark(quoted("Its standard error:", &run.errors));
        }
        let got = if let RunResult::Answer(got) = run.result { Some(got) } else { None };
        report.add_watch_command(maze, save(maze, save_as), failure.model.as_ref().and_then(Model::rules).zip(got));
        Self {
            maze: Some(text),
            expected: Some(*expected),
            got,
            cause: failure.model.as_ref().map(Model::cause),
            ..report
        }
    }

    /// Adds the paragraph that gives the command for watching `maze` in the app. If the maze could not be saved, the
    /// command holds it as a link. `mistake` holds the rules that imitate the program's bug, and the program's answer.
    fn add_watch_command(&mut self, maze: &Maze, saved: Result<PathBuf, Diagnostic>, mistake: Option<(Rules, i128)>) {
        let (level, said) = match saved {
            Ok(path) => {
                // A name such as `-x` or `solve` would be taken for a flag or a subcommand, so put ./ before it.
                let is_bare_word = path.components().count() == 1 && path.extension().is_none();
                let is_ambiguous = is_bare_word || path.to_string_lossy().starts_with('-');
                let said = format!("Saved as {}.", printable(&path.to_string_lossy()));
                (if is_ambiguous { Path::new(".").join(path) } else { path }.into(), said)
            }
            Err(error) => {
                outcome::print_to_stderr(error.into_warning());
                let level = Subject::Level(Arc::new(Level::new(maze.clone())), Origin::Untitled(String::new()));
                (link::write(&Scene::of(level), None).into(), "It is not saved.".to_owned())
            }
        };
        let lanes = mistake.and_then(|(rules, got)| compare_argument(maze, rules, got));
        let mut arguments: Vec<OsString> = vec![level];
        if let Some(lanes) = lanes {
            arguments.extend(["--compare".into(), lanes.into()]);
        }
        let typed = arguments.iter().map(|word| for_shell(&word.to_string_lossy())).collect::<Vec<_>>().join(" ");
        self.add_remark(format!("{said} To watch it:\n  maze-tac-toe {typed}"));
        self.window = Some(arguments);
    }

    pub(super) fn print(&self, is_json: bool) -> Outcome {
        self.warnings.iter().for_each(|warning| outcome::print_to_stderr(format!("warning: {warning}")));
        if !is_json {
            return outcome::print(self.paragraphs.join("\n\n") + "\n");
        }
        self.remarks.iter().for_each(outcome::print_to_stderr);
        outcome::print(serde_json::to_string(self).map_err(Failure::because)? + "\n")
    }
}

/// Returns the text that follows "The answer is N": the end of that sentence, and a drawing of the winning boards.
fn winning_boards_text(maze: &Maze) -> String {
    let wins = solver::count(maze).wins();
    let drawn = solve::side_by_side(&wins[..wins.len().min(MOST_BOARDS)]);
    match wins.len() {
        0 => ".".to_owned(),
        1..=MOST_BOARDS => format!(":\n\n{}", drawn.trim_end()),
        _ => format!(", of which these are the first {MOST_BOARDS}:\n\n{}", drawn.trim_end()),
    }
}

/// Returns a value for `--compare` that shows a search under the deliberately buggy `rules` beside the correct search.
/// It prefers a search that finds `got` winning boards, as the judged program did. Returns `None` if both depth-first
/// and breadth-first search still find the right number on `maze`.
fn compare_argument(maze: &Maze, rules: Rules, got: i128) -> Option<String> {
    let counts =
        [Algorithm::Dfs, Algorithm::Bfs].map(|search| (search, MistakenCount::new(maze, search, rules).finish().len()));
    let wrong = counts.into_iter().filter(|&(_, count)| count != solver::count(maze).count());
    let search = wrong.min_by_key(|&(_, count)| count as i128 != got)?.0;
    Some(format!("{0},{0}:{1}", search.name()?, rules.name()?))
}

/// Quotes `word`, if it needs quoting, so that it can be pasted into a shell.
fn for_shell(word: &str) -> String {
    let word = printable(word);
    if word.chars().all(|letter| letter.is_ascii_alphanumeric() || ",:./_-".contains(letter)) {
        return word;
    }
    if cfg!(windows) { format!("\"{word}\"") } else { shlex::try_quote(&word).map_or(word.clone(), Into::into) }
}

/// Saves `maze` at `path`, or else under the first free name like `failing-maze.txt`, and returns the path.
fn save(maze: &Maze, path: Option<&Path>) -> Result<PathBuf, Diagnostic> {
    let format = path.map_or(Format::Text, levels::format_for);
    let text = levels::kept_by(format, &Level::new(maze.clone())).0.write(format);
    let failed = |path: &Path, error| file_system::failure(path, "save the maze", &error);
    if let Some(path) = path {
        return file_system::write_atomically(path, text.as_bytes())
            .map(|()| path.to_owned())
            .map_err(|error| failed(path, error));
    }
    let mut number = 1;
    loop {
        let path = PathBuf::from(if number == 1 {
            "failing-maze.txt".to_owned()
        } else {
            format!("failing-maze-{number}.txt")
        });
        match File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes())) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            written => return written.map_err(|error| failed(&path, error)).map(|()| path),
        }
    }
}
