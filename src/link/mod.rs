//! Links: a scene in the fragment of an address, so that no server ever sees a level.

mod names;
mod packing;
mod qr;
mod read;
mod write;

pub use {
    names::{Named, lanes, target},
    qr::Qr,
    read::{Linked, explain, is_link, read},
    write::{is_whole, write},
};

/// Every link that [`write()`] gives is shorter.
pub const MAX_BYTES: usize = 64 << 10;
