//! The verdict, for a person or as JSON; and the failing maze, saved.

use std::{
    ffi::OsString,
    fs::File,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use serde::Serialize;

use super::process::MOST_OUTPUT;
use crate::{
    cli::{
        outcome::{self, Failure, Outcome},
        solve,
    },
    files,
    judge::{self, Cause, Ending, Fault, Model},
    level::{Diagnostic, Format, Level, printable},
    link::{self, Named},
    puzzle::{Maze, Rules},
    solver::{self, Algorithm, MistakenCount},
    stage::{Origin, Scene, Subject, words},
    stored::levels,
};

const MOST_BOARDS: usize = 27;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    Crashed,
    NoAnswer,
    CompileError,
}

#[derive(Serialize)]
pub(super) struct Report {
    pub(super) verdict: Verdict,
    tried: usize,
    maze: Option<String>,
    expected: Option<usize>,
    got: Option<i128>,
    cause: Option<Cause>,
    /// All of it, for a person.
    #[serde(skip)]
    paragraphs: Vec<String>,
    /// What the JSON has no field for.
    #[serde(skip)]
    remarks: Vec<String>,
    /// The arguments that open the window on the maze.
    #[serde(skip)]
    pub(super) window: Option<Vec<OsString>>,
}

pub(super) fn size(maze: &Maze) -> String {
    format!("{0}×{0} with {1}", maze.rows(), words::counted(maze.moves().count(), "move"))
}

/// Set off, so that nothing in it can pass for the judge's own words.
fn quoted(heading: &str, text: &str) -> String {
    text.lines().fold(heading.to_owned(), |all, line| format!("{all}\n  | {line}"))
}

impl Report {
    fn new(verdict: Verdict, tried: usize, first: String) -> Self {
        let (paragraphs, remarks) = (vec![first], Vec::new());
        Self { verdict, tried, maze: None, expected: None, got: None, cause: None, paragraphs, remarks, window: None }
    }

    fn remark(&mut self, text: String) {
        self.paragraphs.push(text.clone());
        self.remarks.push(text);
    }

    pub(super) fn accepted(tried: usize, slowest: Duration) -> Self {
        let text =
            format!("Accepted: it is right on all {tried} mazes. The slowest took {:.2} s.", slowest.as_secs_f32());
        Self::new(Verdict::Accepted, tried, text)
    }

    pub(super) fn before_any_maze(verdict: Verdict, why: String, errors: String) -> Self {
        let name = if verdict == Verdict::CompileError { "Compile error" } else { "Crashed" };
        let text = quoted(&format!("{name}: {why}"), &errors);
        Self { remarks: vec![text.clone()], ..Self::new(verdict, 0, text) }
    }

    pub(super) fn failed(tried: usize, failure: &judge::Failure, limit: Duration, save_as: Option<&Path>) -> Self {
        let (Fault { maze, expected, run }, (what, side)) = (&failure.smallest, &failure.first);
        let (verdict, name, did) = match &run.ending {
            Ending::Answer(got) => (Verdict::WrongAnswer, "Wrong answer", format!("printed {got}")),
            Ending::TimeLimit => {
                (Verdict::TimeLimit, "Time limit", format!("was stopped after {} s", limit.as_secs_f32()))
            }
            Ending::Crash(how) => (Verdict::Crashed, "Crashed", how.clone()),
            Ending::NoAnswer => (Verdict::NoAnswer, "No answer", "gave no number".to_owned()),
            Ending::Flood => {
                (Verdict::NoAnswer, "No answer", format!("was stopped after {} MiB of output", MOST_OUTPUT >> 20))
            }
        };
        let smallest = if failure.is_least {
            "The smallest maze found"
        } else {
            "Shrinking was cut short. The smallest maze so far"
        };
        let first =
            format!("{name} on maze {tried}: {}, {side}×{side}.\n{smallest} is {}:", printable(what), size(maze));
        let text = Level::new(maze.clone()).write(Format::Text);
        let mut report = Self::new(verdict, tried, first);
        report
            .paragraphs
            .extend([text.trim_end().to_owned(), format!("It {did}. The answer is {expected}{}", true_boards(maze))]);
        report.paragraphs.extend(failure.model.iter().map(|model| format!("The cause: {}", model.explanation())));
        if let Some((heading, output)) = run.hint.as_deref().map(|hint| hint.split_once('\n').unwrap_or((hint, ""))) {
            report.remark(quoted(heading, output));
        }
        if !run.errors.is_empty() {
            report.remark(quoted("Its standard error:", &run.errors));
        }
        let got = if let Ending::Answer(got) = run.ending { Some(got) } else { None };
        report.offer(maze, save(maze, save_as), failure.model.as_ref().and_then(Model::rules).zip(got));
        Self {
            maze: Some(text),
            expected: Some(*expected),
            got,
            cause: failure.model.as_ref().map(Model::cause),
            ..report
        }
    }

