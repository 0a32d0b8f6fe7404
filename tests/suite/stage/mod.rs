//! Tests the `Stage`, which is the app's state, by applying actions to it with no interface.

mod direction;
mod documents;
mod edit;
mod play;
mod presenting;
mod stories;
mod talk_files;
mod views;
mod watch;
