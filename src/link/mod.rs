//! Reads and writes links. A link holds a scene in its fragment, after the `#`, so that no server ever sees a level.

mod names;
mod packing;
mod qr;
mod read;
mod set_packing;
mod write;

pub use {
    names::{Lanes, Named, lanes, target},
    qr::Qr,
    read::{Linked, explain, is_link, names_nothing, read, read_from_page},
    write::{check_length, is_whole, write},
};

/// The longest link that is read, in bytes. Only the link to a large set can be longer.
pub const MAX_BYTES: usize = 64 << 10;
