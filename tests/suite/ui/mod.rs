//! Tests the interface without Bevy, by sending it input and reading what its panels draw.

mod add_beat;
mod authoring;
mod colours;
mod hidden_answer;
mod introduction;
mod jobs;
mod keyboard;
mod lanes;
mod layout;
mod mistake_counter;
mod movements;
mod my_boards;
mod panels;
mod random_actions;
mod route;
mod saving;
mod sets;
mod settings;
mod sharing;
mod stories;
mod talks;
mod touch;
mod views;
mod visual_details;
