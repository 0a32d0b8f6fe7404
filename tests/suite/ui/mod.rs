//! The panels and the input, with no Bevy.

mod add_beat;
mod aiming;
mod everywhere;
mod hidden_answer;
mod introduction;
mod jobs;
mod keyboard;
mod layout;
mod monkey;
mod my_boards;
mod panels;
mod remembering;
mod saving;
mod sharing;
mod talks;
mod touch;
mod views;
