//! Running another program so that it cannot hold up the judge, or leave anything behind.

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

use super::output::Output;

/// Of its standard output and the files in its folder together. Printing every state of a large maze takes less.
pub(super) const MOST_OUTPUT: u64 = 256 << 20;
const POLL: (Duration, Duration) = (Duration::from_micros(200), Duration::from_millis(10));
/// For the last of its output, which only a process that got away can hold up.
const LAST_WORDS: Duration = Duration::from_secs(2);

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum End {
    Exited(ExitStatus),
    TimeLimit,
    Flood,
    Interrupted,
}

pub(super) struct Finished {
    pub(super) end: End,
    pub(super) out: Output,
    pub(super) errors: Output,
}

/// From now on Ctrl+C ends the run in hand and every later one, and not the judge.
pub(super) fn take_charge() -> Result<(), ctrlc::Error> {
    // Whatever leaves its group and is orphaned then becomes a child of this process, where it can be found.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
    ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Relaxed))
}

pub(super) fn fresh_folder() -> io::Result<TempDir> {
    tempfile::Builder::new().prefix("maze-tac-toe-judge-").tempdir()
}

/// `folder` gets its temporary files, and is watched for their size.
pub(super) fn run(mut command: Command, folder: &Path, limit: Duration) -> io::Result<Finished> {
    command.stdout(Stdio::piped()).stderr(Stdio::piped()).envs(["TMPDIR", "TEMP", "TMP"].map(|name| (name, folder)));
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    let (earlier, mut child, began) = (strays::children(), command.spawn()?, Instant::now());
    let (reading, all_read) = mpsc::channel::<()>();
    let (out, errors) = (follow(child.stdout().take(), reading.clone()), follow(child.stderr().take(), reading));

    let end = loop {
        // The group's own wait would last as long as anything that the program has forked.
        match child.inner_mut().try_wait() {
            _ if IS_INTERRUPTED.load(Relaxed) => break Ok(End::Interrupted),
            Ok(Some(status)) => break Ok(End::Exited(status)),
            Ok(None) if began.elapsed() > limit => break Ok(End::TimeLimit),
            Ok(None) if taken(&out, |out| out.bytes()) + bytes_in(folder) > MOST_OUTPUT => break Ok(End::Flood),
            Ok(None) => thread::sleep((began.elapsed() / 10).clamp(POLL.0, POLL.1)),
            Err(error) => break Err(error),
        }
    };
    // Each fails only if there is nothing left to end. The program itself may have left its group.
    let _ = (child.start_kill(), child.inner_mut().start_kill(), child.inner_mut().wait());
    strays::end_all(&earlier);
    let _ = all_read.recv_timeout(LAST_WORDS);
    Ok(Finished { end: end?, out: taken(&out, std::mem::take), errors: taken(&errors, std::mem::take) })
}

fn taken<T>(output: &Mutex<Output>, take: impl FnOnce(&mut Output) -> T) -> T {
    take(&mut output.lock().unwrap_or_else(PoisonError::into_inner))
}

/// Reads a stream to its end, and then drops `reading`.
fn follow(stream: Option<impl Read + Send + 'static>, reading: mpsc::Sender<()>) -> Arc<Mutex<Output>> {
    let output = Arc::new(Mutex::default());
    let shared = output.clone();
    thread::spawn(move || {
        let (mut stream, mut buffer, _reading) = (stream?, vec![0; 1 << 16], reading);
        loop {
            match stream.read(&mut buffer) {
                Ok(length @ 1..) => taken(&shared, |output| output.push(&buffer[..length])),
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
        entry.metadata().map_or(0, |about| if about.is_dir() { bytes_in(&entry.path()) } else { about.len() })
    };
    entries.map(size).sum()
}

/// Processes that have left their group, as a daemon does.
#[cfg(target_os = "linux")]
mod strays {
    use std::fs;

    use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, WaitOptions, getpid, kill_process, waitid, waitpid};

    pub(super) fn children() -> Vec<Pid> {
        let any = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        if waitid(WaitId::All, any).is_err() {
            return Vec::new();
        }
        let child = |entry: fs::DirEntry| {
            let id = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            // A name can hold anything, but it ends at the last bracket.
            let about = fs::read(entry.path().join("stat")).ok()?;
            let parent = String::from_utf8_lossy(&about).rsplit_once(')')?.1.split_whitespace().nth(1)?.parse().ok()?;
            (Pid::from_raw(parent) == Some(getpid())).then_some(id)
        };
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
    }

    /// The children of each become this process's in turn. A shell can hand over children of its own, which stay.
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

/// Windows lets nothing leave a job, and other systems have no way to find what has left a group.
#[cfg(not(target_os = "linux"))]
mod strays {
    pub(super) fn children() -> Vec<u32> {
        Vec::new()
    }

    pub(super) fn end_all(_: &[u32]) {}
}
