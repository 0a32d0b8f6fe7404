//! How the stage is shown.

pub(super) mod camera;
pub(super) mod form;
pub(super) mod overlay;
