//! Watching a search.

pub(super) mod focus;
pub(super) mod gallery;
pub(super) mod lane;
pub(super) mod layers;
pub(super) mod playback;
pub(super) mod pose;
pub(super) mod speed;
