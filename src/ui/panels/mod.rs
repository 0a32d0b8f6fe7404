//! The panels that several views or modes share. Those of a single view are in `ui/views`.

pub mod board;
pub mod brushes;
pub mod callout;
pub mod caption;
mod chapters;
pub mod code;
pub mod compact;

pub mod disc;
pub mod flights;
pub mod footer;
pub mod gallery;
pub mod header;
pub mod herd;
pub mod job;
pub mod lane;
pub mod layer_cards;
pub mod layer_moves;

mod listing;
pub mod maze;
pub mod messages;
pub mod offers;
pub mod overlays;
pub mod queue;

pub mod slide;
pub mod summary;
pub mod talk_bar;
pub mod tools;
pub mod visits;
pub mod walker;
