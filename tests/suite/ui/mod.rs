//! The panels and the input, with no Bevy.

mod layout;
mod monkey;
mod panels;
