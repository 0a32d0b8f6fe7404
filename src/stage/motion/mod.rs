//! Bessie's animated position, and the letters and boards that fly between panels.

mod flight;
mod herd;
mod pose;

pub(super) use pose::steps_after;
pub use {
    flight::{Flight, FlightKind},
    herd::{Cow, Herd, MOST_COWS},
    pose::Pose,
};
