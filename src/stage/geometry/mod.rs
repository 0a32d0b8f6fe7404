//! The positions of the layers in a picture of all of them. A few layers stand in columns, and many are dots on a disc.

mod columns;
mod disc;

pub use {
    columns::{Arrangement, Layers},
    disc::{Disc, Track},
};
