//! Runs the user's command on one maze at a time, each time in a fresh folder.

use std::{
    env,
    ffi::{OsStr, OsString},
    fs::{self, File},
    io::{self, Read, Seek, Write},
    path::{self, Component, Path},
    process::{Command, ExitStatus, Stdio},
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressStyle};

use super::{
    memory,
    named_files::NamedFiles,
    output::Output,
    process::{self, Finished, MAX_OUTPUT_BYTES, Termination},
    ways::{Build, Ways},
};
use crate::{
    cli::outcome::{self, Outcome},
    file_system,
    judge::{FailedRun, Interrupted, Program, Progress, Run, RunResult},
    level::{Format, Level, printable},
    puzzle::Maze,
};

/// The environment variables that tell Java and Python where to find a class or module. Their paths are made absolute,
/// because the command runs in another folder.
const SEARCH_PATHS: [&str; 2] = ["CLASSPATH", "PYTHONPATH"];

/// A reason, other than Ctrl+C, why the solution cannot be run again.
enum StopReason {
    /// The solution's command could not be started.
    CannotStart(io::Error),
    /// The judge could not create the temporary folder or the input file for a run.
    CannotPrepare(io::Error),
}

pub(super) struct Solution {
    build: Build,
    /// The other ways to build the solution. A command that the user has given has none.
    ways: Option<Ways>,
    /// The ways that have been built and have not helped so far. One may yet help on a later maze.
    other_builds: Vec<Build>,
    files: NamedFiles,
    memory_limit: Option<u64>,
    bar: ProgressBar,
    /// The most memory that a run has taken, in bytes.
    pub(super) peak: u64,
    /// Whether the program has printed more than its answer.
    is_chatty: bool,
    stop: Option<StopReason>,
}

impl Solution {
    pub(super) fn new(build: Build, ways: Option<Ways>, files: NamedFiles, memory_limit: Option<u64>) -> Self {
        let (bar, other_builds) = (outcome::progress_bar(0, "mazes"), Vec::new());
        let mut solution =
            Self { build, ways, other_builds, files, memory_limit, bar, peak: 0, is_chatty: false, stop: None };
        // Paths are made absolute, since the command runs in another folder. A program with no folder in its name is
        // left as it is, to be found on PATH.
        let is_path = |at: usize, word: &OsStr| {
            (at > 0 || Path::new(word).components().count() > 1) && solution.is_users_path(word)
        };
        let absolute_if_path = |(at, word): (usize, &OsString)| match path::absolute(word) {
            Ok(path) if is_path(at, word) => path.into(),
            _ => word.clone(),
        };
        solution.build.command = solution.build.command.iter().enumerate().map(absolute_if_path).collect();
        solution
    }

    /// Returns a sentence for each thing that the solution relies on, or does, and that a judge may not allow.
    pub(super) fn warnings(&self) -> Vec<String> {
        let chatty = "It prints more than its answer, which the contest would reject; \
                      the last line that is a whole number is taken.";
        let differences = self.build.differences.iter().map(|difference| difference.warning());
        differences.chain(self.is_chatty.then_some(chatty)).map(str::to_owned).collect()
    }

    /// Returns whether `word` is the path of something that exists, as seen from the user's working directory. The
    /// solution's own input and output files do not count.
    fn is_users_path(&self, word: &OsStr) -> bool {
        let name = Path::new(word).strip_prefix(".").unwrap_or(word.as_ref());
        Path::new(word).exists() && !self.files.has(name)
    }

    /// Ends the judging of this solution. Returns a message if its command could not be started, and an error if the
    /// judge could not prepare a run.
    pub(super) fn finish(self) -> Outcome<Option<String>> {
        let program = Path::new(&self.build.command[0]);
        match &self.stop {
            Some(StopReason::CannotPrepare(error)) => {
                Err(file_system::failure(&env::temp_dir(), "work in it", error).into())
            }
            Some(StopReason::CannotStart(error)) => {
                let hint = match error.kind() {
                    io::ErrorKind::NotFound if program.is_relative() && program.is_file() => {
                        " Put `./` before a program in this folder."
                    }
                    io::ErrorKind::NotFound => "",
                    _ => " For a source file, leave out the `--`.",
                };
                let name = printable(&program.to_string_lossy());
                Ok(Some(format!("`{name}` cannot be started: {}.{hint}", file_system::cause(error))))
            }
            None => Ok(None),
        }
    }

