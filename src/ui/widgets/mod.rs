//! Widgets that several panels share, such as buttons, labels and lists of boards.

pub mod board_list;
mod buttons;
mod labels;
pub mod legend;
pub mod rulers;
pub mod tiles;
pub mod viewport;

pub use buttons::{Labelled, Look};
