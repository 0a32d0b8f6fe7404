//! Every test, in one program, so that Bevy is linked once.

mod cli;
mod editing;
mod generate;
mod levels;
mod playback;
mod saving;
mod solver;
mod support;
mod talks;

#[cfg(feature = "app")]
mod export;
#[cfg(feature = "app")]
mod files_in_app;
#[cfg(feature = "ui")]
mod look;
#[cfg(feature = "ui")]
mod monkey;
#[cfg(feature = "ui")]
mod panels;
#[cfg(feature = "app")]
mod window;
#[cfg(feature = "app")]
mod windows;
