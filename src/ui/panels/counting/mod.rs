//! The fast count: the region of a pattern, the boards that share it, and all the patterns.

pub mod alike;
pub mod patterns;
pub mod region;
