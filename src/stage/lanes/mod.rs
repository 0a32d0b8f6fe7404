//! Lanes, which are the searches on show, and the facts about their maze that they share.

mod in_story;
mod lane;
mod lane_view;
mod solution;

pub use {
    lane::{Lane, Search},
    lane_view::LaneView,
    solution::Solution,
};
