//! A source file to a command, with the compiler on PATH.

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
    process::{self, End},
};
use crate::{cli::outcome::Failure, files, level::Problem};

const TIME_LIMIT: Duration = Duration::from_secs(120);
/// Reports an error of syntax, and runs nothing.
const PYTHON_CHECK: &str =
    "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
/// It would leave a file in the system's temporary folder.
const NO_JAVA_STATISTICS: &str = "-XX:-UsePerfData";

pub(super) enum Unready {
    Refused(Failure),
    /// With why, and what the compiler said.
    Uncompiled(String, String),
    Interrupted,
}

fn list<const N: usize>(words: [&dyn AsRef<OsStr>; N]) -> Vec<OsString> {
    words.map(|word| word.as_ref().to_owned()).into()
}

/// What it makes goes in `folder`.
pub(super) fn build(source: &Path, folder: &Path) -> Result<Vec<OsString>, Unready> {
    let unread = |error: io::Error| Unready::Refused(files::failure(source, "read it", &error).into());
    if !fs::metadata(source).map_err(unread)?.is_file() {
        return Err(Unready::Refused(
            Problem::new("this is not a source file").in_file(&source.display().to_string()).into(),
        ));
    }
    // No name is then taken for a flag, or for a file of flags.
    let is_plain = source.to_string_lossy().starts_with(|letter| !"-@".contains(letter));
    let (named, whole) = (
        if is_plain { source.to_owned() } else { Path::new(".").join(source) },
        path::absolute(source).map_err(unread)?,
    );
    let (program, here) = (folder.join(format!("solution{EXE_SUFFIX}")), Path::new("."));
    let native = |compilers: &[&'static str], flags: &str| {
        let arguments = [list([&named, &"-o", &program]), flags.split(' ').map(OsString::from).collect()].concat();
        compile(compilers, &arguments, here, folder).map(|_| list([&program]))
    };
    match source.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "cpp" | "cc" | "cxx" | "c++" => native(&["g++", "clang++", "c++"], "-O2 -std=gnu++17"),
        "c" => native(&["gcc", "clang", "cc"], "-O2 -lm"),
        "rs" => native(&["rustc"], "-O --edition=2021 --crate-name=solution"),
        "py" => {
            let python = compile(&["python3", "python"], &list([&"-I", &"-c", &PYTHON_CHECK, &named]), here, folder)?;
            Ok(list([&python, &whole]))
        }
        "java" => {
            let bytes = files::read_bytes(source).map_err(|error| Unready::Refused(error.into()))?;
            let names = java::names(&String::from_utf8_lossy(&bytes));
            let encoding = if str::from_utf8(&bytes).is_ok() { "UTF-8" } else { "ISO-8859-1" };
            fs::write(folder.join(&names.file), bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&bytes))
                .map_err(unread)?;
            let quiet = format!("-J{NO_JAVA_STATISTICS}");
            compile(&["javac"], &list([&quiet, &"-encoding", &encoding, &"-d", &".", &names.file]), folder, folder)?;
            Ok(list([&"java", &NO_JAVA_STATISTICS, &"-XX:+UseSerialGC", &"-cp", &folder, &names.main_class]))
        }
        _ => Err(Unready::Refused(Failure::Usage(
            "a source file ends in .cpp, .c, .java, .py or .rs; give any other program as a command, after `--`"
                .to_owned(),
        ))),
    }
}

/// With the first of some compilers that is there, which it gives.
fn compile(
    compilers: &[&'static str],
    arguments: &[OsString],
    from: &Path,
    folder: &Path,
) -> Result<&'static str, Unready> {
    for &compiler in compilers {
        let mut command = Command::new(compiler);
        command.args(arguments).current_dir(from).stdin(Stdio::null());
        let failed = |why: &str, errors| Err(Unready::Uncompiled(format!("`{compiler}` {why}."), errors));
        return match process::run(command, folder, TIME_LIMIT) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
            Err(error) => failed(&format!("cannot be started: {}", files::cause(&error)), String::new()),
            Ok(finished) => match finished.end {
                End::Exited(status) if status.success() => Ok(compiler),
                End::Exited(_) => failed("could not compile it", finished.errors.excerpt()),
                End::TimeLimit | End::Flood => {
                    failed("took too much time or room, and was stopped", finished.errors.excerpt())
                }
                End::Interrupted => Err(Unready::Interrupted),
            },
        };
    }
    let why = format!(
        "PATH has no `{}`. Install it, or give the program's own command after `--`.",
        compilers.join("` or `")
    );
    Err(Unready::Uncompiled(why, String::new()))
}
