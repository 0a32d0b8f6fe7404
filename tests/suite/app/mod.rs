//! Tests the Bevy app, both with no display and on a virtual display that the test starts.

mod accessibility;
mod desktops;
mod export;
mod files;
mod on_screen;
mod pdf;
mod windows;
