//! The open level and the drafts.

pub(super) mod document;
