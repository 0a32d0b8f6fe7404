//! Turns a panic while Bevy starts into an error message, for the failures that the start-up checks cannot foresee.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{Arc, OnceLock},
};

use bevy::prelude::*;

/// Whether the app started, or the message that says why it did not. It has no value until the app has failed or has
/// drawn its first frame.
#[derive(Resource, Clone, Default)]
pub(super) struct Launch(Arc<OnceLock<Result<(), String>>>);

impl Launch {
    /// Installs a panic hook. Until an outcome is set, a panic on any thread prints nothing, and is recorded as a
    /// failed start whose message is `failure` followed by the panic's own.
    pub(super) fn begin(failure: &'static str) -> Self {
        let (this, previous_hook) = (Self::default(), panic::take_hook());
        let seen_by_hook = this.clone();
        panic::set_hook(Box::new(move |info| {
            let cause = info.payload_as_str().unwrap_or("no reason was given");
            let cause = cause.trim_start_matches("called `Result::unwrap()` on an `Err` value: ");
            if seen_by_hook.0.get_or_init(|| Err(format!("{failure}: {cause}"))).is_ok() {
                previous_hook(info);
            }
        }));
        this
    }

    /// Records whether the app started. Only the first call has any effect.
    pub(super) fn set_outcome(&self, outcome: Result<(), String>) {
        self.0.get_or_init(|| outcome);
    }

    /// Runs `work`, and returns its result. Returns an error if the app has failed to start, and `Ok(None)` if `work`
    /// panics after a successful start.
    pub(super) fn catch_panic<T>(&self, work: impl FnOnce() -> T) -> Result<Option<T>, String> {
        let result = panic::catch_unwind(AssertUnwindSafe(work)).ok();
        self.0.get().cloned().unwrap_or(Ok(())).map(|()| result)
    }
}
