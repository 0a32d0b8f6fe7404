//! Keys and the pointer become actions.

pub mod bindings;
pub(crate) mod keys;
pub(crate) mod pointer;
