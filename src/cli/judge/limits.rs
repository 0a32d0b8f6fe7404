//! The limits of time and memory for one run, and the contest's own.

use std::time::Duration;

use super::language::Language;
use crate::stage::words;

/// The number of bytes in the MB that judges state their limits in.
pub(super) const MEGABYTE: u64 = 1 << 20;
/// The contest's limit on memory, in bytes. It has no other limit on the stack.
pub(super) const CONTEST_MEMORY: u64 = 256 * MEGABYTE;
/// The time for one maze when no flag sets it, which is the contest's for its slower languages.
const USUAL_TIME: Duration = Duration::from_secs(4);

#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub(super) time: Duration,
    /// The most bytes that a run may use, or `None` if it is only warned about.
    pub(super) memory: Option<u64>,
    /// The contest's time for the program's language.
    contest_time: Duration,
}

impl Limits {
    /// Returns the limits that the flags ask for. `language` is `None` for a command, which gets the longer time.
    pub(super) fn new(
        language: Option<Language>,
        time: Option<Duration>,
        megabytes: Option<u32>,
        is_contest: bool,
    ) -> Self {
        let is_quick = matches!(language, Some(Language::C | Language::Cpp | Language::Rust));
        let contest_time = if is_quick { USUAL_TIME / 2 } else { USUAL_TIME };
        Self {
            time: time.unwrap_or(if is_contest { contest_time } else { USUAL_TIME }),
            memory: megabytes.map(|count| u64::from(count) * MEGABYTE).or(is_contest.then_some(CONTEST_MEMORY)),
            contest_time,
        }
    }

    /// Returns a warning for each of the contest's limits that an accepted program has gone over.
    pub(super) fn warnings(&self, slowest: Duration, peak: u64) -> impl Iterator<Item = String> {
        let (took, allowed) = (slowest.as_secs_f32(), self.contest_time.as_secs());
        let time = format!("It took {took:.2} s on one maze, and the contest allows {allowed} s.");
        let memory = format!("It used {}, and the contest allows {}.", megabytes(peak), megabytes(CONTEST_MEMORY));
        [(time, slowest > self.contest_time), (memory, peak > CONTEST_MEMORY && self.memory.is_none())]
            .into_iter()
            .filter_map(|(warning, is_over)| is_over.then_some(warning))
    }
}

/// Formats `bytes` as whole MB, rounded up.
pub(super) fn megabytes(bytes: u64) -> String {
    format!("{} MB", words::grouped(bytes.div_ceil(MEGABYTE) as usize))
}
