//! The memory that all recordings together may take.

/// In bytes.
#[cfg(target_family = "wasm")]
pub fn budget() -> usize {
    // A tab is allowed 512 MB, and the rest of the app needs some of those.
    380_000_000
}

/// In bytes: half of the machine's, or of its container's.
#[cfg(not(target_family = "wasm"))]
pub fn budget() -> usize {
    static BUDGET: std::sync::LazyLock<usize> = std::sync::LazyLock::new(|| {
        let all = sysinfo::System::new().map_or(0, |mut system| {
            system.refresh_memory();
            system.cgroup_limits().map_or(system.total_memory(), |limits| limits.total_memory)
        });
        // A system that will not say leaves only its refusals to go by.
        usize::try_from(all / 2).ok().filter(|&half| half > 0).unwrap_or(usize::MAX)
    });
    *BUDGET
}

/// In bytes, what `ulimit -v` has set.
#[cfg(target_os = "linux")]
fn cap() -> Option<usize> {
    rustix::process::getrlimit(rustix::process::Resource::As).current?.try_into().ok()
}

/// What is left under a cap on the address space, if there is one. Finding that out by allocating would, for a
/// moment, leave another thread with nothing.
#[cfg(target_os = "linux")]
pub fn left_under_cap() -> Option<usize> {
    let (cap, status) = (cap()?, std::fs::read_to_string("/proc/self/status").ok()?);
    let kibibytes: usize = status.split_once("VmSize:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(cap.saturating_sub(kibibytes << 10))
}

#[cfg(not(target_os = "linux"))]
pub fn left_under_cap() -> Option<usize> {
    None
}

/// The C library sets 64 MiB of addresses aside for each thread, which would use up a cap before the window opens.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub fn share_one_heap_if_capped() {
    if cap().is_some() {
        // SAFETY: this only sets a number, under the allocator's own lock.
        unsafe { libc::mallopt(libc::M_ARENA_MAX, 1) };
    }
}

/// The C library would keep a large trace's pages until the program ends.
pub fn give_back_freed() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: this touches only free memory, under the allocator's own locks.
    unsafe {
        libc::malloc_trim(0);
    }
}
