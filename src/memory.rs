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
