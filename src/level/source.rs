//! Decodes a file's bytes to text, whichever encoding and line ends an editor saved it with.

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::{Diagnostic, MAX_BYTES, Problem};

/// A file's decoded text, with every line end as `\n`, and the file's name for use in error messages.
pub(crate) struct Source {
    name: String,
    pub(crate) text: String,
}

impl Source {
    /// Decodes a file of at most [`MAX_BYTES`]. `name` is the file's name in messages.
    pub(crate) fn decode(bytes: &[u8], name: &str) -> Result<Self, Diagnostic> {
        Self::decode_within(MAX_BYTES, bytes, name)
    }

    /// Decodes a file as UTF-8, as UTF-16 if it has that byte-order mark, or else as Windows-1252. Fails if the file is
    /// not text, or has more than `limit` bytes. `limit` must be a whole number of MiB, since the error gives it so.
    pub(crate) fn decode_within(limit: usize, bytes: &[u8], name: &str) -> Result<Self, Diagnostic> {
        if bytes.len() > limit {
            return Err(Problem::new(format!("this is larger than the limit of {} MiB", limit >> 20)).in_file(name));
        }
        let (encoding, mark_length) = encoding_of(bytes);
        let (text, _) = encoding.decode_without_bom_handling(&bytes[mark_length..]);
        if text.contains('\0') {
            return Err(Problem::new("this is not a text file")
                .help("save it as plain text or CSV, in UTF-8")
                .in_file(name));
        }
        let text = text.replace("\r\n", "\n").replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
        Ok(Self { name: name.to_owned(), text })
    }

    /// Turns `problem` into an error that names this file, and quotes the line if the problem has a location.
    pub(crate) fn error(&self, problem: Problem) -> Diagnostic {
        problem.in_text(&self.name, &self.text)
    }
}

/// Returns the encoding that a file is read in, and the length in bytes of its byte-order mark, which may be 0.
pub(crate) fn encoding_of(bytes: &[u8]) -> (&'static Encoding, usize) {
    match Encoding::for_bom(bytes).unwrap_or((UTF_8, 0)) {
        (encoding, mark_length) if encoding == UTF_8 && str::from_utf8(bytes).is_err() => (WINDOWS_1252, mark_length),
        found => found,
    }
}
