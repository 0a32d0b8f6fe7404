//! Starting the engine, so that what the start-up checks cannot foresee ends as a message, and not as a panic's trace.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{Arc, OnceLock},
};

use bevy::prelude::*;

/// How starting went. It is unset until the first frame.
#[derive(Resource, Clone, Default)]
pub(super) struct Launch(Arc<OnceLock<Result<(), String>>>);

impl Launch {
    /// From now until it is settled, a panic on any thread is its failure, told with these words and the cause.
    pub(super) fn begin(failure: &'static str) -> Self {
        let (this, usual_hook) = (Self::default(), panic::take_hook());
        let seen_by_hook = this.clone();
        panic::set_hook(Box::new(move |info| {
            let cause = info.payload_as_str().unwrap_or("no reason was given");
            if seen_by_hook.0.get_or_init(|| Err(format!("{failure}: {cause}"))).is_ok() {
                usual_hook(info);
            }
        }));
        this
    }

    /// The first outcome stands.
    pub(super) fn settle(&self, outcome: Result<(), String>) {
        self.0.get_or_init(|| outcome);
    }

    /// Gives nothing if the work panics after a good start.
    pub(super) fn attempt<T>(&self, work: impl FnOnce() -> T) -> Result<Option<T>, String> {
        let result = panic::catch_unwind(AssertUnwindSafe(work)).ok();
        self.0.get().cloned().unwrap_or(Ok(())).map(|()| result)
    }
}
