//! Runs another program so that it cannot hang the judge, or leave any process behind.

use std::{
    io::{self, Read},
    path::Path,
    process::{Command, ExitStatus, Stdio},
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc,
    },
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::CommandWrap;
use tempfile::TempDir;

use super::{memory::Gauge, output::Output};

/// The most bytes that a program may write to its standard output and the files in its folder together. Printing every
/// state of a large maze takes less.
pub(super) const MAX_OUTPUT_BYTES: u64 = 256 << 20;
/// The shortest wait between two checks of a running program. The wait grows with the program's running time.
const SHORTEST_POLL: Duration = Duration::from_micros(200);
const LONGEST_POLL: Duration = Duration::from_millis(10);
/// The longest wait for a program's output streams to close after it has been killed. Only a child process that escaped
/// being killed can keep them open.
const OUTPUT_GRACE_PERIOD: Duration = Duration::from_secs(2);

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The way in which a child process ended: by itself, or because the judge stopped it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Termination {
    Exited(ExitStatus),
    TimeLimit,
    MemoryLimit,
    TooMuchOutput,
    Interrupted,
}

pub(super) struct Finished {
    pub(super) termination: Termination,
    /// The most memory that the program held, in bytes.
    pub(super) peak: u64,
    pub(super) out: Output,
    pub(super) errors: Output,
}

/// Makes Ctrl+C stop the current child process and every later one, instead of the judge itself. On Linux it also makes
/// this process adopt its orphaned descendants.
pub(super) fn install_handlers() -> Result<(), ctrlc::Error> {
    // A process that leaves its group and is then orphaned becomes a child of this process, where it can be found.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
    ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Relaxed))
}

pub(super) fn fresh_folder() -> io::Result<TempDir> {
    tempfile::Builder::new().prefix("maze-tac-toe-judge-").tempdir()
}

/// Runs `command` for at most `limit` and within `memory` bytes, kills everything that it started, and returns how it
/// ended and what it printed. `folder` is given to it for temporary files, and the files there count towards its limit of output.
pub(super) fn run(mut command: Command, folder: &Path, limit: Duration, memory: Option<u64>) -> io::Result<Finished> {
    command.stdout(Stdio::piped()).stderr(Stdio::piped()).envs(["TMPDIR", "TEMP", "TMP"].map(|name| (name, folder)));
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    let (earlier, mut child, began) = (strays::children(), command.spawn()?, Instant::now());
    let (reading, all_read) = mpsc::channel::<()>();
    let (out, errors) = (
        read_in_background(child.stdout().take(), reading.clone()),
        read_in_background(child.stderr().take(), reading),
    );

    let (mut gauge, mut has_ended) = (Gauge::default(), false);
    let termination = loop {
        let status = gauge.poll(&mut *child);
        has_ended |= matches!(status, Ok(Some(_)));
        match status {
            _ if IS_INTERRUPTED.load(Relaxed) => break Ok(Termination::Interrupted),
            _ if memory.is_some_and(|most| gauge.peak > most) => break Ok(Termination::MemoryLimit),
            Ok(Some(status)) => break Ok(Termination::Exited(status)),
            Ok(None) if began.elapsed() > limit => break Ok(Termination::TimeLimit),
            Ok(None) if with_lock(&out, |out| out.bytes()) + bytes_in(folder) > MAX_OUTPUT_BYTES => {
                break Ok(Termination::TooMuchOutput);
            }
            Ok(None) => thread::sleep((began.elapsed() / 10).clamp(SHORTEST_POLL, LONGEST_POLL)),
            Err(error) => break Err(error),
        }
    };
    // These calls fail only if there is nothing left to kill. The program is killed apart from its group, because it
    // may have left the group.
    let _ = child.start_kill();
    if !has_ended {
        let _ = (child.inner_mut().start_kill(), child.inner_mut().wait());
    }
    strays::end_all(&earlier);
    let _ = all_read.recv_timeout(OUTPUT_GRACE_PERIOD);
    Ok(Finished {
        termination: termination?,
        peak: gauge.peak,
        out: with_lock(&out, std::mem::take),
        errors: with_lock(&errors, std::mem::take),
    })
}

fn with_lock<T>(output: &Mutex<Output>, action: impl FnOnce(&mut Output) -> T) -> T {
    action(&mut output.lock().unwrap_or_else(PoisonError::into_inner))
}

/// Starts a thread that reads `stream` into the returned [`Output`]. The thread drops `reading` when the stream ends,
/// which tells the receiver that it has finished.
fn read_in_background(stream: Option<impl Read + Send + 'static>, reading: mpsc::Sender<()>) -> Arc<Mutex<Output>> {
    let output = Arc::new(Mutex::default());
    let shared = output.clone();
    thread::spawn(move || {
        let (mut stream, mut buffer, _reading) = (stream?, vec![0; 1 << 16], reading);
        loop {
            match stream.read(&mut buffer) {
                Ok(length @ 1..) => with_lock(&shared, |output| output.push(&buffer[..length])),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                _ => return Some(()),
            }
        }
    });
    output
}

fn bytes_in(folder: &Path) -> u64 {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let size = |entry: std::fs::DirEntry| {
        entry.metadata().map_or(0, |metadata| if metadata.is_dir() { bytes_in(&entry.path()) } else { metadata.len() })
    };
    entries.map(size).sum()
}

/// Finds and kills a tested program's descendants that have left its process group, as a daemon does.
#[cfg(target_os = "linux")]
mod strays {
    use std::fs;

    use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, WaitOptions, getpid, kill_process, waitid, waitpid};

    /// Returns the ids of this process's children.
    pub(super) fn children() -> Vec<Pid> {
        let any = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        if waitid(WaitId::All, any).is_err() {
            return Vec::new();
        }
        let child = |entry: fs::DirEntry| {
            let id = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            // A process's name in `stat` can hold any character, but it ends at the last closing bracket.
            let metadata = fs::read(entry.path().join("stat")).ok()?;
            let parent =
                String::from_utf8_lossy(&metadata).rsplit_once(')')?.1.split_whitespace().nth(1)?.parse().ok()?;
            (Pid::from_raw(parent) == Some(getpid())).then_some(id)
        };
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
    }

    /// Kills every child of this process, except those in `earlier`. Each one's children are then adopted by this
    /// process, and killed in turn. `earlier` spares the children that this process inherited from a shell.
    pub(super) fn end_all(earlier: &[Pid]) {
        loop {
            let ended: Vec<_> = children()
                .into_iter()
                .filter(|id| !earlier.contains(id) && kill_process(*id, Signal::KILL).is_ok())
                .collect();
            if ended.is_empty() {
                return;
            }
            for id in ended {
                let _ = waitpid(Some(id), WaitOptions::empty());
            }
        }
    }
}

/// Stands in for the Linux module that kills processes which have left their group. Windows lets no process leave a
/// job, and other systems have no way to find one that has left its group.
#[cfg(not(target_os = "linux"))]
mod strays {
    pub(super) fn children() -> Vec<u32> {
        Vec::new()
    }

    pub(super) fn end_all(_: &[u32]) {}
}
