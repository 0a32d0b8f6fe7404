//! Compiles a solution's source file with a compiler on PATH, and gives the command that runs it.

use std::{
    env::consts::EXE_SUFFIX,
    ffi::{OsStr, OsString},
    fs, io,
    path::{self, Path, PathBuf},
    process::{Command, Stdio},
    time::Duration,
};

use super::{
    java,
    language::{Difference, Language},
    limits::{CONTEST_MEMORY, MEGABYTE},
    memory,
    process::{self, Termination},
};
use crate::{cli::outcome::Failure, file_system, level::Problem};

/// The time limit for compiling a solution.
const TIME_LIMIT: Duration = Duration::from_secs(120);
/// A Python script that reports any syntax error in the file given as its argument, without running that file.
const PYTHON_CHECK: &str =
    "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
/// The flag that stops Java from leaving a statistics file in the system's temporary folder.
const NO_JAVA_STATISTICS: &str = "-XX:-UsePerfData";
/// The names by which Python may be installed. On Windows `python3` is often only a stub that offers to install it.
const PYTHONS: &[&str] = if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] };
/// The exit status of that stub.
const STUB_STATUS: i32 = 9009;
const GCC_HEADER: &str = include_str!("../../../assets/judge/stdc++.h");

/// The reason why a source file could not be turned into a command to run.
pub(super) enum BuildError {
    /// The compiler failed or is missing. The first string says why, and the second is the compiler's error output.
    CompileFailed(String, String),
    Interrupted,
}

fn os_strings<const N: usize>(words: [&dyn AsRef<OsStr>; N]) -> Vec<OsString> {
    words.map(|word| word.as_ref().to_owned()).into()
}

/// A solution's source file.
pub(super) struct Source {
    pub(super) language: Language,
    /// The path to give a compiler that runs in the user's folder.
    argument: PathBuf,
    absolute: PathBuf,
    bytes: Vec<u8>,
}

impl Source {
    /// Reads the file at `path`. It fails if that cannot be done, or if the file is in no language that is known here.
    pub(super) fn read(path: &Path) -> Result<Self, Failure> {
        let cannot_read = |error: io::Error| file_system::failure(path, "read it", &error);
        if !fs::metadata(path).map_err(cannot_read)?.is_file() {
            return Err(Problem::new("this is not a source file").in_file(&path.display().to_string()).into());
        }
        let advice =
            "a source file ends in .cpp, .c, .java, .py or .rs; give any other program as a command, after `--`";
        // A name that starts with - or @ would be read as a compiler flag or a file of flags, so put ./ before it.
        let is_plain = path.to_string_lossy().starts_with(|letter| !"-@".contains(letter));
        Ok(Self {
            language: Language::of(path).ok_or_else(|| Failure::Usage(advice.to_owned()))?,
            argument: if is_plain { path.to_owned() } else { Path::new(".").join(path) },
            absolute: path::absolute(path).map_err(cannot_read)?,
            bytes: fs::read(path).map_err(cannot_read)?,
        })
    }

    /// Returns the ways to build and run the program, with the usual one first.
    pub(super) fn ways(&self) -> Vec<Vec<Difference>> {
        self.language.ways(&String::from_utf8_lossy(&self.bytes))
    }

