//! The Bevy app: with no display, and on one of its own.

mod accessibility;
mod desktops;
mod export;
mod files;
mod on_screen;
mod paper;
mod windows;
