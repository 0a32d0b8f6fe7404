//! The test suite. Its modules are built as one program, so that Bevy is linked only once.

#[cfg(feature = "app")]
mod app;
mod board_lists;
mod cli;
mod fuzz;
mod generate;
mod judge;
mod levels;
mod links;
mod plans;
mod progress;
mod released;
mod saving;
mod sets;
mod settings;
mod solver;
mod stage;
mod support;
#[cfg(feature = "ui")]
mod ui;