    /// Writes `maze` as the solution's input, and returns the command that runs the solution in `folder`. Also returns
    /// the file that is its standard input, or `None` if it reads a named file.
    fn prepare(&self, maze: &Maze, folder: &Path) -> io::Result<(Command, Option<File>)> {
        let text = Level::new(maze.clone()).write(Format::Text);
        let mut command = Command::new(&self.build.command[0]);
        command.args(&self.build.command[1..]).current_dir(folder).env("PYTHONDONTWRITEBYTECODE", "1");
        for name in SEARCH_PATHS {
            let paths = env::var_os(name).unwrap_or(".".into());
            command.env(name, env::join_paths(env::split_paths(&paths).flat_map(path::absolute)).unwrap_or(paths));
        }
        self.link_mentioned_paths(folder);
        memory::give_contest_stack(&mut command);
        if let Some(input) = &self.files.input {
            command.stdin(Stdio::null());
            return fs::write(folder.join(input), text).map(|()| (command, None));
        }
        // Unlike a pipe, a file needs no thread to write it, and its offset shows afterwards whether the program read
        // it.
        let mut input = tempfile::tempfile()?;
        input.write_all(text.as_bytes())?;
        input.rewind()?;
        command.stdin(input.try_clone()?);
        Ok((command, Some(input)))
    }

    /// Links or copies into `folder` each of the user's files that the command mentions. A path inside an argument, as
    /// in `sh -c "python3 a.py"`, cannot be made absolute, so it has to work from `folder`.
    fn link_mentioned_paths(&self, folder: &Path) {
        for name in self.mentioned_names() {
            #[cfg(unix)]
            let _ = path::absolute(name).map(|target| std::os::unix::fs::symlink(target, folder.join(name)));
            #[cfg(not(unix))]
            let _ = fs::copy(name, folder.join(name));
        }
    }

    /// Returns the names of the files and folders in the user's working directory that the command's arguments mention.
    fn mentioned_names(&self) -> impl Iterator<Item = &OsStr> {
        let is_gap = |letter: char| letter.is_whitespace() || "=:,;'\"<>|&()".contains(letter);
        let arguments = self.build.command[1..].iter().filter_map(|argument| argument.to_str());
        arguments.flat_map(move |argument| argument.split(is_gap)).filter_map(|word| {
            match Path::new(word).components().find(|part| *part != Component::CurDir) {
                Some(Component::Normal(name)) if self.is_users_path(word.as_ref()) => Some(name),
                _ => None,
            }
        })
    }

    /// Runs the solution on `maze` in a fresh folder. Returns `None` if the user pressed Ctrl+C.
    fn run_once(&mut self, maze: &Maze, limit: Duration) -> Result<Option<Run>, StopReason> {
        let (began, folder) = (Instant::now(), process::fresh_folder().map_err(StopReason::CannotPrepare)?);
        let (command, input) = self.prepare(maze, folder.path()).map_err(StopReason::CannotPrepare)?;
        let Finished { termination, peak, mut out, errors } =
            process::run(command, folder.path(), limit, self.memory_limit).map_err(StopReason::CannotStart)?;
        self.peak = self.peak.max(peak);
        let mut written = self.files.output.as_ref().map(|name| read_output_file(&folder.path().join(name)));
        let answer = written.as_mut().unwrap_or(&mut out).answer();
        let result = match termination {
            Termination::Interrupted => return Ok(None),
            Termination::TimeLimit => RunResult::TimeLimit,
            Termination::MemoryLimit => RunResult::MemoryLimit,
            Termination::TooMuchOutput => RunResult::TooMuchOutput,
            Termination::Exited(status) if !status.success() => RunResult::Crash(describe_crash(status)),
            Termination::Exited(_) => answer.map_or(RunResult::NoAnswer, RunResult::Answer),
        };
        let judged = written.as_mut().unwrap_or(&mut out);
        self.is_chatty |= matches!(result, RunResult::Answer(_)) && judged.lines() > 1;
        let is_unread = input.is_some_and(|mut input| input.stream_position().is_ok_and(|at| at == 0));
        let hint = self.hint(&result, is_unread, &mut out, written.as_mut(), folder.path());
        Ok(Some(Run { result, took: began.elapsed(), errors: errors.excerpt(), hint }))
    }