    /// Returns a warning about something in the file that the contest would not accept.
    pub(super) fn warning(&self) -> Option<&'static str> {
        let has_package = self.language == Language::Java
            && java::names(&String::from_utf8_lossy(&self.bytes)).main_class.contains('.');
        has_package.then_some("It has a `package` line, which the contest does not accept.")
    }

    /// Compiles the program into `folder` in this `way`, and returns the command that runs it.
    pub(super) fn build(&self, way: &[Difference], folder: &Path) -> Result<Vec<OsString>, BuildError> {
        let cannot_write = |error: io::Error| {
            BuildError::CompileFailed(
                format!("cannot write a temporary file: {}.", file_system::cause(&error)),
                String::new(),
            )
        };
        fs::create_dir_all(folder.join("bits")).map_err(cannot_write)?;
        let (program, here) = (folder.join(format!("solution{EXE_SUFFIX}")), Path::new("."));
        let defines = way.contains(&Difference::OnlineJudge).then(|| OsString::from("-DONLINE_JUDGE=1"));
        let native = |compilers: &[&'static str], flags: Vec<OsString>| {
            let arguments = [os_strings([&self.argument, &"-o", &program]), flags].concat();
            compile(compilers, &arguments, here, folder).map(|_| os_strings([&program]))
        };
        let c_flags =
            || defines.clone().into_iter().chain(memory::stack_flag().map(OsString::from)).collect::<Vec<_>>();
        match self.language {
            Language::Cpp => {
                fs::write(folder.join("bits/stdc++.h"), GCC_HEADER).map_err(cannot_write)?;
                let standard = if way.contains(&Difference::Cpp11) { "-std=gnu++11" } else { "-std=gnu++17" };
                // The folder is searched last, so a compiler that has its own copy of the header uses that.
                native(
                    &["g++", "clang++", "c++"],
                    [os_strings([&"-O2", &standard, &"-idirafter", &folder]), c_flags()].concat(),
                )
            }
            Language::C => native(&["gcc", "clang", "cc"], [os_strings([&"-O2", &"-lm"]), c_flags()].concat()),
            Language::Rust => native(&["rustc"], os_strings([&"-O", &"--edition=2021", &"--crate-name=solution"])),
            Language::Python => {
                let python =
                    compile(PYTHONS, &os_strings([&"-I", &"-c", &PYTHON_CHECK, &self.argument]), here, folder)?;
                Ok(os_strings([&python, &self.absolute]))
            }
            Language::Java => {
                let names = java::names(&String::from_utf8_lossy(&self.bytes));
                let encoding = if str::from_utf8(&self.bytes).is_ok() { "UTF-8" } else { "ISO-8859-1" };
                let text = self.bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&self.bytes);
                fs::write(folder.join(&names.file), text).map_err(cannot_write)?;
                let quiet = format!("-J{NO_JAVA_STATISTICS}");
                compile(
                    &["javac"],
                    &os_strings([&quiet, &"-encoding", &encoding, &"-d", &".", &names.file]),
                    folder,
                    folder,
                )?;
                let stack = way
                    .contains(&Difference::LargeJavaStack)
                    .then(|| format!("-Xss{}m", CONTEST_MEMORY / MEGABYTE).into());
                let mut command = os_strings([&"java", &NO_JAVA_STATISTICS, &"-XX:+UseSerialGC", &"-cp", &folder]);
                command.extend(defines.into_iter().chain(stack).chain([names.main_class.into()]));
                Ok(command)
            }
        }
    }
}

/// Runs the first of `compilers` that is installed, and returns its name. It runs in the directory `from`, and keeps
/// its temporary files in `folder`.
fn compile(
    compilers: &[&'static str],
    arguments: &[OsString],
    from: &Path,
    folder: &Path,
) -> Result<&'static str, BuildError> {
    for &compiler in compilers {
        let mut command = Command::new(compiler);
        command.args(arguments).current_dir(from).stdin(Stdio::null());
        let failed = |why: &str, errors| Err(BuildError::CompileFailed(format!("`{compiler}` {why}."), errors));
        return match process::run(command, folder, TIME_LIMIT, None) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
            Err(error) => failed(&format!("cannot be started: {}", file_system::cause(&error)), String::new()),
            Ok(finished) => match finished.termination {
                Termination::Exited(status) if status.success() => Ok(compiler),
                Termination::Exited(status) if status.code() == Some(STUB_STATUS) => continue,
                Termination::Exited(_) => failed("could not compile it", finished.errors.excerpt()),
                Termination::TimeLimit | Termination::MemoryLimit | Termination::TooMuchOutput => {
                    failed("took too much time or room, and was stopped", finished.errors.excerpt())
                }
                Termination::Interrupted => Err(BuildError::Interrupted),
            },
        };
    }
    let why = format!(
        "PATH has no `{}`. Install it, or give the program's own command after `--`.",
        compilers.join("` or `")
    );
    Err(BuildError::CompileFailed(why, String::new()))
}
