//! How much memory all recorded searches together may take, and the calls that keep the allocator within it.

/// Returns the most memory that all recorded searches together may take in a browser, in bytes.
#[cfg(target_family = "wasm")]
pub fn budget() -> usize {
    // A tab is allowed 512 MB, and the rest of the app needs part of that.
    380_000_000
}

/// Returns the most memory that all recorded searches together may take, in bytes. It is half of the machine's memory,
/// or half of its container's limit.
#[cfg(not(target_family = "wasm"))]
pub fn budget() -> usize {
    static BUDGET: std::sync::LazyLock<usize> = std::sync::LazyLock::new(|| {
        let all = sysinfo::System::new().map_or(0, |mut system| {
            system.refresh_memory();
            system.cgroup_limits().map_or(system.total_memory(), |limits| limits.total_memory)
        });
        // If the system does not report its memory there is no budget, and recording stops only when an allocation
        // would fail.
        usize::try_from(all / 2).ok().filter(|&half| half > 0).unwrap_or(usize::MAX)
    });
    *BUDGET
}

/// Returns the limit on the address space that `ulimit -v` has set, in bytes, or `None` if there is no limit.
#[cfg(target_os = "linux")]
fn address_space_limit() -> Option<usize> {
    rustix::process::getrlimit(rustix::process::Resource::As).current?.try_into().ok()
}

/// Returns how many more bytes the process may map under `ulimit -v`, or `None` if there is no such limit. The figure
/// is read from `/proc`, because a trial allocation would briefly leave another thread with no memory.
#[cfg(target_os = "linux")]
pub fn address_space_left() -> Option<usize> {
    let (address_space_limit, status) = (address_space_limit()?, std::fs::read_to_string("/proc/self/status").ok()?);
    let kibibytes: usize = status.split_once("VmSize:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(address_space_limit.saturating_sub(kibibytes << 10))
}

/// Returns `None`, because the limit on the address space is read only on Linux.
#[cfg(not(target_os = "linux"))]
pub fn address_space_left() -> Option<usize> {
    None
}

/// Makes all threads share one malloc arena if `ulimit -v` is set. Otherwise glibc reserves 64 MiB of addresses for
/// each thread, which would use up the limit before the window opens.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub fn share_one_heap_if_capped() {
    if address_space_limit().is_some() {
        // SAFETY: this only sets a number, under the allocator's own lock.
        unsafe { libc::mallopt(libc::M_ARENA_MAX, 1) };
    }
}

/// Returns freed memory to the operating system. Otherwise glibc would keep the pages of a large recorded search until
/// the program ends. With any other C library this does nothing.
#[cfg(not(target_family = "wasm"))]
pub fn give_back_freed() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: this touches only free memory, under the allocator's own locks.
    unsafe {
        libc::malloc_trim(0);
    }
}
