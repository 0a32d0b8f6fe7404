//! Playback: the place in a search, a route or a view's steps, and how that place moves with time.

mod playing;
mod replay;
mod search;
mod speed;
mod stepper;
mod timeline;
mod transport;

pub use {
    playing::Playing,
    replay::Replay,
    search::Playback,
    speed::{Detail, Speed, Stretch},
    stepper::Stepper,
    timeline::{Timeline, Unit},
    transport::{Target, Transport},
};
pub(super) use {speed::is_first_visit_of_win, stepper::Stepping};
