//! What several panels are made of.

pub mod board_list;
mod buttons;
pub mod legend;
pub mod tiles;
pub mod viewport;

pub use buttons::{BUTTON_RADIUS, Look, PADDING, PANEL_RADIUS, TRAY_GAP};
