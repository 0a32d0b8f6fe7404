//! Decodes a file's bytes to text, whichever encoding and line ends an editor saved it with.

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::{Diagnostic, MAX_BYTES, Problem};

/// A file's decoded text, with every line end as `\n`, and the file's name for use in error messages.
pub(crate) struct Source {
    name: String,
    pub(crate) text: String,
    /// The encoding that the file was read in.
    encoding: &'static Encoding,
    /// Whether some bytes were not valid in that encoding, and were replaced by U+FFFD.
    has_lost_bytes: bool,
}

impl Source {
    /// Decodes a file of at most [`MAX_BYTES`]. `name` is the file's name in messages.
    pub(crate) fn decode(bytes: &[u8], name: &str) -> Result<Self, Diagnostic> {
        Self::decode_within(MAX_BYTES, bytes, name)
    }

    /// Decodes a file as its byte-order mark says, or as UTF-8, or else as Windows-1252. Fails if the file is not text,
    /// or has more than `limit` bytes. `limit` must be a whole number of MiB, since the error gives it so.
    pub(crate) fn decode_within(limit: usize, bytes: &[u8], name: &str) -> Result<Self, Diagnostic> {
        if bytes.len() > limit {
            return Err(Problem::new(format!("this is larger than the limit of {} MiB", limit >> 20)).in_file(name));
        }
        let (encoding, mark_length) = encoding_of(bytes);
        let (text, has_lost_bytes) = encoding.decode_without_bom_handling(&bytes[mark_length..]);
        if text.contains('\0') {
            return Err(Problem::new("this is not a text file")
                .help("save it as plain text or CSV, in UTF-8")
                .in_file(name));
        }
        let text = text.replace("\r\n", "\n").replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
        Ok(Self { name: name.to_owned(), text, encoding, has_lost_bytes })
    }

    /// Returns a warning if `value`, which was read from this file as its `what`, has bytes that were not valid text.
    pub(crate) fn warning_if_misread(&self, what: &str, value: &str) -> Option<Diagnostic> {
        let problem = if self.encoding == WINDOWS_1252 && !value.is_ascii() {
            format!(
                "the {what} is not UTF-8, so it was read as Windows-1252 and may be garbled; save the file as UTF-8"
            )
        } else if self.has_lost_bytes && value.contains(char::REPLACEMENT_CHARACTER) {
            format!(
                "the {what} has bytes that are not valid text, which are lost; retype it, and save the file as UTF-8"
            )
        } else {
            return None;
        };
        Some(self.error(Problem::new(problem)).into_warning())
    }

    /// Turns `problem` into an error that names this file, and quotes the line if the problem has a location.
    pub(crate) fn error(&self, problem: Problem) -> Diagnostic {
        problem.in_text(&self.name, &self.text)
    }
}

/// Returns the encoding that a file is read in, and the length in bytes of its byte-order mark, which may be 0.
pub(crate) fn encoding_of(bytes: &[u8]) -> (&'static Encoding, usize) {
    Encoding::for_bom(bytes).unwrap_or_else(|| (if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 }, 0))
}
