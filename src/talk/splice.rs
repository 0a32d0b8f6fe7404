//! Changes the text of a talk's file in its own encoding, so that the rest of it stays byte for byte as it was.

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::level::source;

/// Returns the talk file `old` after `change`, which gets its text and `new`, a piece of RON, in a form that the file's
/// encoding can hold. Returns `None` if the file's bytes would not survive being decoded, or if `change` does.
pub(super) fn spliced(old: &[u8], new: &str, change: impl FnOnce(String, &str) -> Option<String>) -> Option<Vec<u8>> {
    let (encoding, bom_length) = source::encoding_of(old);
    let (bom, body) = old.split_at(bom_length);
    // The file may really be in another code page. ASCII is safe to add to any, and RON has escapes for the rest.
    let is_safe = |letter: char| letter.is_ascii() || encoding != WINDOWS_1252;
    let escaped = |letter: char| if is_safe(letter) { letter.into() } else { letter.escape_unicode().to_string() };
    let text = encoding.decode_without_bom_handling_and_without_replacement(body)?.into_owned();
    let text = change(text, &new.chars().map(escaped).collect::<String>())?;
    // encoding_rs has no encoder for UTF-16, so the standard library's is used.
    let body = if encoding == UTF_16LE {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        encoding.encode(&text).0
    };
    Some([bom, &body].concat())
}
