//! The panels that a compact layout, such as a phone's, has in place of the header, the footer and the gallery.

pub mod bars;
pub mod commands;
pub mod score;
