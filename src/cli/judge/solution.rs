//! The user's command, run on one maze at a time, each time in a fresh folder.

use std::{
    env,
    ffi::{OsStr, OsString},
    fs::{self, File},
    io::{self, Read, Seek, Write},
    path::{self, Component, Path},
    process::{Command, ExitStatus, Stdio},
    str::FromStr,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressStyle};

use super::{
    output::Output,
    process::{self, End, Finished, MOST_OUTPUT},
};
use crate::{
    cli::outcome::{self, Outcome},
    files,
    judge::{Ending, Interrupted, Program, Run, Step},
    level::{Format, Level, printable},
    puzzle::Maze,
};

/// Where Java and Python look for code that a command names as a class or a module.
const SEARCH_PATHS: [&str; 2] = ["CLASSPATH", "PYTHONPATH"];

#[derive(Clone)]
pub(super) struct NamedFiles {
    input: String,
    output: String,
}

impl FromStr for NamedFiles {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_name = |name: &str| Path::new(name).file_name() == Some(name.as_ref());
        match text.split(',').map(str::trim).collect::<Vec<_>>()[..] {
            [input, output] if is_name(input) && is_name(output) && input != output => {
                Ok(Self { input: input.to_owned(), output: output.to_owned() })
            }
            _ => Err("give two names with no folders, such as maze.in,maze.out"),
        }
    }
}

/// Why no more can be run, other than Ctrl+C.
enum Stop {
    Unstarted(io::Error),
    /// The judge's own work has failed.
    Unprepared(io::Error),
}

pub(super) struct Solution {
    command: Vec<OsString>,
    files: Option<NamedFiles>,
    bar: ProgressBar,
    has_warned: bool,
    stop: Option<Stop>,
}

impl Solution {
    pub(super) fn new(command: &[OsString], files: Option<NamedFiles>) -> Self {
        let bar = outcome::progress_bar(0, "mazes");
        let mut solution = Self { command: Vec::new(), files, bar, has_warned: false, stop: None };
        // A program with no folder in its name is looked for on PATH.
        let is_path =
            |at: usize, word: &OsStr| (at > 0 || Path::new(word).components().count() > 1) && solution.is_users(word);
        let anchored = |(at, word): (usize, &OsString)| match path::absolute(word) {
            Ok(path) if is_path(at, word) => path.into(),
            _ => word.clone(),
        };
        solution.command = command.iter().enumerate().map(anchored).collect();
        solution
    }

    /// Whether a word of the command names something of the user's, as seen from their own folder.
    fn is_users(&self, word: &OsStr) -> bool {
        let name = Path::new(word).strip_prefix(".").unwrap_or(word.as_ref());
        Path::new(word).exists()
            && self.files.as_ref().is_none_or(|files| *name != *files.input && *name != *files.output)
    }

    /// Gives why it could not be started, if it could not.
    pub(super) fn finish(self) -> Outcome<Option<String>> {
        let program = Path::new(&self.command[0]);
        match &self.stop {
            Some(Stop::Unprepared(error)) => Err(files::failure(&env::temp_dir(), "work in it", error).into()),
            Some(Stop::Unstarted(error)) => {
                let hint = match error.kind() {
                    io::ErrorKind::NotFound if program.is_relative() && program.is_file() => {
                        " Put `./` before a program in this folder."
                    }
                    io::ErrorKind::NotFound => "",
                    _ => " For a source file, leave out the `--`.",
                };
                let name = printable(&program.to_string_lossy());
                Ok(Some(format!("`{name}` cannot be started: {}.{hint}", files::cause(error))))
            }
            None => Ok(None),
        }
    }