    /// A maze that could not be saved still opens, as a link.
    fn offer(&mut self, maze: &Maze, saved: Result<PathBuf, Diagnostic>, mistake: Option<(Rules, i128)>) {
        let (level, said) = match saved {
            Ok(path) => {
                let is_like_flag = path.to_string_lossy().starts_with('-');
                let said = format!("Saved as {}.", printable(&path.to_string_lossy()));
                (if is_like_flag { Path::new(".").join(path) } else { path }.into(), said)
            }
            Err(error) => {
                outcome::remark(error.into_warning());
                let level = Subject::Level(Arc::new(Level::new(maze.clone())), Origin::Untitled(String::new()));
                (link::write(&Scene::of(level), None).into(), "It is not saved.".to_owned())
            }
        };
        let lanes = mistake.and_then(|(rules, got)| lanes(maze, rules, got));
        let arguments: Vec<OsString> =
            [level].into_iter().chain(lanes.into_iter().flat_map(|lanes| ["--compare".into(), lanes.into()])).collect();
        let typed = arguments.iter().map(|word| for_shell(&word.to_string_lossy())).collect::<Vec<_>>().join(" ");
        self.remark(format!("{said} To watch it:\n  maze-tac-toe {typed}"));
        self.window = Some(arguments);
    }

    pub(super) fn print(&self, is_json: bool) -> Outcome {
        if !is_json {
            return outcome::print(self.paragraphs.join("\n\n") + "\n");
        }
        self.remarks.iter().for_each(outcome::remark);
        outcome::print(serde_json::to_string(self).map_err(Failure::because)? + "\n")
    }
}

/// The end of a sentence, and the boards.
fn true_boards(maze: &Maze) -> String {
    let wins = solver::count(maze).wins();
    let drawn = solve::side_by_side(&wins[..wins.len().min(MOST_BOARDS)]);
    match wins.len() {
        0 => ".".to_owned(),
        1..=MOST_BOARDS => format!(":\n\n{}", drawn.trim_end()),
        _ => format!(", of which these are the first {MOST_BOARDS}:\n\n{}", drawn.trim_end()),
    }
}

/// The right search beside one of the window's that goes wrong here, with the program's own count if either has that.
fn lanes(maze: &Maze, rules: Rules, got: i128) -> Option<String> {
    let counts =
        [Algorithm::Dfs, Algorithm::Bfs].map(|search| (search, MistakenCount::new(maze, search, rules).finish().len()));
    let wrong = counts.into_iter().filter(|&(_, count)| count != solver::count(maze).count());
    let search = wrong.min_by_key(|&(_, count)| count as i128 != got)?.0;
    Some(format!("{0},{0}:{1}", search.name()?, rules.name()?))
}

fn for_shell(word: &str) -> String {
    let word = printable(word);
    if word.chars().all(|letter| letter.is_ascii_alphanumeric() || ",:./_-".contains(letter)) {
        return word;
    }
    if cfg!(windows) { format!("\"{word}\"") } else { shlex::try_quote(&word).map_or(word.clone(), Into::into) }
}

fn save(maze: &Maze, path: Option<&Path>) -> Result<PathBuf, Diagnostic> {
    let format = path.map_or(Format::Text, levels::format_for);
    let text = levels::kept_by(format, &Level::new(maze.clone())).0.write(format);
    let failed = |path: &Path, error| files::failure(path, "save the maze", &error);
    if let Some(path) = path {
        return files::write_atomically(path, text.as_bytes())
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
