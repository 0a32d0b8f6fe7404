//! The stage alone, a file for each part.

mod documents;
mod edit;
mod play;
mod presenting;
mod talk_files;
mod views;
mod watch;
