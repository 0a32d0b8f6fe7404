//! The captions and the pseudocode that are shared by the views that play the search.

mod caption;
mod pseudocode;

pub(super) use caption::{caption, disc_caption};
pub(in crate::stage) use pseudocode::pseudocode;
