//! Compiles a solution's source file with a compiler on PATH, and gives the command that runs it.

use std::{
    env::consts::EXE_SUFFIX,
    ffi::{OsStr, OsString},
    fs, io,
    path::{self, Path},
    process::{Command, Stdio},
    time::Duration,
};

use super::{
    java,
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

/// The reason why a source file could not be turned into a command to run.
pub(super) enum BuildError {
    /// The file cannot be read, or is not in a supported language. This is reported as an error, and not as a verdict.
    Refused(Failure),
    /// The compiler failed or is missing. The first string says why, and the second is the compiler's error output.
    CompileFailed(String, String),
    Interrupted,
}

fn os_strings<const N: usize>(words: [&dyn AsRef<OsStr>; N]) -> Vec<OsString> {
    words.map(|word| word.as_ref().to_owned()).into()
}

/// Compiles `source` into `folder`, and returns the command that runs it.
pub(super) fn build(source: &Path, folder: &Path) -> Result<Vec<OsString>, BuildError> {
    let cannot_read = |error: io::Error| BuildError::Refused(file_system::failure(source, "read it", &error).into());
    if !fs::metadata(source).map_err(cannot_read)?.is_file() {
        return Err(BuildError::Refused(
            Problem::new("this is not a source file").in_file(&source.display().to_string()).into(),
        ));
    }
    // A name that starts with - or @ would be read as a compiler flag or a file of flags, so put ./ before it.
    let is_plain = source.to_string_lossy().starts_with(|letter| !"-@".contains(letter));
    let (argument, absolute) = (
        if is_plain { source.to_owned() } else { Path::new(".").join(source) },
        path::absolute(source).map_err(cannot_read)?,
    );
    let (program, here) = (folder.join(format!("solution{EXE_SUFFIX}")), Path::new("."));
    let native = |compilers: &[&'static str], flags: &str| {
        let arguments =
            [os_strings([&argument, &"-o", &program]), flags.split(' ').map(OsString::from).collect()].concat();
        compile(compilers, &arguments, here, folder).map(|_| os_strings([&program]))
    };
    match source.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "cpp" | "cc" | "cxx" | "c++" => native(&["g++", "clang++", "c++"], "-O2 -std=gnu++17"),
        "c" => native(&["gcc", "clang", "cc"], "-O2 -lm"),
        "rs" => native(&["rustc"], "-O --edition=2021 --crate-name=solution"),
        "py" => {
            let python =
                compile(&["python3", "python"], &os_strings([&"-I", &"-c", &PYTHON_CHECK, &argument]), here, folder)?;
            Ok(os_strings([&python, &absolute]))
        }
        "java" => {
            let bytes = file_system::read_bytes(source).map_err(|error| BuildError::Refused(error.into()))?;
            let names = java::names(&String::from_utf8_lossy(&bytes));
            let encoding = if str::from_utf8(&bytes).is_ok() { "UTF-8" } else { "ISO-8859-1" };
            fs::write(folder.join(&names.file), bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&bytes))
                .map_err(cannot_read)?;
            let quiet = format!("-J{NO_JAVA_STATISTICS}");
            compile(
                &["javac"],
                &os_strings([&quiet, &"-encoding", &encoding, &"-d", &".", &names.file]),
                folder,
                folder,
            )?;
            Ok(os_strings([&"java", &NO_JAVA_STATISTICS, &"-XX:+UseSerialGC", &"-cp", &folder, &names.main_class]))
        }
        _ => Err(BuildError::Refused(Failure::Usage(
            "a source file ends in .cpp, .c, .java, .py or .rs; give any other program as a command, after `--`"
                .to_owned(),
        ))),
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
        return match process::run(command, folder, TIME_LIMIT) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
            Err(error) => failed(&format!("cannot be started: {}", file_system::cause(&error)), String::new()),
            Ok(finished) => match finished.termination {
                Termination::Exited(status) if status.success() => Ok(compiler),
                Termination::Exited(_) => failed("could not compile it", finished.errors.excerpt()),
                Termination::TimeLimit | Termination::TooMuchOutput => {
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
