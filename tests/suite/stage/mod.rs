//! The stage alone, a file for each part.

mod documents;
mod edit;
mod play;
mod presenting;
mod views;
mod watch;
