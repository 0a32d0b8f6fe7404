//! Gives a program the contest's stack, and measures the memory that it uses.

use std::{
    io,
    process::{Command, ExitStatus},
};

use process_wrap::std::ChildWrapper;
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::limits::CONTEST_MEMORY;

/// Lets the stack of `command` grow as large as the contest's whole memory, or as near to that as the system allows. A
/// recursion that never ends still crashes there.
#[cfg(unix)]
pub(super) fn give_contest_stack(command: &mut Command) {
    use std::os::unix::process::CommandExt;

    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    let Rlimit { current, maximum } = getrlimit(Resource::Stack);
    // A user's own larger limit stays, but one of no limit would let a recursion take all the memory.
    let wanted = current.unwrap_or(0).max(CONTEST_MEMORY).min(maximum.unwrap_or(u64::MAX));
    let raise = move || {
        // If the system refuses, the program runs with the stack that it would have had.
        let _ = setrlimit(Resource::Stack, Rlimit { current: Some(wanted), maximum });
        Ok(())
    };
    // SAFETY: the closure makes one system call, and neither allocates nor takes a lock.
    unsafe { command.pre_exec(raise) };
}

/// Does nothing, since on Windows a program's file fixes its stack. [`stack_flag`] sets that.
#[cfg(not(unix))]
pub(super) fn give_contest_stack(_: &mut Command) {}

/// Returns the compiler's flag that asks for the contest's stack, on the systems where only the linker can give it.
pub(super) fn stack_flag() -> Option<String> {
    if cfg!(windows) {
        Some(format!("-Wl,--stack,{CONTEST_MEMORY}"))
    } else {
        cfg!(target_os = "macos").then(|| format!("-Wl,-stack_size,{CONTEST_MEMORY:#x}"))
    }
}

/// The most memory that one process has been seen to hold, in bytes.
#[derive(Default)]
pub(super) struct Gauge {
    system: Option<System>,
    pub(super) peak: u64,
}

impl Gauge {
    /// Measures `child`, and returns its status if it has ended. It does not wait for any process that it has started.
    pub(super) fn poll(&mut self, child: &mut dyn ChildWrapper) -> io::Result<Option<ExitStatus>> {
        let (id, memory) = (Pid::from_u32(child.id()), ProcessRefreshKind::nothing().without_tasks().with_memory());
        self.system = self.system.take().or_else(|| System::new().ok());
        if let Some(system) = &mut self.system {
            system.refresh_processes_specifics(ProcessesToUpdate::Some(&[id]), false, memory);
            self.peak = self.peak.max(system.process(id).map_or(0, |process| process.memory()));
        }
        self.try_wait(child)
    }

    /// The system knows the true peak of a process that has ended, which may have come between two measurements.
    #[cfg(unix)]
    fn try_wait(&mut self, child: &mut dyn ChildWrapper) -> io::Result<Option<ExitStatus>> {
        let ended = wait4::try_wait4_pid(child.id())?;
        self.peak = self.peak.max(ended.map_or(0, |ended| ended.rusage.maxrss));
        Ok(ended.map(|ended| ended.status))
    }

    #[cfg(not(unix))]
    fn try_wait(&mut self, child: &mut dyn ChildWrapper) -> io::Result<Option<ExitStatus>> {
        child.inner_mut().try_wait()
    }
}