    /// With its standard input, unless it reads a named file.
    fn prepare(&self, maze: &Maze, folder: &Path) -> io::Result<(Command, Option<File>)> {
        let text = Level::new(maze.clone()).write(Format::Text);
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).current_dir(folder).env("PYTHONDONTWRITEBYTECODE", "1");
        for name in SEARCH_PATHS {
            let paths = env::var_os(name).unwrap_or(".".into());
            command.env(name, env::join_paths(env::split_paths(&paths).flat_map(path::absolute)).unwrap_or(paths));
        }
        self.link_mentioned(folder);
        if let Some(files) = &self.files {
            command.stdin(Stdio::null());
            return fs::write(folder.join(&files.input), text).map(|()| (command, None));
        }
        // Unlike a pipe, a file needs no writer, and tells afterwards whether it was read.
        let mut input = tempfile::tempfile()?;
        input.write_all(text.as_bytes())?;
        input.rewind()?;
        command.stdin(input.try_clone()?);
        Ok((command, Some(input)))
    }

    /// A path inside an argument, as in `sh -c "python3 a.py"`, cannot be rewritten, so the folder gets a link.
    fn link_mentioned(&self, folder: &Path) {
        let is_gap = |letter: char| letter.is_whitespace() || "=:,;'\"<>|&()".contains(letter);
        for word in self.command.iter().filter_map(|word| word.to_str()).flat_map(|word| word.split(is_gap)) {
            let first = Path::new(word).components().find(|part| *part != Component::CurDir);
            if let Some(Component::Normal(name)) = first.filter(|_| self.is_users(word.as_ref())) {
                #[cfg(unix)]
                let _ = path::absolute(name).map(|target| std::os::unix::fs::symlink(target, folder.join(name)));
                #[cfg(not(unix))]
                let _ = fs::copy(name, folder.join(name));
            }
        }
    }

    fn attempt(&mut self, maze: &Maze, limit: Duration) -> Result<Option<Run>, Stop> {
        let (began, folder) = (Instant::now(), process::fresh_folder().map_err(Stop::Unprepared)?);
        let (command, input) = self.prepare(maze, folder.path()).map_err(Stop::Unprepared)?;
        let Finished { end, mut out, errors } = process::run(command, folder.path(), limit).map_err(Stop::Unstarted)?;
        let mut written = self.files.as_ref().map(|files| read(&folder.path().join(&files.output)));
        let answer = written.as_mut().unwrap_or(&mut out).answer();
        let ending = match end {
            End::Interrupted => return Ok(None),
            End::TimeLimit => Ending::TimeLimit,
            End::Flood => Ending::Flood,
            End::Exited(status) if !status.success() => Ending::Crash(crash(status)),
            End::Exited(_) => answer.map_or(Ending::NoAnswer, Ending::Answer),
        };
        let judged = written.as_mut().unwrap_or(&mut out);
        if matches!(ending, Ending::Answer(_)) && judged.lines() > 1 && !std::mem::replace(&mut self.has_warned, true) {
            let warning = "warning: it prints more than its answer, which the contest would reject; \
                           the last line that is a whole number is taken";
            self.bar.suspend(|| outcome::remark(warning));
        }
        let is_unread = input.is_some_and(|mut input| input.stream_position().is_ok_and(|at| at == 0));
        let hint = self.hint(&ending, is_unread, &mut out, written.as_mut(), folder.path());
        Ok(Some(Run { ending, took: began.elapsed(), errors: errors.excerpt(), hint }))
    }

    fn hint(
        &self,
        ending: &Ending,
        is_unread: bool,
        out: &mut Output,
        written: Option<&mut Output>,
        folder: &Path,
    ) -> Option<String> {
        let has_no_answer = *ending == Ending::NoAnswer;
        let is_silent = has_no_answer && out.lines() == 0;
        let unlike_answer = |output: &Output| format!("No line of this is only a whole number:\n{}", output.excerpt());
        let made = folder.read_dir().into_iter().flatten().flatten().filter(|entry| !entry.path().is_symlink());
        let mut made = made.map(|entry| printable(&entry.file_name().to_string_lossy()));
        match (&self.files, written) {
            (Some(_), Some(written)) if has_no_answer && written.bytes() > 0 => Some(unlike_answer(written)),
            (Some(NamedFiles { input, output }), _) if has_no_answer => {
                let (other, output) = (made.find(|name| name != input && name != output), printable(output));
                Some(match other {
                    Some(other) => format!("It wrote `{other}`, and nothing in `{output}`."),
                    None if out.answer().is_some() => {
                        format!("It wrote to standard output, and not to `{output}`. Try it without `--files`.")
                    }
                    None => format!("It wrote nothing in `{output}`."),
                })
            }
            (None, _) if is_unread || is_silent => {
                let output = made.next().unwrap_or("maze.out".to_owned());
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

/// Nothing, if it is not there or is not an ordinary file.
fn read(path: &Path) -> Output {
    let mut output = Output::default();
    let _ =
        path.is_file().then(|| File::open(path).and_then(|file| io::copy(&mut file.take(MOST_OUTPUT), &mut output)));
    output
}

fn crash(status: ExitStatus) -> String {
    match status.code() {
        Some(code @ 0..) => format!("ended with exit status {code}"),
        // Those of Windows are known by their hexadecimal.
        Some(code) => format!("ended with exit status {code:#X}"),
        None => {
            format!("was ended by {}", status.to_string().replace("signal:", "signal").replace(" (core dumped)", ""))
        }
    }
}

impl Program for Solution {
    fn run(&mut self, maze: &Maze, limit: Duration) -> Result<Run, Interrupted> {
        self.attempt(maze, limit).unwrap_or_else(|stop| self.stop.replace(stop).and(None)).ok_or(Interrupted)
    }

    fn tell(&mut self, step: Step) {
        let message = match step {
            Step::Trying { done, total, what } => {
                self.bar.set_length(total as u64);
                self.bar.set_position(done as u64);
                return self.bar.set_message(format!("({})", printable(what)));
            }
            Step::Shrinking(maze) => {
                format!("It fails. Shrinking the maze: {}. Ctrl+C keeps this one.", super::report::size(maze))
            }
            Step::SeekingCause => "Looking for the cause".to_owned(),
        };
        self.bar.set_style(ProgressStyle::default_spinner());
        self.bar.set_message(message);
        self.bar.enable_steady_tick(Duration::from_millis(100));
    }
}
