//! All that only a desktop has: files, dialogs, the clipboard, monitors, a terminal and export.

pub(super) mod effects;
pub mod export;
pub(super) mod file_watch;
mod frame_report;
mod notes;
mod startup_checks;
pub(super) mod unsaved_edits;
mod window;

pub use window::{Screen, WindowOptions, open_window};