    /// Returns advice for a run whose input or output seems to have gone astray, or `None` if there is no sign of that.
    /// `is_unread` says that the program never read its standard input, and `written` is its named output file.
    fn hint(
        &self,
        result: &RunResult,
        is_unread: bool,
        out: &mut Output,
        written: Option<&mut Output>,
        folder: &Path,
    ) -> Option<String> {
        let has_no_answer = *result == RunResult::NoAnswer;
        let is_silent = has_no_answer && out.lines() == 0;
        let unlike_answer = |output: &Output| format!("No line of this is only a whole number:\n{}", output.excerpt());
        let names = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.file_name());
        let made = names.filter(|name| self.mentioned_names().all(|given| given != name));
        let mut made = made.map(|name| printable(&name.to_string_lossy()));
        match (&self.files.output, written) {
            (Some(_), Some(written)) if has_no_answer && written.bytes() > 0 => Some(unlike_answer(written)),
            (Some(output), _) if has_no_answer => {
                let (other, output) = (made.find(|name| !self.files.has(name.as_ref())), printable(output));
                Some(match other {
                    Some(other) => format!("It wrote `{other}`, and nothing in `{output}`."),
                    None if out.answer().is_some() => format!(
                        "It wrote to standard output, and not to `{output}`. Try it without `--files`, or with `-` there."
                    ),
                    None => format!("It wrote nothing in `{output}`."),
                })
            }
            (None, _) if is_unread || is_silent => {
                let output = made.find(|name| !self.files.has(name.as_ref())).unwrap_or("maze.out".to_owned());
                let input = Path::new(&output).with_extension("in");
                let sign = if is_silent { "It printed nothing" } else { "It never read its standard input" };
                Some(format!(
                    "{sign}. If it uses named files, give their names: `--files {},{output}`.",
                    input.display()
                ))
            }
            _ => has_no_answer.then(|| unlike_answer(out)),
        }
    }
}

/// Reads the file that a solution has written. The result is empty if the file is missing or is not an ordinary file.
fn read_output_file(path: &Path) -> Output {
    let mut output = Output::default();
    if path.is_file() {
        let _ = File::open(path).and_then(|file| io::copy(&mut file.take(MAX_OUTPUT_BYTES), &mut output));
    }
    output
}

fn describe_crash(status: ExitStatus) -> String {
    match status.code() {
        Some(code @ 0..) => format!("ended with exit status {code}"),
        // A negative code is a Windows status, and those are known by their hexadecimal form.
        Some(code) => format!("ended with exit status {code:#X}"),
        None => {
            format!("was ended by {}", status.to_string().replace("signal:", "signal").replace(" (core dumped)", ""))
        }
    }
}

impl Program for Solution {
    fn run(&mut self, maze: &Maze, limit: Duration) -> Result<Run, Interrupted> {
        match self.run_once(maze, limit) {
            Ok(run) => run.ok_or(Interrupted),
            Err(stop) => {
                self.stop = Some(stop);
                Err(Interrupted)
            }
        }
    }

    fn switch_way(&mut self, failed: &FailedRun, limit: Duration) -> bool {
        let is_answer = |result: &RunResult| matches!(result, RunResult::Answer(_));
        let (usual, before) = (self.build.clone(), (self.peak, self.is_chatty));
        for index in 0.. {
            if index == self.other_builds.len() {
                self.other_builds.extend(self.ways.as_mut().and_then(Ways::next_that_compiles));
            }
            let Some(other) = self.other_builds.get(index) else {
                break;
            };
            self.build = other.clone();
            // A wrong answer is better than none, since the judge can then find the program's real mistake.
            let is_better = self.run(&failed.maze, limit).is_ok_and(|Run { result, .. }| {
                result == RunResult::Answer(failed.expected as i128)
                    || is_answer(&result) && !is_answer(&failed.run.result)
            });
            if is_better {
                self.other_builds.remove(index);
                (self.peak, self.is_chatty) = (0, false);
                return true;
            }
        }
        (self.build, (self.peak, self.is_chatty)) = (usual, before);
        false
    }

    fn show_progress(&mut self, progress: Progress) {
        let message = match progress {
            Progress::Trying { done, total, description } => {
                self.bar.set_length(total as u64);
                self.bar.set_position(done as u64);
                return self.bar.set_message(format!("({})", printable(description)));
            }
            Progress::Shrinking(maze) => {
                format!("It fails. Shrinking the maze: {}. Ctrl+C keeps this one.", super::report::size(maze))
            }
            Progress::FindingCause => "Looking for the cause".to_owned(),
        };
        self.bar.set_style(ProgressStyle::default_spinner());
        self.bar.set_message(message);
        self.bar.enable_steady_tick(Duration::from_millis(100));
    }
}
